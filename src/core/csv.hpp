// Reading CSV as spreadsheets save it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode {

/// As many as a spreadsheet has.
inline constexpr std::size_t kMostCsvColumns = 16'384;
/// The rows that may stand above a header.
inline constexpr std::size_t kMostTitleRows = 99;

using CsvRow = std::vector<std::string>;

struct Csv {
  File file;
  char separator = ',';
  CsvRow header{};
  std::size_t header_number = 0;  ///< As a spreadsheet counts rows, from 1. Title rows may stand above it.
  std::size_t body_offset = 0;
  bool is_padded = false;  ///< Whether a space follows each separator of the header.

  /// Each row below the header that is not blank, with its number.
  void for_each_row(const std::function<void(std::size_t, const CsvRow&)>& visit) const;
};

/// The header is the first row with the most cells that `is_heading`, or else the first that is not blank. The
/// separator (comma, semicolon or tab) is the one that gives such a row.
Csv read_csv(File file, const std::function<bool(std::string_view)>& is_heading);

/// For a table that must have the column `heading`, in any letter case, and whose cells are taken as written.
Csv read_csv(File file, std::string_view heading);

}  // namespace lode
