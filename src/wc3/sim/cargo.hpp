// Units inside other units: ships, burrows and entangled mines.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Whether the transport has room for the unit, and takes its kind and side.
bool can_board(World& world, const Unit& passenger, const Unit& transport);
/// How near a passenger must be.
float boarding_range(const Unit& transport);
/// Hides the unit inside, whatever either is.
void stow(World& world, Unit& passenger, Unit& transport);
/// Does so, and publishes `Loaded`. Does nothing unless `can_board`.
void board(World& world, Unit& passenger, Unit& transport);
/// Sets it down beside its transport. Does nothing unless it is loaded.
void disembark(World& world, Unit& passenger);
/// For a unit that has died or is being removed: it sets its cargo down, and leaves any transport's list.
void release_cargo(World& world, Unit& unit);

}  // namespace lode::wc3
