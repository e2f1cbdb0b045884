#include "wow/tables/flat_table.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text.hpp"

namespace lode::wow {

Cell to_cell(const Value& value) {
  if (const auto* text = std::get_if<std::string_view>(&value)) return std::string(*text);
  if (const auto* real = std::get_if<float>(&value)) return *real;
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return *integer;
  const std::uint64_t large = std::get<std::uint64_t>(value);
  if (std::in_range<std::int64_t>(large)) return static_cast<std::int64_t>(large);
  return std::to_string(large);
}

Table flat_table(const TableReader& reader) {
  Table table{reader.schema().table, {}, [&reader](const RowSink& sink) {
                std::vector<Value> values;
                std::vector<Cell> cells(reader.schema().row_values);
                for (std::size_t row = 0; row < reader.records().size(); ++row) {
                  reader.read(row, values);
                  std::ranges::transform(values, cells.begin(), to_cell);
                  sink(cells);
                }
              }};
  NameMap<bool> taken;
  for (const Field& field : reader.schema().fields) {
    const ColumnType type = field.type == FieldType::text        ? ColumnType::text
                            : field.type == FieldType::real      ? ColumnType::real
                            : field.bits < 64 || field.is_signed ? ColumnType::integer
                                                                 : ColumnType::mixed;
    for (std::size_t i = 0; i < field.length; ++i) {
      std::string name = field.is_array ? fmt::format("{}_{}", field.name, i) : field.name;
      while (!taken.try_emplace(name).second) name += '_';
      table.columns.push_back({std::move(name), type, field.refers_to});
    }
  }
  table.key_columns = !reader.schema().bindings.empty() && reader.schema().bindings.front().is_id ? 1 : 0;
  return table;
}

}  // namespace lode::wow
