// The shortest route between two points of a map, or of a Moving AI benchmark grid.
#pragma once

#include <variant>

#include "wc3/report/play/walk.hpp"

namespace lode::wc3 {

struct PathRequest : WalkRequest {
  std::string to;
  std::string expect;   ///< "reachable", "unreachable" or empty.
  std::string queries;  ///< A Moving AI scenario file, in place of `from` and `to`.
};

struct PathReport {
  Walker walker;
  Route route;
  bool is_goal_blocked = false;
  bool is_as_expected = true;
  double length = 0;
  double grid_length = 0;      ///< From cell to cell, before the route is pulled taut.
  double straight_length = 0;  ///< Between the route's ends.
  double shortfall = 0;        ///< From the route's end to the goal.
  std::optional<Image> picture;
};

struct GridLengths {
  std::vector<Cell> lengths;  ///< For each query a double, or an empty cell if there is no way.
};

/// Gives `GridLengths` if the request's map is a Moving AI grid.
std::variant<PathReport, GridLengths> report_path(const PathRequest& request, const Workspace& workspace);
void write_members(Json& json, const PathReport& report);
void write_members(Json& json, const GridLengths& report);

}  // namespace lode::wc3
