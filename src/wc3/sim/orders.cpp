#include "wc3/sim/orders.hpp"

#include "wc3/sim/acquire.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/detour.hpp"
#include "wc3/sim/harvest.hpp"

namespace lode::wc3 {
namespace {

/// How often a unit that is far from its goal waits for standing units to leave, before it stays where it is.
constexpr std::int32_t kMostWaits = 6;

bool leads_to_point(OrderKind kind) { return kind == OrderKind::move || kind == OrderKind::attack_move; }
bool is_harvest(OrderKind kind) { return kind == OrderKind::mine || kind == OrderKind::chop; }

bool can_carry_out(const World& world, const Unit& unit, const Order& order) {
  if (leads_to_point(order.kind)) return unit.can_move();
  if (is_harvest(order.kind)) return can_harvest(world, unit, order);
  if (order.kind != OrderKind::attack) return true;
  const Unit* target = world.find(order.unit);
  const Attack* attack = target != nullptr ? weapon_for(world, unit, *target) : nullptr;
  return attack != nullptr &&
         (is_in_range(unit, *target, *attack) || (unit.can_move() && gap_between(unit, *target) > attack->range));
}

Activity travel(World& world, Unit& unit) {
  const Walk progress = walk(world, unit, {unit.order.point});
  if (progress == Walk::under_way) return Activity::goes_on;
  // Near the goal, those who stand in the way have most likely arrived there first.
  const bool may_clear = unit.order.kind == OrderKind::attack_move || unit.journey.remaining > kDetourSight;
  if (progress == Walk::barred && may_clear && ++unit.waits <= kMostWaits) return wait(world, unit);
  if (unit.order.point != unit.home) unit.home = unit.position;
  give_order(world, unit, {});
  world.events.publish(Arrived{unit.id}, unit.owner);
  return Activity::rests;
}

}  // namespace

bool give_order(World& world, Unit& unit, const Order& order) {
  if (!unit.is_alive() || !can_carry_out(world, unit, order)) return false;
  const Order given{order.kind, in_world(order.point), order.unit, order.tree};
  abandon_order(world, unit);
  unit.order = given;
  if (!unit.can_act()) return true;
  if (given.kind == OrderKind::attack) engage(world, unit, *world.find(given.unit));
  if (leads_to_point(given.kind) || is_harvest(given.kind)) world.activate(unit);
  keep_watch(world, unit);
  return true;
}

void abandon_order(World& world, Unit& unit) {
  disengage(world, unit);
  halt(unit);
  if (is_harvest(unit.order.kind)) stop_harvesting(world, unit);
  unit.order = {};
  unit.waits = 0;
  if (unit.is_alive()) unit.action.clear();
}

Activity update_unit(World& world, Unit& unit) {
  if (!unit.can_act() || unit.action.is_set()) return Activity::rests;
  if (unit.combat.target) return pursue(world, unit);
  if (is_harvest(unit.order.kind)) return harvest(world, unit);
  return leads_to_point(unit.order.kind) ? travel(world, unit) : Activity::rests;
}

}  // namespace lode::wc3
