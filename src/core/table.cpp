#include "core/table.hpp"

#include <fmt/format.h>

#include <future>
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

Table overlapped(Table table) {
  table.rows = [make_rows = std::move(table.rows)](const RowSink& sink) {
    constexpr std::size_t kCellsInABatch = 32'768;
    struct Batch {
      std::vector<Cell> cells;
      std::vector<std::size_t> ends;
    } filling, leaving;
    const auto deliver = [&] {
      std::size_t start = 0;
      for (const std::size_t end : leaving.ends) {
        sink(std::span(leaving.cells).subspan(start, end - start));
        start = end;
      }
    };
    std::future<void> delivery;  // Last, since its destructor waits for what it uses.
    const auto change_batches = [&] {
      if (delivery.valid()) delivery.get();
      std::swap(filling, leaving);
      filling.cells.clear();
      filling.ends.clear();
    };
    make_rows([&](std::span<const Cell> row) {
      filling.cells.insert(filling.cells.end(), row.begin(), row.end());
      filling.ends.push_back(filling.cells.size());
      if (filling.cells.size() < kCellsInABatch) return;
      change_batches();
      delivery = std::async(deliver);
    });
    change_batches();
    deliver();
  };
  return table;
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
