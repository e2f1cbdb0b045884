// Spells that a unit casts by itself: its autocast, a creep's spells, and all of them in a duel.
#pragma once

#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

/// Only one ability of a unit is switched on at a time.
void set_autocast(World& world, Unit& unit, const Ability& ability, bool is_on);
/// Has the unit consider its spells each `kLookPeriod`, for as long as it has any that it may cast unasked.
void watch_for_casts(World& world, Unit& unit);

}  // namespace lode::wc3
