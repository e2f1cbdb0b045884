#include "core/csv.hpp"

#include <fmt/format.h>

#include <optional>
#include <set>
#include <tuple>

#include "core/encoding.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"

namespace lode {
namespace {

/// Takes the quoted cell that `text` starts with. Empty if the quote is never closed.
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

/// Takes the row that `text` starts with. False if a quote is never closed.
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

bool is_blank(const CsvRow& row) {
  return std::ranges::all_of(row, [](const std::string& cell) { return cell.empty(); });
}

}  // namespace

void Csv::for_each_row(const std::function<void(std::size_t, const CsvRow&)>& visit) const {
  std::string_view text = std::string_view(file.bytes).substr(body_offset);
  CsvRow row;
  for (std::size_t number = header_number + 1; !text.empty(); ++number) {
    if (!take_row(text, separator, row))
      throw Error(file.line_at(file.bytes.size() - text.size()), "a quote that opens here is never closed");
    if (!is_blank(row)) visit(number, row);
  }
}

Csv read_csv(File file, const std::function<bool(std::string_view)>& is_heading) {
  decode_text(file);
  Csv csv{std::move(file)};
  // The best header has the most different known headings, then several columns, and then the earliest row.
  std::tuple<std::size_t, bool, std::size_t> best{};
  for (const char separator : {',', ';', '\t'}) {
    std::string_view text = csv.file.bytes;
    CsvRow row;
    for (std::size_t titles = 0; titles <= kMostTitleRows && take_row(text, separator, row); ++titles) {
      std::set<std::string> known;
      for (const std::string& cell : row) {
        if (is_heading(trim(cell))) known.insert(lower(trim(cell)));
      }
      const std::tuple rank(known.size(), row.size() > 1, kMostTitleRows + 1 - titles);
      if (is_blank(row) || rank <= best) continue;
      best = rank;
      csv.separator = separator;
      csv.header = row;
      csv.header_number = titles + 1;
      csv.body_offset = csv.file.bytes.size() - text.size();
    }
  }
  if (csv.header.empty()) throw Error(csv.file.location(), "found no header row");
  if (csv.header.size() > kMostCsvColumns)
    throw Error(csv.file.location(), fmt::format("has over the limit of {} columns", kMostCsvColumns));
  const auto is_padded = [](const std::string& title) { return title.starts_with(' '); };
  csv.is_padded = csv.header.size() > 1 && std::ranges::all_of(std::span(csv.header).subspan(1), is_padded);
  for (std::string& title : csv.header) title = std::string(unguard_text(trim(title)));
  return csv;
}

Csv read_csv(File file, std::string_view heading) {
  const auto is_heading = [&](std::string_view cell) { return equal_ignoring_case(cell, heading); };
  Csv csv = read_csv(std::move(file), is_heading);
  if (std::ranges::none_of(csv.header, is_heading)) {
    throw Error(csv.file.location(), fmt::format("found no header row with a column '{}'", heading),
                fmt::format("it must be among the first {} rows, with commas, semicolons or tabs between its cells",
                            kMostTitleRows + 1));
  }
  if (csv.is_padded)
    throw Error(csv.file.location(), "there is a space after each separator, and in a text that space would count",
                "save it without them");
  return csv;
}

}  // namespace lode
