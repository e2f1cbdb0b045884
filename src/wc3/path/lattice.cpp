#include "wc3/path/lattice.hpp"

#include <algorithm>

namespace lode::wc3 {

namespace {

/// Tightening keeps a little way from walls, so that a crowd does not scrape along them.
constexpr float kElbowRoom = 6;

/// Slides each corner along its next leg, for as long as the one before can still see it.
void tighten(const BitGrid& open, const Lattice& lattice, std::vector<Point>& route) {
  for (std::size_t i = 1; i + 1 < route.size(); ++i) {
    for (Point stride = (route[i + 1] - route[i]) * 0.5F; dot(stride, stride) > kCellSize * kCellSize / 4;
         stride = stride * 0.5F) {
      if (is_line_clear(open, lattice, route[i - 1], route[i] + stride, kElbowRoom)) route[i] = route[i] + stride;
    }
  }
}

}  // namespace

bool is_line_clear(const BitGrid& open, const Lattice& lattice, Point from, Point to, float margin) {
  if (from.y > to.y) std::swap(from, to);
  const double slack = margin / kCellSize;
  const double x0 = lattice.across(from);
  const double y0 = lattice.up(from);
  const double x1 = lattice.across(to);
  const double y1 = lattice.up(to);
  const double slope = y1 > y0 ? (x1 - x0) / (y1 - y0) : 0;
  const int last_row = Lattice::round_down(y1 + slack);
  for (int row = Lattice::round_down(y0 - slack); row <= last_row; ++row) {
    const double enters = row - slack <= y0 ? x0 : x0 + (row - slack - y0) * slope;
    const double leaves = row + 1 + slack >= y1 ? x1 : x0 + (row + 1 + slack - y0) * slope;
    const int first = Lattice::round_down(std::min(enters, leaves) - slack);
    const int count = Lattice::round_down(std::max(enters, leaves) + slack) - first + 1;
    if (!open.bounds().holds({first, row}) || open.run(first, row, true, count) < count) return false;
  }
  return true;
}

std::vector<Point> pull_taut(const BitGrid& open, const Lattice& lattice, Point from, std::span<const GridCell> corners,
                             Point to) {
  std::vector<Point> route{from};
  Point last = from;
  const auto pass = [&](Point next) {
    if (last != route.back() && !is_line_clear(open, lattice, route.back(), next, kRouteMargin)) route.push_back(last);
    last = next;
  };
  for (const GridCell corner : corners) pass(lattice.centre_of(corner));
  pass(to);
  if (route.size() == 1 || route.back() != to) route.push_back(to);
  for (int direction = 0; direction < 2; ++direction) {
    tighten(open, lattice, route);
    std::ranges::reverse(route);
  }
  return route;
}

float route_length(std::span<const Point> route) {
  float length = 0;
  for (std::size_t i = 1; i < route.size(); ++i) length += distance(route[i - 1], route[i]);
  return length;
}

}  // namespace lode::wc3
