#include "site/contents.hpp"

#include <fmt/format.h>

#include "wc3/data/markup.hpp"
#include "wc3/data/selection.hpp"
#include "wc3/data/store.hpp"

namespace lode::site {

Contents::Contents(const wc3::Changes& of_map, const wc3::UseIndex& uses, const wc3::Catalogue& types)
    : data(of_map.data()),
      changes(of_map),
      index(uses),
      catalogue(types),
      in_play(reached_from(index, starting_objects(data, index))),
      objects(wc3::select(data, {})) {
  objects.push_back(&data.constants());
  for (const wc3::Object* object : objects) places.emplace(object, places.size());
}

std::span<const TableColumn> table_columns(wc3::ObjectKind kind) {
  using enum wc3::ObjectKind;
  static constexpr auto kColumns = std::to_array<TableColumn>({
      {unit, "Race", "race"},
      {unit, "Level", "level"},
      {unit, "Gold", "goldcost"},
      {unit, "Lumber", "lumbercost"},
      {unit, "Food", "fused"},
      {unit, "Life", "realHP"},
      {unit, "Mana", "realM"},
      {unit, "Armour", "realdef"},
      {unit, "Defence", "defType"},
      {unit, "Base damage", "dmgplus1"},
      {unit, "Attack", "atkType1"},
      {unit, "Cooldown", "cool1"},
      {unit, "Range", "rangeN1"},
      {unit, "Speed", "spd"},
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

const wc3::Field* table_field(const wc3::Object& object, const TableColumn& column) {
  const wc3::Field* field = object.record().field_by_column(column.column);
  return field != nullptr && wc3::is_known(object, *field, 1) ? field : nullptr;
}

std::string data_script(std::string_view name, const std::function<void(Json&)>& members) {
  return gathered([&](Writer& out) {
    out << "lode.receive(\"" << name << "\", ";
    Json json(out, JsonLayout::one_line);
    json.object([&] { members(json); });
    out << ");\n";
  });
}

void write_rich(Json& json, std::string_view markup) {
  json.array([&] {
    for (const Span& span : wc3::render_markup(markup))
      span.colour ? json.values(std::array{span.text, fmt::format("#{:06x}", *span.colour)}) : json.value(span.text);
  });
}

}  // namespace lode::site
