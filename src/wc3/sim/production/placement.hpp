// Where a building may stand, and where what it makes comes out.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Where the building would stand, once it has snapped to the grid.
Point snapped(const World& world, const UnitType& building, Point wanted);
/// The mine on which such a building would stand there. Null if there is none, or the type is built on none.
Unit* mine_under(const World& world, const UnitType& building, Point wanted);
/// The player's own units do not count as in the way, since they step aside.
bool can_place(World& world, const UnitType& building, PlayerId player, Point wanted);
/// A clause for when it cannot.
std::string_view needs_of_site(const UnitType& building);

/// The first free place in rings around the building, from the side that its rally point is on.
Point exit_of(World& world, const Unit& building, const UnitType& newcomer);

}  // namespace lode::wc3
