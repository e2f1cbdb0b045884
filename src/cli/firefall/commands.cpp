#include "cli/firefall/commands.hpp"

#include "cli/common_flags.hpp"
#include "exports/exports.hpp"
#include "firefall/report/tables.hpp"

namespace lode::cli {
namespace {

using output::Format;

struct ThingFlags : Reporting<firefall::ThingChoice> {
  bool ability = false;
  bool effect = false;
  bool chain = false;
};

firefall::ThingChoice thing_of(const ThingFlags& flags) {
  if (int{flags.ability} + int{flags.effect} + int{flags.chain} > 1)
    throw Error("--ability, --effect and --chain exclude each other");
  firefall::ThingChoice choice = flags;
  if (flags.ability) choice.kind = firefall::Kind::ability;
  if (flags.effect) choice.kind = firefall::Kind::effect;
  if (flags.chain) choice.kind = firefall::Kind::command;
  return choice;
}

Exit tables(const Reporting<firefall::DatabaseChoice>& flags, Console& console) {
  console.report(flags.report, firefall::list_tables(flags, console));
  return Exit::success;
}

Exit export_tables(const Reporting<firefall::TablesChoice>& flags, Console& console) {
  lode::export_tables(flags, flags.report, console);
  return Exit::success;
}

Exit explain(const ThingFlags& flags, Console& console) {
  const firefall::Explanation explanation = firefall::explain_thing(thing_of(flags), console);
  if (flags.report.wants_picture(Format::dot)) {
    console.save(flags.report.output, Format::dot, [&](Writer& out) { out << to_dot(explanation.tree); });
  } else {
    console.report(flags.report, explanation, print_explanation);
  }
  return Exit::success;
}

Exit uses(const ThingFlags& flags, Console& console) {
  console.report(flags.report, firefall::find_uses(thing_of(flags), console), print_uses);
  return Exit::success;
}

Exit check(const Reporting<firefall::CheckRequest>& flags, Console& console) {
  const firefall::CheckReport report = firefall::check_database(flags, console);
  console.report(flags.report, report, print_check);
  return report.findings.empty() ? Exit::success : Exit::findings;
}

Exit run(const Reporting<firefall::RunRequest>& flags, Console& console) {
  const firefall::RunReport report = firefall::run_ability(flags, console);
  console.report(flags.report, report, print_run);
  console.out().flush();
  if (report.played.fault) console.error(*report.played.fault, {});
  return report.passes() ? Exit::success : Exit::findings;
}

/// `own`, between DB and the flags that every command has.
template <class Request>
Arguments on_database(Reporting<Request>& flags, const Arguments& own) {
  return Arguments{required(
             {"DB", &flags.database, "clientdb.sd2, the game's folder, a folder of CSV or JSON tables, or demo"})} +
         own +
         Arguments{{"--params", &flags.params, "Lay a folder of tables on top, such as the server's parameters", "DIR"},
                   {"--names", &flags.names, "More names for hashes: one on each line, or a CSV with a column name",
                    "FILE"}} +
         report_arguments(flags.report);
}

Arguments on_thing(ThingFlags& flags) {
  return on_database(flags, {required({"ID", &flags.id, "An id, or the name of an ability or effect"}),
                             {"--ability", &flags.ability, "ID is an ability"},
                             {"--effect", &flags.effect, "ID is a status effect"},
                             {"--chain", &flags.chain, "ID is a command, and names the chain that starts with it"}});
}

Argument side_argument(std::string& side) {
  return {"--side",
          &side,
          "Whose commands run; the other side's are skipped. Default: server",
          "",
          {"server", "client", "both"}};
}

Arguments run_arguments(Reporting<firefall::RunRequest>& flags) {
  const Parser read_length = [&flags](const std::string& flag, const std::string& text) {
    flags.seconds = parse_real(text);
    if (!flags.seconds && !text.empty()) throw Error(flag + " expects a number, found '" + text + '\'');
  };
  return on_database(
      flags,
      {{"ID", &flags.ability, "The ability that the user activates at the start, unless the scenario activates it"},
       {"--with-effect", &flags.with_effects, "The user starts with this effect; it can be repeated", "E"},
       {"--seconds", read_length, "Let this much time pass", "S"},
       {"--scenario", &flags.scenario, "Entities, events and expectations; demo is the sample's", "F.toml"},
       {"--seed", read_seed(flags.seed), "For RegisterRandom. Default: 0", "N"},
       allow_argument(flags.allowed, "a command's type or id"),
       side_argument(flags.side)});
}

}  // namespace

Command firefall_commands() {
  Command group{"firefall",
                "Firefall: open the static database, explain abilities, and run them",
                {"lode firefall explain demo 100", "lode firefall run demo 100 --with-effect 10"}};
  group.subcommands = {
      command("tables", "List the tables",
              {"lode firefall tables demo", "lode firefall tables clientdb.sd2 --names names.csv"}, tables,
              [](auto& flags) { return on_database(flags, {}); }),
      command(
          "export", "Write tables as .sqlite, .xlsx, .json or a folder; or one of them as .csv, .jsonl or .txt",
          {"lode firefall export demo -o all.sqlite", "lode firefall export demo apt::AbilityData -o abilities.csv"},
          export_tables,
          [](auto& flags) { return on_database(flags, {{"TABLE", &flags.tables, "Only these, by name or hash"}}); }),
      command("explain", "Show all that an ability, effect or chain can run; -o F.dot draws it",
              {"lode firefall explain demo 100", "lode firefall explain demo 20 --effect",
               "lode firefall explain demo \"Ember Burst\" -o burst.dot"},
              explain, on_thing),
      command("uses", "Find what refers to an ability, effect or chain, and who owns that",
              {"lode firefall uses demo 10 --effect", "lode firefall uses demo 301 --json"}, uses, on_thing),
      command("check", "Find missing rows and cycles, and count the abilities that can be simulated in full",
              {"lode firefall check demo"}, check,
              [](auto& flags) { return on_database(flags, {side_argument(flags.side)}); }),
      command("run", "Run an ability in a small world, and trace it",
              {"lode firefall run demo 100", "lode firefall run demo 100 --with-effect 10 --seconds 3",
               "lode firefall run demo 300 --scenario demo"},
              run, run_arguments),
  };
  return group;
}

}  // namespace lode::cli
