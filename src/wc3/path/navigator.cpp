#include "wc3/path/navigator.hpp"

#include <algorithm>

namespace lode::wc3 {
namespace {

/// A field costs about as much as this many searches, and then serves all who go to its goal.
constexpr int kRequestsWorthAField = 32;
constexpr std::size_t kMostGoalsCounted = 64;
constexpr std::size_t kMostFieldsCached = 256;

PathingBits bits_of(const Stamp& stamp) {
  PathingBits bits = 0;
  for (int y = stamp.box().low.y; y <= stamp.box().high.y; ++y) {
    for (int x = stamp.box().low.x; x <= stamp.box().high.x; ++x) bits |= stamp.at({x, y});
  }
  return bits;
}

}  // namespace

void Navigator::add(const Stamp& stamp) {
  grid_.add(stamp);
  if (!layers_.empty()) outdate(stamp.box(), bits_of(stamp));
}

void Navigator::remove(const Stamp& stamp) {
  grid_.remove(stamp);
  outdate(stamp.box(), bits_of(stamp));
}

void Navigator::set(GridCell cell, PathingBits bits, bool is_set) {
  grid_.set(cell, bits, is_set);
  outdate({cell, cell}, bits);
}

void Navigator::outdate(const CellBox& box, PathingBits bits) {
  for (auto& [mover, known] : layers_) {
    if ((mover.mask & bits) == 0) continue;
    grid_.mark_open(mover, box.grown(mover.above(), mover.below()), known.open);
    known.regions.reset();
    known.requests.clear();
  }
  std::erase_if(fields_, [&](const CachedField& cached) { return (cached.mover.mask & bits) != 0; });
}

Navigator::Layer& Navigator::layer(const Mover& mover) {
  if (const auto known = layers_.find(mover); known != layers_.end()) return known->second;
  const CellBox bounds = grid_.bounds();
  Layer& made = layers_.emplace(mover, Layer{OpenCells(bounds.high.x + 1, bounds.high.y + 1)}).first->second;
  grid_.mark_open(mover, bounds, made.open);
  return made;
}

const Regions& Navigator::regions(const Mover& mover) {
  Layer& known = layer(mover);
  return known.regions ? *known.regions : known.regions.emplace(known.open.rows);
}

std::optional<Point> Navigator::nearest_pathable(Point point, const Mover& mover) {
  if (is_pathable(point, mover)) return point;
  const auto cell = regions(mover).nearest(lattice().in_cells(point));
  return cell ? std::optional(lattice().centre_of(*cell)) : std::nullopt;
}

std::optional<Point> Navigator::nearest_reachable(Point from, Point goal, const Mover& mover) {
  const auto start = nearest_pathable(from, mover);
  if (!start) return std::nullopt;
  const Regions& all = regions(mover);
  const auto region = all.at(lattice().cell_at(*start));
  if (all.at(lattice().cell_at(goal)) == region) return goal;
  return lattice().centre_of(all.nearest(lattice().in_cells(goal), region).value());
}

std::optional<Point> Navigator::nearest_reachable_in(Point from, const CellBox& box, const Mover& mover) {
  const Regions& all = regions(mover);
  const auto region = all.at(lattice().cell_at(nearest_pathable(from, mover).value_or(from)));
  std::optional<Point> best;
  for (int y = box.low.y; region && y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      const Point centre = lattice().centre_of({x, y});
      if ((!best || squared_distance(from, centre) < squared_distance(from, *best)) && all.at({x, y}) == region)
        best = centre;
    }
  }
  return best;
}

std::shared_ptr<const FlowField> Navigator::field(Point goal, const Mover& mover) {
  const auto adjusted = nearest_pathable(goal, mover);
  if (!adjusted) return nullptr;
  const GridCell cell = lattice().cell_at(*adjusted);
  const auto cached = std::ranges::find_if(
      fields_, [&](const CachedField& each) { return each.mover == mover && each.field->goal() == cell; });
  if (cached != fields_.end()) {
    fields_.splice(fields_.begin(), fields_, cached);
  } else {
    fields_.push_front({mover, std::make_shared<const FlowField>(open_cells(mover).rows, cell)});
    const std::size_t room =
        std::clamp<std::size_t>(cache_bytes_ / fields_.front().field->bytes(), 1, kMostFieldsCached);
    if (fields_.size() > room) fields_.pop_back();
  }
  return fields_.front().field;
}

std::vector<GridCell> Navigator::corners_between(GridCell start, GridCell goal, const Mover& mover) {
  Layer& known = layer(mover);
  if (known.requests.size() > kMostGoalsCounted) known.requests.clear();
  int& requests = known.requests[goal];
  requests = std::min(requests + 1, kRequestsWorthAField);
  if (requests < kRequestsWorthAField) return search_.find(known.open, start, goal);
  const bool is_full = fields_.size() == kMostFieldsCached ||
                       (!fields_.empty() && (fields_.size() + 1) * fields_.front().field->bytes() > cache_bytes_);
  // A full cache could evict fields in a cycle, so a goal must collect its requests again.
  if (is_full) requests = 0;
  return field(lattice().centre_of(goal), mover)->descend(start);
}

Route Navigator::route(Point from, Point goal, const Mover& mover) {
  const BitGrid& open = open_cells(mover).rows;
  if (is_line_clear(open, lattice(), from, goal, kRouteMargin)) return {{from, goal}, true};
  const auto start = nearest_pathable(from, mover);
  if (!start) return {};
  const Point end = nearest_reachable(*start, goal, mover).value();
  const std::vector<GridCell> corners = corners_between(lattice().cell_at(*start), lattice().cell_at(end), mover);
  return {pull_taut(open, lattice(), *start, corners, end), end == goal};
}

std::optional<double> Navigator::grid_distance(Point from, Point to, const Mover& mover) {
  const std::vector<GridCell> corners = search_.find(open_cells(mover), lattice().cell_at(from), lattice().cell_at(to));
  return corners.empty() ? std::nullopt : std::optional(path_length(corners) * kCellSize);
}

}  // namespace lode::wc3
