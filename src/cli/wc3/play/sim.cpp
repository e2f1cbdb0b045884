#include <fmt/core.h>

#include "cli/samples.hpp"
#include "cli/wc3/play/shared.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "output/charts.hpp"
#include "wc3/balance/playback.hpp"

namespace lode::cli {
namespace {

using wc3::Playback;
using wc3::Scenario;

/// About two for each pixel, and fewer where the groups are so many that the file would be huge.
std::size_t samples_for(const Scenario& scenario) {
  return std::clamp<std::size_t>(200'000 / scenario.groups.size(), 20, 1400);
}

std::string describe_bounds(const Scenario::Expectation& expectation) {
  if (expectation.low == expectation.high) return format_real(expectation.low);
  if (std::isinf(expectation.high)) return "at least " + format_real(expectation.low);
  if (std::isinf(expectation.low)) return "at most " + format_real(expectation.high);
  return format_real(expectation.low) + " to " + format_real(expectation.high);
}

struct SimReport {
  const Scenario& scenario;
  Playback playback;

  double time_of(const Playback::Check& check) const {
    return wc3::to_seconds(check.expectation->at.value_or(scenario.length));
  }
  std::size_t failures() const {
    return static_cast<std::size_t>(std::ranges::count(playback.checks, false, &Playback::Check::holds));
  }
  std::string description(std::size_t group) const { return scenario.groups[group].troop.description(); }

  void print_trace(output::Terminal& out) const {
    for (const wc3::TraceLine& line : playback.trace) {
      std::string text = " " + replace_all(line.event, "_", " ");
      if (line.amount) text += " " + short_number(*line.amount, 2);
      if (!line.other.empty()) text += (line.event == "ordered" ? " to " : " by ") + line.other;
      out.line({{fmt::format("{:9.3f}  ", wc3::to_seconds(line.time)), Style::faint},
                {line.unit, Style::name},
                {text, line.event == "died" ? Style::removed : Style::plain},
                {line.life ? fmt::format(", leaving {}", short_number(*line.life, 2)) : "", Style::faint}});
    }
    if (!playback.trace.empty()) out.line();
  }

  void print_groups(output::Terminal& out) const {
    out.line(fmt::format("After {} s:", format_real(wc3::to_seconds(scenario.length))), Style::strong);
    std::vector<output::Terminal::GridRow> rows;
    for (std::size_t index = 0; index < scenario.groups.size(); ++index) {
      const Playback::Group& group = playback.groups[index];
      const std::int32_t count = scenario.groups[index].troop.count;
      std::string state = group.wiped_out ? fmt::format("{} at {} s", count > 1 ? "the last died" : "died",
                                                        short_number(wc3::to_seconds(*group.wiped_out), 1))
                                          : fmt::format("{:.0f} of {:.0f} life", group.life, group.max_life);
      if (count > 1 && !group.wiped_out) state = fmt::format("{} alive, {}", group.alive, state);
      if (group.level) state += fmt::format("; level {}, {} XP", *group.level, group.experience.value_or(0));
      rows.push_back({left(scenario.groups[index].name, Style::name), left(description(index)),
                      left(state, group.wiped_out ? Style::removed : Style::plain)});
    }
    out.grid(rows, 2);
    for (const auto& [player, gold, lumber] : playback.incomes)
      out.line(fmt::format("Player {} has gathered {} gold and {} lumber.", player, gold, lumber));
  }

  void print_checks(output::Terminal& out) const {
    if (playback.checks.empty()) return;
    out.line();
    for (const Playback::Check& check : playback.checks) {
      if (check.holds()) continue;
      const Scenario::Expectation& expected = *check.expectation;
      out.line({{"failed: ", Style::error},
                {fmt::format("{}: at {} s, '{}' of {} is {}; expected {}", to_string(expected.location),
                             format_real(time_of(check)), expected.measure->name, scenario.groups[expected.group].name,
                             check.found ? to_string(figure(*check.found)) : "unknown, as none is left",
                             describe_bounds(expected))}});
    }
    out.line(fmt::format("{} of {} held.", playback.checks.size() - failures(),
                         counted(playback.checks.size(), "expectation")),
             failures() == 0 ? Style::added : Style::error);
  }

  void write_groups(Json& json) const {
    std::size_t index = 0;
    json.key("units").objects(playback.groups, [&](const Playback::Group& group) {
      const Scenario::Group& placed = scenario.groups[index++];
      json.key("name").value(placed.name);
      json.key("kind").value("unit");
      json.key("id").value(to_string(placed.troop.type->id()));
      json.key("count").value(placed.troop.count);
      json.key("alive").value(group.alive);
      json.key("life").value(figure(group.life));
      json.key("x").value(group.alive > 0 ? figure(group.position.x) : Cell());
      json.key("y").value(group.alive > 0 ? figure(group.position.y) : Cell());
      json.key("died_at").value(group.wiped_out ? Cell(wc3::to_seconds(*group.wiped_out)) : Cell());
      json.key("level").value(group.level);
      json.key("xp").value(group.experience);
    });
  }

  void write_checks(Json& json) const {
    json.key("expectations").objects(playback.checks, [&](const Playback::Check& check) {
      const Scenario::Expectation& expected = *check.expectation;
      json.key("holds").value(check.holds());
      json.key("at").value(Cell(time_of(check)));
      json.key("unit").value(scenario.groups[expected.group].name);
      json.key("measure").value(expected.measure->name);
      json.key("found").value(check.found ? figure(*check.found) : Cell());
      json.key("min").value(Cell(expected.low));
      json.key("max").value(Cell(expected.high));
      write_members(json, expected.location);
    });
  }

  void write_trace(Json& json) const {
    json.key("trace").objects(playback.trace, [&](const wc3::TraceLine& line) {
      json.key("at").value(Cell(wc3::to_seconds(line.time)));
      json.key("unit").value(line.unit);
      json.key("event").value(line.event);
      if (!line.other.empty()) json.key(line.event == "ordered" ? "order" : "by").value(line.other);
      if (line.amount) json.key("amount").value(figure(*line.amount));
      if (line.life) json.key("life").value(figure(*line.life));
    });
  }

  output::LineChart chart(std::string footnote) const {
    output::LineChart lines{"Life over time",   "Seconds", "Life", wc3::to_seconds(scenario.length), {},
                            std::move(footnote)};
    for (std::size_t index = 0; index < scenario.groups.size(); ++index)
      lines.series.push_back(
          {scenario.groups[index].name + ": " + description(index), playback.groups[index].life_over_time});
    return lines;
  }
};

File scenario_file(const std::string& name) {
  if (name != kDemo) return read_file(to_path(name));
  return sample_source("wc3", "demo")->read("ambush.toml").value();
}

}  // namespace

Exit sim(const SimArguments& arguments, Console& console) {
  const bool is_picture = wants_svg(arguments.report, {output::Format::text, output::Format::json});
  const wc3::Catalogue catalogue(wc3::open_data(arguments.map, arguments.game, console), console.diagnostics());
  Scenario scenario = read_scenario(catalogue, scenario_file(arguments.scenario), console.diagnostics());
  scenario.seed = parse_seed(arguments.seed, scenario.seed);
  const SimReport report{scenario, play(catalogue, scenario, {arguments.trace, is_picture ? samples_for(scenario) : 0},
                                        console.diagnostics())};
  const std::vector<Doubt> doubts = without_accepted(scenario.omissions.doubts(catalogue), arguments.allowed);

  if (is_picture) {
    console.save(arguments.report.output, output::Format::svg, [&](Writer& out) {
      write_svg(out, report.chart(describe_omissions(scenario.omissions, catalogue.data(), doubts)));
    });
  }
  console.report(
      is_picture ? ReportFlags{arguments.report.json, {}} : arguments.report,
      [&](output::Terminal& out) {
        report.print_trace(out);
        report.print_groups(out);
        report.print_checks(out);
        print_omissions(out, scenario.omissions, catalogue.data());
        print_doubts(out, doubts);
      },
      [&](Json& json) {
        json.object([&] {
          json.key("seconds").value(Cell(wc3::to_seconds(scenario.length)));
          json.key("seed").value(scenario.seed);
          report.write_groups(json);
          json.key("players").objects(report.playback.incomes, [&](const Playback::Income& income) {
            json.key("player").value(income.player);
            json.key("gold").value(income.gold);
            json.key("lumber").value(income.lumber);
          });
          report.write_checks(json);
          if (arguments.trace) report.write_trace(json);
          write_omissions(json, scenario.omissions, catalogue.data());
          write_doubts(json, doubts);
        });
      });
  const bool is_settled = scenario.expectations.empty() || doubts.empty();
  return report.failures() == 0 && is_settled ? Exit::success : Exit::findings;
}

}  // namespace lode::cli
