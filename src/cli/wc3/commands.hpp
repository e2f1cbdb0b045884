// The commands of Warcraft III, and the arguments that they share. Each command binds its flags to a request of
// wc3/report/, makes one call, and prints.
#pragma once

#include "cli/common_flags.hpp"
#include "wc3/data/open.hpp"
#include "wc3/report/players/hiding.hpp"

namespace lode::wc3 {
struct EditRequest;
}

namespace lode::cli {

/// `lode wc3` and everything under it.
Command wc3_commands();

std::vector<Command> reading_commands();
std::vector<Command> editing_commands();
std::vector<Command> refactoring_commands();
std::vector<Command> translation_commands();
std::vector<Command> team_commands();
std::vector<Command> review_commands();
std::vector<Command> fight_commands();
std::vector<Command> spell_commands();
std::vector<Command> walk_commands();
std::vector<Command> script_commands();
Command lint_command();
Command damage_command();
Command hero_command();
Command ids_command();
Command sim_command();

Argument map_argument(std::string& map);
Argument id_argument(std::string& id);
Argument kind_argument(std::string& kind);
Arguments game_arguments(wc3::GameChoice& flags);
Arguments hiding_arguments(wc3::Hiding& flags);

/// MAP, then `own`, then the flags of every command that reads one map and reports.
Arguments reading_arguments(auto& flags, const Arguments& own) {
  return Arguments{map_argument(flags.map)} + own + report_arguments(flags.report) + game_arguments(flags.game);
}

/// MAP, then `own`, then the flags of every command that changes a map.
Arguments editing_arguments(auto& flags, const Arguments& own) {
  return Arguments{map_argument(flags.map)} + own +
         Arguments{{"-o,--output", &flags.output,
                    "Write the result here: a .w3x, .w3m or .w3n, an object file, or a folder", "OUT"},
                   {"--in-place", &flags.in_place, "Write it over MAP"},
                   {"--dry-run", &flags.dry_run, "Only print what would change"},
                   {"--json", &flags.report.json, "Print the changes as JSON"}} +
         game_arguments(flags.game);
}

}  // namespace lode::cli
