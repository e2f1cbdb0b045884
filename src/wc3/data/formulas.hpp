// The values that the tables store as results of a formula. The stored ones ignore a map's edits and constants, and
// are stale even in some of the game's own tables, so lode computes them.
#pragma once

#include <array>
#include <string_view>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3::detail {

struct Constant {
  std::string_view key;
  float fallback;  ///< The stock value, for game data that lacks the key, as Reign of Chaos does.
};

/// For a hero `base + offset + factor * attribute`; for any other unit, `base`.
struct Formula {
  std::string_view column;
  std::string_view label;
  ValueType type;
  std::string_view base;
  Constant offset;  ///< Its key is empty where there is none.
  Constant factor;
  std::string_view attribute;
};

inline constexpr auto kFormulas = std::to_array<Formula>({
    {"realHP", "Hit Points (computed)", ValueType::integer, "HP", {}, {"StrHitPointBonus", 25}, "STR"},
    {"realM", "Mana (computed)", ValueType::integer, "manaN", {}, {"IntManaBonus", 15}, "INT"},
    {"realdef", "Defense (computed)", ValueType::real, "def", {"AgiDefenseBase", -2}, {"AgiDefenseBonus", 0.3F}, "AGI"},
});

/// The game tells a hero by the capital that its id starts with.
constexpr bool is_hero_id(Rawcode id) { return id.number() >> 24 >= 'A' && id.number() >> 24 <= 'Z'; }

Value compute(const Object& unit, const Formula& formula);
Explanation explain_formula(const Object& unit, const Formula& formula);

}  // namespace lode::wc3::detail
