// What a game hands to output/: rows of plain cells.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace lode {

/// A `float` prints as the shortest text that gives the same 32 bits back.
using Cell = std::variant<std::monostate, std::int64_t, float, double, std::string>;

/// An empty cell gives empty text.
std::string to_string(const Cell& cell);

enum class ColumnType : std::uint8_t { mixed, integer, real, text };

struct Column {
  std::string name;
  ColumnType type = ColumnType::mixed;
  std::string note{};  ///< What the column means, for formats that have room to say.
};

using RowSink = std::function<void(std::span<const Cell>)>;

/// Rows are made when they are asked for, so a million of them need no memory, and an unused table no time.
struct Table {
  std::string name;
  std::vector<Column> columns;
  std::function<void(const RowSink&)> rows;
  std::size_t key_columns = 0;  ///< How many leading columns identify a row. They are indexed, or kept in view.
};

/// A table of rows that are already made.
Table make_table(std::string name, std::vector<Column> columns, std::vector<std::vector<Cell>> rows);

/// The same table, whose sink takes the rows on another thread while the next ones are made. They keep their order.
Table overlapped(Table table);

enum class LetterCase : std::uint8_t { matters, ignored };

/// For formats that find a column by its name. `SELECT a.id, b.id` gives `id` and `id:2`.
std::vector<std::string> distinct_column_names(const Table& table, LetterCase letter_case);

}  // namespace lode
