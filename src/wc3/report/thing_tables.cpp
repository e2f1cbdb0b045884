// The placed things, regions, cameras, sounds and imports of a map, for SQL.
#include "core/error.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/report/listing.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

ColumnType column_type_of(const Property& property) {
  if (!property.is_single()) return ColumnType::text;
  switch (property.type) {
    case PropertyType::byte:
    case PropertyType::integer:
    case PropertyType::bits:
      return ColumnType::integer;
    case PropertyType::real:
    case PropertyType::angle:
      return ColumnType::real;
    default:
      return ColumnType::text;
  }
}

/// It has the columns of the newest version, which are NULL where the map's has no such value.
Table table_of(const ObjectData& data, const ThingFormat& format, const Diagnostics& diagnostics) {
  const ThingKind newest = format.kinds({format.versions.back(), INT32_MAX, true}).front();
  std::vector<Column> columns;
  columns.reserve(newest.properties.size());
  for (const Property& property : newest.properties)
    columns.push_back({std::string(property.name), column_type_of(property)});
  const auto rows = [data, &format, newest, diagnostics](const RowSink& sink) {
    std::optional<ThingList> list;
    try {
      const auto file = data.map().files() ? data.map().files()->read(format.member) : std::nullopt;
      if (file) list = std::move(read_things(*file, format).lists.front());
    } catch (const Error& error) {
      diagnostics.warn(error.location(), problem_of(error) + "; the table " + std::string(newest.name) + " is empty");
    }
    if (!list) return;
    std::vector<Cell> row;
    for (const Thing& bytes : list->things) {
      const ThingView thing(list->kind, bytes);
      row.clear();
      for (const Property& property : newest.properties) {
        const std::string_view value = thing.bytes(property.name);
        row.push_back(value.empty() ? Cell() : cell_of(property, value));
      }
      sink(row);
    }
  };
  return {std::string(newest.name), std::move(columns), rows};
}

}  // namespace

std::vector<Table> thing_tables(const ObjectData& data, const Diagnostics& diagnostics) {
  std::vector<Table> tables;
  for (const ThingFormat* format : listed_formats()) tables.push_back(table_of(data, *format, diagnostics));
  return tables;
}

}  // namespace lode::wc3
