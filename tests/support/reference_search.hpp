// The plain algorithms that lode's own are compared with, for their answers here and for their speed in bench/.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <numbers>
#include <optional>
#include <queue>
#include <vector>

#include "wc3/path/bit_grid.hpp"

namespace lode::test {

/// A byte for each cell, with a closed rim.
class PlainGrid {
 public:
  static constexpr std::int32_t kFar = INT32_MAX;

  explicit PlainGrid(const wc3::BitGrid& grid)
      : stride_(grid.width() + 2), open_(index({grid.width(), grid.height()}) + 1) {
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); ++x) open_[index({x, y})] = grid.at(x, y) ? 1 : 0;
    }
  }

  std::size_t index(wc3::GridCell cell) const { return static_cast<std::size_t>((cell.y + 1) * stride_ + cell.x + 1); }

  /// SPFA with a FIFO queue, at costs 10 and 14.
  std::vector<std::int32_t> field(wc3::GridCell goal) const {
    std::vector<std::int32_t> distances(open_.size(), kFar);
    std::vector<std::uint8_t> is_queued(open_.size());
    std::deque<std::uint32_t> queue{static_cast<std::uint32_t>(index(goal))};
    distances[index(goal)] = 0;
    for (; !queue.empty(); queue.pop_front()) {
      const std::size_t cell = queue.front();
      is_queued[cell] = 0;
      for_each_step(cell, [&, here = distances[cell]](std::size_t next, bool is_diagonal) {
        const std::int32_t distance = here + (is_diagonal ? 14 : 10);
        if (distance >= distances[next]) return;
        distances[next] = distance;
        if (std::exchange(is_queued[next], 1) == 0) queue.push_back(static_cast<std::uint32_t>(next));
      });
    }
    return distances;
  }

  /// A* with a binary heap and the octile distance. Its memory is kept between searches.
  std::optional<double> shortest(wc3::GridCell start, wc3::GridCell goal) {
    if (open_[index(start)] == 0 || open_[index(goal)] == 0) return std::nullopt;
    nodes_.resize(open_.size());
    ++search_;
    std::priority_queue<std::pair<double, std::size_t>, std::vector<std::pair<double, std::size_t>>, std::greater<>>
        heap;
    const auto reach = [&](std::size_t cell, double cost) {
      Node& node = nodes_[cell];
      if (node.search == search_ && (node.is_closed || node.cost <= cost)) return;
      node = {cost, search_, false};
      const auto at = static_cast<std::ptrdiff_t>(cell);
      const auto [shorter, longer] =
          std::minmax({std::abs(at % stride_ - 1 - goal.x), std::abs(at / stride_ - 1 - goal.y)});
      heap.emplace(cost + static_cast<double>(longer) + static_cast<double>(shorter) * (std::numbers::sqrt2 - 1), cell);
    };
    for (reach(index(start), 0); !heap.empty();) {
      const std::size_t cell = heap.top().second;
      heap.pop();
      if (cell == index(goal)) return nodes_[cell].cost;
      if (std::exchange(nodes_[cell].is_closed, true)) continue;
      for_each_step(cell, [&](std::size_t next, bool is_diagonal) {
        reach(next, nodes_[cell].cost + (is_diagonal ? std::numbers::sqrt2 : 1));
      });
    }
    return std::nullopt;
  }

 private:
  struct Node {
    double cost = 0;
    std::uint32_t search = 0;
    bool is_closed = false;
  };

  template <class Visit>
  void for_each_step(std::size_t cell, Visit visit) const {
    const auto row = static_cast<std::size_t>(stride_);
    const bool west = open_[cell - 1] != 0;
    const bool east = open_[cell + 1] != 0;
    if (west) visit(cell - 1, false);
    if (east) visit(cell + 1, false);
    for (const std::size_t beside : {cell - row, cell + row}) {
      if (open_[beside] == 0) continue;
      visit(beside, false);
      if (west && open_[beside - 1] != 0) visit(beside - 1, true);
      if (east && open_[beside + 1] != 0) visit(beside + 1, true);
    }
  }

  std::ptrdiff_t stride_;
  std::vector<std::uint8_t> open_;
  std::vector<Node> nodes_;
  std::uint32_t search_ = 0;
};

}  // namespace lode::test
