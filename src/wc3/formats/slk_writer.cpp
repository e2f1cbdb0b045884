#include <fmt/format.h>

#include <algorithm>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/formats/slk.hpp"

namespace lode::wc3 {

std::string with_rows_added(std::string_view table, std::span<const SlkCells> rows) {
  const std::string_view line_end = line_end_of(table);
  std::uint32_t last_row = 0;
  std::string_view claimed_rows;
  std::size_t end = table.size();
  Lines lines(table);
  for (std::string_view line; end == table.size() && lines.next(line);) {
    if (trim(line) == "E") end = static_cast<std::size_t>(line.data() - table.data());
    for (const std::string_view field : split(line.substr(0, line.find(";K")), ";")) {
      if (!field.starts_with('Y')) continue;
      if (line.starts_with("B;")) claimed_rows = field.substr(1);
      if (line.starts_with("C;") || line.starts_with("F;"))
        last_row = std::max(last_row, parse_integer<std::uint32_t>(field.substr(1)).value_or(0));
    }
  }
  std::string out(table.substr(0, end));
  if (!out.empty() && !is_line_end(out.back())) out += line_end;
  for (const SlkCells& cells : rows) {
    ++last_row;
    for (const auto& [column, text] : cells) {
      const char* quote = parse_real(text) ? "" : "\"";
      out += fmt::format("C;X{};Y{};K{}{}{}{}", static_cast<int>(column), last_row, quote, text, quote, line_end);
    }
  }
  // The game makes room for as many rows as the table claims.
  if (!claimed_rows.empty() && parse_integer<std::uint32_t>(claimed_rows).value_or(0) < last_row)
    out.replace(static_cast<std::size_t>(claimed_rows.data() - table.data()), claimed_rows.size(),
                std::to_string(last_row));
  return out.append(table.substr(end));
}

}  // namespace lode::wc3
