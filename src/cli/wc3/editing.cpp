#include <fmt/format.h>

#include "cli/wc3/commands.hpp"
#include "cli/wc3/print.hpp"
#include "core/text.hpp"
#include "output/sqlite.hpp"
#include "output/xlsx_reader.hpp"
#include "wc3/report/edits.hpp"

namespace lode::cli {
namespace {

using ObjectsFlags = Reporting<wc3::ObjectsRequest>;

template <class Request, wc3::Comparison (*job)(const Request&, const Workspace&)>
Exit edit(const Reporting<Request>& flags, Console& console) {
  check_destination(flags);
  console.report(flags.report, job(flags, console), print_changes);
  return Exit::success;
}

std::string hint_for(const wc3::ImportReport& report) {
  using enum wc3::SheetProblem::Kind;
  if (report.has(no_fingerprint)) return "--force takes a row that has no fingerprint as it is";
  return report.has_only_conflicts() ? "export again and repeat these changes, or take them as they are with --force"
                                     : "";
}

Exit import_changes(const Reporting<wc3::ImportRequest>& flags, Console& console) {
  check_destination(flags);
  const wc3::ImportReport report = wc3::import_sheet(flags, console);
  if (report.problems.empty()) {
    console.report(flags.report, report.changes, print_changes);
    return Exit::success;
  }
  for (const wc3::SheetProblem& each : report.problems) {
    console.error(fmt::format("{}, {}: {}{}", flags.sheet, place_of(each),
                              each.kind == wc3::SheetProblem::Kind::conflict ? "conflict: " : "", each.problem),
                  {});
  }
  console.error(counted(report.problems.size(), "problem") + ", so nothing was written", hint_for(report));
  return report.has_only_conflicts() ? Exit::findings : Exit::bad_input;
}

Argument where_argument(ObjectsFlags& flags) {
  flags.run_sql = output::query;
  return {"--where", &flags.where, "In place of ID: every object of --kind for which this SQL condition holds", "SQL"};
}

Arguments choosing(ObjectsFlags& flags, const char* words, const char* help) {
  return editing_arguments(flags, {{words, &flags.words, help},
                                   {"--level", &flags.level, "Only this level. Default: every level", "N"},
                                   kind_argument(flags.kind),
                                   where_argument(flags)});
}

}  // namespace

std::vector<Command> editing_commands() {
  return {
      command("set", "Change fields of one object, or of many",
              {"lode wc3 set demo H000 uhpm=200 \"Gold Cost=450\" -o edited.w3x",
               "lode wc3 set demo A000 Damage+=25 --level 4 --dry-run",
               "lode wc3 set demo --kind unit --where \"race = 'human'\" \"ugol*=1.1\" --dry-run"},
              edit<wc3::ObjectsRequest, wc3::set_fields>,
              [](auto& flags) {
                return choosing(flags, "ID_AND_VALUES",
                                "ID, then FIELD=VALUE for each field. +=, -=, *= and /= work on numbers");
              }),
      command("new", "Add a custom object",
              {"lode wc3 new demo Slinger Name=Sharpshooter ua1r=600 --id h00S -o edited.w3x"},
              edit<wc3::NewObjectRequest, wc3::create_object>,
              [](auto& flags) {
                return editing_arguments(flags, {required({"BASE", &flags.base, "The object to copy, by id or name"}),
                                                 {"VALUES", &flags.assignments, "FIELD=VALUE for each field to set"},
                                                 {"--id", &flags.id, "Its id. Default: the next that is free", "ID"},
                                                 {"--level", &flags.level, "Set only this level", "N"},
                                                 kind_argument(flags.kind)});
              }),
      command("reset", "Remove edits, so that the values beneath return",
              {"lode wc3 reset demo hpik ugol --dry-run", "lode wc3 reset demo Misc -o edited.w3x"},
              edit<wc3::ObjectsRequest, wc3::reset_fields>,
              [](auto& flags) {
                return choosing(flags, "ID_AND_FIELDS", "ID, then the fields; without any, all of them");
              }),
      command("remove", "Remove custom objects that nothing uses", {"lode wc3 remove demo I000 -o edited.w3x"},
              edit<wc3::ObjectsRequest, wc3::remove_objects>,
              [](auto& flags) {
                return editing_arguments(flags, {{"ID", &flags.words, "The objects, by id or name"},
                                                 kind_argument(flags.kind),
                                                 where_argument(flags)});
              }),
      command("import", "Take the changed cells of an exported sheet into the map",
              {"lode wc3 export Siege.w3x --columns balance -o balance.xlsx",
               "lode wc3 import Siege.w3x balance.xlsx --in-place"},
              import_changes,
              [](auto& flags) {
                flags.read_workbook = output::read_xlsx;
                return editing_arguments(
                    flags, {required({"SHEET", &flags.sheet, "An .xlsx or CSV file, as a spreadsheet saves it"}),
                            {"--encoding", &flags.encoding, "A CSV file's code page, such as cp1251. Default: UTF-8",
                             "NAME"}});
              }),
  };
}

}  // namespace lode::cli
