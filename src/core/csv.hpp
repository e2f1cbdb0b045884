// Reading CSV as spreadsheets save it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode {

struct Csv {
  char separator = ',';
  std::size_t header_row = 0;  ///< An index into `rows`. Title rows may stand above it.
  /// One for each row of the sheet, blank ones too, so an index is the row's number less one.
  std::vector<std::vector<std::string>> rows{};
};

/// The separator (comma, semicolon or tab) and the header are found by the cell `heading`, in any letter case.
Csv read_csv(File file, std::string_view heading);

/// For a table whose columns are not known beforehand. The header is the first row with a cell that `is_heading`, or
/// else the first that is not blank. It may have a single column.
Csv read_any_csv(File file, const std::function<bool(std::string_view)>& is_heading);

}  // namespace lode
