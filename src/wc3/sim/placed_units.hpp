#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Creates the units of war3mapUnits.doo, with their levels, items, life, mana and gold. The world must have a map.
void create_placed_units(World& world);

}  // namespace lode::wc3
