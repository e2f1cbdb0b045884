#include "wc3/sim/production/placement.hpp"

#include "wc3/sim/activities.hpp"
#include "wc3/sim/collision.hpp"
#include "wc3/sim/presence.hpp"

namespace lode::wc3 {
namespace {

constexpr float kBuildingFacing = 270;
constexpr float kHallToMine = 760;
constexpr int kMostExitRings = 32;

Stamp stamp_at(const World& world, const UnitType& building, Point wanted) {
  const Ground& ground = *world.ground;
  return {ground.landscape().footprints().find(building.rows->data.pathing_texture), ground.navigator.lattice(),
          in_world(wanted), kBuildingFacing};
}

bool needs_blight(const UnitType& building) {
  return std::ranges::count(building.rows->balance.placement_needs, "blighted") > 0;
}

bool is_ground_fit(const World& world, const UnitType& building, const Stamp& stamp) {
  const CellBox box = stamp.box();
  for (int y = box.low.y; y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      const PathingBits bits = world.ground->navigator.grid().at({x, y});
      const bool is_covered = (stamp.at({x, y}) & blocks::kBuilding) != 0;
      const bool lacks_blight =
          needs_blight(building) && !world.is_blighted(world.ground->navigator.lattice().centre_of({x, y}));
      if (is_covered && ((bits & blocks::kBuilding) != 0 || lacks_blight)) return false;
    }
  }
  return true;
}

bool is_too_near_a_mine(const World& world, const UnitType& building, Point centre) {
  return building.abilities.takes_gold && std::ranges::any_of(world.harvest_sites(), [&](UnitId id) {
           const Unit* site = world.find_alive(id);
           return site != nullptr && site->capabilities.mine && distance(site->position, centre) < kHallToMine;
         });
}

/// `half` is half the sides of the ground that the building would cover.
bool is_anyone_in_the_way(const World& world, PlayerId player, Point centre, Point half) {
  bool is_blocked = false;
  world.neighbours.for_each(
      centre, length(half) + world.neighbours.largest_radius(), kAllPlayers, [&](const Unit& unit) {
        if (unit.layer != CollisionLayer::ground || (unit.owner == player && unit.can_move())) return;
        const Point apart = unit.position - centre;
        is_blocked |= length({std::max(std::abs(apart.x) - half.x, 0.0F), std::max(std::abs(apart.y) - half.y, 0.0F)}) <
                      unit.stats.radius;
      });
  return is_blocked;
}

Point half_size_of(const CellBox& box) {
  return Point{static_cast<float>(box.high.x - box.low.x + 1), static_cast<float>(box.high.y - box.low.y + 1)} *
         (kCellSize / 2);
}

/// The turn that takes the south side to the one on which the search begins.
Point first_side(const World& world, const Unit& building) {
  const Point rally = place_of(world, building.production.rally).value_or(building.position) - building.position;
  if (rally.y > 0) return rally.x > 0 ? Point{-1, 0} : Point{0, -1};
  return rally.x > 0 ? Point{0, 1} : Point{1, 0};
}

}  // namespace

Point snapped(const World& world, const UnitType& building, Point wanted) {
  if (const Unit* mine = mine_under(world, building, wanted)) return mine->position;
  return world.ground ? stamp_at(world, building, wanted).centre() : in_world(wanted);
}

Unit* mine_under(const World& world, const UnitType& building, Point wanted) {
  if (!building.rows->data.is_built_on_a_mine) return nullptr;
  for (const UnitId id : world.harvest_sites()) {
    Unit* site = world.find_alive(id);
    if (site != nullptr && site->capabilities.mine && !site->is_hidden && gap_between(*site, wanted) <= 0) return site;
  }
  return nullptr;
}

bool can_place(World& world, const UnitType& building, PlayerId player, Point wanted) {
  if (building.rows->data.is_built_on_a_mine) return mine_under(world, building, wanted) != nullptr;
  const Point centre = snapped(world, building, wanted);
  if (is_too_near_a_mine(world, building, centre)) return false;
  if (world.ground) {
    const Stamp stamp = stamp_at(world, building, wanted);
    return stamp.box().is_empty() || (is_ground_fit(world, building, stamp) &&
                                      !is_anyone_in_the_way(world, player, centre, half_size_of(stamp.box())));
  }
  // On open ground a building is a circle. This is the square inside it.
  const float half = std::min(building.rows->balance.collision, kLargestRadius) * 0.7F;
  return (!needs_blight(building) || world.is_blighted(centre)) &&
         !is_anyone_in_the_way(world, player, centre, {half, half});
}

std::string_view needs_of_site(const UnitType& building) {
  if (building.rows->data.is_built_on_a_mine) return "it needs a free gold mine to stand on";
  if (needs_blight(building)) return "it needs free ground with blight";
  return building.abilities.takes_gold ? "it needs free ground, not too near a gold mine" : "it needs free ground";
}

Point exit_of(World& world, const Unit& building, const UnitType& newcomer) {
  Unit probe{.stats = compute_stats(world.constants(), newcomer, 1, {})};
  probe.type = &newcomer;
  refit(world, probe);
  const CellBox box = building.footprint.box();
  const Point covered = box.is_empty() ? Point{building.stats.radius, building.stats.radius} : half_size_of(box);
  const auto fits = [&](Point place) {
    return (!world.ground || world.ground->navigator.is_pathable(place, probe.mover)) && is_vacant(world, probe, place);
  };
  for (int ring = 0; ring < kMostExitRings; ++ring) {
    Point side = first_side(world, building);
    for (int turn = 0; turn < 4; ++turn, side = turned(side, {0, 1})) {
      const Point half = side.y == 0 ? covered : Point{covered.y, covered.x};
      const float out = kCellSize * (static_cast<float>(ring) + 0.5F);
      // Anticlockwise, from beside one corner to the next corner.
      for (float along = kCellSize - half.x - out; along <= half.x + out; along += kCellSize) {
        const Point place = building.position + turned({along, -half.y - out}, side);
        if (fits(place)) return place;
      }
    }
  }
  return building.position;
}

}  // namespace lode::wc3
