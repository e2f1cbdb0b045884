// What abilities make a unit: a worker, a mine, a drop-off, a shop. Spells and bonuses are in sim/codes/.
#pragma once

#include <span>
#include <vector>

#include "wc3/rules/bonuses.hpp"

namespace lode::wc3 {

struct HarvestSkill {
  float chop = 0;              ///< The life that each stroke takes from a tree, and adds to the load.
  float lumber = 0, gold = 0;  ///< A full load.
  float seconds = 0;           ///< For each stroke.
  float range = 0, search_radius = 0;
};

struct MineSkill {
  std::int32_t gold = 0;
  float seconds = 0;
  std::int32_t capacity = 0;  ///< How many workers are inside at once.
};

/// What abilities let a unit do.
struct Capabilities {
  std::optional<std::int32_t> inventory_slots{};
  std::optional<HarvestSkill> harvest{};
  std::optional<MineSkill> mine{};
  bool is_gold_source = false;  ///< A mine, or a haunted or entangled one.
  bool takes_gold = false, takes_lumber = false;
  bool is_waygate = false;
  std::optional<float> shop_range{};  ///< How near a buyer must be.
  bool serves_only_allies = false;
  bool buys_items = false, stocks_items = false, stocks_units = false, awakens_heroes = false;
  std::int32_t cargo_room = 0;

  /// Dispatches on the ability's `code`. Most abilities add nothing.
  void add(const AbilityData& ability, std::int32_t level = 1);
};

/// Whether it is one of the abilities to build, of which each race has its own.
bool is_build_ability(Rawcode id);

/// Those of these abilities, each at level 1. An id that `rows` lacks is ignored.
Capabilities capabilities_of(const Rows& rows, std::span<const Rawcode> abilities);

}  // namespace lode::wc3
