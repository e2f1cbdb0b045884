// One cell of a spreadsheet, with all undone that spreadsheets do to it unasked.
#pragma once

#include "core/worksheet.hpp"
#include "wow/edit/values.hpp"

namespace lode::wow {

/// What `parse_value` should be given. Empty if the cell still means `current`. `separator` is the sheet's.
/// Throws `Error`, with no place, for a cell that cannot be what somebody typed.
std::optional<std::string> read_sheet_cell(const SheetCell& cell, const Slot& slot, const Value& current,
                                           char separator);

}  // namespace lode::wow
