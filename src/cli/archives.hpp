#pragma once

#include <vector>

#include "cli/command.hpp"

namespace lode::cli {

/// `ls`, `cat` and `extract`.
std::vector<Command> archive_commands();

}  // namespace lode::cli
