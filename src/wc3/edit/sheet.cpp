#include "wc3/edit/sheet.hpp"

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"
#include "wc3/formats/objmod.hpp"

namespace lode::wc3 {
namespace {

using Positions = std::unordered_map<std::string, std::size_t>;

bool is_name(std::string_view column) { return column == "Name" || column == "EditorName"; }

/// The name first, then the kind's usual columns, then any that only some of `objects` have.
/// Or else the name and the `chosen`.
Positions add_field_columns(const ObjectData& data, ObjectKind kind, std::span<const Object* const> objects,
                            std::span<const std::string> chosen, std::vector<Column>& columns) {
  Positions positions;
  const auto add = [&](Column column) {
    if (positions.try_emplace(column.name, columns.size()).second) columns.push_back(std::move(column));
  };
  std::vector<Column> usual = columns_of(data, kind);
  std::ranges::stable_partition(usual, is_name, &Column::name);
  if (!chosen.empty()) {
    if (!usual.empty() && is_name(usual.front().name)) add(usual.front());
    for (const std::string& name : chosen) {
      const auto known = std::ranges::find(usual, name, &Column::name);
      add(known != usual.end() ? *known : Column{name});
    }
    return positions;
  }
  for (Column& column : usual) add(std::move(column));
  for (const Object* object : objects) {
    for (const SheetField& each : sheet_fields(*object, 1)) {
      if (!positions.contains(std::string(each.column))) add({std::string(each.column)});
    }
  }
  return positions;
}

std::vector<Fingerprint::Cell> fingerprint_cells(const Object& object, std::int32_t level, References references) {
  std::vector<Fingerprint::Cell> cells;
  for (const auto& [column, field] : sheet_fields(object, level)) {
    if (field->is_computed || !is_known(object, *field, level)) continue;
    const Value value = value_of(object, *field, level, references);
    const bool from_edit = value.origin.file != nullptr && !value.origin.in_text;
    cells.push_back({column, sheet_text(value), from_edit});
  }
  return cells;
}

/// The fingerprint of a row in a sheet that has the columns of `positions`.
Fingerprint exported_fingerprint(const Object& object, std::int32_t level, References references,
                                 const Positions& positions) {
  std::vector<Fingerprint::Cell> cells = fingerprint_cells(object, level, references);
  const std::string identity = row_identity(object, level);
  Fingerprint fingerprint = Fingerprint::of(identity, cells);
  const auto is_left_out = [&](const Fingerprint::Cell& cell) { return !positions.contains(std::string(cell.column)); };
  if (std::erase_if(cells, is_left_out) > 0) fingerprint.narrow_to(Fingerprint::of(identity, cells));
  return fingerprint;
}

}  // namespace

std::string sheet_key(const Object& object) {
  return fmt::format("{}:{}", to_string(object.kind()), to_string(object.id()));
}

std::vector<SheetField> sheet_fields(const Object& object, std::int32_t level) {
  const detail::Record& record = object.record();
  std::vector<SheetField> result;
  std::unordered_set<std::string_view> seen;
  for (const Field* field : object.fields()) {
    if (level > 1 && !field->has_levels && !is_name(field->column)) continue;
    // Where several codes name one column, the column appears once, under the code that suits the object best.
    const Field* usual = field->code ? record.field_by_column(field->column) : field;
    const bool same_slot = usual != nullptr && record.schema->facts(*usual).slot == record.schema->facts(*field).slot;
    if (same_slot && record.has_by_default(*usual)) field = usual;
    if (seen.insert(field->column).second) result.push_back({field->column, field});
  }
  return result;
}

std::string sheet_text(const Value& value) {
  return value.is_text() ? replace_all(replace_all(valid_utf8(value.text()), "\r\n", "\n"), "\r", "\n") : value.text();
}

std::string row_identity(const Object& object, std::int32_t level) {
  return fmt::format("{}/{}", sheet_key(object), level);
}

Fingerprint row_fingerprint(const Object& object, std::int32_t level, References references) {
  return Fingerprint::of(row_identity(object, level), fingerprint_cells(object, level, references));
}

Table sheet_table(const ObjectData& data, ObjectKind kind, std::vector<const Object*> objects, References references,
                  std::span<const std::string> chosen) {
  std::erase_if(objects, [kind](const Object* object) { return object->kind() != kind; });
  std::vector<Column> columns{
      {std::string(kKeyColumn), ColumnType::text, "Says which object the row is. Leave it as it is."},
      {"id", ColumnType::text},
      {"base", ColumnType::text}};
  if (kind_has_levels(kind)) columns.push_back({std::string(kLevelColumn), ColumnType::integer});
  const std::size_t key_columns = columns.size();
  const Positions positions = add_field_columns(data, kind, objects, chosen, columns);
  columns.push_back(
      {std::string(kFingerprintColumn), ColumnType::text, "Remembers what was exported. Leave it as it is."});

  const auto rows = [objects = std::move(objects), positions, width = columns.size(), references](const RowSink& sink) {
    std::vector<Cell> row;
    for (const Object* object : objects) {
      for (std::int32_t level = 1, last = listed_levels(*object); level <= last; ++level) {
        row = {sheet_key(*object), to_string(object->id()), to_string(object->base())};
        if (kind_has_levels(object->kind())) row.emplace_back(std::int64_t{level});
        row.resize(width);
        for (const auto& [column, field] : sheet_fields(*object, level)) {
          const auto position = positions.find(std::string(column));
          if (position == positions.end() || !is_known(*object, *field, level)) continue;
          const Value value = value_of(*object, *field, level, references);
          row[position->second] = value.is_text() ? Cell(sheet_text(value)) : to_cell(value);
        }
        row.back() = to_string(exported_fingerprint(*object, level, references, positions));
        sink(row);
      }
    }
  };
  return {std::string(to_string(kind)), std::move(columns), rows, key_columns};
}

}  // namespace lode::wc3
