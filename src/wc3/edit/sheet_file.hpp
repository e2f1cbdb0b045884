// The sheets of objects in a file that a spreadsheet has saved.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/worksheet.hpp"

namespace lode::wc3 {

struct SheetFile {
  std::string path;
  std::vector<HeadedSheet> sheets{};
  std::vector<std::string> own_sheets{};                     ///< The names of a workbook's other sheets.
  std::shared_ptr<const std::vector<Worksheet>> workbook{};  ///< Null for CSV.
};

/// `file` is CSV in Unicode, or a workbook. Of that, the sheets that `export` made count, whatever they are now called;
/// if there are none, those with a column of keys. Throws `Error` if none has one.
SheetFile read_sheet_file(File file, const WorkbookReader& read_workbook = {});

}  // namespace lode::wc3
