// Taking a spreadsheet's cells into a table. Columns go by name, and rows by id.
#pragma once

#include "core/worksheet.hpp"
#include "wow/edit/draft.hpp"

namespace lode::wow {

inline constexpr std::size_t kMostSheetProblems = 100;

struct SheetOptions {
  std::string encoding{};        ///< Of a CSV file that is not Unicode.
  bool removes_missing = false;  ///< Whether a row that the sheet lacks is to go.
  WorkbookReader read_workbook{};
};

/// Returns what is wrong with the sheet's columns or cells, up to `kMostSheetProblems`. If there is anything, `table`
/// is half changed. Throws `Error` if it is no sheet of this table at all.
std::vector<Error> import_sheet(Draft& table, File sheet, const SheetOptions& options);

}  // namespace lode::wow
