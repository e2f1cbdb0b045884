#include "cli/wc3/flags.hpp"

#include "cli/wc3/commands.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

Argument map_argument(std::string& map) {
  return required(
      {"MAP", &map,
       "A .w3x or .w3m, a folder, a campaign or a map in one (Tides.w3n/Chapter1.w3x), an object file, stock for "
       "no map, or demo"});
}

Argument id_argument(std::string& id) {
  return required({"ID", &id, "A rawcode, a name that only one object has, or Misc for the constants"});
}

Argument kind_argument(std::string& kind) {
  return {"--kind", &kind, "unit, item, ability, buff, upgrade, destructable, doodad or misc", "KIND"};
}

Argument raw_argument(bool& raw) { return {"--raw", &raw, "Leave TRIGSTR and WESTRING references as they are stored"}; }

/// `own`, between MAP and the flags that every reading command has.
Arguments reading(ReadArguments& values, const Arguments& own) {
  return Arguments{map_argument(values.map)} + own + report_arguments(values.report) + game_arguments(values.game);
}

Arguments one_value(ReadArguments& values) {
  return reading(
      values,
      {id_argument(values.id),
       required({"FIELD", &values.field, "A field code (uhpm), a column (HP, DataA2, realHP) or the editor's label"}),
       {"--level", &values.level, "The level or variation, from 1", "N"},
       kind_argument(values.kind),
       raw_argument(values.raw)});
}

std::vector<Command> reading_commands() {
  const auto changed_objects = [](ReadArguments& values) {
    return Argument{"--changed", &values.changed, "Only objects that the map adds or changes"};
  };
  return {
      command("get", "Print one value; without --level, a line for each level",
              {"lode wc3 get demo H000 realHP", "lode wc3 get demo \"Tidal Lash\" Damage --level 2",
               "lode wc3 get demo Misc MaxHeroLevel"},
              get, one_value),
      command("why", "Print one value, then each layer that set or lost it",
              {"lode wc3 why demo H000 realHP", "lode wc3 why demo h001 ugol",
               "lode wc3 why demo A000 DataA --level 4 --json"},
              why, one_value),
      command("show", "Show an object as a card, with the map's edits marked",
              {"lode wc3 show demo H000", "lode wc3 show demo A000 --changed", "lode wc3 show demo Misc --changed"},
              show,
              [](ReadArguments& values) {
                return reading(values, {id_argument(values.id),
                                        {"--changed", &values.changed, "Only the fields that the map changes"},
                                        {"--all", &values.all, "Also empty fields, and those that do not apply"},
                                        kind_argument(values.kind),
                                        raw_argument(values.raw)});
              }),
      command("list", "List objects", {"lode wc3 list demo --changed", "lode wc3 list demo --kind unit guard"}, list,
              [&](ReadArguments& values) {
                return reading(values, {{"TEXT", &values.text, "Only objects with this in their id, base or name"},
                                        kind_argument(values.kind),
                                        changed_objects(values)});
              }),
      command("info", "Describe a map: versions, data set, layers and object counts",
              {"lode wc3 info demo", "lode wc3 info demo --edition roc --json"}, info,
              [](ReadArguments& values) { return reading(values, {}); }),
      command("query", "Run SQL over the resolved objects",
              {"lode wc3 query demo \"SELECT id, Name, realHP, goldcost FROM unit ORDER BY realHP DESC\"",
               "lode wc3 query demo \"SELECT level, value FROM fields WHERE id = 'A000' AND code = 'amcs'\"",
               "lode wc3 query demo \"SELECT name FROM pragma_table_info('item')\""},
              query,
              [&](ReadArguments& values) {
                return reading(
                    values,
                    {required({"SQL", &values.text,
                               "One SQLite SELECT. The tables are unit, item, ability, buff, upgrade, destructable, "
                               "doodad, misc, and fields(kind, id, code, level, value)"}),
                     changed_objects(values), raw_argument(values.raw)});
              }),
      command("export", "Write the resolved objects as .jsonl, .json, .csv, .xlsx or .sqlite",
              {"lode wc3 export demo -o objects.xlsx", "lode wc3 export demo --kind unit --changed -o units.csv"},
              export_objects,
              [&](ReadArguments& values) {
                return reading(values, {kind_argument(values.kind), changed_objects(values), raw_argument(values.raw)});
              }),
  };
}

}  // namespace

Command wc3_commands() {
  return {.name = "wc3",
          .summary = "Warcraft III: a map's object data, as the game resolves it",
          .examples = {"lode wc3 list demo --changed", "lode wc3 why demo H000 realHP",
                       "lode wc3 show Siege.w3x Footman --game \"C:\\Games\\Warcraft III\""},
          .subcommands = reading_commands()};
}

}  // namespace lode::cli
