#include "wc3/path/ground.hpp"

#include "core/numbers.hpp"

namespace lode::wc3 {

Ground::Ground(const Landscape& landscape, bool has_script) : navigator(landscape.grid()), landscape_(&landscape) {
  for (const PlacedObject& placed : landscape.destructables()) {
    if (has_script && placed.is_made_by_script) continue;
    const DestructableType& type = *landscape.destructable_type(placed.type);
    create(type, {placed.x, placed.y}, facing_of(placed),
           type.life * static_cast<float>(placed.life_percent.value_or(100)) / 100);
  }
}

Destructable& Ground::create(const DestructableType& type, Point position, float facing, float life) {
  Destructable& made = destructables_.emplace_back(
      Destructable{&type, position, type.fixed_facing.value_or(facing), std::clamp(life, 0.0F, type.life)});
  bake(made);
  made.position = made.stamp.centre();
  return made;
}

void Ground::bake(Destructable& destructable) {
  const DestructableType& type = *destructable.type;
  const PathingMap* footprint = landscape_->footprints().find(
      destructable.is_alive() ? type.texture : type.dead_texture, type.is_walked_on || !destructable.is_alive());
  destructable.stamp = Stamp(footprint, navigator.lattice(), destructable.position, destructable.facing);
  navigator.add(destructable.stamp);
}

void Ground::set_life(Destructable& destructable, float life) {
  if (destructable.is_removed) return;
  const bool was_alive = destructable.is_alive();
  destructable.life = std::clamp(bounded(life), 0.0F, destructable.max_life);
  if (destructable.is_alive() == was_alive) return;
  navigator.remove(destructable.stamp);
  bake(destructable);
}

void Ground::remove(Destructable& destructable) {
  navigator.remove(std::exchange(destructable.stamp, {}));
  destructable.life = 0;
  destructable.is_removed = true;
}

Stamp Ground::bake(const UnitRows& building, Point position, float facing) {
  const Stamp stamp(landscape_->footprints().find(building.data.pathing_texture), navigator.lattice(), position,
                    facing);
  navigator.add(stamp);
  return stamp;
}

CellBox touching(const Stamp& stamp, const Mover& mover) {
  return stamp.core().is_empty() ? stamp.box() : stamp.core().grown(mover.above() + 1, mover.below() + 1);
}

std::optional<GridCell> soonest_in(const FlowField& field, const CellBox& box) {
  std::optional<GridCell> best;
  for (int y = box.low.y; y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      const auto distance = field.distance({x, y});
      if (distance && (!best || distance < field.distance(*best))) best = {x, y};
    }
  }
  return best;
}

}  // namespace lode::wc3
