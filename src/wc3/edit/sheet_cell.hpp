// What a cell means after a spreadsheet has read and saved it.
#pragma once

#include <string>

#include "core/worksheet.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

struct CellReading {
  std::string text;         ///< As `sheet_text` would give the value.
  bool lost_point = false;  ///< The spreadsheet took the point of the current value for a thousands separator.
  std::string problem{};    ///< Why the cell cannot be imported, if it cannot.
};

/// `separator` is the file's, which says what a decimal mark is likely to be.
CellReading read_cell(const SheetCell& cell, const Field& field, const Value& current, char separator);

}  // namespace lode::wc3
