#include "cli/wow/commands.hpp"

#include "cli/common_flags.hpp"
#include "core/text.hpp"
#include "exports/exports.hpp"
#include "wow/report/search.hpp"

namespace lode::cli {
namespace {

struct LookupFlags {
  std::vector<std::string> words;
  OutputChoice report;
};

Exit db2gen(const Reporting<wow::GenerateRequest>& flags, Console& console) {
  console.report(flags.report, wow::generate_tables(flags, console), print_generated);
  return Exit::success;
}

Exit lookup(const LookupFlags& flags, Console& console) {
  const std::span words(flags.words);
  if (words.size() < 2)
    throw Error("expected a table, and then an id or a path", "for example: lode wow lookup out 1001");
  const wow::SearchReport result = wow::search_tables(words.first(words.size() - 1), trim(words.back()), console);
  if (result.is_found || flags.report.json || !flags.report.output.empty()) console.report(flags.report, result.rows);
  return result.has_failures ? Exit::bad_input : result.is_found ? Exit::success : Exit::findings;
}

Exit show(const Reporting<wow::DescribeRequest>& flags, Console& console) {
  console.report(flags.report, wow::describe_table(flags, console), print_client_table);
  return Exit::success;
}

Exit export_rows(const Reporting<wow::ExportRequest>& flags, Console& console) {
  lode::export_rows(flags, flags.report, console);
  return Exit::success;
}

Arguments db2gen_arguments(Reporting<wow::GenerateRequest>& flags) {
  return {
      {.names = "--listfile",
       .target = &flags.listfiles,
       .help = "Lines of ID;PATH: a file, a .gz, - for standard input, or demo. Of several, a later one replaces the "
               "earlier rows of its ids. Default: lode.toml",
       .value_name = "PATH...",
       .takes_several = true},
      {"-o,--out,--output", &flags.folder, "Where the tables go. Default: out", "DIR"},
      {"--sep",
       &flags.separator,
       "What stands between folders in a stored path. Default: backslash",
       "",
       {"backslash", "slash"}},
      {"--theme", &flags.themes,
       "Write this table, in place of texture and model; it can be repeated. The others are sound, lighting, "
       "client-db, map, model-extras, shader, interface and video",
       "NAME"},
      {"--all-themes", &flags.all_themes, "Write every table"},
      {"--themes", &flags.theme_file, "Add the themes of a TOML file", "FILE"},
      {"--add", &flags.adds, "Keep the rows of the tables that are there, but for those that a listfile replaces"},
      {"--client", &flags.client, "Keep only the ids whose files this Battle.net install has", "DIR"},
      {"--locale", &flags.locale, "That client's language. Default: the launcher's", "enUS"},
      {"--strict", &flags.strict, "Write nothing if a line is malformed, or an id is out of range or repeated"},
      {"--json", &flags.report.json, "Print JSON"},
      jobs_argument(flags.jobs)};
}

template <class Request>
Arguments table_arguments(Reporting<Request>& flags) {
  return Arguments{
             required({"FILE", &flags.file, "A .dbc or .db2, or its text; or a folder, an archive, a client or demo"}),
             table_argument(flags)} +
         reading_arguments(flags) + report_arguments(flags.report);
}

}  // namespace

Arguments reading_arguments(wow::ReadingChoice& flags) {
  return {
      {"--dbd", &flags.dbd, "Names and types: a WoWDBDefs .dbd, or a folder of them. Default: lode.toml", "FILE|DIR"},
      {"--build", &flags.build,
       "The client's version, such as 3.3.5.12340. Default: lode.toml, or else what the tables show", "B"},
      {"--locale", &flags.locale,
       "The language of a client that has several. Default: lode.toml, or else the client's own", "enUS"}};
}

Argument table_argument(wow::TableChoice& flags) {
  return {"--table", &flags.table,
          "Which table of a folder, an archive or a client; or a file's table, if it has been renamed", "NAME"};
}

Command wow_commands() {
  Command group{"wow",
                "World of Warcraft: edit, merge and ship client tables, and build path tables",
                {"lode wow query demo \"SELECT ID, Name_lang_0, ManaCost FROM Spell\"",
                 "lode wow show Map.dbc --dbd WoWDBDefs", "lode wow db2gen --listfile demo"}};
  group.subcommands = {
      command(
          "db2gen", "Turn a listfile into WDC1 tables of ids and paths, and verify them",
          {"lode wow db2gen --listfile demo", "lode wow db2gen --listfile demo --theme sound --theme map --sep slash",
           "lode wow db2gen --listfile community-listfile.csv private.csv --out Data/DBFilesClient"},
          db2gen, db2gen_arguments),
      command("lookup", "Find the path of an id, or the id of a path, in path tables",
              {"lode wow lookup out 1001", "lode wow lookup out/ModelFilePath.db2 creature/marshcrab/marshcrab.m2"},
              lookup,
              [](LookupFlags& flags) {
                return Arguments{required(
                           {"TABLE... ID|PATH", &flags.words,
                            "Tables, or folders of them; then an id, or a path in any case and with either slash"})} +
                       report_arguments(flags.report);
              }),
      command("show", "Describe a table: its header, its columns and its first rows",
              {"lode wow show out/ModelFilePath.db2", "lode wow show Map.dbc --dbd WoWDBDefs --id 571"}, show,
              [](auto& flags) {
                return table_arguments(flags) + Arguments{{"--id", &flags.id, "Show this row, in full", "N"}};
              }),
      command("export", "Write a table's rows as .jsonl, .json, .csv, .xlsx or .sqlite, or as .sql for a server",
              {"lode wow export Map.dbc --dbd WoWDBDefs -o map.xlsx",
               "lode wow export Mount.db2 --dbd Mount.dbd -o mount.jsonl",
               "lode wow export tables --base stock --dbd WoWDBDefs -o mod.sql"},
              export_rows,
              [](auto& flags) {
                return table_arguments(flags) +
                       Arguments{
                           {"--base", &flags.base, "For .sql: only the rows that differ from these tables", "DIR"}};
              }),
  };
  group.subcommands = std::move(group.subcommands) + table_editing_commands() + mod_commands();
  return group;
}

}  // namespace lode::cli
