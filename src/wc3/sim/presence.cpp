#include "wc3/sim/presence.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {

void enter_world(World& world, Unit& unit, Point position) {
  unit.position = unit.home = in_world(position);
  if (unit.is_hidden) return;
  world.neighbours.add(unit);
  refresh_regeneration(world, unit);
  keep_watch(world, unit);
  world.stir();
}

void leave_world(World& world, Unit& unit) {
  world.neighbours.remove(unit);
  abandon_order(world, unit);
  unit.action.clear();
  unit.look.clear();
  release_attackers(world, unit);
}

void teleport(World& world, Unit& unit, Point position) {
  unit.position = in_world(position);
  world.neighbours.moved(unit);
  if (!unit.is_alive()) return;
  refresh_regeneration(world, unit);
  world.activate(unit);
  rouse_attackers(world, unit);
}

void set_owner(World& world, Unit& unit, PlayerId owner) {
  if (unit.owner == owner) return;
  if (unit.is_alive()) leave_world(world, unit);
  unit.owner = owner;
  refresh_stats(world, unit);
  if (unit.is_alive()) enter_world(world, unit, unit.position);
}

void set_hidden(World& world, Unit& unit, bool is_hidden) {
  if (std::exchange(unit.is_hidden, is_hidden) == is_hidden || !unit.is_alive()) return;
  is_hidden ? leave_world(world, unit) : enter_world(world, unit, unit.position);
}

void set_paused(World& world, Unit& unit, bool is_paused) {
  if (std::exchange(unit.is_paused, is_paused) == is_paused || !unit.is_alive()) return;
  // It keeps its order, and takes it up afresh.
  const Order order = unit.order;
  give_order(world, unit, order);
}

void set_invulnerable(World& world, Unit& unit, bool is_invulnerable) {
  unit.is_invulnerable = is_invulnerable;
  rouse_attackers(world, unit);
  world.stir();
}

void set_fly_height(const World& world, Unit& unit, float height, float rate) {
  const float to = bounded(height);
  const float from = rate > 0 ? unit.fly_height.at(world.now()) : to;
  unit.fly_height = {from, bounded(to < from ? -rate : rate), std::min(from, to), std::max(from, to), world.now()};
}

void set_animation_tags(Unit& unit, std::string_view tags, bool is_added) {
  for (const std::string_view tag : split(tags, ", ")) {
    std::erase(unit.animation_tags, lower(tag));
    if (is_added) unit.animation_tags.push_back(lower(tag));
  }
}

}  // namespace lode::wc3
