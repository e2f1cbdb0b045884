#include "cli/common_flags.hpp"
#include "cli/wow/commands.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

Arguments db2gen_arguments(Db2genArguments& values) {
  return {
      {.names = "--listfile",
       .target = &values.listfiles,
       .help = "Lines of ID;PATH: a file, a .gz, - for standard input, or demo. Of several, a later one replaces the "
               "earlier rows of its ids. Default: lode.toml",
       .value_name = "PATH...",
       .takes_several = true},
      {"-o,--out,--output", &values.folder, "Where the tables go. Default: out", "DIR"},
      {"--sep",
       &values.separator,
       "What stands between folders in a stored path. Default: backslash",
       "",
       {"backslash", "slash"}},
      {"--theme", &values.themes,
       "Write this table, in place of texture and model; it can be repeated. The others are sound, lighting, "
       "client-db, map, model-extras, shader, interface and video",
       "NAME"},
      {"--all-themes", &values.all_themes, "Write every table"},
      {"--themes", &values.theme_file, "Add the themes of a TOML file", "FILE"},
      {"--strict", &values.strict, "Write nothing if a line is malformed, or an id is out of range or repeated"},
      {"--json", &values.json, "Print JSON"},
      jobs_argument(values.jobs)};
}

Arguments table_arguments(ClientTableArguments& values) {
  return Arguments{required({"FILE", &values.file, "A .dbc or .db2"}),
                   {"--dbd", &values.dbd, "Names and types: a WoWDBDefs .dbd, or a folder of them. Default: lode.toml",
                    "FILE|DIR"},
                   {"--build", &values.build,
                    "The client's version, such as 3.3.5.12340. Default: lode.toml, or else what the table and its "
                    "folder show",
                    "B"},
                   {"--table", &values.table, "The table's name, if its file has been renamed", "NAME"}} +
         report_arguments(values.report);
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
          wow_db2gen, db2gen_arguments),
      command("lookup", "Find the path of an id, or the id of a path, in path tables",
              {"lode wow lookup out 1001", "lode wow lookup out/ModelFilePath.db2 creature/marshcrab/marshcrab.m2"},
              wow_lookup,
              [](LookupArguments& values) {
                return Arguments{required(
                           {"TABLE... ID|PATH", &values.words,
                            "Tables, or folders of them; then an id, or a path in any case and with either slash"})} +
                       report_arguments(values.report);
              }),
      command("show", "Describe a table: its header, its columns and its first rows",
              {"lode wow show out/ModelFilePath.db2", "lode wow show Map.dbc --dbd WoWDBDefs --id 571"}, wow_show,
              [](ClientTableArguments& values) {
                return table_arguments(values) + Arguments{{"--id", &values.id, "Show this row, in full", "N"}};
              }),
      command("export", "Write a table's rows as .jsonl, .json, .csv, .xlsx or .sqlite",
              {"lode wow export Map.dbc --dbd WoWDBDefs -o map.xlsx",
               "lode wow export Mount.db2 --dbd Mount.dbd -o mount.jsonl"},
              wow_export, table_arguments),
  };
  return group;
}

}  // namespace lode::cli
