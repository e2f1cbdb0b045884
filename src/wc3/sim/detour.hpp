#pragma once

#include <vector>

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// A detour is planned within this distance of the unit, on each axis.
inline constexpr float kDetourSight = 24 * kCellSize;

/// A way around the units that are standing still, to within `reach` of `aim`, or else as near as is worth the walk.
/// It starts at the unit. Empty if the unit can do no better than stay where it is.
std::vector<Point> plan_detour(const World& world, const Unit& unit, Point aim, float reach);

}  // namespace lode::wc3
