#include "cli/wc3/print.hpp"

#include "cli/wc3/play/shared.hpp"
#include "core/ranges.hpp"
#include "wc3/data/markup.hpp"

namespace lode::cli {
namespace {

using Grid = std::vector<output::Terminal::GridRow>;

constexpr std::size_t kMostRowsPrinted = 15;
constexpr std::size_t kLastMessagesShown = 10;

std::string short_place(const Location& place) {
  return fmt::format("{}, line {}", place.file, place.line.value_or(0));
}

void print_fault(output::Terminal& out, const script::Fault& fault, std::string_view indent) {
  out.line({{std::string(indent)},
            {fault.message, Style::error},
            {fault.count > 1 ? fmt::format(" ({} times)", fault.count) : ""}});
  for (const script::StackLine& line : fault.stack)
    out.line({{fmt::format("{}  in ", indent)},
              {line.function, Style::name},
              {"  " + short_place(line.location), Style::faint}});
}

/// "A (3), B (1)", the most frequent first.
std::string describe_counts(const std::map<std::string, std::int64_t>& counts) {
  std::vector<std::pair<std::string, std::int64_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
  std::vector<std::string> parts =
      collect(sorted, [](const auto& entry) { return fmt::format("{} ({})", entry.first, entry.second); });
  return join(parts, ", ");
}

void print_gaps(output::Terminal& out, const script::Gaps& gaps, std::size_t abilities) {
  const auto listed = [](const std::set<std::string>& names) {
    return join(std::vector(names.begin(), names.end()), ", ");
  };
  Grid rows;
  for (const auto& [label, text] :
       {std::pair("Natives", describe_counts(gaps.missing_natives)),
        {"Idle natives", describe_counts(gaps.idle_natives)},
        {"Orders", describe_counts(gaps.orders)},
        {"Events", listed(gaps.events)},
        {"Unknown ids", listed(gaps.unknown_ids)},
        {"Abilities", abilities > 0 ? fmt::format("{}, with upgrades; --json names them", abilities) : ""}}) {
    if (!text.empty()) rows.push_back({left(label), left(text, Style::faint)});
  }
  out.section("Not simulated", rows);
}

void print_leaks(output::Terminal& out, std::span<const script::Leak> leaks) {
  Grid rows;
  for (const script::Leak& leak : leaks.first(std::min(leaks.size(), kMostRowsPrinted))) {
    const std::string age =
        leak.since_startup == 0 ? "all at startup" : fmt::format("{} since startup", leak.since_startup);
    rows.push_back({right(std::to_string(leak.count)), left(leak.type, Style::name), left(short_place(leak.location)),
                    left(age, Style::faint)});
  }
  out.section("Handles that pile up", rows);
  if (leaks.size() > kMostRowsPrinted)
    out.line(fmt::format("  and {} more; --json has all", leaks.size() - kMostRowsPrinted), Style::faint);
}

void print_profile(output::Terminal& out, std::span<const script::ProfileLine> profile) {
  Grid rows{
      {right("Operations", Style::strong), right("Calls", Style::strong), left("Function", Style::strong), left("")}};
  for (const bool is_native : {false, true}) {
    const std::size_t end = rows.size() + kMostRowsPrinted;
    for (const auto& [function, location] : profile) {
      if (function.is_native != is_native || rows.size() == end) continue;
      rows.push_back({right(is_native ? "" : std::to_string(function.operations)),
                      right(std::to_string(function.calls)), left(function.name, Style::name),
                      left(is_native ? "native" : short_place(location), Style::faint)});
    }
  }
  out.section("Profile", rows);
}

void print_coverage(output::Terminal& out, const std::optional<Coverage>& coverage) {
  if (!coverage) return;
  std::size_t lines = 0;
  std::ptrdiff_t run = 0;
  for (const auto& [path, file] : *coverage) {
    lines += file.lines.size();
    run += std::ranges::count_if(file.lines, [](const auto& line) { return line.second > 0; });
  }
  out.line();
  out.line(fmt::format("{} of the script's {} ran.", run, counted(lines, "line")));
}

void print_test(output::Terminal& out, const script::TestResult& test) {
  const Span verdict = test.has_failed()   ? Span{"FAILED  ", Style::error}
                       : test.has_passed() ? Span{"ok      ", Style::added}
                                           : Span{"INCONCLUSIVE  ", Style::warning};
  const std::string length = fmt::format("  {} s", short_number(wc3::to_seconds(test.length), 2));
  out.line({verdict, {test.name}, {test.length > wc3::Time{} ? length : "", Style::faint}});
  for (const script::Fault& failure : test.failures) print_fault(out, failure, "        ");
  if (!test.doubts.empty()) out.line("        in doubt: " + some_of(doubt_names(test.doubts)), Style::faint);
  if (!test.has_failed()) return;
  for (const auto& message : std::span(test.messages).last(std::min(test.messages.size(), kLastMessagesShown)))
    out.line("        shown: " + output::on_one_line(wc3::plain_text(message.text)), Style::faint);
}

struct SupportText {
  script::Support support;
  const char* heading;
  const char* meaning;
};

constexpr auto kSupportTexts = std::to_array<SupportText>({
    {script::Support::simulated, "Simulated", "They act on the world, or answer from it."},
    {script::Support::idle, "Idle",
     "They do nothing, and answer null, 0 or false, because what they are about never happens."},
    {script::Support::missing, "Not simulated",
     "They do nothing, and answer null, 0 or false. A call to one makes a run or a test inconclusive."},
    {script::Support::presentation, "Presentation",
     "They do nothing, by design. One that makes a handle gives a fresh one."},
});

void print_wrapped(output::Terminal& out, const std::set<std::string>& names) {
  constexpr std::size_t kWidth = 120;
  std::string line;
  for (const std::string& name : names) {
    if (line.size() + name.size() >= kWidth) out.line(std::exchange(line, ""));
    line += (line.empty() ? "" : " ") + name;
  }
  out.line(line);
}

}  // namespace

void print_mistakes(output::Terminal& out, const script::CheckReport& report) {
  if (report.mistakes.empty()) return out.line("No mistakes in " + join(report.scripts, ", ") + '.', Style::added);
  for (const script::Mistake& mistake : report.mistakes) {
    out.line({{to_string(mistake.location) + ": ", Style::strong}, {"error: ", Style::error}, {mistake.message}});
    if (mistake.column > 0) {
      const std::size_t indent = display_width(valid_utf8(mistake.excerpt.substr(0, mistake.column_in_excerpt)));
      out.line("  | " + valid_utf8(mistake.excerpt), Style::faint);
      out.line({{"  | ", Style::faint}, {std::string(indent, ' ') + '^', Style::error}});
    }
    if (!mistake.hint.empty()) out.line("  " + mistake.hint);
  }
  out.line(counted(report.mistakes.size(), "mistake") + '.', Style::error);
}

void print_run(output::Terminal& out, const script::RunReport& report) {
  const std::string seconds = short_number(wc3::to_seconds(report.length), 2);
  const std::string ran =
      fmt::format("{} {} game second{}, with ", report.has_game_ended ? "The game ended after" : "Ran", seconds,
                  seconds == "1" ? "" : "s");
  out.line({!report.faults.empty()  ? Span{ran + counted(report.faults.size(), "fault") + '.', Style::error}
            : report.doubts.empty() ? Span{ran + "no faults.", Style::added}
                                    : Span{ran + "no faults, but is inconclusive.", Style::warning}});
  Grid messages;
  for (const script::Message& message : report.messages)
    messages.push_back({right(fmt::format("{:.2f}", wc3::to_seconds(message.time)), Style::faint),
                        {wc3::render_markup(message.text)}});
  out.section("Messages", messages);
  if (!report.faults.empty()) {
    out.line();
    out.line("Faults", Style::strong);
  }
  for (const script::Fault& fault : report.faults) print_fault(out, fault, "  ");
  Grid players;
  for (const script::RunReport::Player& player : report.players)
    players.push_back({left(player.name, Style::name), right(fmt::format("{} gold", player.gold)),
                       right(fmt::format("{} lumber", player.lumber)), left(describe_counts(player.units))});
  out.section("Players and their units", players);
  print_leaks(out, report.leaks);
  print_gaps(out, report.gaps, report.ignored.size());
  if (report.profile) print_profile(out, *report.profile);
  print_coverage(out, report.coverage);
  print_doubts(out, report.doubts);
}

void print_tests(output::Terminal& out, const script::TestReport& report) {
  for (const script::TestResult& test : report.tests) print_test(out, test);
  print_gaps(out, report.gaps, 0);
  print_doubts(out, report.doubts);
  print_coverage(out, report.coverage);
  out.line();
  out.line(fmt::format("{} of {} passed{}.", report.passed, counted(report.tests.size(), "test"),
                       report.inconclusive > 0 ? fmt::format("; {} inconclusive", report.inconclusive) : ""),
           report.has_findings() ? Style::error : Style::added);
}

void print_natives(output::Terminal& out, const script::NativesReport& report, bool is_markdown) {
  if (is_markdown) {
    out.line("# Natives");
    out.line();
    out.line(fmt::format(
        "What lode does for each of the {} natives of common.j. `lode wc3 natives MAP --markdown` writes this page.",
        report.natives.size()));
  }
  for (const auto& [support, heading, meaning] : kSupportTexts) {
    const auto group = report.groups.find(support);
    if (group == report.groups.end()) continue;
    out.line();
    out.line(fmt::format("{}{} ({})", is_markdown ? "## " : "", heading, group->second.count), Style::strong);
    out.line();
    out.line(meaning, Style::faint);
    for (const auto& [family, names] : group->second.families) {
      out.line();
      if (!family.empty())
        out.line(is_markdown ? fmt::format("**{}:**", family) : fmt::format("{}:", family), Style::name);
      print_wrapped(out, names);
    }
  }
}

}  // namespace lode::cli
