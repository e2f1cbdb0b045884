#include <fmt/format.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/print.hpp"
#include "core/text.hpp"
#include "exports/exports.hpp"
#include "output/sqlite.hpp"
#include "wc3/report/listing.hpp"

namespace lode::cli {
namespace {

using ValueFlags = Reporting<wc3::ValueRequest>;
using ListFlags = Reporting<wc3::ListRequest>;

Exit get(const ValueFlags& flags, Console& console) {
  console.report(flags.report, wc3::get_value(flags, console), print_value);
  return Exit::success;
}

Exit why(const ValueFlags& flags, Console& console) {
  wc3::WhyReport report = wc3::explain_value(flags, console);
  if (const std::int32_t levels = report.target.object->levels(); report.target.is_every_level() && levels > 1)
    report.story.notes.push_back(fmt::format("this is level 1 of {}; --level picks another", levels));
  console.report(flags.report, report, print_why);
  return Exit::success;
}

Exit show(const Reporting<wc3::CardRequest>& flags, Console& console) {
  console.report(flags.report, wc3::show_object(flags, console), print_card);
  return Exit::success;
}

Exit list(const ListFlags& flags, Console& console) {
  console.report(flags.report, wc3::list_objects(flags, console));
  return Exit::success;
}

Exit info(const Reporting<wc3::SummaryRequest>& flags, Console& console) {
  wc3::Summary summary = wc3::summarise(flags, console);
  if (summary.game.origin.empty()) summary.game.origin = "--game";
  console.report(flags.report, summary, print_summary);
  return Exit::success;
}

Exit query(const ListFlags& flags, Console& console) {
  console.report(flags.report, wc3::query_objects(flags, output::query, console));
  return Exit::success;
}

Exit export_to_file(const ListFlags& flags, Console& console) {
  export_objects(flags, flags.report, console);
  return Exit::success;
}

Argument raw_argument(bool& raw) { return {"--raw", &raw, "Leave TRIGSTR and WESTRING references as they are stored"}; }

Argument changed_objects(ListFlags& flags) {
  return {"--changed", &flags.changed_only, "Only objects that the map adds or changes"};
}

Argument columns_argument(ListFlags& flags) {
  return {"--columns", &flags.columns,
          "Only these, with commas between: fields by column, code or label, and the presets " +
              join(wc3::column_presets(), ", "),
          "LIST"};
}

Arguments one_value(ValueFlags& flags) {
  return reading_arguments(
      flags,
      {id_argument(flags.id),
       required({"FIELD", &flags.field, "A field code (uhpm), a column (HP, DataA2, realHP) or the editor's label"}),
       {"--level", &flags.level, "The level or variation, from 1", "N"},
       kind_argument(flags.kind),
       raw_argument(flags.raw)});
}

}  // namespace

std::vector<Command> reading_commands() {
  return {
      command("get", "Print one value; without --level, a line for each level",
              {"lode wc3 get demo H000 realHP", "lode wc3 get demo \"Tidal Lash\" Damage --level 2",
               "lode wc3 get demo Misc MaxHeroLevel"},
              get, one_value),
      command("why", "Print one value, then each layer that set or lost it",
              {"lode wc3 why demo H000 realHP", "lode wc3 why demo h001 ugol",
               "lode wc3 why demo A000 DataA --level 4 --json"},
              why, one_value),
      command(
          "show", "Show an object as a card, with the map's edits marked",
          {"lode wc3 show demo H000", "lode wc3 show demo A000 --changed", "lode wc3 show demo Misc --changed"}, show,
          [](auto& flags) {
            return reading_arguments(flags, {id_argument(flags.id),
                                             {"--changed", &flags.changed_only, "Only the fields that the map changes"},
                                             {"--all", &flags.all, "Also empty fields, and those that do not apply"},
                                             kind_argument(flags.kind),
                                             raw_argument(flags.raw)});
          }),
      command("list", "List objects", {"lode wc3 list demo --changed", "lode wc3 list demo --kind unit guard"}, list,
              [](ListFlags& flags) {
                return reading_arguments(flags,
                                         {{"TEXT", &flags.text, "Only objects with this in their id, base or name"},
                                          kind_argument(flags.kind),
                                          changed_objects(flags)});
              }),
      command("info", "Describe a map: versions, data set, layers and object counts",
              {"lode wc3 info demo", "lode wc3 info demo --edition roc --json"}, info,
              [](auto& flags) { return reading_arguments(flags, {}); }),
      command("query", "Run SQL over the resolved objects",
              {"lode wc3 query demo \"SELECT id, Name, realHP, goldcost FROM unit ORDER BY realHP DESC\"",
               "lode wc3 query demo \"SELECT level, value FROM fields WHERE id = 'A000' AND code = 'amcs'\"",
               "lode wc3 query demo \"SELECT name FROM pragma_table_info('item')\""},
              query,
              [](ListFlags& flags) {
                return reading_arguments(
                    flags,
                    {required({"SQL", &flags.text,
                               "One SQLite SELECT. The tables are unit, item, ability, buff, upgrade, destructable, "
                               "doodad, misc, and fields(kind, id, code, level, value)"}),
                     changed_objects(flags), raw_argument(flags.raw)});
              }),
      command("export", "Write the resolved objects as .jsonl, .json, .csv, .txt, .xlsx or .sqlite",
              {"lode wc3 export demo -o objects.xlsx", "lode wc3 export demo --kind unit --changed -o units.csv",
               "lode wc3 export demo --columns balance,Requires -o balance.xlsx"},
              export_to_file,
              [](ListFlags& flags) {
                return reading_arguments(flags, {kind_argument(flags.kind), changed_objects(flags),
                                                 columns_argument(flags), raw_argument(flags.raw)});
              }),
  };
}

}  // namespace lode::cli
