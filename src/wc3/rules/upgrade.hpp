#pragma once

#include <vector>

#include "wc3/rules/bonuses.hpp"
#include "wc3/rules/requirements.hpp"

namespace lode::wc3 {

/// A number that grows with an upgrade's level. Each level replaces the one before it.
struct Levelled {
  float base = 0;
  float step = 0;

  float at(std::int32_t level) const { return base + step * static_cast<float>(level - 1); }
};

/// The effect with which an upgrade makes one type of unit available in place of another.
inline constexpr Rawcode kSwapsUnits("rtma");

struct Upgrade {
  struct Effect {
    Rawcode code;
    Levelled amount;
    Rawcode subject{};  ///< The unit or ability that it is about, if any.
  };

  static Upgrade read(const Object& upgrade);

  /// Nothing at level 0.
  Bonuses bonuses(std::int32_t level) const;
  /// The effects that are not simulated, such as 'raud'.
  std::vector<Rawcode> ignored_effects() const;

  Rawcode id;
  std::int32_t max_level = 1;
  Levelled gold, lumber, seconds;
  std::vector<Effect> effects;
  /// For each level, from the first. Higher levels than these have none.
  std::vector<Requirements> requirements{};
};

}  // namespace lode::wc3
