#include "wc3/sim/collision.hpp"

namespace lode::wc3 {
namespace {

/// The gap that is kept between two circles, so that rounding never makes them overlap.
constexpr float kHair = 0.05F;
constexpr int kMostRings = 160;
/// In this many rings of the search, a place counts only if it is on the same side of any wall.
constexpr int kRingsInRegion = 24;

float largest_obstacle(const World& world) {
  return world.ground ? world.neighbours.largest_body() : world.neighbours.largest_radius();
}

}  // namespace

bool is_vacant(const World& world, const Unit& unit, Point place) {
  bool is_free = true;
  if (unit.layer == CollisionLayer::none) return true;
  world.neighbours.for_each(place, unit.stats.radius + largest_obstacle(world), kAllPlayers, [&](const Unit& other) {
    const float clearance = unit.stats.radius + other.stats.radius;
    is_free = is_free && !(squared_distance(place, other.position) < clearance * clearance && collide(unit, other));
  });
  return is_free;
}

bool collide(const Unit& a, const Unit& b) {
  if (a.layer != b.layer || a.layer == CollisionLayer::none || &a == &b) return false;
  return !a.capabilities.harvest || !b.capabilities.harvest || !(a.work.passes_workers || b.work.passes_workers);
}

Surroundings::Surroundings(World& world, const Unit& unit, float step) : world_(world), unit_(unit) {
  if (unit.layer == CollisionLayer::none) return;
  const float reach = step + unit.stats.radius + kHair;
  world.neighbours.for_each(unit.position, reach + largest_obstacle(world), kAllPlayers, [&](Unit& other) {
    const Point offset = other.position - unit.position;
    const float near = reach + other.stats.radius;
    if (dot(offset, offset) < near * near && collide(unit, other))
      bodies_.push_back({&other, offset, unit.stats.radius + other.stats.radius + kHair});
  });
}

bool Surroundings::Body::blocks(Point move) const {
  const float towards = dot(offset, move);
  if (towards <= 0) return false;
  const float squared_length = dot(move, move);
  const Point closest = towards >= squared_length ? move : move * (towards / squared_length);
  return squared_distance(offset, closest) < clearance * clearance;
}

Unit* Surroundings::first_in_the_way(Point move) const {
  const Body* first = nullptr;
  for (const Body& body : bodies_) {
    if (body.blocks(move) && (first == nullptr || dot(body.offset, body.offset) < dot(first->offset, first->offset)))
      first = &body;
  }
  return first != nullptr ? first->unit : nullptr;
}

bool Surroundings::ground_allows(Point move) const {
  const Point end = unit_.position + move;
  if (!world_.ground) return std::abs(end.x) <= kFarthest && std::abs(end.y) <= kFarthest;
  return is_line_clear(*unit_.open_cells, world_.ground->navigator.lattice(), unit_.position, end);
}

Point free_place(World& world, const Unit& unit, Point wanted) {
  Navigator* navigator = world.ground ? &world.ground->navigator : nullptr;
  if (navigator != nullptr) wanted = navigator->nearest_pathable(wanted, unit.mover).value_or(wanted);
  if (is_vacant(world, unit, wanted)) return wanted;

  const auto region_at = [&](Point place) {
    return navigator->regions(unit.mover).at(navigator->lattice().cell_at(place));
  };
  const auto fits = [&](Point place, int ring) {
    if (navigator != nullptr && !navigator->is_pathable(place, unit.mover)) return false;
    return in_world(place) == place && is_vacant(world, unit, place) &&
           (navigator == nullptr || ring > kRingsInRegion || region_at(place) == region_at(wanted));
  };
  const float spacing = navigator != nullptr ? kCellSize : std::max(kCellSize, unit.stats.radius);
  for (int ring = 1; ring <= kMostRings; ++ring) {
    // From the middle of each side out to the corners, which is from near to far.
    for (int along = 0; along <= ring; along = along > 0 ? -along : 1 - along) {
      for (const Point side : {Point{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        const Point place = wanted + turned(Point{static_cast<float>(ring), static_cast<float>(along)} * spacing, side);
        if (fits(place, ring)) return place;
      }
    }
  }
  return wanted;
}

}  // namespace lode::wc3
