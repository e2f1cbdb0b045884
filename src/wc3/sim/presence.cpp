#include "wc3/sim/presence.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/autocast.hpp"
#include "wc3/sim/collision.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/harvest.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/production/construction.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

/// On a map a building blocks by its footprint alone. On open ground it has none, and is a circle.
CollisionLayer layer_of(const World& world, const Unit& unit) {
  const bool is_solid = unit.type->is_building() ? !world.ground : unit.mover.mask != 0;
  if (!is_solid || unit.stats.radius == 0 || unit.has(status::locust | status::passes_units))
    return CollisionLayer::none;
  return unit.mover.mask == blocks::kFlying ? CollisionLayer::air : CollisionLayer::ground;
}

void fit_in(World& world, Unit& unit, Point position);

void clear_building_site(World& world, const Unit& building) {
  const CellBox box = building.footprint.box();
  const float reach = kCellSize * static_cast<float>(box.high.x - box.low.x + box.high.y - box.low.y) / 2 +
                      3 * world.neighbours.largest_body() + 2 * kCellSize;
  for (const UnitId id : world.neighbours.within(building.position, reach)) {
    Unit& other = *world.find(id);
    if (!other.type->is_building() && !world.ground->navigator.is_pathable(other.position, other.mover))
      fit_in(world, other, other.position);
  }
}

void take_place(World& world, Unit& unit, Point position) {
  if (!world.ground || !unit.type->is_building()) {
    unit.position = free_place(world, unit, in_world(position));
    return;
  }
  unit.footprint = world.ground->bake(*unit.type->rows, in_world(position), unit.placed_facing);
  unit.position = unit.footprint.centre();
  clear_building_site(world, unit);
}

void lift_footprint(World& world, Unit& unit) {
  if (!unit.footprint.box().is_empty()) world.ground->navigator.remove(std::exchange(unit.footprint, {}));
}

void note_move(World& world, Unit& unit) {
  world.neighbours.moved(unit);
  refresh_regeneration(world, unit);
  world.activate(unit);
  rouse_attackers(world, unit);
}

void fit_in(World& world, Unit& unit, Point position) {
  if (!unit.is_alive() || unit.is_hidden) {
    unit.position = in_world(position);
    return;
  }
  lift_footprint(world, unit);
  take_place(world, unit, position);
  halt(unit);
  note_move(world, unit);
}

}  // namespace

void refit(World& world, Unit& unit) {
  const bool is_ghost = unit.type->is_building() || unit.has(status::no_pathing);
  unit.mover = Mover::of(is_ghost ? MoveType::none : unit.type->rows->data.move_type, is_ghost ? 0 : unit.stats.radius,
                         world.constants().rules);
  unit.layer = layer_of(world, unit);
  if (world.ground && !unit.type->is_building()) unit.open_cells = &world.ground->navigator.open_cells(unit.mover).rows;
  halt(unit);
}

UnitType& own_type(Unit& unit) {
  if (!unit.own_type) unit.type = (unit.own_type = std::make_shared<UnitType>(*unit.type)).get();
  return *unit.own_type;
}

UnitRows& own_rows(Unit& unit) {
  UnitType& type = own_type(unit);
  if (!type.own_rows) type.rows = (type.own_rows = std::make_shared<UnitRows>(*type.rows)).get();
  return *type.own_rows;
}

void enter_world(World& world, Unit& unit, Point position) {
  refit(world, unit);
  unit.position = unit.home = in_world(position);
  count_food(world, unit);
  if (unit.is_hidden) return;
  take_place(world, unit, position);
  unit.home = unit.position;
  world.neighbours.add(unit);
  refresh_regeneration(world, unit);
  keep_watch(world, unit);
  watch_for_casts(world, unit);
  world.stir();
}

void leave_world(World& world, Unit& unit) {
  abandon_order(world, unit);
  unit.queued_commands.clear();
  world.neighbours.remove(unit);
  lift_footprint(world, unit);
  count_food(world, unit);
  world.cancel(unit.action);
  world.cancel(unit.look);
  empty_mine(world, unit);
  release_attackers(world, unit);
}

void count_food(World& world, Unit& unit) {
  const auto add = [&](const Rations& rations, std::int64_t sign) {
    world.players[rations.player].food_used += sign * rations.used;
    world.players[rations.player].food_made += sign * rations.made;
  };
  if (unit.rations) add(*unit.rations, -1);
  unit.rations.reset();
  // A dead hero still uses food.
  const bool is_counted =
      unit.is_alive() || (unit.condition == Condition::dead && (unit.is_hero() || unit.is_coming_back));
  if (!is_counted || !unit.uses_food || unit.has(status::illusion)) return;
  const UnitBalance& balance = unit.type->rows->balance;
  unit.rations = {unit.owner, balance.food_used, unit.has(status::unfinished) ? 0 : balance.food_made};
  add(*unit.rations, 1);
}

void stand_anew(World& world, Unit& unit) {
  if (!unit.is_alive() || unit.is_hidden) return;
  // Its size may have changed.
  world.neighbours.add(unit);
  fit_in(world, unit, unit.position);
}

void show_at(World& world, Unit& unit, Point position) {
  unit.position = in_world(position);
  set_hidden(world, unit, false);
  world.events.publish(Displaced{unit.id}, unit.owner);
}

void teleport(World& world, Unit& unit, Point position) {
  fit_in(world, unit, position);
  world.events.publish(Displaced{unit.id}, unit.owner);
}

void displace(World& world, Unit& unit, Point position) {
  unit.position = in_world(position);
  if (unit.is_alive()) note_move(world, unit);
  world.events.publish(Displaced{unit.id}, unit.owner);
}

void reposition(World& world, Unit& unit, Point position) {
  issue(world, unit, {order_id::kStop});
  if (unit.condition == Condition::removed) return;
  fit_in(world, unit, position);
  unit.home = unit.position;
  world.events.publish(Displaced{unit.id}, unit.owner);
}

void set_owner(World& world, Unit& unit, PlayerId owner) {
  if (unit.owner == owner) return;
  const PlayerId former = std::exchange(unit.owner, owner);
  const std::vector<Job> jobs = drop_jobs(world, unit);
  if (unit.is_alive()) leave_world(world, unit);
  grant_upgrades(world, unit);
  refresh_stats(world, unit);
  count_food(world, unit);
  if (unit.is_alive()) enter_world(world, unit, unit.position);
  refresh_abilities(world, unit);
  for (const Job& job : jobs) refund(world, job.payment, 1);
  return_deposit(world, unit);
  if (unit.condition != Condition::removed) world.events.publish(ChangedOwner{unit.id, former}, unit.owner);
}

void set_hidden(World& world, Unit& unit, bool is_hidden) {
  if (unit.work.place == Work::Place::inside) give_order(world, unit, {});
  unit.is_tucked_away = false;
  if (std::exchange(unit.is_hidden, is_hidden) == is_hidden || !unit.is_alive()) return;
  if (is_hidden) return leave_world(world, unit);
  enter_world(world, unit, unit.position);
  take_up_order(world, unit);
}

void tuck_away(World& world, Unit& unit) {
  set_hidden(world, unit, true);
  unit.is_tucked_away = true;
}

float facing_of(const Unit& unit) {
  const double degrees = rounded(angle_of(unit.facing.x, unit.facing.y) / to_radians(1) + 360);
  return static_cast<float>(degrees >= 360 ? degrees - 360 : degrees);
}

void set_fly_height(const World& world, Unit& unit, float height, float rate) {
  const float to = bounded(height);
  const float from = rate > 0 ? unit.fly_height.at(world.now()) : to;
  unit.fly_height = {from, bounded(to < from ? -rate : rate), std::min(from, to), std::max(from, to), world.now()};
}

float height_of(const World& world, const Unit& unit) {
  const float above = unit.fly_height.at(world.now());
  if (!world.ground) return above;
  const Navigator& navigator = world.ground->navigator;
  const MoveType type = unit.type->rows->data.move_type;
  const bool is_deep = (navigator.grid().at(navigator.lattice().cell_at(unit.position)) & blocks::kWalking) != 0;
  const bool is_on_water = type == MoveType::fly || type == MoveType::hover || type == MoveType::floating ||
                           (type == MoveType::amph && is_deep);
  const Landscape& landscape = world.ground->landscape();
  return above + (is_on_water ? landscape.surface_height(unit.position) : landscape.ground_height(unit.position));
}

void set_animation_tags(Unit& unit, std::string_view tags, bool is_added) {
  for (const std::string_view tag : split(tags, ", ")) {
    std::erase(unit.animation_tags, lower(tag));
    if (is_added) unit.animation_tags.push_back(lower(tag));
  }
}

}  // namespace lode::wc3
