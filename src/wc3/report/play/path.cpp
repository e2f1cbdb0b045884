#include "wc3/report/play/path.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/path/moving_ai.hpp"
#include "wc3/report/play/figures.hpp"

namespace lode::wc3 {
namespace {

constexpr Colour kRouteColour{255, 84, 72};
constexpr Colour kEndColour{255, 255, 255};

GridCell parse_cell(std::string_view text) {
  const auto [x, y] = parse_pair(text, "X,Y");
  return {x, y};
}

GridLengths measure_on_grid(const PathRequest& request) {
  if (!request.unit.empty() || !request.buildings.empty() || !request.expect.empty())
    throw Error("a unit, a building and an expectation are for a map, not for a Moving AI grid");
  if (request.queries.empty() == (request.from.empty() || request.to.empty()))
    throw OptionError({}, "a Moving AI grid takes either a file of queries, or a start and a goal", "name such a file",
                      "scen");
  const OpenCells open = read_benchmark_grid(read_file(to_path(request.map)));
  const auto queries = request.queries.empty()
                           ? std::vector{BenchmarkQuery{parse_cell(request.from), parse_cell(request.to)}}
                           : read_benchmark_queries(read_file(to_path(request.queries)), open.rows);
  PathSearch search;
  GridLengths report;
  for (const auto& [start, goal] : queries) {
    const std::vector<GridCell> corners = search.find(open, start, goal);
    report.lengths.push_back(corners.empty() ? Cell() : path_length(corners));
  }
  return report;
}

/// "start:N" gives a point beside the hall that may stand there.
Point locate(WalkedMap& map, const std::string& text) {
  const Point point = map.landscape.parse_point(text);
  return starts_ignoring_case(text, "start:") ? map.survey.beside(point, map.walker.mover) : point;
}

Image draw_path(const WalkedMap& map, const PathReport& report, Point goal) {
  MapPicture picture(map.survey);
  picture.draw_route(report.route.points, kRouteColour);
  picture.mark(report.route.points.front(), "A", kEndColour);
  picture.mark(goal, "B", report.route.reaches_goal ? kEndColour : kRouteColour);
  picture.add_to_legend("route from A to B", kRouteColour);
  std::string summary = map.walker.describe_length(report.length);
  if (!report.route.reaches_goal)
    summary = fmt::format("{}; stops {:.0f} short, after {}",
                          report.is_goal_blocked ? "the goal is blocked" : "no way there", report.shortfall, summary);
  return map.finish(std::move(picture), summary);
}

}  // namespace

std::variant<PathReport, GridLengths> report_path(const PathRequest& request, const Workspace& workspace) {
  if (!request.queries.empty() || (extension_of(to_path(request.map)) == ".map" && is_file(to_path(request.map))))
    return measure_on_grid(request);
  if (request.from.empty() || request.to.empty())
    throw OptionError({}, "a path needs a start and a goal", "give X,Y or start:N",
                      request.from.empty() ? "from" : "to");
  WalkedMap map(request, workspace);
  const Mover& mover = map.walker.mover;
  const Point start = map.parse_start(request.from, workspace);
  const Point goal = locate(map, request.to);
  // An end where the unit cannot stand would make a wall with a gap look closed.
  for (const std::string& end : {request.from, request.to}) {
    if (!request.expect.empty() && !map.navigator.is_pathable(locate(map, end), mover))
      throw Error(fmt::format("an expectation needs two places where the unit can stand, and {} is none", end),
                  "give a point on open ground beside it");
  }
  PathReport report;
  report.walker = map.walker;
  report.route = map.navigator.route(start, goal, mover);
  const std::vector<Point>& points = report.route.points;
  report.is_goal_blocked = !map.navigator.is_pathable(goal, mover);
  report.is_as_expected = request.expect.empty() || (request.expect == "reachable") == report.route.reaches_goal;
  report.length = route_length(points);
  report.grid_length = map.navigator.grid_distance(start, points.back(), mover).value();
  report.straight_length = distance(points.front(), points.back());
  report.shortfall = distance(points.back(), goal);
  if (request.draws) report.picture = draw_path(map, report, goal);
  return report;
}

void write_members(Json& json, const PathReport& report) {
  write_members(json, report.walker);
  json.members({{"reachable", report.route.reaches_goal},
                {"goal_blocked", report.is_goal_blocked},
                {"length", figure(report.length)},
                {"grid_length", figure(report.grid_length)},
                {"seconds", figure(report.walker.seconds_for(report.length))}});
  json.key("route").array([&] {
    for (const Point point : report.route.points) json.value(std::array{figure(point.x), figure(point.y)});
  });
}

void write_members(Json& json, const GridLengths& report) { json.members({{"lengths", report.lengths}}); }

}  // namespace lode::wc3
