// An object's key figures: the columns of its kind's table, which also head its page.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "site/contents.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/rules/stats.hpp"

namespace lode::site {

/// A unit at one level, with the abilities that it always has.
struct Standing {
  Standing(const wc3::Catalogue& catalogue, const wc3::UnitType& type, std::int32_t level);

  std::int32_t experience;
  wc3::Stats stats;

  /// From 0: the first that is switched on.
  std::size_t weapon() const { return !stats.attacks[0].is_on() && stats.attacks[1].is_on() ? 1 : 0; }
  const wc3::Attack& attack() const { return stats.attacks[weapon()]; }
  /// "12–13".
  std::string damage_range() const;
  float mean_damage() const { return (attack().least_damage() + attack().most_damage()) / 2; }
  float damage_per_second() const;
};

/// Null for another kind, and for a unit that no table has.
const wc3::UnitType* unit_type_of(const wc3::Catalogue& catalogue, const wc3::Object& object);

float to_two_places(float number);

/// `formula` is for people. Each word of it that is a column or a constant is explained, with `#` for the weapon's
/// number.
wc3::Explanation explain_formula(std::string_view formula, std::size_t weapon, const wc3::ObjectData& data,
                                 const wc3::Object& unit, wc3::Explainer& explainer);

/// Of the kind's table, after the name and the id.
std::vector<std::string_view> figure_headings(wc3::ObjectKind kind);

struct Figure {
  Cell value{};         ///< What sorts and filters. Null if it is not known, and empty text if the object has none.
  std::string shown{};  ///< Where that is not the value.
  const wc3::Field* field = nullptr;
  std::string_view formula{};  ///< For one that no field holds.
  std::size_t weapon = 0;
};

/// One for each heading.
std::vector<Figure> figures_of(const Contents& contents, const wc3::Object& object);

}  // namespace lode::site
