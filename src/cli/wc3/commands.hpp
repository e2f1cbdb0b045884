// The commands of Warcraft III, and the arguments that they share. Each command binds its flags to a request of
// wc3/report/, makes one call, and prints.
#pragma once

#include "cli/common_flags.hpp"
#include "wc3/data/open.hpp"

namespace lode::cli {

/// `lode wc3` and everything under it.
Command wc3_commands();

std::vector<Command> reading_commands();
std::vector<Command> editing_commands();
std::vector<Command> team_commands();
std::vector<Command> review_commands();
std::vector<Command> fight_commands();
std::vector<Command> walk_commands();
std::vector<Command> script_commands();
Command damage_command();
Command hero_command();
Command sim_command();

Argument map_argument(std::string& map);
Argument id_argument(std::string& id);
Argument kind_argument(std::string& kind);
Arguments game_arguments(wc3::GameChoice& flags);

/// MAP, then `own`, then the flags of every command that reads one map and reports.
Arguments reading_arguments(auto& flags, const Arguments& own) {
  return Arguments{map_argument(flags.map)} + own + report_arguments(flags.report) + game_arguments(flags.game);
}

}  // namespace lode::cli
