// What each player can see, and has seen. A spell needs its target in sight. An attack does not.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// How often the world notes where units stand, while it is exploring.
inline constexpr Time kExploringPeriod = std::chrono::milliseconds(400);
/// How many different outlooks are remembered from one tile. After that, the oldest is forgotten.
inline constexpr std::size_t kMostGlimpsesOfATile = 256;

/// From now on, what a unit has seen stays fogged when it leaves. A world with a script does this from its start.
void start_exploring(World& world);
/// Remembers what the unit sees now, if the world is exploring.
void explore(World& world, const Unit& unit);

bool is_visible(World& world, Point point, PlayerId player);
FogState fog_at(World& world, Point point, PlayerId player);
/// Whether the player sees with the unit's eyes, as its owner does.
bool shares_eyes(const World& world, const Unit& unit, PlayerId player);
/// A hidden unit is visible to nobody, and an invisible one only to those who own or detect it.
bool is_visible(World& world, const Unit& unit, PlayerId player);
/// The fog at the unit's place. It is `visible` for those who share its eyes, even if it is blind.
FogState fog_over(World& world, const Unit& unit, PlayerId player);

void share_vision(World& world, const Unit& unit, PlayerId with, bool is_shared);
/// Lets `viewers` see all of a player's buildings, or stops that.
void reveal_buildings(World& world, PlayerId owner, PlayerSet viewers, bool is_revealed);

/// Overwrites what has been explored, and starts exploring. What it makes visible is fogged within
/// `kExploringPeriod`. A state that the game lacks does nothing. Returns how many tiles it looked at.
std::size_t set_fog(World& world, const FogPatch& patch);
/// It is kept in `world.fog.modifiers`. As in the game, making one that is not a mask explores its area at once,
/// even if it is never started.
FogModifierId add_fog_modifier(World& world, const FogModifier& modifier);

}  // namespace lode::wc3
