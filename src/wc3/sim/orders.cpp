#include "wc3/sim/orders.hpp"

#include "wc3/sim/acquire.hpp"
#include "wc3/sim/attack.hpp"

namespace lode::wc3 {
namespace {

bool leads_to_point(OrderKind kind) { return kind == OrderKind::move || kind == OrderKind::attack_move; }

Activity travel(World& world, Unit& unit) {
  if (walk_to(world, unit, unit.order.point) == Walk::under_way) return Activity::goes_on;
  unit.home = unit.position;
  give_order(world, unit, {});
  world.events.publish(Arrived{unit.id}, unit.owner);
  return Activity::rests;
}

}  // namespace

bool give_order(World& world, Unit& unit, const Order& order) {
  Unit* target = order.kind == OrderKind::attack ? world.find(order.unit) : nullptr;
  if (!unit.is_alive() || (leads_to_point(order.kind) && !unit.can_move())) return false;
  if (order.kind == OrderKind::attack && (target == nullptr || weapon_for(world, unit, *target) == nullptr))
    return false;
  const Order given{order.kind, in_world(order.point), order.unit};
  abandon_order(world, unit);
  unit.order = given;
  if (!unit.can_act()) return true;
  if (target != nullptr) engage(world, unit, *target);
  if (leads_to_point(given.kind)) world.activate(unit);
  keep_watch(world, unit);
  return true;
}

void abandon_order(World& world, Unit& unit) {
  disengage(world, unit);
  halt(unit);
  unit.order = {};
}

Activity update_unit(World& world, Unit& unit) {
  if (!unit.can_act() || unit.action.is_set()) return Activity::rests;
  if (unit.combat.target) return pursue(world, unit);
  return leads_to_point(unit.order.kind) ? travel(world, unit) : Activity::rests;
}

}  // namespace lode::wc3
