// Flags that mean the same for every game, and the layout that they share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/command.hpp"
#include "core/doubt.hpp"
#include "core/git_drivers.hpp"
#include "core/parallel.hpp"
#include "core/settings.hpp"
#include "output/terminal.hpp"

namespace lode::cli {

Argument jobs_argument(std::optional<std::int32_t>& jobs);

Parser read_seed(std::optional<std::uint32_t>& seed);

/// `--allow`. `what` says which names it takes: "a native".
Argument allow_argument(std::vector<std::string>& allowed, const std::string& what);

/// Each cause once, and the flag that accepts them. Prints nothing if there are none.
void print_doubts(output::Terminal& out, std::span<const Doubt> doubts);

/// `files` is what git now handles: "maps".
void report_git_setup(Console& console, const OutputChoice& choice, const GitSetupReport& report,
                      const std::string& files);

/// Throws `Error` unless an edit has one place to go.
template <class Request>
void check_destination(const Request& flags) {
  if (!flags.output.empty() && flags.in_place) throw Error("-o and --in-place exclude each other");
  if (flags.output.empty() && !flags.in_place && !flags.dry_run)
    throw Error("say where the result goes: -o OUT, --in-place or --dry-run");
}

}  // namespace lode::cli
