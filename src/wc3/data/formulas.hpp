// The values that the tables store as results of a formula. The stored ones ignore a map's edits and constants, and
// are stale even in some of the game's own tables, so lode computes them.
#pragma once

#include <array>
#include <string_view>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {
class Explainer;
}

namespace lode::wc3::detail {

/// For a hero `base + offset + factor * attribute`; for any other unit, `base`.
struct Formula {
  std::string_view column;
  std::string_view label;
  ValueType type;
  std::string_view base;
  std::string_view offset;  ///< A constant's key, like `factor`. Empty where there is none.
  std::string_view factor;
  std::string_view attribute;
};

inline constexpr auto kFormulas = std::to_array<Formula>({
    {"realHP", "Hit Points (computed)", ValueType::integer, "HP", {}, "StrHitPointBonus", "STR"},
    {"realM", "Mana (computed)", ValueType::integer, "manaN", {}, "IntManaBonus", "INT"},
    {"realdef", "Defense (computed)", ValueType::real, "def", "AgiDefenseBase", "AgiDefenseBonus", "AGI"},
});

/// The game tells a hero by the capital that its id starts with.
constexpr bool is_hero_id(Rawcode id) { return id.number() >> 24 >= 'A' && id.number() >> 24 <= 'Z'; }

Value compute(const Object& unit, const Formula& formula);
Explanation explain_formula(const Object& unit, const Formula& formula, Explainer& explainer);

}  // namespace lode::wc3::detail
