// Flags that mean the same for every game, and the layout that they share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cli/command.hpp"
#include "core/doubt.hpp"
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

}  // namespace lode::cli
