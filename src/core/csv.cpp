#include "core/csv.hpp"

#include <fmt/core.h>

#include <optional>

#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

constexpr std::size_t kMostTitleRows = 99;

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

/// False if a quote is never closed.
bool take_row(std::string_view& text, char separator, CsvRow& row) {
  const std::string stops{separator, '\r', '\n'};
  row.clear();
  for (bool more = true; more;) {
    auto cell = text.starts_with('"') ? take_quoted(text) : std::string();
    if (!cell) return false;
    const std::size_t end = std::min(text.find_first_of(stops), text.size());
    cell->append(text.substr(0, end));
    // The cells past the limit share one place, which stands under no heading.
    if (row.size() <= kMostCsvColumns) row.emplace_back();
    if (!cell->empty()) row.back() = std::move(*cell);
    text.remove_prefix(end);
    more = text.starts_with(separator);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return true;
}

using IsHeading = std::function<bool(std::string_view)>;

Csv without_header(File file) {
  if (file.bytes.starts_with("PK\x03\x04"))
    throw Error(file.location(), "this is a workbook, not CSV", "save the sheet as CSV UTF-8");
  convert_utf16(file);
  if (file.bytes.starts_with(kByteOrderMark)) file.bytes.erase(0, kByteOrderMark.size());
  return {std::move(file)};
}

/// False if no separator gives such a header.
bool find_header(Csv& csv, std::size_t least_columns, const IsHeading& is_heading) {
  for (const char separator : {',', ';', '\t'}) {
    std::string_view text = csv.file.bytes;
    csv.separator = separator;
    for (csv.header_number = 1; csv.header_number <= kMostTitleRows + 1 && !text.empty(); ++csv.header_number) {
      if (!take_row(text, separator, csv.header)) break;
      csv.body_offset = csv.file.bytes.size() - text.size();
      if (csv.header.size() >= least_columns &&
          std::ranges::any_of(csv.header, [&](const std::string& cell) { return is_heading(trim(cell)); }))
        return true;
    }
  }
  return false;
}

/// A title such as "Name,My table" looks like a header. The real one follows, and has only known headings.
void skip_false_header(Csv& csv, const IsHeading& is_heading) {
  const auto is_known = [&](const std::string& cell) { return is_heading(trim(cell)); };
  const auto is_known_or_blank = [&](const std::string& cell) { return trim(cell).empty() || is_known(cell); };
  if (std::ranges::count_if(csv.header, is_known) != 1) return;
  std::string_view text = std::string_view(csv.file.bytes).substr(csv.body_offset);
  CsvRow row;
  for (std::size_t number = csv.header_number + 1; number <= kMostTitleRows + 1 && take_row(text, csv.separator, row);
       ++number) {
    if (!std::ranges::all_of(row, is_known_or_blank) || std::ranges::count_if(row, is_known) < 2) continue;
    csv.header = row;
    csv.header_number = number;
    csv.body_offset = csv.file.bytes.size() - text.size();
    return;
  }
}

Csv with_plain_titles(Csv csv) {
  if (csv.header.size() > kMostCsvColumns)
    throw Error(csv.file.location(), fmt::format("has over the limit of {} columns", kMostCsvColumns));
  for (std::string& title : csv.header) title = std::string(unguard_text(trim(title)));
  return csv;
}

}  // namespace

void Csv::for_each_row(const std::function<void(std::size_t, const CsvRow&)>& visit) const {
  std::string_view text = std::string_view(file.bytes).substr(body_offset);
  CsvRow row;
  for (std::size_t number = header_number + 1; !text.empty(); ++number) {
    if (!take_row(text, separator, row))
      throw Error(file.line_at(file.bytes.size() - text.size()), "a quote that opens here is never closed");
    if (!std::ranges::all_of(row, [](const std::string& cell) { return cell.empty(); })) visit(number, row);
  }
}

Csv read_csv(File file, std::string_view heading) {
  Csv csv = without_header(std::move(file));
  if (!find_header(csv, 2, [&](std::string_view cell) { return equal_ignoring_case(cell, heading); })) {
    throw Error(csv.file.location(), fmt::format("found no header row with a column '{}'", heading),
                fmt::format("it must be among the first {} rows, with commas, semicolons or tabs between its cells",
                            kMostTitleRows + 1));
  }
  const auto is_padded = [](const std::string& title) { return title.starts_with(' '); };
  if (std::ranges::all_of(std::span(csv.header).subspan(1), is_padded)) {
    throw Error(csv.file.location(), "there is a space after each separator, and in a text that space would count",
                "save it without them");
  }
  return with_plain_titles(std::move(csv));
}

Csv read_any_csv(File file, const IsHeading& is_heading) {
  Csv csv = without_header(std::move(file));
  for (const IsHeading& test : {is_heading, IsHeading([](std::string_view cell) { return !cell.empty(); })}) {
    for (const std::size_t least_columns : {2U, 1U}) {
      if (!find_header(csv, least_columns, test)) continue;
      skip_false_header(csv, is_heading);
      return with_plain_titles(std::move(csv));
    }
  }
  throw Error(csv.file.location(), "found no header row");
}

}  // namespace lode
