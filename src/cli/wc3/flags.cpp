#include "cli/wc3/flags.hpp"

#include "cli/wc3/commands.hpp"
#include "cli/wc3/play/commands.hpp"
#include "cli/wc3/script/commands.hpp"

namespace lode::cli {

Command wc3_commands() {
  return {.name = "wc3",
          .summary =
              "Warcraft III: read, explain, edit, compare and merge a map's object data, and run its rules and script",
          .examples = {"lode wc3 list demo --changed", "lode wc3 why demo H000 realHP",
                       "lode wc3 show Siege.w3x Footman --game \"C:\\Games\\Warcraft III\""},
          .subcommands = reading_commands() + editing_commands() + team_commands() + review_commands() +
                         play_commands() + script_commands()};
}

}  // namespace lode::cli
