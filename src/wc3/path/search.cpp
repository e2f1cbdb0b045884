// Harabor and Grastien's jump point search, with the two additions of their 2014 paper: a straight scan reads many
// cells at once, and a diagonal passes on what its scans find without stopping there.
// A diagonal that leads away from the goal is also put off until the search has come as far, which it seldom does.
#include "wc3/path/search.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lode::wc3 {
namespace {

// Fixed point, so that equal paths cost exactly the same.
constexpr std::int64_t kStraightCost = std::int64_t{1} << 30;
constexpr auto kDiagonalCost = static_cast<std::int64_t>(std::numbers::sqrt2 * kStraightCost);

constexpr std::int64_t kDetourWorthPuttingOff = 8 * kStraightCost;
constexpr unsigned kStepsBetweenChecks = 4;

std::int64_t octile_cost(int across, int up) {
  const auto [shorter, longer] = std::minmax({std::abs(across), std::abs(up)});
  return longer * kStraightCost + shorter * (kDiagonalCost - kStraightCost);
}

struct Scan {
  int length;
  bool is_turn;  ///< Whether it ends beside the end of an obstacle, and not in a wall.

  bool is_walled_in() const { return length + (is_turn ? 1 : 0) == 1; }
};

template <int Direction>
inline Scan scan_row(const char* byte, std::ptrdiff_t stride, int x) {
  constexpr int kReach = BitGrid::kSpan - 1;

  const auto read = [x](const char* at) { return Direction > 0 ? BitGrid::ahead(at, x) : BitGrid::behind(at, x); };
  const auto onwards = [](std::uint64_t bits) { return Direction > 0 ? bits << 1 : bits >> 1; };
  constexpr std::uint64_t kNext = ((std::uint64_t{1} << kReach) - 1) << (Direction > 0 ? 1 : 63 - kReach);
  for (int passed = 0;; passed += kReach, byte += Direction * (kReach / 8)) {
    const std::uint64_t row = read(byte);
    const std::uint64_t above = read(byte + stride);
    const std::uint64_t below = read(byte - stride);
    const std::uint64_t stops = (~row | (above & ~onwards(above)) | (below & ~onwards(below))) & kNext;
    if (stops == 0) continue;
    const int length = Direction > 0 ? std::countr_zero(stops) : std::countl_zero(stops);
    return {passed + length, (row >> (Direction > 0 ? length : 63 - length) & 1) != 0};
  }
}

struct LaterEstimate {
  bool operator()(const auto& a, const auto& b) const { return a.estimate > b.estimate; }
};

}  // namespace

template <int X, int Y>
inline void PathSearch::end_scan(int x, int y, Cost cost, int length, bool is_turn) {
  if (X != 0 ? y == goal_.y : x == goal_.x) [[unlikely]] {
    const int to_goal = (goal_.x - x) * X + (goal_.y - y) * Y;
    if (to_goal >= 0 && to_goal <= length) return reach(goal_.x, goal_.y, cost + to_goal * kStraightCost, X, Y);
  }
  if (is_turn) reach(x + X * length, y + Y * length, cost + length * kStraightCost, X, Y);
}

template <int X, int Y>
void PathSearch::go_straight(int x, int y, Cost cost) {
  const BitGrid& grid = X != 0 ? open_->rows : open_->columns;
  const Scan scan = X != 0 ? scan_row<X + Y>(grid.byte_of(x, y), grid.stride(), x)
                           : scan_row<X + Y>(grid.byte_of(y, x), grid.stride(), y);
  end_scan<X, Y>(x, y, cost, scan.length, scan.is_turn);
}

template <int X, int Y>
void PathSearch::go_diagonally(int x, int y, Cost cost) {
  if (!open_->rows.at(x + X, y) || !open_->rows.at(x, y + Y)) return;
  const std::ptrdiff_t row_stride = open_->rows.stride();
  const std::ptrdiff_t column_stride = open_->columns.stride();
  const char* row = open_->rows.byte_of(0, y);
  const char* column = open_->columns.byte_of(0, x);
  for (unsigned steps = 1;; ++steps) {
    x += X;
    y += Y;
    row += Y * row_stride;
    column += X * column_stride;
    if ((row[x >> 3] >> (x & 7) & 1) == 0) return;
    cost += kDiagonalCost;
    const Scan across = scan_row<X>(row + (x >> 3), row_stride, x);
    const Scan up = scan_row<Y>(column + (y >> 3), column_stride, y);
    end_scan<X, 0>(x, y, cost, across.length, across.is_turn);
    end_scan<0, Y>(x, y, cost, up.length, up.is_turn);
    if (across.is_walled_in() || up.is_walled_in()) return;
    if (steps % kStepsBetweenChecks != 0) continue;
    const Cost estimate = cost + octile_cost(goal_.x - x, goal_.y - y);
    if (estimate > frontier_ + kDetourWorthPuttingOff) return put_off(x, y, cost, X, Y, estimate);
  }
}

template <int X, int Y>
void PathSearch::expand(const Node& node) {
  const int x = node.x;
  const int y = node.y;
  go_straight<X, Y>(x, y, node.cost);
  if (!open_->rows.at(x - X + Y, y - Y + X)) {
    go_straight<Y, X>(x, y, node.cost);
    go_diagonally<X + Y, Y + X>(x, y, node.cost);
  }
  if (!open_->rows.at(x - X - Y, y - Y - X)) {
    go_straight<-Y, -X>(x, y, node.cost);
    go_diagonally<X - Y, Y - X>(x, y, node.cost);
  }
}

std::int32_t& PathSearch::best_node_at(int x, int y) {
  const int cell = y * open_->rows.width() + x;
  return best_nodes_[static_cast<std::size_t>(cell)];
}

void PathSearch::reach(int x, int y, Cost cost, int step_x, int step_y) {
  const Cost estimate = cost + octile_cost(goal_.x - x, goal_.y - y);
  if (estimate >= goal_cost_) return;
  std::int32_t& best = best_node_at(x, y);
  if (best < std::ssize(nodes_)) {
    const Node& known = nodes_[static_cast<std::size_t>(best)];
    if (known.x == x && known.y == y && known.cost <= cost && known.step_x * known.step_y == 0) return;
  }
  best = static_cast<std::int32_t>(nodes_.size());
  if (GridCell{x, y} == goal_) goal_cost_ = cost;
  put_off(x, y, cost, step_x, step_y, estimate);
}

void PathSearch::put_off(int x, int y, Cost cost, int step_x, int step_y, Cost estimate) {
  heap_.push_back({estimate, static_cast<std::int32_t>(nodes_.size())});
  std::ranges::push_heap(heap_, LaterEstimate{});
  nodes_.push_back({cost, expanding_, static_cast<std::int16_t>(x), static_cast<std::int16_t>(y),
                    static_cast<std::int8_t>(step_x), static_cast<std::int8_t>(step_y)});
}

void PathSearch::resume(const Node& node) {
  if (node.step_x != 0 && node.step_y != 0) {
    if (node.step_x > 0)
      return node.step_y > 0 ? go_diagonally<1, 1>(node.x, node.y, node.cost)
                             : go_diagonally<1, -1>(node.x, node.y, node.cost);
    return node.step_y > 0 ? go_diagonally<-1, 1>(node.x, node.y, node.cost)
                           : go_diagonally<-1, -1>(node.x, node.y, node.cost);
  }
  if (best_node_at(node.x, node.y) != expanding_) return;
  if (node.step_x != 0) return node.step_x > 0 ? expand<1, 0>(node) : expand<-1, 0>(node);
  node.step_y > 0 ? expand<0, 1>(node) : expand<0, -1>(node);
}

std::vector<GridCell> PathSearch::find(const OpenCells& open, GridCell start, GridCell goal) {
  if (!open.rows.is_open(start) || !open.rows.is_open(goal)) return {};
  if (start == goal) return {start};
  open_ = &open;
  goal_ = goal;
  goal_cost_ = INT64_MAX;
  best_nodes_.resize(static_cast<std::size_t>(open.rows.width()) * static_cast<std::size_t>(open.rows.height()));
  heap_.clear();
  nodes_.assign(1, {0, -1, static_cast<std::int16_t>(start.x), static_cast<std::int16_t>(start.y), 0, 0});
  best_node_at(start.x, start.y) = expanding_ = 0;

  const auto [x, y] = start;
  frontier_ = octile_cost(goal.x - x, goal.y - y);
  go_straight<1, 0>(x, y, 0), go_straight<0, 1>(x, y, 0), go_straight<-1, 0>(x, y, 0), go_straight<0, -1>(x, y, 0);
  go_diagonally<1, 1>(x, y, 0), go_diagonally<-1, 1>(x, y, 0), go_diagonally<-1, -1>(x, y, 0),
      go_diagonally<1, -1>(x, y, 0);
  while (!heap_.empty() && heap_.front().estimate < goal_cost_) {
    expanding_ = heap_.front().node;
    frontier_ = heap_.front().estimate;
    std::ranges::pop_heap(heap_, LaterEstimate{});
    heap_.pop_back();
    resume(Node(nodes_[static_cast<std::size_t>(expanding_)]));
  }
  return goal_cost_ == INT64_MAX ? std::vector<GridCell>() : corners_to(best_node_at(goal.x, goal.y));
}

std::vector<GridCell> PathSearch::corners_to(std::int32_t node) const {
  std::vector<GridCell> corners{goal_};
  for (node = nodes_[static_cast<std::size_t>(node)].parent; node >= 0;
       node = nodes_[static_cast<std::size_t>(node)].parent) {
    const GridCell from{nodes_[static_cast<std::size_t>(node)].x, nodes_[static_cast<std::size_t>(node)].y};
    const GridCell to = corners.back();
    // Each leg went diagonally first.
    const int diagonal = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const GridCell bend{from.x + (to.x > from.x ? diagonal : -diagonal),
                        from.y + (to.y > from.y ? diagonal : -diagonal)};
    if (bend != to && bend != from) corners.push_back(bend);
    corners.push_back(from);
  }
  std::ranges::reverse(corners);
  return corners;
}

double path_length(std::span<const GridCell> corners) {
  double length = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const double across = corners[i].x - corners[i - 1].x;
    const double up = corners[i].y - corners[i - 1].y;
    length += std::sqrt(across * across + up * up);
  }
  return length;
}

}  // namespace lode::wc3
