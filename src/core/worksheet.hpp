// A table that someone has edited in a spreadsheet, whether it was saved as CSV or in a workbook.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/csv.hpp"
#include "lode/source.hpp"

namespace lode {

enum class CellKind : std::uint8_t {
  untyped,  ///< From CSV, which does not say. An empty cell has this kind too.
  text,
  number,        ///< With a point, and the 15 digits that a spreadsheet keeps.
  percentage,    ///< A number that is shown as one: 0.25 for 25%.
  date,          ///< A number that is shown as a date or a time.
  truth,         ///< "TRUE" or "FALSE".
  error,         ///< What a formula that failed left behind: "#REF!".
  uncalculated,  ///< A formula that was saved without its value. The text is the formula.
};

struct SheetCell {
  std::string text{};
  CellKind kind = CellKind::untyped;
  bool is_formula = false;
  bool is_styled = false;  ///< It has a font, a fill, a border or a number format of its own.
};

/// Why the cell has no value. Empty if it has one.
std::string missing_value_problem(const SheetCell& cell);

/// "C7". `column` counts from 0, and `row` from 1.
std::string cell_name(std::size_t column, std::size_t row);

/// One sheet of a workbook.
struct Worksheet {
  struct Row {
    std::size_t number;  ///< From 1.
    std::vector<SheetCell> cells;
  };

  std::string name;
  std::vector<Row> rows{};         ///< Those that are not blank.
  std::set<std::string> extras{};  ///< What it has besides cells, in words: "comments", "charts or pictures".
};

/// Whoever has the libraries supplies it, such as `output::read_xlsx`.
using WorkbookReader = std::function<std::vector<Worksheet>(const File&)>;

/// Whether `bytes` start as a workbook of any age does, so that they cannot be CSV.
bool is_workbook(std::string_view bytes);

/// The rows under a header.
struct HeadedSheet {
  using RowVisitor = std::function<void(std::size_t number, std::span<const SheetCell>)>;

  std::string name;  ///< Empty for CSV.
  std::vector<std::string> header;
  std::size_t header_number;  ///< As a spreadsheet counts rows, from 1.
  char separator;             ///< It says what a decimal mark in text is likely to be. A tab leaves that open.
  std::function<void(const RowVisitor&)> for_each_row;

  /// In any letter case.
  std::optional<std::size_t> column_of(std::string_view heading) const;
};

HeadedSheet headed_sheet(Csv csv);

/// The header is the first row that has `heading`, in any letter case. Empty if none near the top has. The result
/// borrows `sheet`.
std::optional<HeadedSheet> headed_sheet(const Worksheet& sheet, std::string_view heading);

}  // namespace lode
