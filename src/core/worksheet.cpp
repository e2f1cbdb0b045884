#include "core/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "core/ranges.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"

namespace lode {

std::string missing_value_problem(const SheetCell& cell) {
  if (cell.kind == CellKind::error) return cell.text + " is a spreadsheet's error; mend the cell's formula";
  if (cell.kind != CellKind::uncalculated) return {};
  return fmt::format(
      "the formula {} was saved without its value; have a spreadsheet calculate the workbook and save it", cell.text);
}

std::string cell_name(std::size_t column, std::size_t row) {
  std::string letters;
  for (std::size_t left = column + 1; left > 0; left = (left - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (left - 1) % 26));
  return letters + std::to_string(row);
}

bool is_workbook(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

std::optional<std::size_t> HeadedSheet::column_of(std::string_view heading) const {
  for (std::size_t x = 0; x < header.size(); ++x) {
    if (equal_ignoring_case(header[x], heading)) return x;
  }
  return std::nullopt;
}

HeadedSheet headed_sheet(Csv csv) {
  const auto shared = std::make_shared<const Csv>(std::move(csv));
  return {{}, shared->header, shared->header_number, shared->separator, [shared](const HeadedSheet::RowVisitor& visit) {
            shared->for_each_row([&](std::size_t number, const CsvRow& row) {
              visit(number, collect(row, [](const std::string& text) { return SheetCell{text}; }));
            });
          }};
}

std::optional<HeadedSheet> headed_sheet(const Worksheet& sheet, std::string_view heading) {
  const auto title_of = [](const SheetCell& cell) { return std::string(unguard_text(trim(cell.text))); };
  for (std::size_t y = 0; y < sheet.rows.size() && y <= kMostTitleRows; ++y) {
    const auto rows = [body = std::span(sheet.rows).subspan(y + 1)](const HeadedSheet::RowVisitor& visit) {
      for (const Worksheet::Row& row : body) visit(row.number, row.cells);
    };
    HeadedSheet headed{sheet.name, collect(sheet.rows[y].cells, title_of), sheet.rows[y].number, '\t', rows};
    if (headed.column_of(heading)) return headed;
  }
  return std::nullopt;
}

}  // namespace lode
