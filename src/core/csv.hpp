// Reading CSV as spreadsheets save it.
#pragma once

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

}  // namespace lode
