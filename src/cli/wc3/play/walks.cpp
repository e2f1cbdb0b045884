// `path` and `reach`.
#include "cli/wc3/play/shared.hpp"
#include "core/ranges.hpp"
#include "output/png.hpp"
#include "wc3/report/play/path.hpp"
#include "wc3/report/play/reach.hpp"

namespace lode::cli {
namespace {

using wc3::describe_point;
using wc3::ReachReport;

constexpr std::size_t kMostRegionsPrinted = 6;

Arguments walker_arguments(wc3::WalkRequest& flags) {
  return {{"--unit", &flags.unit, "Whose size, movement type and speed to use. Default: a foot soldier's", "ID"},
          {"--build", &flags.buildings, "Add a building, to try a wall. May be repeated", "ID@POINT"}};
}

/// A picture takes the file of `-o`, and the report then goes to standard output.
OutputChoice after_saving(const std::optional<Image>& picture, const OutputChoice& flags, const Console& console) {
  if (!picture) return flags;
  console.save(flags.output, output::Format::png, [&](Writer& out) { output::write_png(out, *picture); });
  return {flags.json, {}};
}

void print_lengths(output::Terminal& out, const wc3::GridLengths& report) {
  for (const Cell& length : report.lengths)
    out.line(length == Cell() ? "-" : fmt::format("{:.6f}", std::get<double>(length)));
}

void print_path(output::Terminal& out, const wc3::PathReport& report) {
  out.line(report.walker.description(), Style::strong);
  const auto points = collect(report.route.points, describe_point);
  if (!report.route.reaches_goal)
    out.line(fmt::format("It cannot {} the goal. The nearest that it gets is {}, {:.0f} away.",
                         report.is_goal_blocked ? "stand at" : "reach", points.back(), report.shortfall),
             Style::removed);
  const auto seconds = report.walker.seconds_for(report.length);
  out.grid(
      {{left("Length"), left(fmt::format("{:.0f}; {:.0f} in a straight line", report.length, report.straight_length))},
       {left("Time"), left(seconds ? fmt::format("{:.1f} s", *seconds) : "it has no speed")},
       {left("Route"), left(join(points, " "))}},
      2);
}

Exit path(const Reporting<wc3::PathRequest>& flags, Console& console) {
  wc3::PathRequest request = flags;
  request.draws = flags.report.wants_picture(output::Format::png);
  const auto result = wc3::report_path(request, console);
  if (const auto* lengths = std::get_if<wc3::GridLengths>(&result)) {
    console.report(flags.report, *lengths, print_lengths);
    return Exit::success;
  }
  const auto& report = std::get<wc3::PathReport>(result);
  console.report(after_saving(report.picture, flags.report, console), report, print_path);
  return report.is_as_expected ? Exit::success : Exit::findings;
}

void print_mines(output::Terminal& out, const ReachReport& report) {
  std::vector<output::Terminal::GridRow> rows{{left(""), left("At", Style::strong),
                                               right("Nearest gold", Style::strong), left("At", Style::strong),
                                               right("Next gold", Style::strong)}};
  for (const ReachReport::Origin& origin : report.origins) {
    const auto length = [&](std::size_t rank) {
      return rank < origin.mines.size() ? report.walker.describe_length(origin.mines[rank].length) : "-";
    };
    rows.push_back({left(origin.name, Style::name), left(describe_point(origin.point)), right(length(0)),
                    left(origin.mines.empty() ? "" : describe_point(origin.mines[0].centre)), right(length(1))});
  }
  out.line();
  out.grid(rows);
}

void print_distances(output::Terminal& out, const ReachReport& report) {
  std::vector<output::Terminal::GridRow> rows{{left("To start", Style::strong)}};
  for (std::size_t i = 0; i < report.starts; ++i) rows[0].push_back(right(std::to_string(i), Style::strong));
  for (const ReachReport::Origin& origin : report.origins) {
    rows.push_back({left(origin.name, Style::name)});
    for (const auto& length : origin.to_starts)
      rows.back().push_back(length ? right(fmt::format("{:.0f}", *length)) : right("-", Style::removed));
  }
  out.line();
  out.grid(rows);
}

void print_reach(output::Terminal& out, const ReachReport& report) {
  out.line(report.walker.description(), Style::strong);
  out.line(report.summary() + '.');
  std::vector<output::Terminal::GridRow> rows;
  for (const auto& [number, cells, share, origins] : report.regions) {
    if (number > kMostRegionsPrinted) break;
    rows.push_back({left(fmt::format("Region {}", number)), right(counted(static_cast<std::size_t>(cells), "cell")),
                    right(fmt::format("{:.1f}%", share)), left(join(origins, " "), Style::name)});
  }
  out.grid(rows, 2);
  if (report.origins.empty()) return out.line("The map has no start locations; --from X,Y measures from any point.");
  print_mines(out, report);
  if (report.origins.size() > 1) print_distances(out, report);
}

Exit reach(const Reporting<wc3::WalkRequest>& flags, Console& console) {
  wc3::WalkRequest request = flags;
  request.draws = flags.report.wants_picture(output::Format::png);
  const ReachReport report = wc3::report_reach(request, console);
  console.report(after_saving(report.picture, flags.report, console), report, print_reach);
  return Exit::success;
}

}  // namespace

std::vector<Command> walk_commands() {
  return {
      command("path", "Find the shortest route between two points; -o also takes .png",
              {"lode wc3 path demo --from start:0 --to start:1",
               "lode wc3 path demo --from start:0 --to 900,-1100 --unit nbog -o route.png",
               "lode wc3 path battleground.map --scen battleground.map.scen"},
              path,
              [](auto& flags) {
                return reading_arguments(
                    flags, Arguments{{"--from", &flags.from, "X,Y in world units, or start:N, from 0", "POINT"},
                                     {"--to", &flags.to, "The goal", "POINT"}} +
                               walker_arguments(flags) +
                               Arguments{{"--expect",
                                          &flags.expect,
                                          "Exit with 1 unless the goal is so",
                                          "",
                                          {"reachable", "unreachable"}},
                                         {"--scen", &flags.queries,
                                          "With a Moving AI grid as MAP: print the length of each of this file's rows",
                                          "FILE"}});
              }),
      command("reach", "Show a map's regions, and how far each start is from gold and the others; -o also takes .png",
              {"lode wc3 reach demo", "lode wc3 reach demo --from start:0 --unit hpik -o distances.png"}, reach,
              [](auto& flags) {
                return reading_arguments(
                    flags, Arguments{{"--from", &flags.from, "Map the distance from X,Y or start:N", "POINT"}} +
                               walker_arguments(flags));
              }),
  };
}

}  // namespace lode::cli
