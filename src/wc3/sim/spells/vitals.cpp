// Effects on life and mana.
#include "wc3/sim/vitals.hpp"

#include "wc3/sim/casting.hpp"
#include "wc3/sim/spells/at_victim.hpp"

namespace lode::wc3::spells {
namespace {

float life_of(const Spell& spell, const Unit& unit) { return unit.life.at(spell.world->now()); }
float mana_of(const Spell& spell, const Unit& unit) { return unit.mana.at(spell.world->now()); }

/// Returns how much it got.
float take_mana(const Spell& spell, Unit& unit, float most) {
  const float taken = std::min(most, mana_of(spell, unit));
  if (taken != 0) heal(*spell.world, unit, spell.source.unit, 0, -taken);
  return taken;
}

float deal(const Spell& spell, Unit& victim, float amount) {
  return strike(*spell.world, victim, spell_hit(amount, spell.source, spell.rank.rule->element));
}

}  // namespace

Effect hurt(const Harm& harm) {
  return at_victim([=](const Spell& spell, Unit& victim) {
    float amount = spell[harm.amount] * spell.scale * (harm.is_share_of_life ? victim.stats.max_life : 1);
    if (victim.type->is_building()) amount *= spell[harm.on_buildings];
    if (spell[harm.kills] == 0) amount = std::min(amount, std::max(life_of(spell, victim) - 1, 0.0F));
    strike(*spell.world, victim, spell_hit(amount, spell.source, harm.type.value_or(spell.rank.rule->element)));
  });
}

Effect restore(Number life, Number mana, Number on_buildings) {
  return at_victim([=](const Spell& spell, Unit& unit) {
    const float factor = (unit.type->is_building() ? spell[on_buildings] : 1) *
                         (unit.has(status::ethereal) ? spell.world->constants().ethereal_heal_bonus : 1);
    heal(*spell.world, unit, spell.source.unit, spell[life] * spell.scale * factor, spell[mana] * spell.scale);
  });
}

Effect burn_mana(const ByTarget& most, const ByTarget& damage_for_each) {
  return at_victim([=](const Spell& spell, Unit& victim) {
    if (const float burnt = take_mana(spell, victim, spell[most]); burnt > 0)
      deal(spell, victim, burnt * spell[damage_for_each]);
  });
}

Effect drain(const Drain& drain) {
  return between([=](const Spell& spell, Unit& caster, Unit& target) {
    const bool takes = spell.is_enemy(target);
    Unit& giver = takes ? target : caster;
    if (gap_between(caster, target) > spell[column::Area]) return finish_channel(spell);
    const float mana = take_mana(spell, giver, spell[takes ? drain.mana : drain.mana_given]);
    const float wanted = spell[takes ? drain.life : drain.life_given];
    const float life = wanted > 0 ? deal(spell, giver, wanted) : 0;
    heal(*spell.world, takes ? caster : target, caster.id, life, mana);
    if (life == 0 && mana == 0) finish_channel(spell);
  });
}

Effect absorb_mana(Number most) {
  return between([=](const Spell& spell, Unit& caster, Unit& target) {
    const float room = caster.stats.max_mana - mana_of(spell, caster);
    heal(*spell.world, caster, caster.id, 0, take_mana(spell, target, std::min(spell[most], room)));
  });
}

Effect feed_on(Number as_life, Number as_mana) {
  return between([=](const Spell& spell, Unit& caster, Unit& target) {
    const float life = life_of(spell, target);
    heal(*spell.world, caster, caster.id, life * spell[as_life], life * spell[as_mana]);
  });
}

Effect replenish(Number cost_of_life, Number cost_of_mana) {
  return between([=](const Spell& spell, Unit& well, Unit& drinker) {
    const float for_life = spell[cost_of_life], for_mana = spell[cost_of_mana], held = mana_of(spell, well);
    const float life_wanted = (drinker.stats.max_life - life_of(spell, drinker)) * for_life;
    const float mana_wanted = (drinker.stats.max_mana - mana_of(spell, drinker)) * for_mana;
    // What one half does not need goes to the other.
    const float on_life = std::min(life_wanted, std::max(held / 2, held - mana_wanted));
    const float on_mana = std::min(mana_wanted, held - on_life);
    take_mana(spell, well, on_life + on_mana);
    heal(*spell.world, drinker, well.id, for_life > 0 ? on_life / for_life : 0, for_mana > 0 ? on_mana / for_mana : 0);
  });
}

Effect slay(bool leaves_corpse) {
  return at_victim([=](const Spell& spell, Unit& victim) {
    victim.explodes |= !leaves_corpse;
    kill(*spell.world, victim, spell.source);
  });
}

}  // namespace lode::wc3::spells
