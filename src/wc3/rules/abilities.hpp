// The abilities that are simulated: those that only change numbers.
#pragma once

#include <span>
#include <vector>

#include "wc3/rules/bonuses.hpp"

namespace lode::wc3 {

/// What using an item does.
struct ItemUse {
  Bonuses lasting{};
  float life = 0, mana = 0;
  float experience = 0, levels = 0;
  float cooldown = 0;
};

/// What a unit's or an item's abilities come to.
struct AbilityEffects {
  Bonuses bonuses{};
  ItemUse use{};
  std::optional<std::int32_t> inventory_slots{};
  bool invulnerable = false;
  bool locust = false;  ///< Cannot be hit, and collides with nothing.
  std::vector<Rawcode> ignored{};

  /// Dispatches on the ability's `code`. One that is not simulated joins `ignored`.
  void add(const AbilityData& ability, std::int32_t level = 1);
};

/// Each at level 1. An id that `rows` lacks is ignored.
AbilityEffects effects_of(const Rows& rows, std::span<const Rawcode> abilities);

}  // namespace lode::wc3
