// What abilities make of an attack: chances, misses, orbs and stolen life. docs/wc3/spells.md has their order.
#pragma once

#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

/// One attack, from its damage point on.
struct Blow {
  struct Rider {
    Spell spell;
    const Strike* strike;
  };

  Hit hit;
  std::vector<Rider> riders{};
  float life_steal = 0;
  bool misses = false;
};

/// Rolls each chance when a swing starts. A swing that is lost wastes what it rolled.
void roll_procs(World& world, Unit& attacker, const Unit& target);
/// Rolls the dice and the chances to miss, and pays for an arrow. `arrow` is one that was cast by order, and is paid
/// for.
Blow make_blow(World& world, Unit& attacker, const Unit& target, std::size_t weapon, const Spell* arrow = nullptr);
/// The dice alone.
Blow plain_blow(World& world, const Unit& attacker, std::size_t weapon);
/// Strikes its chief victim, with all that rides on it.
void land_blow(World& world, Unit& victim, const Blow& blow);

}  // namespace lode::wc3
