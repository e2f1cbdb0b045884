// Whom a spell may be aimed at, and whom it reaches.
#pragma once

#include <vector>

#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

/// An ultimate can be aimed at a unit that is immune to spells, and cannot be dispelled.
bool is_ultimate(const AbilityData& ability);
/// Whether the unit is immune to spells of this one's nature.
bool shrugs_off(const Unit& unit, const Rank& rank);
/// Whether the spell's list of targets admits the unit, and the unit is not immune to it.
bool can_affect(const Spell& spell, const Unit& unit);

/// The living units that the spell can affect, and that are closer than `radius` plus their own collision size.
/// The nearest come first.
std::vector<UnitId> units_in_reach(const Spell& spell, Point centre, float radius);
/// The same for corpses that can be raised.
std::vector<UnitId> corpses_in_reach(const Spell& spell, Point centre, float radius);
/// The living trees in a circle, the nearest first.
std::vector<Destructable*> trees_in_reach(World& world, Point centre, float radius);

}  // namespace lode::wc3
