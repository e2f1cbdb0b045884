#pragma once

#include "wc3/sim/movement.hpp"

namespace lode::wc3 {

/// Replaces the unit's order; `Order{}` is "stop". False, with nothing changed, for one that it cannot carry out.
bool give_order(World& world, Unit& unit, const Order& order);
/// Leaves it with no order and no target, and does nothing more.
void abandon_order(World& world, Unit& unit);

/// The unit's turn in an update.
Activity update_unit(World& world, Unit& unit);

}  // namespace lode::wc3
