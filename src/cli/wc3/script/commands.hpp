// The commands that check and run JASS.
#pragma once

#include "cli/command.hpp"

namespace lode::cli {

std::vector<Command> script_commands();

}  // namespace lode::cli
