#include "cli/wc3/commands.hpp"

#include "wc3/report/edits.hpp"

namespace lode::cli {

Command wc3_commands() {
  return {.name = "wc3",
          .summary =
              "Warcraft III: read, explain, edit, compare and merge a map's object data, and run its rules and script",
          .examples = {"lode wc3 list demo --changed", "lode wc3 why demo H000 realHP",
                       "lode wc3 show Siege.w3x Footman --game \"C:\\Games\\Warcraft III\""},
          .subcommands = reading_commands() + editing_commands() + refactoring_commands() + translation_commands() +
                         std::vector{ids_command()} + team_commands() + review_commands() +
                         std::vector{damage_command(), hero_command()} + fight_commands() + std::vector{sim_command()} +
                         spell_commands() + walk_commands() + script_commands()};
}

Argument map_argument(std::string& map) {
  return required({"MAP", &map,
                   "A .w3x or .w3m, a folder, a repository with one map, a campaign or a map in one "
                   "(Tides.w3n/Chapter1.w3x), an object file, stock for "
                   "no map, or demo"});
}

Argument id_argument(std::string& id) {
  return required({"ID", &id, "A rawcode, a name that only one object has, or Misc for the constants"});
}

Argument kind_argument(std::string& kind) {
  return {.names = "--kind",
          .target = &kind,
          .help = "unit, item, ability, buff, upgrade, destructable, doodad or misc",
          .value_name = "KIND",
          .choices = wc3::kind_names(),
          .takes_other_spellings = true};
}

Arguments hiding_arguments(wc3::Hiding& flags) {
  return {
      {"--hide", &flags.hide,
       "Keep this object from players, with what only it has: an id, or a name in which * stands for any text. May be "
       "repeated",
       "OBJECT"},
      {"--hide-dummies", &flags.hide_dummies, "Also hide the units and abilities that only serve the script"},
      {"--show", &flags.show, "Never hide this object. May be repeated", "OBJECT"},
  };
}

Arguments game_arguments(wc3::GameChoice& flags) {
  return {
      {"--game", &flags.games,
       "The game: its install, a CASC extraction, a folder of tables, or none. Repeat it to put a mod on top. "
       "Default: lode.toml, then LODE_WC3, then an install that lode finds",
       "DIR"},
      {"--edition", &flags.edition, "Reign of Chaos or The Frozen Throne. Default: tft", "", wc3::editions()},
      {"--data-set", &flags.data_set, "Default: as the map says, and melee for stock", "", wc3::data_sets()},
      {"--locale", &flags.locale, "The game's language, such as deDE. Default: as in Battle.net", "NAME"},
      {"--hd", &flags.hd, "Use Reforged graphics' files and keys"},
      {"--de", &flags.de, "Use the files and keys of patch 3.0's graphics"},
      {"--sd", &flags.sd, "Use classic graphics', whatever lode.toml says"},
      {"--plain-keys", &flags.plain_keys, "Ignore profile keys with a suffix, such as :sd or :custom,V1"},
      {"--rules", &flags.rules, "Whose behaviour to follow. Default: game", "", wc3::rule_sets()},
      jobs_argument(flags.jobs),
  };
}

}  // namespace lode::cli
