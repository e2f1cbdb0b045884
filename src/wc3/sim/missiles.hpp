// How an attack gets from its damage point to its victims, for each weapon type.
#pragma once

#include "wc3/sim/blows.hpp"
#include "wc3/sim/flight.hpp"

namespace lode::wc3 {

/// Rolls the dice now. Armour applies when each victim is hit. `arrow` is as for `make_blow`.
void deliver(World& world, Unit& attacker, Unit& target, std::size_t weapon, const Spell* arrow = nullptr);
/// Sends a blow on its way, as the weapon does.
void launch(World& world, const Unit& attacker, Unit& target, std::size_t weapon, Blow blow);

}  // namespace lode::wc3
