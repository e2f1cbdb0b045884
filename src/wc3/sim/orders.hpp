// Giving a unit an order, and carrying its activities out.
#pragma once

#include "wc3/sim/movement.hpp"

namespace lode::wc3 {

/// Whether the unit has what the order needs, and its target is there.
bool can_carry_out(World& world, Unit& unit, const Order& order);
/// Replaces the unit's order and those queued after it; `Order{}` is "stop". False, with nothing changed, for one that
/// it cannot carry out. No event is published: `issue` in commands.hpp does that.
bool give_order(World& world, Unit& unit, const Order& order);
/// Like `give_order`, but the queued commands stay.
bool replace_order(World& world, Unit& unit, const Order& order);
/// Starts its order afresh, or stops it if that can no longer be done. Call it when whether it can act has changed.
void take_up_order(World& world, Unit& unit);
/// Ends the unit's order, and issues the next command of its queue.
void end_order(World& world, Unit& unit);
/// Cancels its activities and leaves it with no order and no target. It publishes nothing.
void abandon_order(World& world, Unit& unit);
/// Does what an abandoned order still owes, which publishes events: a cast ends, and a building's price comes back.
/// Unless someone calls it sooner, this happens once the present cause is over.
void settle_dropped_order(World& world, Unit& unit);

/// Turns a standing unit without changing its order. `slowness` of 1 or more divides its rate of turning.
void turn_to(World& world, Unit& unit, float degrees, float slowness = 1);
/// Turns it at once.
void face(Unit& unit, float degrees);

/// The unit's turn in an update.
Progress update_unit(World& world, Unit& unit);

}  // namespace lode::wc3
