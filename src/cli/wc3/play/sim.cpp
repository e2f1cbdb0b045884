#include "cli/wc3/play/shared.hpp"
#include "output/charts.hpp"
#include "wc3/report/play/scenario.hpp"

namespace lode::cli {
namespace {

using wc3::ScenarioReport;

void print_trace(output::Terminal& out, const ScenarioReport& report) {
  for (const wc3::TraceLine& line : report.trace) {
    std::string text = " " + replace_all(line.event, "_", " ");
    if (line.what) text += " " + to_string(line.what);
    if (line.amount) text += " " + short_number(*line.amount, 2);
    if (!line.other.empty()) text += (line.event == "ordered" ? " to " : " by ") + line.other;
    out.line({{fmt::format("{:9.3f}  ", wc3::to_seconds(line.time)), Style::faint},
              {line.unit, Style::name},
              {text, line.event == "died" ? Style::removed : Style::plain},
              {line.life ? fmt::format(", leaving {}", short_number(*line.life, 2)) : "", Style::faint}});
  }
  if (!report.trace.empty()) out.line();
}

void print_groups(output::Terminal& out, const ScenarioReport& report) {
  out.line(fmt::format("After {} s:", format_real(wc3::to_seconds(report.length))), Style::strong);
  std::vector<output::Terminal::GridRow> rows;
  for (const ScenarioReport::Group& group : report.groups) {
    std::string state = group.wiped_out ? fmt::format("{} at {} s", group.count > 1 ? "the last died" : "died",
                                                      short_number(wc3::to_seconds(*group.wiped_out), 1))
                                        : fmt::format("{:.0f} of {:.0f} life", group.life, group.max_life);
    if (group.count > 1 && !group.wiped_out) state = fmt::format("{} alive, {}", group.alive, state);
    if (group.level) state += fmt::format("; level {}, {} XP", *group.level, group.experience.value_or(0));
    rows.push_back({left(group.name, Style::name), left(group.description),
                    left(state, group.wiped_out ? Style::removed : Style::plain)});
  }
  out.grid(rows, 2);
  for (const auto& [player, gold, lumber] : report.incomes)
    out.line(fmt::format("Player {} has {} gold and {} lumber.", player, gold, lumber));
}

std::string describe_bounds(const wc3::Scenario::Expectation& expected) {
  if (expected.low == expected.high) return format_real(expected.low);
  if (std::isinf(expected.high)) return "at least " + format_real(expected.low);
  if (std::isinf(expected.low)) return "at most " + format_real(expected.high);
  return format_real(expected.low) + " to " + format_real(expected.high);
}

void print_checks(output::Terminal& out, const ScenarioReport& report) {
  if (report.checks.empty()) return;
  out.line();
  for (const ScenarioReport::Check& check : report.checks) {
    if (check.holds()) continue;
    out.line({{"failed: ", Style::error},
              {fmt::format("{}: at {} s, '{}' of {} is {}; expected {}", to_string(check.expected.location),
                           format_real(wc3::to_seconds(check.at)), check.expected.measure->name, check.group,
                           check.found ? to_string(wc3::figure(check.found)) : "unknown, as none is left",
                           describe_bounds(check.expected))}});
  }
  out.line(fmt::format("{} of {} held.", report.checks_held(), counted(report.checks.size(), "expectation")),
           report.checks_held() == report.checks.size() ? Style::added : Style::error);
}

void print_scenario(output::Terminal& out, const ScenarioReport& report) {
  print_trace(out, report);
  print_groups(out, report);
  print_checks(out, report);
  print_caveats(out, report.caveats);
}

output::LineChart life_chart(const ScenarioReport& report) {
  output::LineChart chart{"Life over time",        "Seconds", "Life", wc3::to_seconds(report.length), {},
                          footnote(report.caveats)};
  for (const ScenarioReport::Group& group : report.groups)
    chart.series.push_back({group.name + ": " + group.description, group.life_over_time});
  return chart;
}

Exit sim(const Reporting<wc3::ScenarioRequest>& given, Console& console) {
  auto flags = given;
  flags.records.samples_life = flags.report.wants_picture(output::Format::svg);
  const ScenarioReport report = wc3::report_scenario(flags, console);
  if (flags.records.samples_life)
    console.save(std::exchange(flags.report.output, {}), output::Format::svg,
                 [&](Writer& out) { write_svg(out, life_chart(report)); });
  console.report(flags.report, report, print_scenario);
  return report.has_findings() ? Exit::findings : Exit::success;
}

}  // namespace

Command sim_command() {
  return command("sim", "Play a scenario and check what it expects; -o also takes .svg, for life over time",
                 {"lode wc3 sim demo demo", "lode wc3 sim demo demo --trace", "lode wc3 sim demo demo -o life.svg"},
                 sim, [](auto& flags) {
                   return reading_arguments(
                       flags, {required({"SCENARIO", &flags.scenario, "A .toml file, or demo for the sample's"}),
                               {"--trace", &flags.records.traces, "List every event"},
                               {"--seed", read_seed(flags.seed),
                                "The same seed gives the same result. Default: the scenario's", "S"},
                               allow_argument(flags.allowed, "an ability or an upgrade")});
                 });
}

}  // namespace lode::cli
