// What sort of unit a unit is, and the sorts that a script can add or take away.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// As the game numbers them.
enum class UnitClass : std::uint8_t {
  hero,
  dead,
  structure,
  flying,
  ground,
  attacks_flying,
  attacks_ground,
  melee,
  ranged,
  giant,
  summoned,
  stunned,
  plagued,
  snared,
  undead,
  mechanical,
  peon,
  sapper,
  town_hall,
  ancient,
  tauren,
  poisoned,
  polymorphed,
  sleeping,
  resistant,
  ethereal,
  spell_immune,
  count = 32,
};

bool is_of_class(const UnitType& type, UnitClass which);
bool is_of_class(const Unit& unit, UnitClass which);
/// Returns whether that changed anything. The classes before `giant` follow from the unit, and cannot be changed.
bool classify(Unit& unit, UnitClass which, bool is_member);

}  // namespace lode::wc3
