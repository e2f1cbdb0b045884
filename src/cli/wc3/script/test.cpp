#include <fmt/core.h>

#include "cli/doubts.hpp"
#include "cli/samples.hpp"
#include "cli/wc3/script/faults.hpp"
#include "cli/wc3/script/loaded.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "output/junit.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/jass/natives/families.hpp"
#include "wc3/jass/natives/testing.hpp"

namespace lode::cli {
namespace {

using wc3::jass::TestResult;

constexpr std::size_t kLastMessagesShown = 10;

void judge_strictly(TestResult& result) {
  for (const Doubt& doubt : result.doubts) result.failures.push_back({doubt.cause, result.location, {}});
}

Span verdict_of(const TestResult& result) {
  if (result.has_failed()) return {"FAILED  ", Style::error};
  return result.has_passed() ? Span{"ok      ", Style::added} : Span{"INCONCLUSIVE  ", Style::warning};
}

void print_tests(output::Terminal& out, const std::vector<TestResult>& results) {
  wc3::jass::Gaps gaps;
  std::vector<Doubt> doubts;
  for (const TestResult& result : results) {
    out.line(
        {verdict_of(result),
         {result.name},
         {result.length > wc3::Time{} ? fmt::format("  {} s", short_number(wc3::to_seconds(result.length), 2)) : "",
          Style::faint}});
    for (const wc3::jass::Fault& failure : result.failures) print_fault(out, failure, "        ");
    gaps.merge(result.gaps);
    doubts.insert(doubts.end(), result.doubts.begin(), result.doubts.end());
    if (!result.doubts.empty()) out.line("        in doubt: " + some_of(doubt_names(result.doubts)), Style::faint);
    const std::size_t shown = result.has_failed() ? std::min(result.messages.size(), kLastMessagesShown) : 0;
    for (const auto& message : std::span(result.messages).last(shown))
      out.line("        shown: " + output::on_one_line(wc3::plain_text(message.text)), Style::faint);
  }
  print_gaps(out, gaps);
  print_doubts(out, doubts);
  const auto passed = std::ranges::count_if(results, &TestResult::has_passed);
  const auto inconclusive = std::ranges::count_if(results, &TestResult::is_inconclusive);
  out.line();
  out.line(fmt::format("{} of {} passed{}.", passed, counted(results.size(), "test"),
                       inconclusive > 0 ? fmt::format("; {} inconclusive", inconclusive) : ""),
           passed == std::ssize(results) ? Style::added : Style::error);
}

output::TestCase test_case(const TestResult& result) {
  output::TestCase test{result.name, result.location.file, result.location.line.value_or(0)};
  for (const wc3::jass::Fault& failure : result.failures) {
    if (!test.failure) test.failure = failure.message;
    test.details += failure.message + '\n';
    for (const auto& line : failure.stack)
      test.details += fmt::format("  in {}, {}\n", line.function, to_string(line.location));
  }
  if (result.is_inconclusive()) {
    std::vector<std::string> causes(result.doubts.size());
    std::ranges::transform(result.doubts, causes.begin(), &Doubt::cause);
    test.inconclusive = join(causes, "; ");
  }
  for (const wc3::jass::Message& message : result.messages) test.output += message.text + '\n';
  return test;
}

}  // namespace

Exit test_script(const ScriptArguments& arguments, Console& console) {
  using wc3::jass::Script;
  const wc3::Time limit = script_seconds(arguments, 600);
  const wc3::jass::MatchOptions options = match_options(arguments);
  const wc3::ObjectData data = open_scripted(arguments, console);
  File file = arguments.tests == kDemo ? sample_source("wc3", "demo")->read("tests.j").value()
                                       : read_file(to_path(arguments.tests));
  const Location place = file.location();
  const auto compilation =
      compile_map(data, arguments, console,
                  {{{"lode", "helpers.j", std::string(wc3::jass::helper_script())}, Script::Role::helpers},
                   {std::move(file), Script::Role::tests}});
  if (!compilation.mistakes.empty()) return report_mistakes(compilation, arguments.report, console);
  std::vector<std::int32_t> tests = find_tests(compilation.program, console.diagnostics());
  std::erase_if(tests, [&](std::int32_t test) {
    return compilation.program.function(test).name.find(arguments.filter) == std::string::npos;
  });
  if (tests.empty())
    throw Error(place, arguments.filter.empty() ? "has no tests" : "has no test that --filter admits",
                "a test starts: function test_NAME takes nothing returns nothing");

  const StagedMap map(data, compilation.program, console);
  std::vector<TestResult> results(tests.size());
  parallel_for(
      tests.size(), thread_count(arguments.game.jobs), {}, [&](std::size_t index, const Diagnostics& /*unused*/) {
        TestResult& result = results[index] = run_test(map.stage, tests[index], options, limit, arguments.allowed);
        if (arguments.strict) judge_strictly(result);
      });
  for (const wc3::jass::Fault& fault : results.front().startup_faults)
    console.diagnostics().warn(fault.location, "while the map starts: " + fault.message);

  if (!arguments.junit.empty()) {
    std::vector<output::TestCase> cases(results.size());
    std::ranges::transform(results, cases.begin(), test_case);
    console.save(arguments.junit, output::Format::junit, [&](Writer& out) { write_junit(out, arguments.map, cases); });
  }
  console.report(
      arguments.report, [&](output::Terminal& out) { print_tests(out, results); },
      [&](Json& json) {
        json.object([&] {
          write_faults(json.key("startup_errors"), results.front().startup_faults);
          json.key("tests").objects(
              results,
              [&](const TestResult& result) {
                json.key("name").value(result.name);
                json.key("passed").value(result.has_passed());
                json.key("status").value(result.has_passed()   ? "passed"
                                         : result.has_failed() ? "failed"
                                                               : "inconclusive");
                write_doubts(json, result.doubts);
                json.key("seconds").value(Cell(wc3::to_seconds(result.length)));
                write_faults(json.key("errors"), result.failures);
                write_gaps(json, result.gaps);
              },
              JsonLayout::indented);
        });
      });
  return std::ranges::all_of(results, &TestResult::has_passed) ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
