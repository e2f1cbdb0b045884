#include "cli/doubts.hpp"
#include "cli/firefall/commands.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;

/// `own`, between DB and the flags that every command has.
Arguments on_database(FirefallArguments& values, const Arguments& own) {
  return Arguments{required(
             {"DB", &values.database, "clientdb.sd2, the game's folder, a folder of CSV or JSON tables, or demo"})} +
         own +
         Arguments{
             {"--params", &values.params, "Lay a folder of tables on top, such as the server's parameters", "DIR"},
             {"--names", &values.names, "More names for hashes: one on each line, or a CSV with a column name",
              "FILE"}} +
         report_arguments(values.report);
}

Arguments on_thing(FirefallArguments& values) {
  return on_database(values, {required({"ID", &values.id, "An id, or the name of an ability or effect"}),
                              {"--ability", &values.ability, "ID is an ability"},
                              {"--effect", &values.effect, "ID is a status effect"},
                              {"--chain", &values.chain, "ID is a command, and names the chain that starts with it"}});
}

Argument side_argument(FirefallArguments& values) {
  return {"--side",
          &values.side,
          "Whose commands run; the other side's are skipped. Default: server",
          "",
          {"server", "client", "both"}};
}

Arguments run_arguments(FirefallArguments& values) {
  return on_database(
      values, {{"ID", &values.id, "The ability that the user activates at the start, unless the scenario activates it"},
               {"--with-effect", &values.with_effects, "The user starts with this effect; it can be repeated", "E"},
               {"--seconds", &values.seconds, "Let this much time pass", "S"},
               {"--scenario", &values.scenario, "Entities, events and expectations; demo is the sample's", "F.toml"},
               {"--seed", &values.seed, "For RegisterRandom. Default: 0", "N"},
               allow_argument(values.allowed, "a command's type or id"),
               side_argument(values)});
}

}  // namespace

Command firefall_commands() {
  Command group{"firefall",
                "Firefall: open the static database, explain abilities, and run them",
                {"lode firefall explain demo 100", "lode firefall run demo 100 --with-effect 10"}};
  group.subcommands = {
      command("tables", "List the tables",
              {"lode firefall tables demo", "lode firefall tables clientdb.sd2 --names names.csv"}, firefall_tables,
              [](FirefallArguments& values) { return on_database(values, {}); }),
      command(
          "export", "Write tables as .sqlite, .xlsx, .json or a folder; or one of them as .csv, .jsonl or .txt",
          {"lode firefall export demo -o all.sqlite", "lode firefall export demo apt::AbilityData -o abilities.csv"},
          firefall_export,
          [](FirefallArguments& values) {
            return on_database(values, {{"TABLE", &values.tables, "Only these, by name or hash"}});
          }),
      command("explain", "Show all that an ability, effect or chain can run; -o F.dot draws it",
              {"lode firefall explain demo 100", "lode firefall explain demo 20 --effect",
               "lode firefall explain demo \"Ember Burst\" -o burst.dot"},
              firefall_explain, on_thing),
      command("uses", "Find what refers to an ability, effect or chain, and who owns that",
              {"lode firefall uses demo 10 --effect", "lode firefall uses demo 301 --json"}, firefall_uses, on_thing),
      command("check", "Find missing rows and cycles, and count the abilities that can be simulated in full",
              {"lode firefall check demo"}, firefall_check,
              [](FirefallArguments& values) { return on_database(values, {side_argument(values)}); }),
      command("run", "Run an ability in a small world, and trace it",
              {"lode firefall run demo 100", "lode firefall run demo 100 --with-effect 10 --seconds 3",
               "lode firefall run demo 300 --scenario demo"},
              firefall_run, run_arguments),
  };
  return group;
}

}  // namespace lode::cli
