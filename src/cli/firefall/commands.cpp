#include "cli/firefall/commands.hpp"

#include "cli/common_flags.hpp"
#include "cli/doubts.hpp"
#include "core/files.hpp"
#include "firefall/report/tables.hpp"

namespace lode::cli {
namespace {

using Arguments = std::vector<Argument>;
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
  if (firefall::names_a_folder(flags.report.output)) {
    firefall::export_to_folder(flags, flags.report.output, console);
    return Exit::success;
  }
  const firefall::ChosenTables chosen = firefall::choose_tables(flags, console);
  const Format format = flags.report.table_format(chosen.is_one ? Format::jsonl : Format::json);
  const bool holds_one = format == Format::csv || format == Format::jsonl || format == Format::text;
  if (holds_one) require_one_table(chosen, flags.report.output);
  if (format == Format::json || format == Format::jsonl) {
    const JsonLayout layout = format == Format::json ? JsonLayout::indented : JsonLayout::one_line;
    console.export_json(flags.report, format, [&](Writer& out) { write_json(out, chosen, layout); });
  } else {
    console.export_tables(flags.report, format, flat_tables(chosen, holds_one));
  }
  return Exit::success;
}

Exit explain(const ThingFlags& flags, Console& console) {
  const firefall::Explanation explanation = firefall::explain_thing(thing_of(flags), console);
  const auto target = to_path(flags.report.output);
  if (!target.empty() &&
      output::format_of(target, std::array{Format::dot, Format::json, Format::text}) == Format::dot) {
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
  console.flush();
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
  const Parser read_seed = [&flags](const std::string& /*flag*/, const std::string& text) {
    if (!text.empty()) flags.seed = parse_seed(text, 0);
  };
  return on_database(
      flags,
      {{"ID", &flags.ability, "The ability that the user activates at the start, unless the scenario activates it"},
       {"--with-effect", &flags.with_effects, "The user starts with this effect; it can be repeated", "E"},
       {"--seconds", read_length, "Let this much time pass", "S"},
       {"--scenario", &flags.scenario, "Entities, events and expectations; demo is the sample's", "F.toml"},
       {"--seed", read_seed, "For RegisterRandom. Default: 0", "N"},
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
