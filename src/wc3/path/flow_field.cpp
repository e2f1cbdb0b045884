// Dijkstra's algorithm, with two savings. No step costs less than 10, so all cells in a band of 10 are final together
// and need no ordering. And a cell is expanded only in the directions that jump point search would take from it, which
// is one for most cells, not eight.
#include "wc3/path/flow_field.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace lode::wc3 {
namespace {

/// The eight steps, the straight ones first.
constexpr std::array<GridCell, 8> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr std::size_t step_index(int x, int y) {
  return static_cast<std::size_t>(std::ranges::find(kSteps, GridCell{x, y}) - kSteps.begin());
}

}  // namespace

class FlowField::Wave {
 public:
  Wave(std::int32_t* distances, std::ptrdiff_t stride)
      : distances_(distances), stride_(static_cast<std::int32_t>(stride)) {}

  void spread(std::int32_t goal) {
    distances_[goal] = 0;
    const Front start{goal, 0};
    reserve(1);
    go<1, 0>(start), go<0, 1>(start), go<-1, 0>(start), go<0, -1>(start);
    go<1, 1>(start), go<-1, 1>(start), go<-1, -1>(start), go<1, -1>(start);
    for (int empty_bands = 0; empty_bands < 2;) {
      std::rotate(bands_.begin(), bands_.begin() + 1, bands_.end());
      band_end_ += kStraight;
      std::size_t count = 0;
      for (const List& list : *bands_[0]) count += list.size;
      empty_bands = count == 0 ? empty_bands + 1 : 0;
      reserve(count);
      expand<1, 0>(), expand<0, 1>(), expand<-1, 0>(), expand<0, -1>();
      expand<1, 1>(), expand<-1, 1>(), expand<-1, -1>(), expand<1, -1>();
    }
  }

 private:
  struct Front {
    std::int32_t cell;
    std::int32_t distance;
  };
  struct List {
    std::vector<Front> fronts;
    std::size_t size = 0;
  };
  /// The cells of one band, by the step that reached them.
  using Band = std::array<List, kSteps.size()>;

  /// A cell adds at most one entry to each list, so the loops need no check for room.
  void reserve(std::size_t cells) {
    for (Band* band : {bands_[1], bands_[2]}) {
      for (List& list : *band) {
        if (list.fronts.size() < list.size + cells) list.fronts.resize(2 * (list.size + cells) + 32);
      }
    }
  }

  bool is_open(std::int32_t cell) const { return distances_[cell] != kClosed; }

  template <int X, int Y>
  void go(Front from) {
    constexpr bool kIsDiagonal = X != 0 && Y != 0;
    const Front to{from.cell + X + Y * stride_, from.distance + (kIsDiagonal ? kDiagonal : kStraight)};
    if (to.distance >= distances_[to.cell]) return;
    if (kIsDiagonal && !(is_open(from.cell + X) && is_open(from.cell + Y * stride_))) return;
    distances_[to.cell] = to.distance;
    constexpr std::size_t kStep = step_index(X, Y);
    List& list = (*bands_[kIsDiagonal && to.distance >= band_end_ + kStraight ? 2 : 1])[kStep];
    list.fronts[list.size++] = to;
  }

  /// Turns round the end of an obstacle, if there is one on the given side.
  template <int X, int Y, int SideX, int SideY>
  void turn(Front from) {
    if (is_open(from.cell + SideX - X + (SideY - Y) * stride_)) [[likely]]
      return;
    go<SideX, SideY>(from);
    go<X + SideX, Y + SideY>(from);
  }

  template <int X, int Y>
  void expand() {
    constexpr std::size_t kStep = step_index(X, Y);
    List& list = (*bands_[0])[kStep];
    for (const Front from : std::span(list.fronts.data(), std::exchange(list.size, 0))) {
      if (distances_[from.cell] != from.distance) continue;
      go<X, Y>(from);
      if constexpr (X != 0 && Y != 0) {
        go<X, 0>(from);
        go<0, Y>(from);
      } else {
        turn<X, Y, Y, X>(from);
        turn<X, Y, -Y, -X>(from);
      }
    }
  }

  std::int32_t* distances_;
  std::int32_t stride_;
  std::int32_t band_end_ = kStraight;
  std::array<Band, 3> storage_;
  std::array<Band*, 3> bands_{storage_.data(), &storage_[1], &storage_[2]};  // The current one first.
};

FlowField::FlowField(const BitGrid& open, GridCell goal)
    : goal_(goal),
      bounds_(open.bounds()),
      stride_(open.width() + 2),
      distances_(std::make_unique_for_overwrite<std::int32_t[]>(cell_count())) {
  std::int32_t* out = std::fill_n(distances_.get(), stride_ + 1, kClosed);
  for (int y = 0; y < open.height(); ++y) {
    bool is_open = false;
    for (int x = 0; x < open.width(); is_open = !is_open) {
      const int length = open.run(x, y, is_open, open.width() - x);
      out = std::fill_n(out, length, is_open ? kUnreached : kClosed);
      x += length;
    }
    out = std::fill_n(out, 2, kClosed);
  }
  std::fill_n(out, stride_ - 1, kClosed);
  Wave(distances_.get(), stride_).spread(static_cast<std::int32_t>(index_of(goal)));
}

bool FlowField::leads_down(GridCell from, GridCell step) const {
  const auto at = [&](int x, int y) { return distances_[index_of({from.x + x, from.y + y})]; };
  if (at(step.x, 0) == kClosed || at(0, step.y) == kClosed || at(step.x, step.y) == kClosed) return false;
  return at(step.x, step.y) == at(0, 0) - (step.x != 0 && step.y != 0 ? kDiagonal : kStraight);
}

std::optional<GridCell> FlowField::next(GridCell from) const {
  if (!distance(from)) return std::nullopt;
  if (from == goal_) return from;
  const GridCell step = *std::ranges::find_if(kSteps, [&](GridCell each) { return leads_down(from, each); });
  return GridCell{from.x + step.x, from.y + step.y};
}

std::vector<GridCell> FlowField::descend(GridCell from) const {
  if (!distance(from)) return {};
  std::vector<GridCell> corners{from};
  while (from != goal_) {
    const GridCell step = *std::ranges::find_if(kSteps, [&](GridCell each) { return leads_down(from, each); });
    while (leads_down(from, step)) from = {from.x + step.x, from.y + step.y};
    corners.push_back(from);
  }
  return corners;
}

}  // namespace lode::wc3
