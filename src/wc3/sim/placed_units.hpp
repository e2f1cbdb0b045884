#pragma once

#include <span>

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Creates the units of war3mapUnits.doo, with their levels, items, life, mana and gold. The world must have a map.
/// As in a melee game, there are no creeps or critters around a start that is near one of `bases`.
void create_placed_units(World& world, std::span<const Point> bases = {});

}  // namespace lode::wc3
