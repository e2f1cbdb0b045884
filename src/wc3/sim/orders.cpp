#include "wc3/sim/orders.hpp"

#include "wc3/sim/acquire.hpp"
#include "wc3/sim/activities.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/cargo.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/harvest.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/production/construction.hpp"
#include "wc3/sim/production/shops.hpp"

namespace lode::wc3 {
namespace {

// The stock `DropItemRange`, `GiveItemRange` and `PickupItemRange`.
constexpr float kDropRange = 100, kGiveRange = 150, kPickUpRange = 150;

/// Whether it is turning on the spot, which is the only activity that belongs to no order.
bool is_turning(const Unit& unit) {
  return !unit.activities.empty() && unit.activities.front()->goes_on_while_paused();
}

bool can_attack(const World& world, const Unit& unit, const Unit* target) {
  const Attack* attack = target != nullptr ? weapon_for(world, unit, *target) : nullptr;
  return attack != nullptr &&
         (is_in_range(unit, *target, *attack) || (unit.can_move() && gap_between(unit, *target) > attack->range));
}

/// With a unit, the item is handed over, or laid at that unit's feet if it has no room.
void lay_down(World& world, Unit& unit, const Order& order) {
  if (order.item->carrier != unit.id) return;
  Unit* receiver = world.find_alive(order.unit);
  if (receiver != nullptr && receiver->capabilities.buys_items) return void(pawn(world, unit, *order.item, *receiver));
  if (receiver == nullptr || !give_item(world, *receiver, *order.item))
    place_item(world, *order.item, receiver != nullptr ? receiver->position : order.point);
}

float handing_range(const World& world, UnitId receiver) {
  const Unit* unit = world.find(receiver);
  return unit != nullptr && unit->capabilities.buys_items ? world.constants().pawn_range : kGiveRange;
}

/// Goes back to the order that a cast of the unit's own accord has set aside. False if there is none, or it is refused.
bool resume_order(World& world, Unit& unit) {
  const std::shared_ptr<const Order> earlier = unit.order.resumes;
  if (!earlier || !replace_order(world, unit, *earlier)) return false;
  look_for_target(world, unit);
  return true;
}

Activities plan(const World& world, const Order& order) {
  switch (order.kind) {
    case OrderKind::move:
    case OrderKind::attack_move:
      return {travelling(order.point)};
    case OrderKind::patrol:
      return {patrolling(order.point, *order.origin)};
    case OrderKind::follow:
      return {following(order.unit)};
    case OrderKind::attack:
      return {fighting(order.unit)};
    case OrderKind::mine:
    case OrderKind::chop:
      return {harvesting()};
    case OrderKind::drop_item:
      return {
          order.unit ? approaching(order.unit, handing_range(world, order.unit)) : approaching(order.point, kDropRange),
          doing([order](World& later, Unit& carrier) { lay_down(later, carrier, order); })};
    case OrderKind::pick_up:
      return {approaching(order.item, kPickUpRange), doing([item = order.item](World& later, Unit& finder) {
                if (item->lies_in_sight()) give_item(later, finder, *item);
              })};
    case OrderKind::cast:
      return {spellcasting()};
    case OrderKind::build:
      return going_to_build(order.point);
    case OrderKind::board:
      return {approaching(order.unit, boarding_range(*world.find(order.unit))),
              doing([id = order.unit](World& later, Unit& passenger) {
                if (Unit* transport = later.find(id)) board(later, passenger, *transport);
              })};
    case OrderKind::none:
    case OrderKind::hold:
      break;
  }
  return {};
}

}  // namespace

bool can_carry_out(World& world, Unit& unit, const Order& order) {
  switch (order.kind) {
    case OrderKind::move:
    case OrderKind::attack_move:
    case OrderKind::patrol:
      return unit.can_move();
    case OrderKind::follow:
      return unit.can_move() && order.unit != unit.id && place_of(world, order.unit);
    case OrderKind::attack:
      return can_attack(world, unit, world.find(order.unit));
    case OrderKind::mine:
    case OrderKind::chop:
      return can_harvest(world, unit, order);
    case OrderKind::drop_item:
      return order.item->carrier == unit.id && order.item->is_droppable;
    case OrderKind::pick_up:
      return unit.inventory_slots > 0 && order.item->lies_in_sight();
    case OrderKind::cast:
      return can_go_on_casting(world, unit, order);
    case OrderKind::board:
      return world.find(order.unit) != nullptr && can_board(world, unit, *world.find(order.unit));
    case OrderKind::build:
    case OrderKind::none:
    case OrderKind::hold:
      break;
  }
  return true;
}

bool give_order(World& world, Unit& unit, const Order& order) {
  if (!replace_order(world, unit, order)) return false;
  unit.queued_commands.clear();
  return true;
}

bool replace_order(World& world, Unit& unit, const Order& order) {
  if (!unit.is_alive() || !can_carry_out(world, unit, order)) return false;
  Order given = order;
  given.point = in_world(order.point);
  given.origin = order.origin.value_or(unit.position);
  abandon_order(world, unit);
  unit.order = given;
  // A unit that cannot act keeps the order, and is given it again once it can.
  if (!unit.can_act()) return true;
  unit.activities = plan(world, given);
  if (!unit.activities.empty()) unit.activities.front()->start(world, unit);
  keep_watch(world, unit);
  return true;
}

void take_up_order(World& world, Unit& unit) {
  const Activities turn = is_turning(unit) ? std::exchange(unit.activities, {}) : Activities{};
  if (!replace_order(world, unit, Order(unit.order)) && !resume_order(world, unit)) give_order(world, unit, {});
  // A turn on the spot goes on, unless the order has something else to do.
  if (turn.empty() || !unit.activities.empty() || !unit.is_alive()) return;
  unit.activities = turn;
  world.activate(unit);
}

void end_order(World& world, Unit& unit) {
  if (!resume_order(world, unit)) replace_order(world, unit, {});
  settle_dropped_order(world, unit);
  issue_next(world, unit);
}

void settle_dropped_order(World& world, Unit& unit) {
  announce_ended_casts(world, unit);
  if (unit.order.kind != OrderKind::build) return_deposit(world, unit);
}

void abandon_order(World& world, Unit& unit) {
  disengage(world, unit);
  halt(unit);
  if (const Activities dropped = std::exchange(unit.activities, {}); !dropped.empty())
    dropped.front()->cancel(world, unit);
  unit.order = {};
  if (unit.is_alive()) world.cancel(unit.action);
  if (unit.ended_casts.empty() && !unit.production.deposit) return;
  world.at(world.now(), [id = unit.id](World& later) {
    if (Unit* same = later.find(id)) settle_dropped_order(later, *same);
  });
}

void turn_to(World& world, Unit& unit, float degrees, float slowness) {
  if (!unit.is_alive() || unit.type->is_building() || !(unit.activities.empty() || is_turning(unit))) return;
  const double step = angle_of(unit.stats.turn.x, std::abs(unit.stats.turn.y)) / std::max(slowness, 1.0F);
  unit.activities = {turning(direction_of(to_radians(degrees)), direction_of(step))};
  world.activate(unit);
}

void face(Unit& unit, float degrees) {
  if (is_turning(unit)) unit.activities.clear();
  unit.facing = direction_of(to_radians(degrees));
}

Progress update_unit(World& world, Unit& unit) {
  const std::shared_ptr<Activity> current = unit.activities.empty() ? nullptr : unit.activities.front();
  if (!(unit.can_act() || (current && current->goes_on_while_paused())) || unit.action) return Progress::rests;
  if (unit.has(status::melds)) unit.visible_until = world.now() + to_time(unit.stats.bonuses.fade_time);
  if (unit.combat.target) return pursue(world, unit);
  const Progress progress = current ? current->update(world, unit) : Progress::rests;
  if (progress != Progress::done) return progress;
  // An event that it published may have given another order.
  if (unit.activities.empty() || unit.activities.front() != current) return Progress::rests;
  unit.activities.erase(unit.activities.begin());
  if (!unit.activities.empty()) {
    unit.activities.front()->start(world, unit);
  } else if (!current->goes_on_while_paused()) {
    end_order(world, unit);
  }
  return Progress::rests;
}

}  // namespace lode::wc3
