// What the public functions refuse, since the code behind them takes its arguments on trust.
//
// api/ puts the public headers of pathing, the world and the tools over the folders that do the work. It has no rules.
#pragma once

#include <fmt/format.h>

#include "lode/error.hpp"
#include "wc3/rules/maths.hpp"

namespace lode::wc3 {

inline float checked(float number, float lowest, float highest, std::string_view what) {
  if (number >= lowest && number <= highest) return number;
  throw Error(fmt::format("expected {} from {} to {}, found {}", what, lowest, highest, number));
}

inline Point checked(Point point, float farthest) {
  return {checked(point.x, -farthest, farthest, "an x"), checked(point.y, -farthest, farthest, "a y")};
}

inline float checked_facing(float degrees) { return checked(degrees, -1e6F, 1e6F, "a facing"); }

}  // namespace lode::wc3
