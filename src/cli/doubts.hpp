// How every command that simulates says that its result is inconclusive.
#pragma once

#include "cli/command.hpp"
#include "core/doubt.hpp"
#include "output/terminal.hpp"

namespace lode::cli {

/// `--allow`. `what` says which names it takes: "a native".
Argument allow_argument(std::vector<std::string>& allowed, const std::string& what);

/// Each cause once, and the flag that accepts them. Prints nothing if there are none.
void print_doubts(output::Terminal& out, std::span<const Doubt> doubts);

}  // namespace lode::cli
