#include "wc3/path/pathing_grid.hpp"

#include <algorithm>

namespace lode::wc3 {
namespace {

constexpr int kLargestSizeClass = 4;
constexpr float kSizeClassStep = 16;

PathingBits mask_of(MoveType type) {
  switch (type) {
    case MoveType::fly:
      return blocks::kFlying;
    case MoveType::floating:
      return blocks::kFloating;
    case MoveType::amph:
      return blocks::kAmphibious;
    case MoveType::none:
      return 0;
    case MoveType::foot:
    case MoveType::horse:
    case MoveType::hover:
      break;
  }
  return blocks::kWalking;
}

template <class Visit>
void for_each_cell(const CellBox& box, Visit visit) {
  for (int y = box.low.y; y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) visit(GridCell{x, y});
  }
}

template <class Visit>
void for_each_bit(unsigned bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<PathingBits>(bits & (0 - bits)));
}

}  // namespace

Mover Mover::of(MoveType type, float radius, const Rules& rules) {
  if (rules.size_is_radius_in_cells) return {mask_of(type), 1 - 2 * Lattice::round_down(-radius / kCellSize)};
  return {mask_of(type), std::min(1 + Lattice::round_down(radius / kSizeClassStep), kLargestSizeClass)};
}

PathingGrid::PathingGrid(PathingMap map, Lattice lattice)
    : map_(std::move(map)), lattice_(lattice), ground_(map_.cells), stamped_(map_.cells.size()) {}

bool PathingGrid::is_buildable(const Stamp& stamp) const {
  int clashes = 0;
  for_each_cell(stamp.box(), [&](GridCell cell) { clashes |= stamp.at(cell) & at(cell); });
  return (clashes & blocks::kBuilding) == 0;
}

void PathingGrid::add(const Stamp& stamp) {
  for_each_cell(stamp.box().within(bounds()), [&](GridCell cell) {
    const std::size_t index = index_of(cell);
    const PathingBits bits = stamp.at(cell);
    for_each_bit(bits & stamped_[index], [&](PathingBits bit) { ++overlaps_[index << 8 | bit]; });
    stamped_[index] |= bits;
    map_.cells[index] |= bits;
  });
}

void PathingGrid::remove(const Stamp& stamp) {
  for_each_cell(stamp.box().within(bounds()), [&](GridCell cell) {
    const std::size_t index = index_of(cell);
    for_each_bit(stamp.at(cell), [&](PathingBits bit) {
      const auto overlap = overlaps_.find(index << 8 | bit);
      if (overlap == overlaps_.end()) {
        stamped_[index] &= static_cast<PathingBits>(~bit);
      } else if (--overlap->second == 0) {
        overlaps_.erase(overlap);
      }
    });
    map_.cells[index] = ground_[index] | stamped_[index];
  });
}

void PathingGrid::set(GridCell cell, PathingBits bits, bool is_set) {
  if (!bounds().holds(cell)) return;
  const std::size_t index = index_of(cell);
  ground_[index] = static_cast<PathingBits>(is_set ? ground_[index] | bits : ground_[index] & ~bits);
  map_.cells[index] = ground_[index] | stamped_[index];
}

void PathingGrid::mark_open(const Mover& mover, CellBox box, OpenCells& open) const {
  box = box.within(bounds());
  if (box.is_empty()) return;
  // A script alone plays on a wide open field, and each of its tests starts a world of its own.
  const bool is_whole = box.low == bounds().low && box.high == bounds().high;
  if (is_whole && (map_.cells.front() & mover.mask) == 0 &&
      std::equal(map_.cells.begin() + 1, map_.cells.end(), map_.cells.begin())) {
    const CellBox inner = box.grown(-mover.below(), -mover.above());
    for (int y = inner.low.y; y <= inner.high.y; ++y) open.rows.set_run(y, inner.low.x, inner.high.x, true);
    for (int x = inner.low.x; x <= inner.high.x; ++x) open.columns.set_run(x, inner.low.y, inner.high.y, true);
    return;
  }
  // A square fits where `side` consecutive rows each have `side` consecutive free cells. Counting such runs costs the
  // same for any size of square.
  const CellBox read = box.grown(mover.below(), mover.above());
  std::vector<int> rows_that_fit(static_cast<std::size_t>(read.high.x - read.low.x) + 1);
  for (int y = read.low.y; y <= read.high.y; ++y) {
    int free_cells = 0;
    for (int x = read.low.x; x <= read.high.x; ++x) {
      free_cells = bounds().holds({x, y}) && (map_.cells[index_of({x, y})] & mover.mask) == 0 ? free_cells + 1 : 0;
      int& rows = rows_that_fit[static_cast<std::size_t>(x - read.low.x)];
      rows = free_cells >= mover.side ? rows + 1 : 0;
      const GridCell own{x - mover.above(), y - mover.above()};
      if (box.holds(own)) open.set(own, rows >= mover.side);
    }
  }
}

}  // namespace lode::wc3
