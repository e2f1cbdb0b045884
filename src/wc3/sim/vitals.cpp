#include "wc3/sim/vitals.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/casting.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/production/construction.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/stealth.hpp"

namespace lode::wc3 {
namespace {

Stats current_stats(const World& world, const Unit& unit, Modifier total) {
  constexpr Statuses kUnarmed = status::disarmed | status::ethereal | status::polymorphed | status::unfinished;
  Stats stats = compute_stats(world.constants(), *unit.type, unit.level, total.bonuses);
  for (Attack& attack : stats.attacks) {
    if ((total.statuses & (kUnarmed | (attack.is_ranged() ? status::no_ranged : status::no_melee))) != 0)
      attack.targets = {};
  }
  if ((total.statuses & status::night_sight) != 0) stats.sight_night = std::max(stats.sight_night, stats.sight_day);
  if ((total.statuses & status::immobile) != 0) stats.speed = 0;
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
  if (unit.life.rate >= 0) return world.cancel(unit.drain);
  world.set_alarm<&Unit::drain, die_of_drain>(
      unit, world.now() + to_time((unit.life.at(world.now()) - kDeathLife) / -double{unit.life.rate}));
}

/// Scales `value` as its maximum goes from `from` to `to`.
float in_proportion(float value, float from, float to) {
  return from > 0 && from != to ? to_float(double{value} * to / from) : value;
}

void act_on_statuses(World& world, Unit& unit, Statuses before) {
  const Statuses changed = before ^ unit.statuses;
  if ((changed & (status::locust | status::no_pathing | status::passes_units)) != 0) refit(world, unit);
  if (!unit.is_alive()) return;
  constexpr Statuses kChangesWhoCanHitIt = status::invulnerable | status::locust | status::invisible |
                                           status::ethereal | status::spell_immune | status::snared;
  if ((changed & kChangesWhoCanHitIt) != 0) {
    rouse_attackers(world, unit);
    world.stir();
  }
  const auto has_flipped = [&](Statuses any) { return ((before & any) != 0) != unit.has(any); };
  if (has_flipped(status::paused | status::held)) {
    refresh_buff_timers(world, unit);
    pace_job(world, unit);
  }
  if (has_flipped(status::paused | status::held | status::stunned)) return take_up_order(world, unit);
  const Ability* cast = unit.order.kind == OrderKind::cast ? ability_numbered(unit, unit.order.ability) : nullptr;
  if (cast != nullptr && is_silenced(unit, *cast)) take_up_order(world, unit);
}

}  // namespace

void start_vitals(World& world, Unit& unit) {
  const Modifier total = unit.modifiers.total();
  unit.stats = current_stats(world, unit, total);
  unit.statuses = total.statuses;
  unit.visible_until = world.now() + to_time(unit.stats.bonuses.fade_time);
  note_detector(world, unit);
  unit.life = {.value = unit.stats.max_life, .high = unit.stats.max_life, .since = world.now()};
  unit.mana = {.high = unit.stats.max_mana};
  unit.mana.set(world.now(), unit.is_hero() ? unit.stats.max_mana : unit.type->rows->balance.initial_mana);
}

void refresh_stats(World& world, Unit& unit) {
  const Time now = world.now();
  const Modifier total = unit.modifiers.total();
  const Stats before = std::exchange(unit.stats, current_stats(world, unit, total));
  unit.revealed_to = total.revealed_to;
  if (unit.stats.bonuses.detection > before.bonuses.detection) note_detector(world, unit);
  if (unit.stats.bonuses.fade_time > before.bonuses.fade_time)
    unit.visible_until = now + to_time(unit.stats.bonuses.fade_time);
  act_on_statuses(world, unit, std::exchange(unit.statuses, total.statuses));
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
  const bool is_site = unit.has(status::unfinished);
  const bool rests = is_site || (unit.has(status::night_well) && !world.daylight().is_night(now));
  if (const float mana_rate = rests ? 0 : unit.stats.mana_regen; unit.mana.rate != mana_rate) {
    unit.mana.set(now, unit.mana.at(now));
    unit.mana.rate = mana_rate;
  }
  const float rate = is_site ? growth_of_site(unit)
                             : unit.stats.life_regen + (regenerates_now(world, unit) ? unit.stats.typed_life_regen : 0);
  if (unit.life.rate == rate) return;
  unit.life.set(now, unit.life.at(now));
  unit.life.rate = rate;
  foresee_drain(world, unit);
}

ModifierToken grant(World& world, Unit& unit, const Modifier& modifier) {
  ModifierToken token{};
  unit.modifiers.set(token, modifier);
  refresh_stats(world, unit);
  return token;
}

void revoke(World& world, Unit& unit, ModifierToken& token) {
  unit.modifiers.set(token, {});
  refresh_stats(world, unit);
}

void add_lasting_bonuses(World& world, Unit& unit, const Bonuses& bonuses) {
  unit.modifiers.change(unit.lasting_token, [&](Modifier& lasting) { lasting.bonuses += bonuses; });
  refresh_stats(world, unit);
}

void set_status(World& world, Unit& unit, Statuses which, bool is_on) {
  unit.modifiers.change(unit.lasting_token, [&](Modifier& lasting) {
    lasting.statuses = is_on ? lasting.statuses | which : lasting.statuses & ~which;
  });
  refresh_stats(world, unit);
}

void set_invulnerable(World& world, Unit& unit, bool is_invulnerable) {
  set_status(world, unit, status::invulnerable, is_invulnerable);
  const auto ability =
      std::ranges::find_if(unit.abilities, [](const Ability& each) { return each.data->code == Rawcode("Avul"); });
  if (!is_invulnerable && ability != unit.abilities.end()) remove_ability(world, unit, ability->data->id);
}

void set_life(World& world, Unit& unit, float life) {
  if (!unit.is_alive()) return;
  if (!(life > kDeathLife)) return kill(world, unit);
  unit.life.set(world.now(), life);
  foresee_drain(world, unit);
}

void heal(World& world, Unit& unit, UnitId healer, float life, float mana) {
  if (!unit.is_alive()) return;
  const float had = unit.life.at(world.now()), held = unit.mana.at(world.now());
  set_mana(world, unit, held + mana);
  set_life(world, unit, had + life);
  world.events.publish(Healed{unit.id, healer, unit.life.at(world.now()) - had, unit.mana.at(world.now()) - held},
                       unit.owner);
}

void set_mana(const World& world, Unit& unit, float mana) {
  if (unit.is_alive()) unit.mana.set(world.now(), mana);
}

}  // namespace lode::wc3
