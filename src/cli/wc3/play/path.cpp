#include <fmt/core.h>

#include "cli/wc3/play/surveyed.hpp"
#include "core/files.hpp"
#include "wc3/path/moving_ai.hpp"

namespace lode::cli {
namespace {

constexpr Colour kRouteColour{255, 84, 72};
constexpr Colour kEndColour{255, 255, 255};

wc3::GridCell parse_cell(const std::string& text) {
  const auto [x, y] = parse_point(text, "X,Y");
  return {x, y};
}

Exit path_on_grid(const PathArguments& arguments, Console& console) {
  if (!arguments.unit.empty() || !arguments.buildings.empty() || !arguments.expect.empty())
    throw Error("--unit, --build and --expect are for a map, not for a Moving AI grid");
  if (arguments.queries.empty() == (arguments.from.empty() || arguments.to.empty()))
    throw Error("a Moving AI grid takes either --scen, or --from and --to");
  const wc3::OpenCells open = wc3::read_benchmark_grid(read_file(to_path(arguments.map)));
  const auto queries = arguments.queries.empty()
                           ? std::vector{wc3::BenchmarkQuery{parse_cell(arguments.from), parse_cell(arguments.to)}}
                           : wc3::read_benchmark_queries(read_file(to_path(arguments.queries)), open.rows);
  wc3::PathSearch search;
  std::vector<Cell> lengths;
  lengths.reserve(queries.size());
  for (const auto& [start, goal] : queries) {
    const std::vector<wc3::GridCell> corners = search.find(open, start, goal);
    lengths.push_back(corners.empty() ? Cell() : wc3::path_length(corners));
  }
  console.report(
      arguments.report,
      [&](output::Terminal& out) {
        for (const Cell& length : lengths)
          out.line(length == Cell() ? "-" : fmt::format("{:.6f}", std::get<double>(length)));
      },
      [&](Json& json) { json.object([&] { json.key("lengths").values(lengths); }); });
  return Exit::success;
}

struct PathReport {
  PathReport(const PathArguments& arguments, Console& console) : map(arguments, console) {
    wc3::Navigator& navigator = map.survey.ground.navigator;
    const wc3::Point start = map.parse_start(arguments.from, console);
    goal = locate(arguments.to);
    is_goal_blocked = !navigator.is_pathable(goal, map.mover);
    // A blocked end would pass for a sound wall.
    for (const std::string& end : {arguments.from, arguments.to}) {
      if (!arguments.expect.empty() && !navigator.is_pathable(locate(end), map.mover))
        throw Error(fmt::format("--expect needs two places where the unit can stand, and {} is none", end),
                    "give a point on open ground beside it");
    }
    route = navigator.route(start, goal, map.mover);
    length = route_length(route.points);
    grid_length = navigator.grid_distance(start, route.points.back(), map.mover).value();
  }

  /// A hall on a start location does not put that out of reach.
  wc3::Point locate(const std::string& text) {
    const wc3::Point point = map.landscape.parse_point(text);
    return starts_ignoring_case(text, "start:") ? map.survey.beside(point, map.mover) : point;
  }

  std::string verdict() const {
    if (route.reaches_goal) return map.describe_length(length);
    return fmt::format("{}; stops {:.0f} short, after {}", is_goal_blocked ? "the goal is blocked" : "no way there",
                       distance(route.points.back(), goal), map.describe_length(length));
  }

  void print(output::Terminal& out) const {
    out.line(map.walker, Style::strong);
    if (!route.reaches_goal) {
      out.line(fmt::format("{} The nearest that it gets is {}, {:.0f} away.",
                           is_goal_blocked ? "It cannot stand at the goal." : "It cannot reach the goal.",
                           describe_point(route.points.back()), distance(route.points.back(), goal)),
               Style::removed);
    }
    std::vector<std::string> points(route.points.size());
    std::ranges::transform(route.points, points.begin(), describe_point);
    const auto seconds = map.seconds_for(length);
    out.grid({{left("Length"), left(fmt::format("{:.0f}; {:.0f} in a straight line", length,
                                                distance(route.points.front(), route.points.back())))},
              {left("Time"), left(seconds ? fmt::format("{:.1f} s", *seconds) : "it has no speed")},
              {left("Route"), left(join(points, " "))}},
             2);
  }

  void write(Json& json) const {
    map.write_walker(json);
    json.key("reachable").value(route.reaches_goal);
    json.key("goal_blocked").value(is_goal_blocked);
    json.key("length").value(figure(length));
    json.key("grid_length").value(figure(grid_length));
    json.key("seconds").value(map.seconds_for(length) ? figure(*map.seconds_for(length)) : Cell());
    json.key("route").array([&] {
      for (const wc3::Point point : route.points) write_point(json, point);
    });
  }

  void draw(const ReportFlags& flags, const Console& console) const {
    wc3::MapPicture picture(map.survey);
    picture.draw_route(route.points, kRouteColour);
    picture.mark(route.points.front(), "A", kEndColour);
    picture.mark(goal, "B", route.reaches_goal ? kEndColour : kRouteColour);
    picture.add_to_legend("route from A to B", kRouteColour);
    map.save_picture(std::move(picture), map.walker + ": " + verdict(), flags, console);
  }

  Surveyed map;
  wc3::Point goal;
  bool is_goal_blocked;
  wc3::Route route;
  double length, grid_length;
};

}  // namespace

Exit path(const PathArguments& arguments, Console& console) {
  if (!arguments.queries.empty() || (extension_of(to_path(arguments.map)) == ".map" && is_file(to_path(arguments.map))))
    return path_on_grid(arguments, console);
  if (arguments.from.empty() || arguments.to.empty())
    throw Error("path needs --from and --to", "each is X,Y or start:N");
  const bool is_picture = wants_png(arguments.report);
  const PathReport report(arguments, console);
  if (is_picture) report.draw(arguments.report, console);
  console.report(
      is_picture ? ReportFlags{arguments.report.json, {}} : arguments.report,
      [&](output::Terminal& out) { report.print(out); }, [&](Json& json) { json.object([&] { report.write(json); }); });
  return arguments.expect.empty() || (arguments.expect == "reachable") == report.route.reaches_goal ? Exit::success
                                                                                                    : Exit::findings;
}

}  // namespace lode::cli
