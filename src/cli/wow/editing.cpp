// `set`, `new`, `remove` and `import`.
#include "cli/common_flags.hpp"
#include "cli/wow/commands.hpp"
#include "output/sqlite.hpp"
#include "output/xlsx_reader.hpp"
#include "wow/report/edits.hpp"

namespace lode::cli {
namespace {

template <class Request, wow::Comparison (*job)(const Request&, const Workspace&)>
Exit edit_table(const Reporting<Request>& flags, Console& console) {
  check_destination(flags);
  const wow::Comparison changes = job(flags, console);
  console.report(flags.report, changes, print_comparison);
  if (changes.empty()) console.note("nothing has changed");
  return Exit::success;
}

template <class Request>
Arguments table_edit_arguments(Reporting<Request>& flags, Arguments own) {
  return Arguments{
             required({"FILE", &flags.file,
                       "A .dbc or .db2, or its text; or, with --table, a folder, an archive, a client or demo"})} +
         std::move(own) +
         Arguments{{"-o,--output", &flags.output, "Where the table goes: a .dbc or .db2, or as text a .dbc.txt", "OUT"},
                   {"--in-place", &flags.in_place, "Change FILE itself"},
                   {"--dry-run", &flags.dry_run, "Only say what would change"},
                   {"--json", &flags.report.json, "Print the changes as JSON"},
                   table_argument(flags)} +
         reading_arguments(flags);
}

Argument condition_argument(wow::RowsRequest& flags) {
  flags.run_sql = output::query;
  return {"--where", &flags.where, "In place of ID: every row for which this SQL condition holds", "SQL"};
}

}  // namespace

std::vector<Command> table_editing_commands() {
  return {
      command("set", "Change cells of one row, or of many",
              {"lode wow set demo --table Spell 101 ManaCost=20 \"Name_lang_0=Great Ember\" -o Spell.dbc",
               "lode wow set demo --table Spell --where \"ManaCost > 30\" \"ManaCost*=0.9\" --dry-run",
               "lode wow set Spell.dbc 133 ManaCost=10 --dbd WoWDBDefs --in-place"},
              edit_table<wow::RowsRequest, wow::set_cells>,
              [](auto& flags) {
                return table_edit_arguments(
                    flags, {{"ID_AND_VALUES", &flags.words,
                             "ID, then COLUMN=VALUE for each cell. +=, -=, *=, /=, |= and &=~ work on numbers"},
                            condition_argument(flags)});
              }),
      command("new", "Add a row", {"lode wow new demo --table Spell 900 --from 101 \"Name_lang_0=Cinder\" --dry-run"},
              edit_table<wow::RowsRequest, wow::add_row>,
              [](auto& flags) {
                return table_edit_arguments(
                    flags, {{"ID_AND_VALUES", &flags.words,
                             "Its ID, by default the next after the highest; then COLUMN=VALUE for each cell"},
                            {"--from", &flags.model, "Start from a copy of this row", "ID"}});
              }),
      command("remove", "Remove rows", {"lode wow remove demo --table Spell 103 --dry-run"},
              edit_table<wow::RowsRequest, wow::remove_rows>,
              [](auto& flags) {
                return table_edit_arguments(flags, {{"ID", &flags.words, "The rows' ids"}, condition_argument(flags)});
              }),
      command("import", "Take a spreadsheet's cells into a table",
              {"lode wow import Spell.dbc spells.xlsx --dbd WoWDBDefs --in-place"},
              edit_table<wow::ImportRequest, wow::import_rows>,
              [](auto& flags) {
                flags.read_workbook = output::read_xlsx;
                return table_edit_arguments(
                    flags,
                    {required({"SHEET", &flags.sheet, "A .csv or .xlsx with the id, and any of the other columns"}),
                     {"--remove-missing", &flags.removes_missing, "Remove the rows that the sheet lacks"},
                     {"--encoding", &flags.encoding, "The code page of a CSV file that is not Unicode, such as cp1251",
                      "NAME"}});
              }),
  };
}

}  // namespace lode::cli
