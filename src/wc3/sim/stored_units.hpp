// What a game cache keeps of a unit, to make it again later.
#pragma once

#include <optional>
#include <vector>

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

struct StoredUnit {
  const UnitType* type = nullptr;
  std::int32_t level = 1, experience = 0, skill_points = 0;
  Bonuses lasting_bonuses{};
  std::vector<std::pair<Rawcode, std::int32_t>> skills{};  ///< With their ranks.
  std::vector<std::pair<std::size_t, Item>> items{};       ///< With their slots.
};

StoredUnit store_unit(const Unit& unit);
/// Makes a new unit like the one that was stored, at full life.
UnitId restore_unit(World& world, const StoredUnit& stored, const NewUnit& settings);

}  // namespace lode::wc3
