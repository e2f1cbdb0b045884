#include "core/table.hpp"

#include <fmt/format.h>

#include <memory>
#include <set>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode {

std::string to_string(const Cell& cell) {
  if (const auto* integer = std::get_if<std::int64_t>(&cell)) return std::to_string(*integer);
  if (const auto* real = std::get_if<float>(&cell)) return format_real(*real);
  if (const auto* real = std::get_if<double>(&cell)) return format_real(*real);
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  return {};
}

Table make_table(std::string name, std::vector<Column> columns, std::vector<std::vector<Cell>> rows) {
  auto shared = std::make_shared<const std::vector<std::vector<Cell>>>(std::move(rows));
  return {std::move(name), std::move(columns), [shared](const RowSink& sink) {
            for (const auto& row : *shared) sink(row);
          }};
}

std::vector<std::string> distinct_column_names(const Table& table, LetterCase letter_case) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Column& column : table.columns) {
    std::string name = column.name;
    for (int copy = 2; !taken.insert(letter_case == LetterCase::ignored ? lower(name) : name).second; ++copy)
      name = fmt::format("{}:{}", column.name, copy);
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace lode
