#include "wc3/sim/vitals.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/presence.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kDecays = 2;

Stats current_stats(const World& world, const Unit& unit) {
  Bonuses bonuses = unit.type->abilities.bonuses;
  bonuses += unit.own_bonuses;
  for (const Item* item : unit.inventory) {
    if (item != nullptr) bonuses += item->type->abilities.bonuses;
  }
  for (const auto& [upgrade, level] : world.players[unit.owner].upgrades) {
    if (unit.type->takes(*upgrade)) bonuses += upgrade->bonuses(level);
  }
  Stats stats = compute_stats(world.constants(), *unit.type, unit.level, bonuses);
  stats.max_life = std::max(1.0F, bounded(stats.max_life * world.players[unit.owner].life_handicap));
  return stats;
}

bool regenerates_now(const World& world, const Unit& unit) {
  switch (unit.type->rows->balance.regen_type) {
    case RegenType::always:
      return true;
    case RegenType::blight:
      return world.is_blighted(unit.position);
    case RegenType::day:
      return !world.daylight().is_night(world.now());
    case RegenType::night:
      return world.daylight().is_night(world.now());
    case RegenType::none:
      break;
  }
  return false;
}

void die_of_drain(World& world, Unit& unit) { kill(world, unit); }

void foresee_drain(World& world, Unit& unit) {
  if (unit.life.rate >= 0) return unit.drain.clear();
  world.set_alarm<&Unit::drain, die_of_drain>(
      unit, world.now() + to_time((unit.life.at(world.now()) - kDeathLife) / -double{unit.life.rate}));
}

void decay_away(World& world, Unit& unit) { world.remove(unit); }

double time_to_decay(const Constants& constants, const UnitType& type) {
  const double dying = type.rows->data.death_time;
  if (type.is_building()) return dying + constants.structure_decay_time;
  return (type.rows->data.death_type & kDecays) != 0 ? dying + constants.flesh_decay_time + constants.bone_decay_time
                                                     : dying;
}

/// Scales `value` as its maximum goes from `from` to `to`.
float in_proportion(float value, float from, float to) {
  return from > 0 && from != to ? to_float(double{value} * to / from) : value;
}

}  // namespace

void start_vitals(World& world, Unit& unit) {
  unit.stats = current_stats(world, unit);
  unit.life = {.value = unit.stats.max_life, .high = unit.stats.max_life, .since = world.now()};
  unit.mana = {.high = unit.stats.max_mana};
  unit.mana.set(world.now(), unit.is_hero() ? unit.stats.max_mana : unit.type->rows->balance.initial_mana);
}

void refresh_stats(World& world, Unit& unit) {
  const Time now = world.now();
  const Stats before = std::exchange(unit.stats, current_stats(world, unit));
  const Stats& after = unit.stats;
  const float life_change = after.life_from_strength - before.life_from_strength;
  const float mana_change = after.mana_from_intelligence - before.mana_from_intelligence;
  const float life = life_after_strength_change(unit.life.at(now), life_change);
  const float mana = unit.mana.at(now) + mana_change;
  unit.life.high = after.max_life;
  unit.mana.high = after.max_mana;
  if (!unit.is_alive()) return;
  unit.life.set(now,
                std::max(in_proportion(life, before.max_life + life_change, after.max_life), std::min(life, 1.0F)));
  unit.mana.set(now, in_proportion(mana, before.max_mana + mana_change, after.max_mana));
  refresh_regeneration(world, unit);
  foresee_drain(world, unit);
  keep_watch(world, unit);
}

void refresh_regeneration(World& world, Unit& unit) {
  const Time now = world.now();
  if (unit.mana.rate != unit.stats.mana_regen) {
    unit.mana.set(now, unit.mana.at(now));
    unit.mana.rate = unit.stats.mana_regen;
  }
  const float rate = unit.stats.life_regen + (regenerates_now(world, unit) ? unit.stats.typed_life_regen : 0);
  if (unit.life.rate == rate) return;
  unit.life.set(now, unit.life.at(now));
  unit.life.rate = rate;
  foresee_drain(world, unit);
}

void set_upgrade_level(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t level) {
  auto& upgrades = world.players[player].upgrades;
  std::erase_if(upgrades, [&](const auto& entry) { return entry.first == &upgrade; });
  if (level > 0) upgrades.emplace_back(&upgrade, std::min(level, upgrade.max_level));
  world.for_each_unit([&](Unit& unit) {
    if (unit.owner == player && unit.type->takes(upgrade)) refresh_stats(world, unit);
  });
}

void set_life(World& world, Unit& unit, float life) {
  if (!unit.is_alive()) return;
  if (!(life > kDeathLife)) return kill(world, unit);
  unit.life.set(world.now(), life);
  foresee_drain(world, unit);
}

void set_mana(const World& world, Unit& unit, float mana) {
  if (unit.is_alive()) unit.mana.set(world.now(), mana);
}

void deal_damage(World& world, Unit& victim, const Damage& damage, const Culprit& culprit) {
  if (!victim.is_alive() || victim.is_invulnerable) return;
  const float amount = bounded(damage_taken(world.constants(), damage, victim.stats.defense_type, victim.stats.armor));
  world.events.publish(Damaged{victim.id, culprit.unit, amount}, victim.owner);
  if (!victim.is_alive()) return;
  const float life = victim.life.at(world.now()) - amount;
  if (life <= kDeathLife) return kill(world, victim, culprit);
  set_life(world, victim, life);
  if (Unit* attacker = world.find_alive(culprit.unit)) answer_attack(world, victim, *attacker);
}

void suspend_decay(World& world, Unit& unit, bool is_suspended) {
  unit.decays = !is_suspended;
  if (unit.condition != Condition::dead || unit.is_hero()) return;
  if (is_suspended) return unit.action.clear();
  if (!unit.action.is_set())
    world.set_alarm<&Unit::action, decay_away>(unit,
                                               world.now() + to_time(time_to_decay(world.constants(), *unit.type)));
}

void kill(World& world, Unit& unit, const Culprit& culprit) {
  if (!unit.is_alive()) return;
  unit.condition = Condition::dead;
  unit.life = {.high = unit.stats.max_life};
  unit.mana = {.high = unit.stats.max_mana};
  unit.drain.clear();
  unit.cooldown.clear();
  leave_world(world, unit);
  suspend_decay(world, unit, !unit.decays);
  // Taken first, since an observer may revive, move or give away the unit.
  const auto awards = experience_for_kill(world, unit, culprit);
  world.events.publish(Died{unit.id, culprit.unit}, unit.owner);
  for (const auto& [id, amount] : awards) {
    if (Unit* hero = world.find_alive(id)) add_experience(world, *hero, amount);
  }
}

}  // namespace lode::wc3
