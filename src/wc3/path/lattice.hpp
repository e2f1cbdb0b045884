// Cells in the world, and straight lines across them.
#pragma once

#include <span>
#include <vector>

#include "wc3/path/bit_grid.hpp"
#include "wc3/rules/maths.hpp"

namespace lode::wc3 {

inline constexpr float kCellSize = 32;

/// Where a grid lies. Points must be within a few million of 0.
struct Lattice {
  Point origin{};  ///< The grid's south-west corner.

  static int round_down(double value) {
    const auto whole = static_cast<int>(value);
    return whole > value ? whole - 1 : whole;
  }

  double across(Point point) const { return (double{point.x} - origin.x) / kCellSize; }
  double up(Point point) const { return (double{point.y} - origin.y) / kCellSize; }
  Point in_cells(Point point) const { return {static_cast<float>(across(point)), static_cast<float>(up(point))}; }
  GridCell cell_at(Point point) const { return {round_down(across(point)), round_down(up(point))}; }
  Point corner_of(GridCell cell) const {
    return origin + Point{static_cast<float>(cell.x), static_cast<float>(cell.y)} * kCellSize;
  }
  Point centre_of(GridCell cell) const { return corner_of(cell) + Point{kCellSize / 2, kCellSize / 2}; }
};

/// Whether every cell that the line touches is open. `margin` widens it, in world units, so that what is walked along
/// it in rounded steps stays clear too.
bool is_line_clear(const BitGrid& open, const Lattice& lattice, Point from, Point to, float margin = 0);

inline constexpr float kRouteMargin = 0.5F;

/// A route from `from` through the centres of `corners` to `to`, without the corners that it can see past.
std::vector<Point> pull_taut(const BitGrid& open, const Lattice& lattice, Point from, std::span<const GridCell> corners,
                             Point to);

float route_length(std::span<const Point> route);

}  // namespace lode::wc3
