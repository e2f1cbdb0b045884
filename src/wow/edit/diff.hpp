// What differs between two versions of a table, by row and cell.
#pragma once

#include "core/json.hpp"
#include "wow/edit/draft.hpp"

namespace lode::wow {

/// Cells by the names of their columns.
using NamedCells = std::vector<std::pair<std::string, Cell>>;

/// Those of a row that are not blank.
NamedCells filled_cells(const Draft& table, std::size_t row);
/// A float has a point even if it is whole, and one that is not finite is its text.
void write_cell(Json& json, const Cell& cell);

enum class ChangeKind : std::uint8_t { changed, added, removed };
std::string_view to_string(ChangeKind kind);

struct CellChange {
  std::string column;
  Cell old, fresh;
};

struct RowChange {
  ChangeKind kind;
  std::int64_t key;
  std::string label;
  std::vector<CellChange> cells{};  ///< Of a row that both have.
  NamedCells row{};                 ///< Of any other.
};

struct TableDiff {
  std::string table;
  ChangeKind kind = ChangeKind::changed;
  std::vector<RowChange> rows{};
  bool is_reordered = false;
  std::vector<std::string> added_columns{}, removed_columns{};

  bool empty() const {
    return kind == ChangeKind::changed && rows.empty() && !is_reordered && added_columns.empty() &&
           removed_columns.empty();
  }
};

/// Columns go by name. How the strings are stored is no difference.
TableDiff diff_tables(const Draft& old, const Draft& fresh);
std::vector<CellChange> diff_row(const Draft& old, std::size_t old_row, const Draft& fresh, std::size_t row);

}  // namespace lode::wow
