#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/report/players/note_fields.hpp"
#include "wc3/report/players/note_lines.hpp"
#include "wc3/report/players/note_text.hpp"

namespace lode::wc3 {
namespace {

struct KeyFigure {
  ObjectKind kind;
  std::string_view column;
  std::string_view phrase;  ///< `#` stands for the value.
  bool is_price = false;
};

constexpr auto kKeyFigures = std::to_array<KeyFigure>({
    {ObjectKind::unit, "goldcost", "# gold", true},
    {ObjectKind::unit, "lumbercost", "# lumber", true},
    {ObjectKind::unit, "fused", "# food", true},
    {ObjectKind::unit, "realHP", "# life"},
    {ObjectKind::unit, "realM", "# mana"},
    {ObjectKind::unit, "spd", "# speed"},
    {ObjectKind::item, "goldcost", "# gold"},
    {ObjectKind::item, "lumbercost", "# lumber"},
    {ObjectKind::item, "uses", "charges: #"},
    {ObjectKind::ability, "Cost", "# mana"},
    {ObjectKind::ability, "Cool", "# s cooldown"},
    {ObjectKind::ability, "Rng", "# range"},
    {ObjectKind::ability, "Area", "# area"},
    {ObjectKind::upgrade, "goldbase", "# gold"},
    {ObjectKind::upgrade, "lumberbase", "# lumber"},
    {ObjectKind::upgrade, "timebase", "# s to research"},
});

constexpr auto kIntroducedLists = std::to_array<std::string_view>(
    {"heroAbilList", "abilList", "Trains", "Builds", "Researches", "Sellunits", "Sellitems", "Upgrade", "Requires"});

/// At each level, as far as they are listed.
std::vector<std::string> texts_of(const Object& object, const Field* field, const Wording& wording) {
  if (field == nullptr || !is_known(object, *field, 1)) return {""};
  std::vector<std::string> texts;
  for (std::int32_t level = 1; level <= (field->has_levels ? listed_levels(object) : 1); ++level)
    texts.push_back(on_one_line(wording.text(*field, object.value(*field, level))));
  return texts;
}

std::string figure_of(const Object& object, std::string_view column, const Wording& wording) {
  return series(texts_of(object, object.record().field_by_column(column), wording));
}

bool says_nothing(const std::string& figure) { return figure.empty() || figure == "0"; }

bool is_maps_own(const Object& object, std::string_view column) {
  return object.record().store->is_of_map(detail::column_value(object, column).origin);
}

/// The levels go into one text, as far as they are worded like the first.
std::string description_of(const Object& object, bool has_button, const Wording& wording) {
  for (const std::string_view column : {"Ubertip", "Researchubertip", "Description"}) {
    if (!has_button && !is_maps_own(object, column)) continue;
    const auto texts = texts_of(object, object.record().field_by_column(column), wording);
    const auto end =
        std::ranges::find_if(texts, [&](const auto& each) { return !differ_only_in_numbers(texts.front(), each); });
    if (!texts.front().empty()) return merged_levels({texts.begin(), end});
  }
  return {};
}

void add_combat_figures(std::vector<std::string>& figures, const Object& unit, const Wording& wording,
                        const Constants& constants) {
  const auto figure = [&](const std::string& column) { return figure_of(unit, column, wording); };
  const auto number = [&](const std::string& column) { return exact_number(detail::column_value(unit, column)); };
  if (!figure("defType").empty())
    figures.push_back(fmt::format("{} armour ({})", figure("realdef"), figure("defType")));
  // A hero adds its primary attribute, whose name is also that of its column.
  const double bonus = detail::is_hero_id(unit.id())
                           ? number(detail::column_value(unit, "Primary").text()) * constants.damage_per_primary
                           : 0;
  for (const std::int32_t bit : {1, 2}) {
    const std::string weapon = std::to_string(bit);
    if ((detail::column_value(unit, "weapsOn").integer() & bit) == 0 || number("dice" + weapon) <= 0) continue;
    figures.push_back(
        fmt::format("{} damage ({}) every {} s at {} range",
                    roll_range(number("dmgplus" + weapon) + bonus, number("dice" + weapon), number("sides" + weapon)),
                    figure("atkType" + weapon), figure("cool" + weapon), figure("rangeN" + weapon)));
  }
}

std::string attributes_of(const Object& hero, const Wording& wording) {
  std::vector<std::string> attributes;
  for (const std::string column : {"STR", "AGI", "INT"}) {
    attributes.push_back(fmt::format("{} {} (+{})", figure_of(hero, column, wording),
                                     wording.choice("attributeType", column),
                                     figure_of(hero, column + "plus", wording)));
  }
  return join(attributes, ", ");
}

}  // namespace

std::vector<NoteLine> introduction(const Object& object, bool has_button, const Wording& wording,
                                   const Constants& constants) {
  std::vector<NoteLine> lines;
  const std::string description = description_of(object, has_button, wording);
  if (!description.empty() && description != wording.name(object)) lines.push_back({"", {{description}}});
  std::vector<std::string> figures;
  for (const KeyFigure& each : kKeyFigures) {
    if (each.kind != object.kind() || (each.is_price && !has_button && !is_maps_own(object, each.column))) continue;
    const std::string figure = figure_of(object, each.column, wording);
    if (!says_nothing(figure)) figures.push_back(replace_all(each.phrase, "#", figure));
  }
  const bool is_unit = object.kind() == ObjectKind::unit && object.is_complete();
  if (is_unit) add_combat_figures(figures, object, wording, constants);
  if (!figures.empty()) lines.push_back({"", {{join(figures, ", ")}}});
  if (is_unit && detail::is_hero_id(object.id())) lines.push_back({"", {{attributes_of(object, wording)}}});
  // Where no tooltip says what it does, its effects and abilities have to.
  for (const Field* field : object.fields()) {
    const bool is_effect = description.empty() && field->column.starts_with("Data");
    const bool is_list = std::ranges::count(kIntroducedLists, field->column) > 0 &&
                         (object.kind() != ObjectKind::item || description.empty());
    if ((!is_effect && !is_list) || !matters_to_players(object, *field)) continue;
    const auto texts = texts_of(object, field, wording);
    const std::string figure = is_list ? texts.front() : series(texts);
    if (!says_nothing(figure) && figure != wording.choice("bool", "0"))
      lines.push_back({label_for_players(object, *field, wording), {{figure}}});
  }
  return lines;
}

}  // namespace lode::wc3
