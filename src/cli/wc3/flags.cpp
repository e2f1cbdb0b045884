#include "cli/wc3/flags.hpp"

#include "cli/wc3/commands.hpp"
#include "cli/wc3/edit_commands.hpp"
#include "cli/wc3/play/commands.hpp"
#include "cli/wc3/review/commands.hpp"
#include "cli/wc3/script/commands.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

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
      command("export", "Write the resolved objects as .jsonl, .json, .csv, .txt, .xlsx or .sqlite",
              {"lode wc3 export demo -o objects.xlsx", "lode wc3 export demo --kind unit --changed -o units.csv"},
              export_objects,
              [&](ReadArguments& values) {
                return reading(values, {kind_argument(values.kind), changed_objects(values), raw_argument(values.raw)});
              }),
  };
}

Argument output_argument(EditArguments& values, const char* help) {
  return {"-o,--output", &values.report.output, help, "OUT"};
}

/// `own`, between MAP and the flags that every editing command has.
Arguments editing(EditArguments& values, const Arguments& own) {
  return Arguments{map_argument(values.map)} + own +
         Arguments{output_argument(values, "Write the result here: a .w3x, .w3m or .w3n, an object file, or a folder"),
                   {"--in-place", &values.in_place, "Write it over MAP"},
                   {"--dry-run", &values.dry_run, "Only print what would change"},
                   {"--json", &values.report.json, "Print the changes as JSON"}} +
         game_arguments(values.game);
}

Arguments choosing(EditArguments& values, const char* words, const char* help) {
  return editing(values, {{words, &values.words, help},
                          {"--level", &values.level, "Only this level. Default: every level", "N"},
                          kind_argument(values.kind),
                          {"--where", &values.where,
                           "In place of ID: every object of --kind for which this SQL condition holds", "SQL"}});
}

std::vector<Command> editing_commands() {
  return {
      command("set", "Change fields of one object, or of many",
              {"lode wc3 set demo H000 uhpm=200 \"Gold Cost=450\" -o edited.w3x",
               "lode wc3 set demo A000 Damage+=25 --level 4 --dry-run",
               "lode wc3 set demo --kind unit --where \"race = 'human'\" \"ugol*=1.1\" --dry-run"},
              set,
              [](EditArguments& values) {
                return choosing(values, "ID_AND_VALUES",
                                "ID, then FIELD=VALUE for each field. +=, -=, *= and /= work on numbers");
              }),
      command("new", "Add a custom object",
              {"lode wc3 new demo Slinger Name=Sharpshooter ua1r=600 --id h00S -o edited.w3x"}, create,
              [](EditArguments& values) {
                return editing(values, {required({"BASE", &values.other, "The object to copy, by id or name"}),
                                        {"VALUES", &values.words, "FIELD=VALUE for each field to set"},
                                        {"--id", &values.id, "Its id. Default: the next that is free", "ID"},
                                        {"--level", &values.level, "Set only this level", "N"},
                                        kind_argument(values.kind)});
              }),
      command("reset", "Remove edits, so that the values beneath return",
              {"lode wc3 reset demo hpik ugol --dry-run", "lode wc3 reset demo Misc -o edited.w3x"}, reset,
              [](EditArguments& values) {
                return choosing(values, "ID_AND_FIELDS", "ID, then the fields; without any, all of them");
              }),
      command("remove", "Remove custom objects that nothing uses", {"lode wc3 remove demo I000 -o edited.w3x"}, remove,
              [](EditArguments& values) {
                return editing(values,
                               {{"ID", &values.words, "The objects, by id or name"},
                                kind_argument(values.kind),
                                {"--where", &values.where,
                                 "In place of ID: every object of --kind for which this SQL condition holds", "SQL"}});
              }),
      command("import", "Take the changed cells of an exported sheet into the map",
              {"lode wc3 export Siege.w3x --kind unit -o units.csv", "lode wc3 import Siege.w3x units.csv --in-place"},
              import_sheet,
              [](EditArguments& values) {
                return editing(values, {required({"SHEET", &values.other, "A CSV file, as a spreadsheet saves it"}),
                                        {"--encoding", &values.encoding,
                                         "The sheet's code page, such as cp1251. Default: UTF-8", "NAME"}});
              }),
  };
}

std::vector<Command> team_commands() {
  const auto name_argument = [](EditArguments& values) {
    return Argument{"--name", &values.name,
                    "For git's temporary files: the real path. It heads a diff, and says what a loose file is", "PATH"};
  };
  return {
      command("unpack", "Write a map as text, for git",
              {"lode wc3 unpack demo -o saltmarsh", "lode wc3 unpack war3map.w3u -o units"}, unpack,
              [](EditArguments& values) {
                return Arguments{map_argument(values.map),
                                 required(output_argument(values, "The folder")),
                                 {"--skip-unnamed", &values.skip_unnamed,
                                  "Leave out members whose names the archive has lost"}} +
                       game_arguments(values.game);
              }),
      command("pack", "Turn an unpacked folder back into a map",
              {"lode wc3 pack saltmarsh -o Siege.w3x", "lode wc3 pack units -o war3map.w3u"}, pack,
              [](EditArguments& values) {
                return Arguments{required({"DIR", &values.map, "What unpack wrote"}),
                                 required(output_argument(values, "A .w3x, .w3m or .w3n, or an object file"))} +
                       game_arguments(values.game);
              }),
      command("diff", "Compare two maps, or two patches, by meaning",
              {"lode wc3 diff stock demo", "lode wc3 diff Siege-1.0.w3x Siege-1.1.w3x --markdown",
               "lode wc3 diff stock --game 1.27 --game-b 1.30"},
              diff,
              [&](EditArguments& values) {
                return Arguments{required({"A", &values.map, "The older map, in any form that MAP takes"}),
                                 {"B", &values.other, "The newer one. With --game-b, A again by default"},
                                 {"--game-b", &values.games_b, "The game under B, where it is another patch", "DIR"},
                                 {"--markdown", &values.markdown, "Print patch notes"},
                                 {"--exit-zero", &values.exit_zero,
                                  "For git: exit with 0 even if they differ, or one is no map"},
                                 name_argument(values)} +
                       report_arguments(values.report) + game_arguments(values.game);
              }),
      command("merge", "Merge two people's changes, field by field",
              {"lode wc3 merge base.w3x mine.w3x yours.w3x -o merged.w3x"}, merge,
              [&](EditArguments& values) {
                return Arguments{required({"BASE", &values.map, "The map that both started from"}),
                                 required({"OURS", &values.other, "Our version, which wins a conflict"}),
                                 required({"THEIRS", &values.third, "Their version"}),
                                 required(output_argument(values, "The result; it may be OURS")),
                                 name_argument(values),
                                 {"--json", &values.report.json, "Print the conflicts as JSON"}} +
                       game_arguments(values.game);
              }),
  };
}

}  // namespace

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
