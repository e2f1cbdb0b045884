#pragma once

#include "wc3/sim/spells/mechanisms.hpp"

namespace lode::wc3::spells {

/// An effect that calls `act(spell, target)`, unless the spell has no living target.
template <class Act>
Effect at_victim(Act act) {
  return [act = std::move(act)](const Spell& spell) {
    if (Unit* victim = spell.victim()) act(spell, *victim);
  };
}

/// The same for `act(spell, caster, target)`, which needs both alive.
template <class Act>
Effect between(Act act) {
  return at_victim([act = std::move(act)](const Spell& spell, Unit& victim) {
    if (Unit* caster = spell.caster()) act(spell, *caster, victim);
  });
}

/// The same for `act(spell, caster)`.
template <class Act>
Effect by_caster(Act act) {
  return [act = std::move(act)](const Spell& spell) {
    if (Unit* caster = spell.caster()) act(spell, *caster);
  };
}

}  // namespace lode::wc3::spells
