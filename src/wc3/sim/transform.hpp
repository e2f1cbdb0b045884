// A unit that becomes another type, by a morph or an upgrade in place.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// It keeps its id, its order, its buffs and its shares of life and mana. Does nothing if only one of the two types is
/// a hero.
void change_type(World& world, Unit& unit, const UnitType& type);
/// Call this after changing the unit's own rows in a way that changes what it is: a building, a flyer.
void take_shape(World& world, Unit& unit);

}  // namespace lode::wc3
