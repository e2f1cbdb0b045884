#include "output/sheets.hpp"

#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::output {
namespace {

void write_text(Writer& out, std::string_view raw) {
  const std::string text = guard_text(valid_utf8(raw));
  // Semicolons and tabs are quoted too: some spreadsheets split at them as well as at commas.
  if (text.find_first_of(",;\t\"\r\n") == std::string::npos && trim(text) == text) {
    out << text;
  } else {
    out << '"' << replace_all(text, "\"", "\"\"") << '"';
  }
}

void write_row(Writer& out, std::span<const Cell> row) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (i > 0) out << ',';
    if (const auto* text = std::get_if<std::string>(&row[i])) {
      write_text(out, *text);
    } else {
      out << to_string(row[i]);
    }
  }
  out << "\r\n";
}

}  // namespace

void write_csv(Writer& out, const Table& table) {
  out << kByteOrderMark;
  std::vector<Cell> header;
  header.reserve(table.columns.size());
  for (const Column& column : table.columns) header.emplace_back(column.name);
  write_row(out, header);
  table.rows([&](std::span<const Cell> row) { write_row(out, row); });
}

}  // namespace lode::output
