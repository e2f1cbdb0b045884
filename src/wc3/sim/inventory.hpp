#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// A power-up is used at once, and takes no slot. False if the unit has no room, or no inventory.
bool give_item(World& world, Unit& unit, Item& item);
/// Leaves the item where its carrier stands. Does nothing if nobody carries it.
void drop_item(World& world, Item& item);
/// Spends a charge. False if nobody alive carries it, it cannot be used, or it is cooling down.
bool use_item(World& world, Item& item);

}  // namespace lode::wc3
