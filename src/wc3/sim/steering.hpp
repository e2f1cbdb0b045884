// One step among other units. Nobody is ever moved by another: a unit slides past, waits, or steps aside itself.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

enum class Stride : std::uint8_t { straight, among_units, against_ground };

/// Takes the step along `heading`, or the nearest to it that is free, and asks those with less right of way to make
/// room.
Stride steer(World& world, Unit& unit, Point heading, float step);

/// The step of a unit that has been asked to make room.
void make_room(World& world, Unit& unit, float step);

}  // namespace lode::wc3
