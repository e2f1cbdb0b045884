// Shortest paths from one cell to another, by jump point search. Nothing is prepared, so the grid may change at will.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "wc3/path/bit_grid.hpp"

namespace lode::wc3 {

/// Keeps its working memory between searches.
class PathSearch {
 public:
  /// The corners of a shortest path, with both ends. Steps cost 1 and the root of 2, and cut no corner.
  /// Empty if there is none, as when an end is closed.
  std::vector<GridCell> find(const OpenCells& open, GridCell start, GridCell goal);

 private:
  using Cost = std::int64_t;

  struct Node {
    Cost cost;
    std::int32_t parent;  ///< An index into `nodes_`.
    std::int16_t x, y;
    std::int8_t step_x, step_y;  ///< Of the last leg that reached it. Diagonal for a scan that was put off.
  };
  struct Open {
    Cost estimate;
    std::int32_t node;
  };

  template <int X, int Y>
  void go_straight(int x, int y, Cost cost);
  template <int X, int Y>
  void go_diagonally(int x, int y, Cost cost);
  template <int X, int Y>
  void end_scan(int x, int y, Cost cost, int length, bool is_turn);
  void resume(const Node& node);
  void put_off(int x, int y, Cost cost, int step_x, int step_y, Cost estimate);
  template <int X, int Y>
  void expand(const Node& node);
  void reach(int x, int y, Cost cost, int step_x, int step_y);
  std::int32_t& best_node_at(int x, int y);
  std::vector<GridCell> corners_to(std::int32_t node) const;

  const OpenCells* open_ = nullptr;
  GridCell goal_;
  Cost goal_cost_ = 0;
  Cost frontier_ = 0;  // The estimate of the node that is being expanded.
  std::int32_t expanding_ = 0;
  std::vector<Node> nodes_;
  std::vector<Open> heap_;
  std::vector<std::int32_t> best_nodes_;  // By cell. Never cleared: an entry counts only if its node is at that cell.
};

/// The length of a path through these corners, in cells.
double path_length(std::span<const GridCell> corners);

}  // namespace lode::wc3
