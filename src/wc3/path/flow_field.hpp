#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "wc3/path/bit_grid.hpp"

namespace lode::wc3 {

/// The exact distance of every cell to one goal. A diagonal step needs both cells beside it to be open.
class FlowField {
 public:
  static constexpr std::int32_t kStraight = 10;
  static constexpr std::int32_t kDiagonal = 14;

  /// `goal` must be open.
  FlowField(const BitGrid& open, GridCell goal);

  GridCell goal() const { return goal_; }
  /// Empty for a cell that cannot reach the goal.
  std::optional<std::int32_t> distance(GridCell cell) const {
    const std::int32_t value = bounds_.holds(cell) ? distances_[index_of(cell)] : kClosed;
    return value == kClosed || value == kUnreached ? std::nullopt : std::optional(value);
  }
  /// A cell beside `from` on a shortest path, or at the goal the goal. Empty if there is no path.
  std::optional<GridCell> next(GridCell from) const;
  /// The corners of a shortest path from `from` to the goal, with both ends. Empty if there is none.
  std::vector<GridCell> descend(GridCell from) const;

  std::size_t bytes() const { return cell_count() * sizeof(std::int32_t); }

 private:
  class Wave;
  static constexpr std::int32_t kClosed = -1;
  static constexpr std::int32_t kUnreached = INT32_MAX;

  std::size_t index_of(GridCell cell) const { return static_cast<std::size_t>((cell.y + 1) * stride_ + cell.x + 1); }
  std::size_t cell_count() const { return index_of({bounds_.high.x + 1, bounds_.high.y + 1}) + 1; }
  bool leads_down(GridCell from, GridCell step) const;

  GridCell goal_;
  CellBox bounds_;
  std::ptrdiff_t stride_;
  std::unique_ptr<std::int32_t[]> distances_;  // With a closed rim.
};

}  // namespace lode::wc3
