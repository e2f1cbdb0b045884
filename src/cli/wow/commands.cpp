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

Exit export_rows(const Reporting<wow::TableChoice>& flags, Console& console) {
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
      {"--strict", &flags.strict, "Write nothing if a line is malformed, or an id is out of range or repeated"},
      {"--json", &flags.report.json, "Print JSON"},
      jobs_argument(flags.jobs)};
}

template <class Request>
Arguments table_arguments(Reporting<Request>& flags) {
  return Arguments{required({"FILE", &flags.file, "A .dbc or .db2"}),
                   {"--dbd", &flags.dbd, "Names and types: a WoWDBDefs .dbd, or a folder of them. Default: lode.toml",
                    "FILE|DIR"},
                   {"--build", &flags.build,
                    "The client's version, such as 3.3.5.12340. Default: lode.toml, or else what the table and its "
                    "folder show",
                    "B"},
                   {"--table", &flags.table, "The table's name, if its file has been renamed", "NAME"}} +
         report_arguments(flags.report);
}

}  // namespace

Command wow_commands() {
  Command group{"wow",
                "World of Warcraft: build FileDataID path tables, and read client tables",
                {"lode wow db2gen --listfile demo", "lode wow show Map.dbc --dbd WoWDBDefs"}};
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
      command("export", "Write a table's rows as .jsonl, .json, .csv, .xlsx or .sqlite",
              {"lode wow export Map.dbc --dbd WoWDBDefs -o map.xlsx",
               "lode wow export Mount.db2 --dbd Mount.dbd -o mount.jsonl"},
              export_rows, table_arguments<wow::TableChoice>),
  };
  return group;
}

}  // namespace lode::cli
