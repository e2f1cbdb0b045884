#include "wc3/sim/blows.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/casting.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

bool is_left_to_chance(const Strike& strike) { return strike.chance.unit.column != AbilityColumn::none; }

/// Among items the earlier slot wins.
std::pair<Orb, std::ptrdiff_t> claim_of(const Unit& unit, const Ability& ability) {
  return {ability.rule->strike.orb, unit.inventory.end() - std::ranges::find(unit.inventory, ability.item)};
}

bool rides_along(World& world, const Unit& attacker, const Ability& ability, const Unit& target) {
  const Strike& strike = ability.rule->strike;
  if (!strike.is_set || !ability.is_working) return false;
  const bool is_wanted = attacker.autocast == ability.serial || world.players[attacker.owner].casts_freely;
  if (strike.orb == Orb::arrow && (!is_wanted || check_caster(world, attacker, ability) != Refusal::none)) return false;
  if (is_left_to_chance(strike)) return std::ranges::count(attacker.combat.procs, ability.serial) > 0;
  return can_affect({world, attacker, ability}, target);
}

std::vector<Blow::Rider> riders_of(World& world, Unit& attacker, const Unit& target, const Spell* arrow) {
  std::vector<Blow::Rider> riders;
  Ability* orb = nullptr;
  for (Ability& ability : attacker.abilities) {
    if (!rides_along(world, attacker, ability, target)) continue;
    if (ability.rule->strike.orb == Orb::none) {
      riders.push_back({Spell(world, attacker, ability).at(target), &ability.rule->strike});
    } else if (orb == nullptr || claim_of(attacker, ability) > claim_of(attacker, *orb)) {
      orb = &ability;
    }
  }
  for (const Buff& buff : attacker.buffs) {
    if (buff.rule != nullptr && buff.rule->strike.is_set && can_affect(*buff.spell, target))
      riders.push_back({buff.spell->at(target), &buff.rule->strike});
  }
  if (arrow != nullptr) riders.push_back({*arrow, &arrow->rank.rule->strike});
  if (arrow != nullptr || orb == nullptr) return riders;
  const Spell& spell =
      riders.emplace_back(Blow::Rider{Spell(world, attacker, *orb).at(target), &orb->rule->strike}).spell;
  if (orb->rule->strike.orb == Orb::arrow) {
    orb->ready_at = world.now() + spell.time(column::Cool);
    set_mana(world, attacker, attacker.mana.at(world.now()) - spell[column::Cost]);
  }
  return riders;
}

bool is_evaded(World& world, const Unit& attacker, const Unit& target) {
  const auto comes_up = [&](float chance) { return chance > 0 && world.random.attacks.fraction() < chance; };
  return comes_up(target.is_paused() || target.has(status::polymorphed) ? 0 : target.stats.bonuses.evasion) ||
         comes_up(attacker.stats.bonuses.miss_chance);
}

}  // namespace

void roll_procs(World& world, Unit& attacker, const Unit& target) {
  attacker.combat.procs.clear();
  for (Ability& ability : attacker.abilities) {
    const Strike& strike = ability.rule->strike;
    if (!strike.is_set || !ability.is_working || !is_left_to_chance(strike)) continue;
    const Spell spell = Spell(world, attacker, ability).at(target);
    if (can_affect(spell, target) && ability.luck.roll(world.random.procs, spell[strike.chance]))
      attacker.combat.procs.push_back(ability.serial);
  }
}

Blow plain_blow(World& world, const Unit& attacker, std::size_t weapon) {
  const Attack& attack = attacker.stats.attacks[weapon];
  const float rolled = attack.base_damage + world.random.attacks.roll(attack.dice, attack.sides);
  return {.hit = {.damage = {std::max(0.0F, bounded(rolled * attacker.stats.bonuses.damage_dealt)),
                             attack.row->attack_type},
                  .source = Culprit::of(attacker),
                  .weapon_sound = attacker.type->weapon_sounds[weapon],
                  .is_attack = true,
                  .is_ranged = attack.is_ranged()},
          .life_steal = attack.is_ranged() ? 0 : attacker.stats.bonuses.melee_life_steal};
}

Blow make_blow(World& world, Unit& attacker, const Unit& target, std::size_t weapon, const Spell* arrow) {
  const Attack& attack = attacker.stats.attacks[weapon];
  Blow blow = plain_blow(world, attacker, weapon);
  float& amount = blow.hit.damage.amount;
  blow.riders = riders_of(world, attacker, target, arrow);
  attacker.combat.procs.clear();
  float multiplier = 0;
  bool is_sure = attack.row->weapon_type == WeaponType::artillery || attack.row->weapon_type == WeaponType::aline;
  for (const auto& [spell, strike] : blow.riders) {
    amount += spell[strike->bonus] * attacker.stats.bonuses.damage_dealt;
    multiplier = std::max(multiplier, spell[strike->multiplier]);
    is_sure |= spell[strike->never_misses] != 0;
  }
  amount = std::max(0.0F, bounded(amount * (multiplier > 0 ? multiplier : 1)));
  blow.misses = !is_sure && is_evaded(world, attacker, target);
  if (attacker.has(status::illusion)) blow.riders.clear();
  return blow;
}

void land_blow(World& world, Unit& victim, const Blow& blow) {
  const auto set_off = [&](Effect Strike::* moment, float dealt) {
    for (const auto& [rider, strike] : blow.riders) {
      if (!(strike->*moment)) continue;
      Spell spell = rider.at(victim);
      spell.struck = victim.id;
      spell.blow = blow.hit.damage;
      spell.dealt = dealt;
      (strike->*moment)(spell);
    }
  };
  if (victim.has(status::invulnerable)) return;
  set_off(&Strike::before_hit, 0);
  const float dealt = victim.is_alive() ? strike(world, victim, blow.hit) : 0;
  Unit* attacker =
      blow.life_steal > 0 && !victim.type->is_building() ? world.find_alive(blow.hit.source.unit) : nullptr;
  if (attacker != nullptr) heal(world, *attacker, attacker->id, dealt * blow.life_steal);
  set_off(&Strike::after_hit, dealt);
}

}  // namespace lode::wc3
