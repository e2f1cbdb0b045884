// The commands on a map's objects. Each binds its flags to a request of wc3/report/, makes one call, and prints.
#pragma once

#include "cli/wc3/open.hpp"

namespace lode::cli {

/// MAP, then `own`, then the flags that every reading command has.
std::vector<Argument> reading_arguments(auto& flags, const std::vector<Argument>& own) {
  return std::vector{map_argument(flags.map)} + own + report_arguments(flags.report) + game_arguments(flags.game);
}

std::vector<Command> reading_commands();
std::vector<Command> editing_commands();
std::vector<Command> team_commands();
std::vector<Command> review_commands();

}  // namespace lode::cli
