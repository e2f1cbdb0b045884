#include "wc3/sim/acquire.hpp"

#include <tuple>

#include "wc3/sim/attack.hpp"

namespace lode::wc3 {
namespace {

bool chooses_targets(const Unit& unit) {
  const OrderKind order = unit.order.kind;
  return unit.can_act() && unit.stats.is_armed() && !unit.has(status::holds_fire) &&
         (order == OrderKind::none || order == OrderKind::hold || order == OrderKind::attack_move ||
          order == OrderKind::patrol);
}

bool would_fight(World& world, const Unit& unit, const Unit& enemy) {
  const Attack* attack = world.players.is_enemy(unit.owner, enemy.owner) ? weapon_for(world, unit, enemy) : nullptr;
  if (attack == nullptr || !can_engage(unit, enemy, *attack)) return false;
  return is_in_range(unit, enemy, *attack) ||
         can_get_near(world, unit, enemy.position, unit.stats.radius + enemy.stats.radius + attack->range);
}

enum class Threat : std::uint8_t { attacks_it, attacks_its_side, none };

Threat threat_to(const World& world, const Unit& unit, const Unit& enemy) {
  const Unit* victim = world.find(enemy.combat.target);
  if (victim == nullptr) return Threat::none;
  if (victim == &unit) return Threat::attacks_it;
  return world.players.is_enemy(unit.owner, victim->owner) ? Threat::none : Threat::attacks_its_side;
}

template <class Rank>
Unit* best_enemy(World& world, const Unit& unit, Rank first_rank) {
  const auto rank = [&](const Unit& enemy) {
    return std::tuple(first_rank(enemy), enemy.type->is_building(), squared_distance(unit.position, enemy.position),
                      enemy.position.y, enemy.position.x, enemy.id.slot);
  };
  Unit* best = nullptr;
  decltype(rank(unit)) best_rank;
  const float reach = unit.stats.acquire_range + unit.stats.radius + world.neighbours.largest_radius();
  world.neighbours.for_each(unit.position, reach, world.players.enemies_of(unit.owner), [&](Unit& enemy) {
    const auto enemy_rank = rank(enemy);
    if (best != nullptr && best_rank < enemy_rank) return;
    if (gap_between(unit, enemy) > unit.stats.acquire_range || !would_fight(world, unit, enemy)) return;
    best = &enemy;
    best_rank = enemy_rank;
  });
  return best;
}

/// A nearer enemy to attack instead. Null if the nearest is `target`, or is a building while `target` is not.
Unit* nearer_enemy(World& world, const Unit& unit, const Unit& target) {
  Unit* nearest = best_enemy(world, unit, [](const Unit& /*enemy*/) { return 0; });
  return nearest == nullptr || nearest == &target || (nearest->type->is_building() && !target.type->is_building())
             ? nullptr
             : nearest;
}

/// A unit does not walk past an enemy that it could strike, to reach one that it chose earlier.
void reconsider(World& world, Unit& unit) {
  const Unit* target = world.find(unit.combat.target);
  const Attack* attack = target != nullptr ? weapon_for(world, unit, *target) : nullptr;
  if (attack == nullptr || unit.action || is_in_range(unit, *target, *attack)) return;
  Unit* nearest = nearer_enemy(world, unit, *target);
  if (nearest != nullptr && is_in_range(unit, *nearest, *weapon_for(world, unit, *nearest)))
    switch_target(world, unit, *nearest);
}

void look_around(World& world, Unit& unit) {
  if (!chooses_targets(unit)) return;
  if (unit.combat.target) return reconsider(world, unit);
  if (look_for_target(world, unit)) return;
  world.is_still() ? world.make_dormant(unit) : keep_watch(world, unit);
}

void turn_on(World& world, Unit& unit, Unit& attacker) {
  if (chooses_targets(unit) && !unit.combat.target && would_fight(world, unit, attacker)) engage(world, unit, attacker);
}

}  // namespace

bool is_in_range(const Unit& unit, const Unit& target, const Attack& attack) {
  const float gap = gap_between(unit, target);
  return gap <= attack.range && (unit.stats.min_range == 0 || gap >= unit.stats.min_range);
}

bool can_engage(const Unit& unit, const Unit& target, const Attack& attack) {
  if (is_in_range(unit, target, attack)) return true;
  return unit.can_move() && unit.order.kind != OrderKind::hold && gap_between(unit, target) > attack.range;
}

bool is_guard(const World& world, const Unit& unit) {
  return unit.owner == world.players.neutral_hostile() && unit.order.kind == OrderKind::none;
}

Time next_look(const World& world, const Unit& unit) {
  return world.now() + kLookPeriod - (world.now() + kLookPeriod - unit.combat.look_phase) % kLookPeriod;
}

void keep_watch(World& world, Unit& unit) {
  if (!unit.look && chooses_targets(unit)) world.set_alarm<&Unit::look, look_around>(unit, next_look(world, unit));
}

bool look_for_target(World& world, Unit& unit) {
  if (!chooses_targets(unit)) return false;
  Unit* enemy = best_enemy(world, unit, [&](const Unit& other) { return threat_to(world, unit, other); });
  if (enemy != nullptr) engage(world, unit, *enemy);
  return enemy != nullptr;
}

void turn_to_nearest(World& world, Unit& unit) {
  const Unit* target = world.find(unit.combat.target);
  Unit* nearest = target != nullptr && chooses_targets(unit) ? nearer_enemy(world, unit, *target) : nullptr;
  if (nearest != nullptr) switch_target(world, unit, *nearest);
}

void answer_attack(World& world, Unit& victim, Unit& attacker) {
  if (!world.players.is_enemy(victim.owner, attacker.owner)) return;
  victim.combat.last_disturbed = world.now();
  turn_on(world, victim, attacker);
  if (world.now() < victim.combat.next_call_for_help) return;
  victim.combat.next_call_for_help = world.now() + kLookPeriod;
  const bool is_creep = victim.owner == world.players.neutral_hostile();
  const float earshot =
      std::max(0.0F, is_creep ? world.constants().creep_call_for_help : world.constants().call_for_help);
  world.neighbours.for_each(victim.position, earshot, world.players.granted(victim.owner, Alliance::help_request),
                            [&](Unit& ally) {
                              if (ally.order.kind == OrderKind::none &&
                                  world.players.grants(ally.owner, victim.owner, Alliance::help_response))
                                turn_on(world, ally, attacker);
                            });
}

}  // namespace lode::wc3
