#include "wc3/path/survey.hpp"

namespace lode::wc3 {

Survey::Survey(const Catalogue& catalogue, const Landscape& landscape) : ground(landscape) {
  for (const PlacedObject& placed : landscape.units()) {
    const UnitType& type = *catalogue.find_unit(placed.type);
    if (type.is_building()) build(type, {placed.x, placed.y}, facing_of(placed));
  }
}

bool Survey::is_buildable(const UnitType& type, Point position, float facing) const {
  const Stamp stamp(ground.landscape().footprints().find(type.rows->data.pathing_texture), ground.navigator.lattice(),
                    position, facing);
  return ground.navigator.grid().is_buildable(stamp);
}

void Survey::build(const UnitType& type, Point position, float facing) {
  buildings_.push_back({&type, ground.bake(*type.rows, position, facing)});
}

Point Survey::beside(Point start, const Mover& mover) {
  constexpr float kLargestHall = 16 * kCellSize;
  const Point nearest = ground.navigator.nearest_pathable(start, mover).value_or(start);
  return distance(start, nearest) <= kLargestHall ? nearest : start;
}

std::optional<float> Survey::distance_between(Point from, Point to, const Mover& mover) {
  if (!ground.navigator.is_pathable(beside(from, mover), mover)) return std::nullopt;
  const Route route = ground.navigator.route(from, beside(to, mover), mover);
  return route.reaches_goal ? std::optional(route_length(route.points)) : std::nullopt;
}

std::vector<Survey::MineRoute> Survey::routes_to_mines(Point from, const Mover& mover) {
  Navigator& navigator = ground.navigator;
  const auto field = navigator.is_pathable(beside(from, mover), mover) ? navigator.field(from, mover) : nullptr;
  std::vector<MineRoute> routes;
  for (const Building& building : buildings_) {
    if (!field || !building.type->abilities.is_gold_source) continue;
    const GridCell centre = navigator.lattice().cell_at(building.stamp.centre());
    const auto door = soonest_in(*field, touching(building.stamp, mover).with(centre));
    if (door) routes.push_back({&building, navigator.route(from, navigator.lattice().centre_of(*door), mover).points});
  }
  std::ranges::stable_sort(routes, {}, [](const MineRoute& route) { return route_length(route.points); });
  return routes;
}

}  // namespace lode::wc3
