#include "wc3/edit/sheet.hpp"

#include <fmt/format.h>

#include <memory_resource>
#include <unordered_set>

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

/// A value of a row that is known.
struct RowValue {
  SheetField place;
  Value value;
  std::string text;
};

std::vector<RowValue> row_values(const Object& object, std::int32_t level, References references) {
  const std::vector<SheetField> fields = sheet_fields(object, level);
  std::vector<RowValue> values;
  values.reserve(fields.size());
  for (const SheetField& place : fields) {
    if (!is_known(object, *place.field, level)) continue;
    Value value = value_of(object, *place.field, level, references);
    std::string text = sheet_text(value);
    values.push_back({place, std::move(value), std::move(text)});
  }
  return values;
}

std::vector<Fingerprint::Cell> fingerprint_cells(std::span<const RowValue> values) {
  std::vector<Fingerprint::Cell> cells;
  cells.reserve(values.size());
  for (const auto& [place, value, text] : values) {
    if (!place.field->is_computed)
      cells.push_back({place.column, text, value.origin.file != nullptr && !value.origin.in_text});
  }
  return cells;
}

/// Puts `values` into their columns of `row`, and their fingerprint into its last.
void fill_row(std::vector<Cell>& row, const std::string& identity, std::span<const RowValue> values,
              const Positions& positions) {
  std::vector<std::string_view> left_out;
  for (const auto& [place, value, text] : values) {
    if (const auto position = positions.find(std::string(place.column)); position != positions.end()) {
      row[position->second] = value.is_text() ? Cell(text) : to_cell(value);
    } else {
      left_out.push_back(place.column);
    }
  }
  std::ranges::sort(left_out);
  std::vector<Fingerprint::Cell> cells = fingerprint_cells(values);
  Fingerprint fingerprint = Fingerprint::of(identity, cells);
  const auto is_left_out = [&](const Fingerprint::Cell& cell) {
    return std::ranges::binary_search(left_out, cell.column);
  };
  if (std::erase_if(cells, is_left_out) > 0) fingerprint.narrow_to(Fingerprint::of(identity, cells));
  row.back() = to_string(fingerprint);
}

}  // namespace

std::string sheet_key(const Object& object) {
  return fmt::format("{}:{}", to_string(object.kind()), to_string(object.id()));
}

std::vector<SheetField> sheet_fields(const Object& object, std::int32_t level) {
  const detail::Record& record = object.record();
  const std::vector<const Field*> fields = object.fields();
  std::vector<SheetField> result;
  result.reserve(fields.size());
  std::pmr::monotonic_buffer_resource memory(64 * fields.size() + 1);  // This runs for every row.
  std::pmr::unordered_set<std::string_view> seen(fields.size(), &memory);
  for (const Field* field : fields) {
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
  return Fingerprint::of(row_identity(object, level), fingerprint_cells(row_values(object, level, references)));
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
        fill_row(row, row_identity(*object, level), row_values(*object, level, references), positions);
        sink(row);
      }
    }
  };
  return {std::string(to_string(kind)), std::move(columns), rows, key_columns};
}

}  // namespace lode::wc3
