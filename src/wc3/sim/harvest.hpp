// Gold from mines and lumber from trees.
#pragma once

#include "wc3/sim/movement.hpp"

namespace lode::wc3 {

/// Whether the worker has the ability for `order`, and that names a mine with gold or a living tree.
bool can_harvest(const World& world, const Unit& worker, const Order& order);
/// The nearest mine that the worker can get to. Null if there is none.
Unit* nearest_mine(World& world, const Unit& worker);
Destructable* nearest_tree(World& world, const Unit& worker, Point around, float radius);

/// The update of a unit whose order is `mine` or `chop`.
Activity harvest(World& world, Unit& worker);
/// Takes it out of any mine or queue. It keeps its load.
void stop_harvesting(World& world, Unit& worker);
/// The mine is gone, so those inside and waiting must stop.
void empty_mine(World& world, Unit& mine);

}  // namespace lode::wc3
