#include "cli/wc3/play/shared.hpp"
#include "cli/wc3/print.hpp"
#include "core/ranges.hpp"
#include "core/watch.hpp"
#include "output/junit.hpp"
#include "output/lcov.hpp"

namespace lode::cli {
namespace {

struct RunFlags : Reporting<script::RunRequest> {
  bool is_strict = false;  ///< Never read. Version 0.1.0 needed it for what every run now does.
  std::string coverage;
};
struct TestFlags : Reporting<script::TestRequest> {
  std::string junit, coverage;
  bool watches = false;
};
struct NativesFlags : Reporting<script::ScriptRequest> {
  bool is_markdown = false;
};

template <class Request>
Arguments scripting(Reporting<Request>& flags, const Arguments& own) {
  return Arguments{required(
             {"MAP", &flags.map, "A map as a file or a folder, a script alone (FILE.j or FILE.lua), or demo"})} +
         own +
         Arguments{{"--scripts", &flags.scripts,
                    "A folder with common.j and Blizzard.j. The map's own come first, and the game's last", "DIR"},
                   {"--source-map", &flags.source_map,
                    "A Lua script's source map. Default: war3map.lua.map in the map, or MAP.lua.map", "FILE"}} +
         report_arguments(flags.report) + game_arguments(flags.game);
}

/// A whole number from 1 to `most`.
template <class Count>
Parser read_count(Count& count, std::uint32_t most) {
  return [&count, most](const std::string& flag, const std::string& text) {
    const auto number = parse_integer<std::uint32_t>(text);
    if (!number || *number < 1 || *number > most) throw Error(fmt::format("{} must be 1 to {}", flag, most));
    count = *number;
  };
}

Arguments match_arguments(script::MatchRequest& flags) {
  return {
      {"--players", read_count(flags.match.players, 24), "How many of the human slots are filled. Default: all", "N"},
      {"--seed", read_seed(flags.match.seed), "As for SetRandomSeed. Default: a new single-player game's numbers", "S"},
      {"--op-limit", read_count(flags.match.operation_limit, INT32_MAX),
       "Of each thread. Version 1.27 has 300000. Default: 3000000", "N"},
      allow_argument(flags.allowed, "a native, an order, an ability, or a function that faults before a test")};
}

template <class Report, class Print>
Exit conclude(Console& console, const OutputChoice& flags, const Report& report, Print print) {
  console.report(flags, report, print);
  return report.has_findings() ? Exit::findings : Exit::success;
}

template <class Report, class Print>
Exit conclude(Console& console, const OutputChoice& flags, const script::OrMistakes<Report>& result, Print print) {
  const auto* report = std::get_if<Report>(&result);
  return report != nullptr ? conclude(console, flags, *report, print)
                           : conclude(console, flags, std::get<script::CheckReport>(result), print_mistakes);
}

output::TestCase test_case(const script::TestResult& result) {
  output::TestCase test{result.name, result.location.file, result.location.line.value_or(0)};
  for (const script::Fault& failure : result.failures) {
    if (!test.failure) test.failure = failure.message;
    test.details += failure.message + '\n';
    for (const auto& line : failure.stack)
      test.details += fmt::format("  in {}, {}\n", line.function, to_string(line.location));
  }
  if (result.is_inconclusive()) {
    test.inconclusive = join(collect(result.doubts, &Doubt::cause), "; ");
  }
  for (const script::Message& message : result.messages) test.output += message.text + '\n';
  return test;
}

Exit check(const Reporting<script::ScriptRequest>& flags, Console& console) {
  return conclude(console, flags.report, script::check_script(flags, console), print_mistakes);
}

/// The request, with lines counted if coverage is to be written.
template <class Flags>
Flags counting_lines(Flags flags) {
  flags.match.counts_lines = !flags.coverage.empty();
  return flags;
}

template <class Report>
void save_coverage(Console& console, const std::string& path, const script::OrMistakes<Report>& result) {
  if (const auto* report = std::get_if<Report>(&result); report != nullptr && report->coverage)
    console.save(path, output::Format::lcov, [&](Writer& out) { output::write_lcov(out, *report->coverage); });
}

Exit run(const RunFlags& flags, Console& console) {
  const auto result = script::run_script(counting_lines(flags), console);
  save_coverage(console, flags.coverage, result);
  return conclude(console, flags.report, result, print_run);
}

Exit test_once(const TestFlags& flags, Console& console) {
  const auto result = script::test_script(counting_lines(flags), console);
  if (const auto* report = std::get_if<script::TestReport>(&result); report != nullptr && !flags.junit.empty()) {
    const auto cases = collect(report->tests, test_case);
    console.save(flags.junit, output::Format::junit, [&](Writer& out) { write_junit(out, flags.map, cases); });
  }
  save_coverage(console, flags.coverage, result);
  return conclude(console, flags.report, result, print_tests);
}

/// Runs until it is interrupted. A file that is half saved or mistaken is reported, and then watched like any other.
[[noreturn]] void keep_testing(const TestFlags& flags, Console& console) {
  const auto paths = [](std::vector<std::string> names) {
    std::erase(names, "");
    return collect(names, [](const std::string& name) { return to_path(name); });
  };
  Watcher watcher(paths({flags.map, flags.tests, flags.scripts, flags.source_map}),
                  paths({flags.junit, flags.coverage, flags.report.output}));
  while (true) {
    try {
      test_once(flags, console);
    } catch (const Error& error) {
      console.report_failure(error);
    }
    console.out().flush();
    console.note("waiting for the map or the tests to change; Ctrl-C stops");
    console.progress().stop();
    watcher.wait_for_change();
    console.forget_what_was_said();
  }
}

Exit test(const TestFlags& flags, Console& console) {
  if (flags.watches) keep_testing(flags, console);
  return test_once(flags, console);
}

Exit natives(const NativesFlags& flags, Console& console) {
  return conclude(console, flags.report, script::list_natives(flags, console),
                  [&](output::Terminal& out, const auto& report) { print_natives(out, report, flags.is_markdown); });
}

Argument coverage_argument(std::string& path) {
  return {"--coverage", &path, "Also write which lines of the map's script ran, as lcov", "FILE"};
}

Arguments run_arguments(RunFlags& flags) {
  return scripting(
      flags,
      Arguments{{"--seconds", read_seconds(flags.seconds), "How long to run, in game time. Default: 60", "N"},
                {"--chat", &flags.chats, "What the first player types, and when. May be repeated", "SECONDS:TEXT"},
                {"--profile", &flags.match.profiles, "Show which functions did the work"},
                coverage_argument(flags.coverage)} +
          match_arguments(flags) +
          Arguments{{"--strict", &flags.is_strict, "Changes nothing: an inconclusive run always exits with 1"}});
}

Arguments test_arguments(TestFlags& flags) {
  return scripting(flags,
                   Arguments{required({"TESTS", &flags.tests, "A .j or .lua file, or demo for the sample's"}),
                             {"--junit", &flags.junit, "Also write the results as JUnit XML", "FILE"},
                             coverage_argument(flags.coverage),
                             {"--watch", &flags.watches, "Run the tests again whenever the map or the tests change"},
                             {"--filter", &flags.filter, "Only the tests whose names hold this", "TEXT"},
                             {"--seconds", read_seconds(flags.seconds),
                              "The game time after which a test fails. Default: 600", "N"}} +
                       match_arguments(flags) +
                       Arguments{{"--strict", &flags.is_strict,
                                  "Report an inconclusive test as failed. Either way the exit status is 1"}});
}

}  // namespace

std::vector<Command> script_commands() {
  return {
      command("check", "Check a map's JASS or Lua for mistakes",
              {"lode wc3 check demo", "lode wc3 check war3map.j --scripts scripts"}, check,
              [](auto& flags) { return scripting(flags, {}); }),
      command("run", "Run a map's JASS or Lua without the game",
              {"lode wc3 run demo", "lode wc3 run demo --seconds 90 --chat 5:-gold --profile"}, run, run_arguments),
      command("test", "Run each test_ function of a script in a freshly started map",
              {"lode wc3 test demo demo", "lode wc3 test Siege.w3x tests.j --junit results.xml",
               "lode wc3 test Siege.w3x tests.lua --watch --coverage lcov.info"},
              test, test_arguments),
      command("natives", "List which natives of a common.j are simulated",
              {"lode wc3 natives demo", "lode wc3 natives stock --scripts scripts --markdown"}, natives,
              [](auto& flags) {
                return scripting(flags, {{"--markdown", &flags.is_markdown, "Print a page, as in the docs"}});
              }),
  };
}

}  // namespace lode::cli
