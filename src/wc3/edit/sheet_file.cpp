#include "wc3/edit/sheet_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "wc3/data/open.hpp"
#include "wc3/edit/sheet.hpp"

namespace lode::wc3 {
namespace {

/// Someone's own sheet may well have keys, to look values up by.
bool was_exported(const Worksheet& sheet) {
  const auto headed = headed_sheet(sheet, kKeyColumn);
  return headed && (headed->column_of(kFingerprintColumn) || std::ranges::count(kind_names(), lower(sheet.name)) > 0);
}

}  // namespace

SheetFile read_sheet_file(File file, const WorkbookReader& read_workbook) {
  SheetFile result{file.path};
  if (!read_workbook || !is_workbook(file.bytes)) {
    result.sheets.push_back(headed_sheet(read_csv(std::move(file), kKeyColumn)));
    return result;
  }
  result.workbook = std::make_shared<const std::vector<Worksheet>>(read_workbook(file));
  const bool has_exports = std::ranges::any_of(*result.workbook, was_exported);
  for (const Worksheet& sheet : *result.workbook) {
    auto headed = headed_sheet(sheet, kKeyColumn);
    if (!headed && headed_sheet(sheet, kFingerprintColumn))
      throw Error(file.location(), fmt::format("sheet {} has lost its column '{}'", sheet.name, kKeyColumn));
    if (headed && (!has_exports || was_exported(sheet))) {
      result.sheets.push_back(std::move(*headed));
    } else if (!sheet.rows.empty() || !sheet.extras.empty()) {
      result.own_sheets.push_back(sheet.name);
    }
  }
  if (result.sheets.empty())
    throw Error(file.location(), fmt::format("no sheet has a header row with a column '{}'", kKeyColumn));
  return result;
}

}  // namespace lode::wc3
