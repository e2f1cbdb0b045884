#include "core/csv.hpp"

#include <fmt/core.h>

#include <optional>

#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

constexpr std::size_t kMostTitleRows = 100;

/// From an opening quote to past its closing one. Empty if there is none.
std::optional<std::string> take_quoted(std::string_view& text) {
  std::string cell;
  for (std::size_t from = 1, quote = text.find('"', from); quote != std::string_view::npos;
       quote = text.find('"', from)) {
    cell += text.substr(from, quote - from);
    if (text.substr(quote + 1, 1) != "\"") {
      text.remove_prefix(quote + 1);
      return cell;
    }
    cell += '"';
    from = quote + 2;
  }
  return std::nullopt;
}

/// Empty if a quote is never closed.
std::optional<std::vector<std::string>> take_row(std::string_view& text, char separator) {
  const std::string stops{separator, '\r', '\n'};
  std::vector<std::string> row;
  for (bool more = true; more;) {
    auto cell = text.starts_with('"') ? take_quoted(text) : std::string();
    if (!cell) return std::nullopt;
    const std::size_t end = std::min(text.find_first_of(stops), text.size());
    row.push_back(cell->append(text.substr(0, end)));
    text.remove_prefix(end);
    more = text.starts_with(separator);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return row;
}

using IsHeading = std::function<bool(std::string_view)>;

std::optional<std::size_t> find_header(std::string_view text, char separator, std::size_t least_columns,
                                       const IsHeading& is_heading) {
  for (std::size_t index = 0; index < kMostTitleRows && !text.empty(); ++index) {
    const auto row = take_row(text, separator);
    if (!row) break;
    if (row->size() >= least_columns &&
        std::ranges::any_of(*row, [&](const std::string& cell) { return is_heading(trim(cell)); }))
      return index;
  }
  return std::nullopt;
}

/// Empty if no separator gives such a header.
std::optional<Csv> read_with_header(File& file, std::size_t least_columns, const IsHeading& is_heading) {
  if (file.bytes.starts_with("PK\x03\x04"))
    throw Error(file.location(), "this is a workbook, not CSV", "save the sheet as CSV UTF-8");
  convert_utf16(file);
  std::string_view text = file.bytes;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  for (const char separator : {',', ';', '\t'}) {
    const auto header = find_header(text, separator, least_columns, is_heading);
    if (!header) continue;
    Csv csv{separator, *header};
    while (!text.empty()) {
      auto row = take_row(text, separator);
      if (!row) throw Error(file.line_at(file.bytes.size() - text.size()), "a quote that opens here is never closed");
      csv.rows.push_back(std::move(*row));
    }
    return csv;
  }
  return std::nullopt;
}

Csv with_plain_titles(Csv csv) {
  for (std::string& title : csv.rows[csv.header_row]) title = std::string(unguard_text(trim(title)));
  return csv;
}

}  // namespace

Csv read_csv(File file, std::string_view heading) {
  auto csv = read_with_header(file, 2, [&](std::string_view cell) { return equal_ignoring_case(cell, heading); });
  if (!csv) {
    throw Error(file.location(), fmt::format("found no header row with a column '{}'", heading),
                "cells are separated by commas, semicolons or tabs");
  }
  const auto is_padded = [](const std::string& title) { return title.starts_with(' '); };
  if (std::ranges::all_of(std::span(csv->rows[csv->header_row]).subspan(1), is_padded)) {
    throw Error(file.location(), "there is a space after each separator, and in a text that space would count",
                "save it without them");
  }
  return with_plain_titles(std::move(*csv));
}

Csv read_any_csv(File file, const IsHeading& is_heading) {
  for (const IsHeading& test : {is_heading, IsHeading([](std::string_view cell) { return !cell.empty(); })}) {
    for (const std::size_t least_columns : {2U, 1U}) {
      if (auto csv = read_with_header(file, least_columns, test)) return with_plain_titles(std::move(*csv));
    }
  }
  throw Error(file.location(), "found no header row");
}

}  // namespace lode
