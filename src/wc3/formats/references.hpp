// Where a placed thing refers to another thing by its serial number.
#pragma once

#include "wc3/formats/thing_formats.hpp"

namespace lode::wc3 {

struct NumberReference {
  std::string_view kind;  ///< Of the thing that is referred to.
  const ThingFormat* format;
  std::string_view property;
  std::string_view use;  ///< For people: "a waygate leads to it".
};

inline auto number_references() {
  return std::to_array<NumberReference>(
      {{"region", &placed_units_format(), "waygate", "a waygate leads to it"},
       {"item_table", &placed_units_format(), "item_table", "a unit drops from it"},
       {"item_table", &placed_doodads_format(), "item_table", "a destructable drops from it"},
       {"unit_table", &placed_units_format(), "random", "a unit is drawn from it"}});
}

/// How far into the property's bytes the number lies. Empty if this thing refers to none there.
inline std::optional<std::size_t> place_of_reference(const ThingView& thing, std::string_view property) {
  constexpr std::int32_t kFromATable = 1;
  if (thing.bytes(property).empty()) return std::nullopt;
  if (property != "random") return 0;
  return thing.integer(property) == kFromATable ? std::optional<std::size_t>(4) : std::nullopt;
}

/// -1 for none.
inline std::int32_t referred_number(const ThingView& thing, std::string_view property) {
  const auto place = place_of_reference(thing, property);
  return place ? static_cast<std::int32_t>(load_u32(thing.bytes(property).substr(*place))) : -1;
}

}  // namespace lode::wc3
