// Invisibility and detection. The fog of war is in vision.hpp.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Whether it has faded from sight, for those who do not detect it.
bool is_invisible(const World& world, const Unit& unit);
/// Whether a detector of the player's, or of one who shares vision with the player, has it in range.
bool is_detected(const World& world, const Unit& unit, PlayerId player);
/// False only for an invisible unit of which the player knows nothing.
bool can_perceive(const World& world, PlayerId player, const Unit& unit);

/// An attack or a cast ends an invisibility, or shows the unit until it has faded again.
void give_itself_away(World& world, Unit& unit);
/// Call this after a unit's stats have changed.
void note_detector(World& world, const Unit& unit);

}  // namespace lode::wc3
