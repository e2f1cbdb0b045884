#include "site/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "lode/wc3/rules.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/sim/abilities.hpp"

namespace lode::site {
namespace {

struct TableColumn {
  wc3::ObjectKind kind;
  std::string_view heading;
  std::string_view source;  ///< A column, or the formula of what `compute` gives. `#` is the weapon's number.
  Figure (*compute)(const Standing& unit) = nullptr;
};

std::span<const TableColumn> table_columns(wc3::ObjectKind kind) {
  using enum wc3::ObjectKind;
  static constexpr auto kColumns = std::to_array<TableColumn>({
      {unit, "Life", "realHP"},
      {unit, "Damage", "dmgplus# + dice# rolls of sides#",
       [](const Standing& each) { return Figure{to_two_places(each.mean_damage()), each.damage_range()}; }},
      {unit, "Attack type", "atkType#"},
      {unit, "DPS", "( dmgplus# + dice# * ( sides# + 1 ) / 2 ) / cool#",
       [](const Standing& each) { return Figure{to_two_places(each.damage_per_second())}; }},
      {unit, "Cooldown", "cool#"},
      {unit, "Range", "rangeN#"},
      {unit, "Armour", "realdef"},
      {unit, "Armour type", "defType"},
      {unit, "Speed", "spd"},
      {unit, "Mana", "realM"},
      {unit, "Gold", "goldcost"},
      {unit, "Lumber", "lumbercost"},
      {unit, "Food", "fused"},
      {unit, "Build time", "bldtm"},
      {unit, "Level", "level"},
      {unit, "Race", "race"},
      {item, "Class", "class"},
      {item, "Level", "Level"},
      {item, "Gold", "goldcost"},
      {item, "Lumber", "lumbercost"},
      {item, "Charges", "uses"},
      {item, "Stock", "stockMax"},
      {ability, "Race", "race"},
      {ability, "Levels", "levels"},
      {ability, "Mana", "Cost"},
      {ability, "Cooldown", "Cool"},
      {ability, "Range", "Rng"},
      {ability, "Area", "Area"},
      {ability, "Duration", "Dur"},
      {buff, "Race", "race"},
      {upgrade, "Race", "race"},
      {upgrade, "Levels", "maxlevel"},
      {upgrade, "Gold", "goldbase"},
      {upgrade, "Lumber", "lumberbase"},
      {upgrade, "Time", "timebase"},
      {destructable, "Life", "HP"},
      {destructable, "Targeted as", "targType"},
      {doodad, "Variations", "numVar"},
  });
  const auto [first, last] = std::ranges::equal_range(kColumns, kind, {}, &TableColumn::kind);
  return {first, last};
}

std::string for_weapon(std::string_view text, std::size_t weapon) {
  return replace_all(text, "#", std::to_string(weapon + 1));
}

}  // namespace

Standing::Standing(const wc3::Catalogue& catalogue, const wc3::UnitType& type, std::int32_t level)
    : experience(experience_for_level(catalogue.constants(), level)),
      stats(compute_stats(catalogue.constants(), type, level, innate_bonuses(catalogue, type))) {}

std::string Standing::damage_range() const {
  const std::string least = format_real(to_two_places(attack().least_damage()));
  const std::string most = format_real(to_two_places(attack().most_damage()));
  return least == most ? least : least + "–" + most;
}

float Standing::damage_per_second() const {
  return mean_damage() / std::max(attack().cooldown, wc3::kShortestCooldown);
}

const wc3::UnitType* unit_type_of(const wc3::Catalogue& catalogue, const wc3::Object& object) {
  return object.kind() == wc3::ObjectKind::unit && object.is_complete() ? catalogue.find_unit(object.id()) : nullptr;
}

float to_two_places(float number) { return to_float(std::round(widen(number) * 100) / 100); }

wc3::Explanation explain_formula(std::string_view formula, std::size_t weapon, const wc3::ObjectData& data,
                                 const wc3::Object& unit, wc3::Explainer& explainer) {
  const std::string words = for_weapon(formula, weapon);
  wc3::Explanation story;
  story.formula = replace_all(replace_all(replace_all(words, "_", " "), "( ", "("), " )", ")");
  story.notes = {wc3::detail::is_hero_id(unit.id())
                     ? "its attributes and the abilities that it always has count; skills, items and upgrades do not"
                     : "abilities that it always has count too; upgrades do not"};
  for (const std::string_view word : split(words, " ")) {
    for (const wc3::Object* owner : {&unit, &data.constants()}) {
      if (const wc3::Field* field = owner->record().field_by_column(word))
        story.inputs.emplace_back(explainer.explain(*owner, *field)).name = word;
    }
  }
  return story;
}

std::vector<std::string_view> figure_headings(wc3::ObjectKind kind) {
  return collect(table_columns(kind), &TableColumn::heading);
}

std::vector<Figure> figures_of(const Contents& contents, const wc3::Object& object) {
  std::optional<Standing> standing;
  if (const wc3::UnitType* type = unit_type_of(contents.catalogue, object))
    standing.emplace(contents.catalogue, *type, 1);
  const std::size_t weapon = standing ? standing->weapon() : 0;
  return collect(table_columns(object.kind()), [&](const TableColumn& column) {
    if (standing && !standing->stats.is_armed() && column.source.find('#') != std::string_view::npos)
      return Figure{std::string()};
    if (column.compute != nullptr) {
      Figure figure = standing ? column.compute(*standing) : Figure{};
      figure.formula = standing ? column.source : "";
      figure.weapon = weapon;
      return figure;
    }
    const wc3::Field* field = object.record().field_by_column(for_weapon(column.source, weapon));
    if (field == nullptr || !wc3::is_known(object, *field, 1)) return Figure{};
    const wc3::Value value = object.value(*field);
    return Figure{value.is_text() ? Cell(contents.wording.text(*field, value)) : wc3::to_cell(value), {}, field};
  });
}

}  // namespace lode::site
