#include "wc3/sim/movement.hpp"

#include "wc3/sim/attack.hpp"

namespace lode::wc3 {
namespace {

void step_towards(World& world, Unit& unit, Point goal) {
  if (world.now() < unit.combat.backswing_end) return;
  const Point heading = normalised(goal - unit.position, unit.facing);
  const bool may_move = dot(unit.facing, heading) >= unit.stats.window_cosine;
  turn_towards(unit, heading);
  if (!may_move) return;
  unit.position = unit.position + heading * std::min(unit.stats.speed * kUpdateSeconds, distance(unit.position, goal));
  world.neighbours.moved(unit);
  if (!std::exchange(unit.is_moving, true)) rouse_attackers(world, unit);
}

}  // namespace

void turn_towards(Unit& unit, Point direction) {
  const Point turn = cross(unit.facing, direction) >= 0 ? unit.stats.turn : mirrored(unit.stats.turn);
  unit.facing = dot(unit.facing, direction) >= turn.x ? direction : normalised(turned(unit.facing, turn), direction);
}

Walk walk_to(World& world, Unit& unit, Point goal) {
  if (distance(unit.position, goal) <= kCloseEnough || !unit.can_move()) return Walk::over;
  step_towards(world, unit, goal);
  return Walk::under_way;
}

void walk_after(World& world, Unit& unit, const Unit& target) { step_towards(world, unit, target.position); }

void halt(Unit& unit) { unit.is_moving = false; }

}  // namespace lode::wc3
