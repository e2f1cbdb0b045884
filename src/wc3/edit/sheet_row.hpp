// A row of a sheet beside the map: which cells differ, and who changed each.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/worksheet.hpp"
#include "wc3/edit/import_log.hpp"
#include "wc3/edit/sheet.hpp"
#include "wc3/edit/sheet_cell.hpp"

namespace lode::wc3 {

enum class ChangedBy : std::uint8_t {
  sheet,
  map,     ///< The sheet has what was exported.
  both,    ///< The sheet changed this cell, and the map this row.
  import,  ///< The sheet has what was exported, and the map's value followed a cell that the sheet gave it.
};

struct DifferingCell {
  std::string_view column;
  const Field* field;
  CellReading reading;
  ChangedBy changed_by = ChangedBy::sheet;

  bool is_work() const { return changed_by == ChangedBy::sheet || changed_by == ChangedBy::both; }
};

/// A cell with text under a heading that is no field of the row's object.
struct StrayCell {
  std::string column;
  std::string problem;  ///< Empty if the column is no field of any object, and so the user's own.
};

struct SheetRow {
  const Object* object = nullptr;
  std::int32_t level = 1;
  std::optional<Fingerprint> exported{};          ///< Empty for a row made by hand.
  References references = References::looked_up;  ///< How it was exported, as far as that can be told.
  std::optional<std::string> copied_from{};       ///< The sheet in which an earlier row has its fingerprint.
  bool is_map_as_exported = false;
  std::vector<DifferingCell> differing{};
  std::vector<StrayCell> strays{};
  std::vector<std::string_view> unread{};  ///< The base and the computed columns, where they differ from the map.
  std::size_t lost_points = 0;             ///< See `CellReading::lost_point`.
};

using RowCells = std::span<const SheetCell>;

/// Reads the rows of one file, from the top. Borrows its arguments.
class SheetRows {
 public:
  SheetRows(const ObjectData& data, const ImportLog& log) : data_(data), log_(log) {}

  /// The rows that follow are those of `sheet`.
  void start(const HeadedSheet& sheet);

  /// Empty for a note or a total. Throws `Error` for a row that names no object or level, or has lost its shape.
  std::optional<SheetRow> read(RowCells cells);

  /// Whether `cells` match their own fingerprint. It holds even if the map has lost the object.
  bool is_whole_and_untouched(RowCells cells) const;

  /// The headings that an earlier column has too.
  const std::vector<std::string>& repeated_headings() const { return repeated_; }

 private:
  std::string_view cell(RowCells cells, std::string_view column) const;
  void check_shape(RowCells cells) const;
  void compare_cells(RowCells cells, SheetRow& row) const;
  void find_unread(RowCells cells, SheetRow& row) const;

  const ObjectData& data_;
  const ImportLog& log_;
  const HeadedSheet* sheet_ = nullptr;
  NameMap<std::size_t> positions_;
  std::vector<std::string> repeated_;
  std::map<std::string, std::string> stamps_;  // Each with the sheet that had it first.
};

/// A cell's part of its row's digest, as `object` has it. A value that is not known has an empty cell.
std::uint64_t share_of(const Object& object, const SheetField& cell, std::int32_t level,
                       References references = References::looked_up);

}  // namespace lode::wc3
