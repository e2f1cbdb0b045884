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

/// Keeps the file and, for each cell that is there, a few bytes that point into it. Claimed sizes cost nothing.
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

  /// `row` is one of `rows()`. Without its quotes. The view points into `file().bytes`, which is how a value knows its
  /// line.
  std::optional<std::string_view> cell(const Row& row, std::optional<ColumnId> column) const {
    if (!column) return std::nullopt;
    const auto x = static_cast<std::uint16_t>(*column);
    if (x > width_) return search_row(row, x);
    const std::uint8_t place = places_[static_cast<std::size_t>(&row - rows_.data()) * width_ + x - 1];
    if (place == 0) return std::nullopt;
    return text(cells_[row.first_cell + place - 1]);
  }
  /// A hint that all of the row is about to be read.
  void prefetch(const Row& row) const;

 private:
  void index_cells();
  std::span<const Cell> cells_of(const Row& row) const {
    return std::span(cells_).subspan(row.first_cell, row.cell_count);
  }
  std::optional<std::string_view> search_row(const Row& row, std::uint16_t x) const;
  std::string_view text(const Cell& cell) const { return {file_.bytes.data() + cell.offset, cell.size}; }

  File file_;
  std::vector<Cell> cells_;
  std::vector<Row> rows_;
  /// For each row and each of the first `width_` columns, which of the row's cells is there: from 1, or 0 for none.
  std::vector<std::uint8_t> places_;
  std::size_t width_ = 0;
  std::vector<Column> columns_;
  NameMap<ColumnId, std::string_view> column_ids_;
};

using SlkCells = std::vector<std::pair<Slk::ColumnId, std::string_view>>;

/// The text of a table with more rows at its end. Its other lines stay as they are.
std::string with_rows_added(std::string_view table, std::span<const SlkCells> rows);

/// Whether a cell holds only spaces, `-` and `_`, which is how tables say "none".
constexpr bool is_blank_cell(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c == ' ' || c == '-' || c == '_'; });
}

}  // namespace lode::wc3
