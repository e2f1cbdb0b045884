// The commands that take whole folders, archives and clients.
#include <fmt/format.h>

#include "cli/common_flags.hpp"
#include "cli/wow/commands.hpp"
#include "output/sqlite.hpp"
#include "wow/report/packing.hpp"
#include "wow/report/query.hpp"

namespace lode::cli {
namespace {

constexpr const char* kAnyTables = "A folder of tables or of their text, a patch archive, a client's folder, or demo";

template <wow::PackReport (*job)(const wow::PackRequest&, const Workspace&)>
Exit convert_tables(const Reporting<wow::PackRequest>& flags, Console& console) {
  const wow::PackReport report = job(flags, console);
  if (flags.report.json) console.report(flags.report, report, [](output::Terminal&, const wow::PackReport&) {});
  console.note(fmt::format("wrote {}{} to {}", counted(report.tables, "table"),
                           report.files > 0 ? " and " + counted(report.files, "other file") : "", report.output));
  if (!report.kept.empty()) console.note("kept the folder's own changes to " + some_of(report.kept));
  return Exit::success;
}

struct DiffFlags : Reporting<wow::DiffRequest> {
  bool exits_with_zero = false;
};

Exit diff_mods(const DiffFlags& flags, Console& console) {
  const wow::Comparison comparison = wow::compare(flags, console);
  console.report(flags.report, comparison, [&](output::Terminal& out, const wow::Comparison&) {
    if (!flags.name.empty() && !comparison.empty()) out.line(flags.name, Style::strong);
    print_comparison(out, comparison);
  });
  return comparison.empty() || flags.exits_with_zero ? Exit::success : Exit::findings;
}

Exit merge_mods(const Reporting<wow::MergeRequest>& flags, Console& console) {
  const wow::MergeReport report = wow::merge_mods(flags, console);
  console.report(flags.report, report, print_merge);
  console.out().flush();
  if (!report.conflicts.empty())
    console.note(counted(report.conflicts.size(), "conflict") + "; the result has our side of each");
  return report.conflicts.empty() ? Exit::success : Exit::findings;
}

Exit query_tables(const Reporting<wow::QueryRequest>& flags, Console& console) {
  console.report(flags.report, wow::query(flags, console));
  return Exit::success;
}

Exit explain_table(const Reporting<wow::WhyRequest>& flags, Console& console) {
  console.report(flags.report, wow::explain_table(flags, console), print_suppliers);
  return Exit::success;
}

Exit lint_keys(const Reporting<wow::LintRequest>& flags, Console& console) {
  const wow::LintReport report = wow::lint(flags, console);
  console.report(flags.report, report, print_key_findings);
  console.out().flush();
  if (!report.has_base && !flags.lists_all)
    console.note(
        "the game's own broken keys were told from yours by a list; to be exact, name the tables before your edits",
        "base");
  return report.findings.empty() && report.unread.empty() ? Exit::success : Exit::findings;
}

Exit list_key_uses(const Reporting<wow::UsesRequest>& flags, Console& console) {
  console.report(flags.report, wow::list_uses(flags, console), print_key_uses);
  return Exit::success;
}

Exit set_up_git_for_tables(const Reporting<GitSetupRequest>& flags, Console& console) {
  report_git_setup(console, flags.report, wow::set_up_git(flags), "tables");
  return Exit::success;
}

Arguments pack_arguments(Reporting<wow::PackRequest>& flags, const char* output_help) {
  return Arguments{required({"DIR", &flags.input, kAnyTables}),
                   required({"-o,--output", &flags.output, output_help, "OUT"}),
                   {"--table", &flags.tables, "Only this table. May be repeated", "NAME"},
                   {"--json", &flags.report.json, "Print JSON"}} +
         reading_arguments(flags);
}

Argument real_name_argument(std::string& name) {
  return {"--name", &name, "For git's temporary files: the real path, which says what table they are", "PATH"};
}

template <class Request>
Arguments with_report(Reporting<Request>& flags, Arguments own) {
  return std::move(own) + reading_arguments(flags) + report_arguments(flags.report);
}

}  // namespace

std::vector<Command> mod_commands() {
  return {
      command(
          "unpack", "Write tables as text, for git",
          {"lode wow unpack demo -o tables", "lode wow unpack C:/Games/WoW --table Spell --dbd WoWDBDefs -o tables"},
          convert_tables<wow::unpack>, [](auto& flags) { return pack_arguments(flags, "The folder"); }),
      command("pack", "Turn tables or their text into a folder of tables, or a patch archive",
              {"lode wow pack demo -o patch-4.MPQ", "lode wow pack tables -o server/dbc/"}, convert_tables<wow::pack>,
              [](auto& flags) { return pack_arguments(flags, "A folder, or an archive such as patch-4.MPQ"); }),
      command("diff", "Compare tables by row and cell",
              {"lode wow diff stock/Spell.dbc Spell.dbc --dbd WoWDBDefs",
               "lode wow diff stock patch-4.MPQ --dbd WoWDBDefs --json"},
              diff_mods,
              [](DiffFlags& flags) {
                return with_report(
                    flags, {required({"OLD", &flags.old, "A table, a folder, an archive or a client"}),
                            required({"NEW", &flags.fresh, "The same, after"}),
                            real_name_argument(flags.name),
                            {"--exit-zero", &flags.exits_with_zero, "Exit with 0 even if they differ, as git needs"}});
              }),
      command("merge", "Combine two mods of the same tables, by cell",
              {"lode wow merge stock races.MPQ goblins.MPQ --dbd WoWDBDefs -o patch-4.MPQ"}, merge_mods,
              [](auto& flags) {
                return Arguments{required({"BASE", &flags.base,
                                           "What both started from: a table, a folder, an archive or a client"}),
                                 required({"OURS", &flags.ours, "Our version, which wins a conflict"}),
                                 required({"THEIRS", &flags.theirs, "Their version"}),
                                 required({"-o,--output", &flags.output,
                                           "A table, a folder or a patch archive; it may be OURS", "OUT"}),
                                 real_name_argument(flags.name),
                                 {"--json", &flags.report.json, "Print the conflicts as JSON"}} +
                       reading_arguments(flags);
              }),
      command("query", "Run SQL over every table of a folder or a client",
              {"lode wow query demo \"SELECT Name_lang_0, TextureFilename FROM Spell JOIN SpellIcon ON SpellIcon.ID = "
               "SpellIconID\""},
              query_tables,
              [](auto& flags) {
                flags.run_sql = output::query;
                return with_report(
                    flags, {required({"DIR", &flags.input, kAnyTables}),
                            required({"SQL", &flags.sql, "One SQLite SELECT. A table is called as its file is"})});
              }),
      command("why", "Say which of a client's archives supplies a table, and what that hides",
              {"lode wow why C:/Games/WoW Spell 133 --dbd WoWDBDefs"}, explain_table,
              [](auto& flags) {
                return with_report(flags, {required({"CLIENT", &flags.client, "A client's folder"}),
                                           required({"TABLE", &flags.table, "Such as Spell"}),
                                           {"ID", &flags.id, "A row, to see how each hidden version of it differs"}});
              }),
      command("lint", "Find the keys that an edit has broken",
              {"lode wow lint demo", "lode wow lint patch-4.MPQ --base stock --dbd WoWDBDefs"}, lint_keys,
              [](auto& flags) {
                return with_report(
                    flags, {required({"DIR", &flags.input, kAnyTables}),
                            {"--base", &flags.base,
                             "The tables before the edits, which also stand in for those that DIR lacks", "DIR"},
                            {"--all", &flags.lists_all, "Also report the game's own"}});
              }),
      command("uses", "List the cells that refer to a row", {"lode wow uses demo SpellIcon 2"}, list_key_uses,
              [](auto& flags) {
                return with_report(flags, {required({"DIR", &flags.input, kAnyTables}),
                                           required({"TABLE", &flags.table, "Such as SpellIcon"}),
                                           required({"ID", &flags.id, "The row"})});
              }),
      command("git-setup", "Make git diff and merge this clone's tables by cell", {"lode wow git-setup"},
              set_up_git_for_tables,
              [](auto& flags) {
                return Arguments{{"DIR", &flags.folder, "Anywhere in the repository. Default: here"},
                                 {"--json", &flags.report.json, "Print JSON"}};
              }),
  };
}

}  // namespace lode::cli
