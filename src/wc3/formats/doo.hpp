// Placed objects: doodads and destructables (war3map.doo), and units, items and start locations (war3mapUnits.doo).
// This is what the rules need of them. `read_things` has every value.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

struct PlacedObject {
  Rawcode type;
  float x = 0;
  float y = 0;
  float angle = 0;                             ///< Radians.
  std::optional<Rawcode> skin{};               ///< In maps saved by 1.32 or later.
  std::optional<std::int32_t> life_percent{};  ///< Empty for a unit that has its type's.
  bool is_made_by_script = false;  ///< A destructable that the map's script creates, so that it can name it.
  std::vector<Rawcode> drops{};
  std::uint32_t offset = 0;  ///< Of its record.

  // Of a unit.
  std::int32_t owner = 0;
  std::optional<std::int32_t> mana{};
  std::int32_t gold = 0;
  std::int32_t hero_level = 1;
  std::vector<Rawcode> items{};
  std::vector<Rawcode> abilities{};
  std::vector<Rawcode> random_choices{};
};

struct Placements {
  std::int32_t version = 0;
  std::int32_t subversion = 0;
  std::vector<PlacedObject> objects{};
  std::size_t trailing_bytes = 0;
};

Placements read_placed_doodads(const File& file);
Placements read_placed_units(const File& file);

}  // namespace lode::wc3
