// A unit's state while it walks.
#pragma once

#include <cstdint>
#include <vector>

#include "wc3/rules/maths.hpp"

namespace lode::wc3 {

/// Who gives way to whom. It is a total order, so one unit of any jam always has the right of way.
struct Precedence {
  float speed = 0;
  float remaining = 0;
  std::uint32_t slot = 0;

  bool is_over(const Precedence& other) const {
    if (speed != other.speed) return speed > other.speed;
    return remaining != other.remaining ? remaining < other.remaining : slot < other.slot;
  }
};

struct Waypoint {
  Point point;
  float beyond;    ///< The length of the route after it.
  bool is_detour;  ///< It leads around standing units, so it is kept even when the next waypoint is in sight.
};

struct Journey {
  std::vector<Waypoint> ahead{};  ///< In reverse order. Empty until the route is planned.
  Point goal{};                   ///< The goal at the time when the route was planned.
  Point heading{};
  float remaining = 0;

  std::int8_t side = 0;  ///< Which way it is sliding round something: 1 left, -1 right.
  std::int8_t steps_since_review = 0;

  bool has_met_standing = false;
  float remaining_at_review = 0;
  float least_remaining = 0;
  float effort_since_gain = 0;  ///< How far it could have walked since it last came nearer than ever.

  std::int8_t yield_steps = 0;
  Point yield_heading{};
  Precedence yields_to{};
  /// A unit that is cornered takes the right of way for a while.
  std::int8_t claim_steps = 0;
  Precedence claim{};
  std::int32_t claims_since_gain = 0;
};

}  // namespace lode::wc3
