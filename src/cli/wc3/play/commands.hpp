// The commands that run the game's rules. Each file has a command's flags and its layout in the terminal.
#pragma once

#include "cli/command.hpp"

namespace lode::cli {

Command damage_command();
Command hero_command();
Command duel_command();
Command matrix_command();
Command sim_command();
Command path_command();
Command reach_command();

inline std::vector<Command> play_commands() {
  return {damage_command(), hero_command(), duel_command(), matrix_command(),
          sim_command(),    path_command(), reach_command()};
}

}  // namespace lode::cli
