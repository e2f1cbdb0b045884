// Turning and walking, one update at a time.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Whether a unit wants the next update too.
enum class Activity : std::uint8_t { rests, goes_on };

enum class Walk : std::uint8_t { under_way, over };

/// A walk to a point ends within this distance of it.
inline constexpr float kCloseEnough = 15.68F;

/// By no more than one update allows.
void turn_towards(Unit& unit, Point direction);

Walk walk_to(World& world, Unit& unit, Point goal);
void walk_after(World& world, Unit& unit, const Unit& target);
void halt(Unit& unit);

}  // namespace lode::wc3
