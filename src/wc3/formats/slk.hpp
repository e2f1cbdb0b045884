// SLK tables (Units\UnitBalance.slk, ...): spreadsheets in Microsoft's SYLK text format.
// Row 1 names the columns, and column 1 holds each row's key.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "lode/source.hpp"

namespace lode::wc3 {

inline constexpr std::uint32_t kMaxSlkColumns = 65'535;
inline constexpr std::size_t kMaxSlkRows = 100'000;
inline constexpr std::uint32_t kMaxSlkCellBytes = 65'535;

/// Keeps the file and, for each cell that is there, eight bytes that point into it. Claimed sizes cost nothing.
class Slk {
 public:
  enum class ColumnId : std::uint16_t {};

  struct Column {
    std::string_view name;
    ColumnId id;
  };
  struct Row {
    std::string_view key;
    std::uint32_t first_cell;
    std::uint32_t cell_count;
  };
  /// A cell as stored. Use `cell` to read one.
  struct Cell {
    std::uint32_t offset;
    std::uint16_t size;
    std::uint16_t x;
  };

  Slk(File file, const Diagnostics& diagnostics);
  Slk(const Slk&) = delete;
  Slk& operator=(const Slk&) = delete;

  const File& file() const { return file_; }
  /// The named columns, from the left.
  std::span<const Column> columns() const { return columns_; }
  /// The rows that have a key, from the top. A key may repeat; the later row is the one that counts.
  std::span<const Row> rows() const { return rows_; }

  /// Ignores case. Of two columns with one name, the later counts.
  std::optional<ColumnId> column(std::string_view name) const;
  /// Searches every row. Keys are case-sensitive.
  const Row* find_row(std::string_view key) const;
  /// Without its quotes. The view points into `file().bytes`, which is how a value knows its line.
  std::optional<std::string_view> cell(const Row& row, std::optional<ColumnId> column) const {
    if (!column) return std::nullopt;
    const auto x = static_cast<std::uint16_t>(*column);
    // Column x is the row's x-th cell, or an earlier one if some are missing.
    const auto cells = std::span(cells_).subspan(row.first_cell, std::min<std::uint32_t>(row.cell_count, x));
    return cells.back().x == x ? text(cells.back()) : sparse_cell(cells, x);
  }

 private:
  std::optional<std::string_view> sparse_cell(std::span<const Cell> cells, std::uint16_t x) const;
  std::string_view text(const Cell& cell) const { return {file_.bytes.data() + cell.offset, cell.size}; }

  File file_;
  std::vector<Cell> cells_;
  std::vector<Row> rows_;
  std::vector<Column> columns_;
  NameMap<ColumnId, std::string_view> column_ids_;
};

/// Whether a cell holds only spaces, `-` and `_`, which is how tables say "none".
constexpr bool is_blank_cell(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c == ' ' || c == '-' || c == '_'; });
}

}  // namespace lode::wc3
