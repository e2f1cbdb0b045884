// How a unit finds a target of its own accord.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

inline constexpr Time kLookPeriod = std::chrono::milliseconds(500);

/// Whether the gap between their edges is within the attack's range, and not below the minimum range.
bool is_in_range(const Unit& unit, const Unit& target, const Attack& attack);
/// Whether it is in range, or the unit may walk until it is.
bool can_engage(const Unit& unit, const Unit& target, const Attack& attack);
/// Whether it is a creep without an order, which keeps near its home.
bool is_guard(const World& world, const Unit& unit);

/// Each unit has its own rhythm.
Time next_look(const World& world, const Unit& unit);
/// Has the unit look around each `kLookPeriod`, for as long as its order leaves it free to choose a target.
void keep_watch(World& world, Unit& unit);
/// Looks for a target once, now. Returns whether the unit engaged one.
bool look_for_target(World& world, Unit& unit);
/// Turns to the nearest enemy. It is for a unit that cannot get through to a target that it chose itself.
void turn_to_nearest(World& world, Unit& unit);
/// An idle victim turns on its attacker, and so do its idle friends nearby.
void answer_attack(World& world, Unit& victim, Unit& attacker);

}  // namespace lode::wc3
