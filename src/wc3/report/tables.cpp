#include "wc3/report/listing.hpp"

#include "wc3/data/changes.hpp"
#include "wc3/data/store.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {
namespace {

using Objects = std::vector<const Object*>;

/// An optimiser turns a map's custom objects into rows of the map's own tables, so only the game's can tell them from
/// stock ones. Those are resolved when the first such row is met.
class CustomColumn {
 public:
  explicit CustomColumn(ObjectData data) : data_(std::move(data)) {}

  Cell of(const Object& object) {
    if (object.is_custom()) return std::int64_t{1};
    if (has_row_in_game(object.record())) return std::int64_t{0};
    if (!changes_) changes_.emplace(data_);
    return changes_->can_tell_if_new(object) ? Cell(std::int64_t{changes_->is_new(object) ? 1 : 0}) : Cell();
  }

 private:
  bool has_row_in_game(const detail::Record& record) const {
    for (std::size_t table = 0; table < record.rows.size(); ++table) {
      if (record.rows[table] != nullptr && !data_.store().is_own_file(record.schema->table(table)->file())) return true;
    }
    return false;
  }

  ObjectData data_;
  std::optional<Changes> changes_;
};

Table kind_table(const ObjectData& data, ObjectKind kind, Objects objects, References references,
                 const std::shared_ptr<CustomColumn>& custom) {
  std::erase_if(objects, [kind](const Object* object) { return object->kind() != kind; });
  std::vector<Column> columns{{"id", ColumnType::text}, {"base", ColumnType::text}, {"custom", ColumnType::integer}};
  const bool has_code = kind == ObjectKind::ability;
  if (has_code) columns.push_back({"code", ColumnType::text});
  const auto is_taken = [&](std::string_view name) {
    return std::ranges::any_of(columns, [&](const Column& column) { return equal_ignoring_case(column.name, name); });
  };
  std::vector<std::string> fields;
  for (Column& column : columns_of(data, kind)) {
    if (is_taken(column.name)) continue;
    fields.push_back(column.name);
    columns.push_back(std::move(column));
  }
  const bool needs_name = !is_taken("Name");
  if (needs_name) columns.push_back({"Name", ColumnType::text});

  const auto rows = [objects = std::move(objects), fields, has_code, needs_name, references,
                     custom](const RowSink& sink) {
    std::vector<Cell> row;
    for (const Object* object : objects) {
      row = {to_string(object->id()), to_string(object->base()), custom->of(*object)};
      if (has_code) row.emplace_back(to_string(object->record().behaviour));
      for (const std::string& column : fields) {
        const Field* field = object->record().field_by_column(column);
        const bool has_it = field != nullptr && ((object->is_complete() && object->record().has_by_default(*field)) ||
                                                 object->is_edited(*field));
        row.push_back(has_it ? to_cell(value_of(*object, *field, 1, references)) : Cell{});
      }
      if (needs_name) row.emplace_back(object->name());
      sink(row);
    }
  };
  return {std::string(to_string(kind)), std::move(columns), rows, 1};
}

Table constants_table(const ObjectData& data, bool included, References references) {
  const auto rows = [data, included, references](const RowSink& sink) {
    if (!included) return;
    for (const Field* field : data.constants().fields()) {
      const Cell code = field->code ? Cell(to_string(field->code)) : Cell();
      sink(std::array<Cell, 3>{field->column, code, to_cell(value_of(data.constants(), *field, 1, references))});
    }
  };
  return {"misc", {{"name", ColumnType::text}, {"code", ColumnType::text}, {"value"}}, rows};
}

Table fields_table(const Objects& objects, References references) {
  const auto rows = [objects, references](const RowSink& sink) {
    std::array<Cell, 5> row;
    for (const Object* object : objects) {
      row[0] = std::string(to_string(object->kind()));
      row[1] = to_string(object->id());
      const std::int32_t levels = listed_levels(*object);
      for (const Field* field : object->fields()) {
        row[2] = field->key();
        for (std::int32_t level = 1; level <= (field->has_levels ? levels : 1); ++level) {
          row[3] = std::int64_t{field->has_levels ? level : 0};
          row[4] = cell_of(*object, *field, level, references);
          sink(row);
        }
      }
    }
  };
  return {"fields",
          {{"kind", ColumnType::text},
           {"id", ColumnType::text},
           {"code", ColumnType::text},
           {"level", ColumnType::integer},
           {"value"}},
          rows,
          3};
}

}  // namespace

std::vector<Table> database_tables(const ObjectData& data, const Objects& objects, References references) {
  std::vector<Table> tables;
  tables.reserve(kObjectKinds.size() + 2);
  const auto custom = std::make_shared<CustomColumn>(data);
  for (const ObjectKind kind : kObjectKinds) tables.push_back(kind_table(data, kind, objects, references, custom));
  tables.push_back(constants_table(data, std::ranges::find(objects, &data.constants()) != objects.end(), references));
  tables.push_back(fields_table(objects, references));
  return tables;
}

}  // namespace lode::wc3
