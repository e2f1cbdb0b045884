// Where a unit is, whose it is, and whether it is there at all.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Puts a living unit where others can meet it: on creation, revival, or coming out of hiding.
void enter_world(World& world, Unit& unit, Point position);
/// Ends all that it does, and all that is done to it.
void leave_world(World& world, Unit& unit);

/// Call this after a change to whether the unit has pathing, or is a locust.
void refit(World& world, Unit& unit);
/// Call this after a change to its size or its footprint.
void stand_anew(World& world, Unit& unit);
/// The unit's own copy of its type or rows, made on first use. Call `refresh_stats` after changing either.
UnitType& own_type(Unit& unit);
UnitRows& own_rows(Unit& unit);

/// Brings its owner's food up to date.
void count_food(World& world, Unit& unit);

/// Moves the unit to the nearest place where it fits. It keeps its order.
void teleport(World& world, Unit& unit, Point position);
/// Moves the unit with no regard for pathing or other units. It keeps its order.
void displace(World& world, Unit& unit, Point position);
/// Orders the unit to stop, which publishes that order, and then teleports it.
void reposition(World& world, Unit& unit, Point position);
void set_owner(World& world, Unit& unit, PlayerId owner);
void set_hidden(World& world, Unit& unit, bool is_hidden);
/// Hides it until it is shown, or dies.
void tuck_away(World& world, Unit& unit);
/// Brings a hidden unit out at the nearest place to `position` where it fits.
void show_at(World& world, Unit& unit, Point position);
/// In degrees, from 0 up to 360.
float facing_of(const Unit& unit);

/// Changes the height by `rate` each second, or at once if `rate` is 0.
void set_fly_height(const World& world, Unit& unit, float height, float rate = 0);
/// Its fly height above the ground, or above the water if it flies, hovers, floats or swims.
float height_of(const World& world, const Unit& unit);

/// A persistent tag such as "alternate", for `choose_sequence`. `tags` may be a list.
void set_animation_tags(Unit& unit, std::string_view tags, bool is_added);

}  // namespace lode::wc3
