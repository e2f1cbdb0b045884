#include "wc3/sim/attack.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/autocast.hpp"
#include "wc3/sim/missiles.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/stealth.hpp"

namespace lode::wc3 {
namespace {

/// A unit must face its target within 0.2 radians to swing. This is the cosine of that angle.
constexpr float kAimCosine = 0.98006658F;

bool is_aimed(const Unit& unit, const Unit& target) { return is_facing(unit, target.position); }

/// The weapon to use. Null once the target cannot be hit, or has become a friend that it has no order to attack.
const Attack* weapon_for_target(const World& world, const Unit& unit, const Unit* target) {
  if (target == nullptr || (unit.order.kind != OrderKind::attack && !world.players.is_enemy(unit.owner, target->owner)))
    return nullptr;
  return weapon_for(world, unit, *target);
}

void take_up_pursuit(World& world, Unit& unit) { world.activate(unit); }

void give_up_target(World& world, Unit& unit) {
  disengage(world, unit);
  halt(unit);
  if (unit.order.kind == OrderKind::attack) {
    // The update ends the order and issues the next, which publishes an event and so cannot be done here.
    if (!unit.queued_commands.empty()) return world.activate(unit);
    abandon_order(world, unit);
  }
  if (look_for_target(world, unit)) return;
  if (is_guard(world, unit) && distance(unit.position, unit.home) > kCloseEnough)
    give_order(world, unit, {OrderKind::move, unit.home});
  if (!unit.activities.empty()) world.activate(unit);
  keep_watch(world, unit);
}

void end_cooldown(World& world, Unit& unit);

void reach_damage_point(World& world, Unit& unit) {
  const Attack attack = unit.stats.attacks[unit.combat.weapon];
  Unit* target = world.find_alive(unit.combat.target);
  if (weapon_for_target(world, unit, target) == nullptr) return give_up_target(world, unit);
  const float gap = gap_between(unit, *target);
  if (target->is_moving || gap > attack.range) world.activate(unit);
  if (gap > attack.range + std::max(bounded(attack.row->range_buffer), 0.0F)) return;
  unit.combat.backswing_end = world.now() + to_time(attack.backswing);
  world.set_alarm<&Unit::cooldown, end_cooldown>(unit, unit.combat.swing_start + to_time(attack.cooldown));
  deliver(world, unit, *target, unit.combat.weapon);
}

void swing(World& world, Unit& unit, const Unit& target, const Attack& attack) {
  unit.combat.weapon = static_cast<std::size_t>(&attack - unit.stats.attacks.data());
  unit.combat.swing_start = world.now();
  roll_procs(world, unit, target);
  // Set first, so that an observer's order cancels it like any other.
  world.set_alarm<&Unit::action, reach_damage_point>(unit, world.now() + to_time(attack.damage_point));
  world.events.publish(Attacked{target.id, unit.id}, target.owner);
}

/// The next swing starts from the expiry itself, not from the next update, so the rate of attack never drifts.
void end_cooldown(World& world, Unit& unit) {
  const Unit* target = world.find_alive(unit.combat.target);
  if (target == nullptr || unit.action || !unit.can_act()) return;
  const Attack* attack = weapon_for_target(world, unit, target);
  if (attack == nullptr || !is_in_range(unit, *target, *attack) || !is_aimed(unit, *target))
    return world.activate(unit);
  halt(unit);
  swing(world, unit, *target, *attack);
}

/// Whether a creep has strayed too far, or for too long.
bool must_go_home(const World& world, Unit& unit) {
  const Constants& constants = world.constants();
  const float strayed = distance(unit.position, unit.home);
  if (strayed <= constants.guard_distance) unit.combat.last_disturbed = world.now();
  return strayed > constants.max_guard_distance ||
         world.now() - unit.combat.last_disturbed > to_time(constants.guard_return_time);
}

Progress chase(World& world, Unit& unit, const Unit& target, const Attack& attack) {
  if (is_guard(world, unit) && must_go_home(world, unit)) {
    give_order(world, unit, {OrderKind::move, unit.home});
    return Progress::rests;
  }
  keep_watch(world, unit);
  const float touching = unit.stats.radius + target.stats.radius;
  const float keep_off = touching + std::min(unit.stats.min_range + kShortestRange / 2, attack.range);
  const Walk progress = walk(world, unit, {target.position, touching + attack.range, keep_off});
  if (progress == Walk::under_way) return Progress::goes_on;
  if (progress == Walk::ended && unit.order.kind != OrderKind::attack &&
      !can_get_near(world, unit, target.position, touching + attack.range)) {
    give_up_target(world, unit);
    return Progress::rests;
  }
  turn_to_nearest(world, unit);
  return wait(world, unit);
}

}  // namespace

Traits traits_of(const World& world, const Unit& target, UnitId attacker, PlayerId attacker_owner) {
  if (target.is_hidden || target.has(status::locust)) return 0;
  const bool is_grounded = target.has(status::snared) && (target.type->traits & trait::air) != 0;
  return (target.type->traits ^ (is_grounded ? trait::air | trait::ground : 0U)) |
         (target.id == attacker ? trait::self : world.players.side(attacker_owner, target.owner)) |
         (target.is_alive() ? trait::alive : trait::dead) |
         (target.has(status::invulnerable) ? trait::invulnerable : trait::vulnerable);
}

bool is_facing(const Unit& unit, Point point) {
  return !unit.can_move() || dot(unit.facing, normalised(point - unit.position, unit.facing)) >= kAimCosine;
}

const Attack* weapon_for(const World& world, const Unit& unit, const Unit& target) {
  if (!target.is_alive() || &unit == &target) return nullptr;
  if (target.has(status::invisible | status::melds) && !can_perceive(world, unit.owner, target)) return nullptr;
  const Traits traits = traits_of(world, target, unit.id, unit.owner);
  for (const Attack& attack : unit.stats.attacks) {
    // Magic attacks alone reach the ethereal, and they alone fail on the immune.
    if (attack.targets.admits(traits) &&
        !target.has(attack.row->attack_type == AttackType::magic ? status::spell_immune : status::ethereal))
      return &attack;
  }
  return nullptr;
}

void engage(World& world, Unit& unit, Unit& target) {
  switch_target(world, unit, target);
  const float delay = world.random.reactions.fraction() * world.constants().reaction_delay;
  world.set_alarm<&Unit::action, take_up_pursuit>(unit, world.now() + to_time(delay));
}

void switch_target(World& world, Unit& unit, Unit& target) {
  disengage(world, unit);
  halt(unit);
  world.cancel(unit.action);
  unit.combat.target = target.id;
  target.combat.attackers.push_back(unit.id);
  watch_for_casts(world, unit);
}

void disengage(World& world, Unit& unit) {
  if (!unit.combat.target) return;
  if (Unit* target = world.find(std::exchange(unit.combat.target, {}))) std::erase(target->combat.attackers, unit.id);
  world.cancel(unit.action);
}

Progress pursue(World& world, Unit& unit) {
  const Unit* target = world.find(unit.combat.target);
  const Attack* attack = weapon_for_target(world, unit, target);
  if (attack == nullptr || !can_engage(unit, *target, *attack)) {
    give_up_target(world, unit);
    return Progress::rests;
  }
  if (!is_in_range(unit, *target, *attack)) return chase(world, unit, *target, *attack);
  halt(unit);
  if (unit.can_move()) turn_towards(unit, normalised(target->position - unit.position, unit.facing));
  if (!is_aimed(unit, *target)) return Progress::goes_on;
  if (unit.cooldown) return target->is_moving ? Progress::goes_on : Progress::rests;
  swing(world, unit, *target, *attack);
  return Progress::rests;
}

void interrupt_swing(World& world, Unit& unit) {
  if (!unit.combat.target || !unit.action) return;
  world.cancel(unit.action);
  world.activate(unit);
}

void hasten_attack(World& world, Unit& unit, float former_cooldown) {
  const float cooldown = unit.stats.attacks[unit.combat.weapon].cooldown;
  if (!unit.cooldown || cooldown >= former_cooldown) return;
  const double left = to_seconds(world.time_left(unit.cooldown)) * cooldown / former_cooldown;
  world.set_alarm<&Unit::cooldown, end_cooldown>(unit, world.now() + to_time(left));
}

void rouse_attackers(World& world, const Unit& target) {
  for (const UnitId id : target.combat.attackers) {
    if (Unit* attacker = world.find(id)) world.activate(*attacker);
  }
}

void release_attackers(World& world, Unit& target) {
  for (const UnitId id : std::exchange(target.combat.attackers, {})) {
    if (Unit* attacker = world.find(id)) give_up_target(world, *attacker);
  }
}

}  // namespace lode::wc3
