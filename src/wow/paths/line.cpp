#include "wow/paths/line.hpp"

#include <algorithm>
#include <ranges>

#include "core/numbers.hpp"
#include "core/unicode.hpp"

namespace lode::wow {
namespace {

std::string_view unquoted(std::string_view cell) {
  cell = trim(cell);
  return cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"') ? trim(cell.substr(1, cell.size() - 2))
                                                                          : cell;
}

/// Without what trails it: spaces, no-break ones too, and the separators of empty cells.
std::string_view without_padding(std::string_view line) {
  for (;; line.remove_suffix(2)) {
    line = line.substr(0, line.find_last_not_of(";, \t\r\x1A") + 1);
    if (!line.ends_with("\xC2\xA0")) return line;
  }
}

}  // namespace

ListfileLine parse_any_line(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  const bool has_separator = line.find(';') != std::string_view::npos;
  line = without_padding(line);
  if (line.find(';') < line.find('"', 1)) line = unquoted(line);  // A spreadsheet took the whole line for one cell.
  if (line.empty()) return {};
  const std::size_t split = line.find(';');
  if (split == std::string_view::npos) {
    const auto lone_id = parse_integer<std::uint32_t>(unquoted(line));
    return has_separator && lone_id ? ListfileLine{LineKind::withdrawal, *lone_id} : ListfileLine{LineKind::malformed};
  }
  const std::string_view number = unquoted(line.substr(0, split));
  const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
  const std::string_view path = unquoted(line.substr(split + 1));
  if (digits.empty() || !std::ranges::all_of(digits, is_digit) || path.empty() || path.size() > kMaxListedPathBytes ||
      path.starts_with('"') || path.ends_with('"') ||
      path.find_first_of(std::string_view(";\0", 2)) != std::string_view::npos) {
    return {LineKind::malformed};
  }
  const auto id = parse_integer<std::uint32_t>(number);
  if (!id || *id > kMaxFileId) return {LineKind::out_of_range};
  return {LineKind::entry, *id, path};
}

bool has_remark(std::string_view path) {
  bool has_gap = false;
  for (const char c : path | std::views::reverse) {
    if (c == '.' || c == '/' || c == '\\') return has_gap && c == '.';
    has_gap |= c == ' ' || c == '\t' || c == '#' || c == ',';
  }
  return false;
}

bool is_header_line(std::string_view line) {
  return line.find(';') != std::string_view::npos && line.find_first_of("0123456789/\\.") == std::string_view::npos;
}

std::string quoted_line(std::string_view line) {
  constexpr std::size_t kLongest = 100;
  return '\'' + valid_utf8(replace_all(line.substr(0, kLongest), std::string_view("\0", 1), "\\0")) +
         (line.size() > kLongest ? "...'" : "'");
}

std::string likely_cause(std::string_view line) {
  if (line.find('\0') != std::string_view::npos)
    return "it has NUL bytes, like a .zip, an .xlsx or UTF-16 with no byte order mark; save it as CSV in UTF-8";
  if (trim(line).starts_with('<')) return "it looks like a web page; download the raw file";
  const std::size_t digits = std::min(line.find_first_not_of("\"0123456789"), line.size());
  const char after = digits > 0 && digits < line.size() ? line[digits] : '\0';
  if (after == '.' || after == 'E')
    return "its ids have a point or an exponent; format them as whole numbers in the spreadsheet";
  if (after == ',') return "it looks comma-separated; a listfile has ';' between the id and the path";
  if (after == '\t') return "it looks tab-separated; a listfile has ';' between the id and the path";
  if (after == ' ' || after == ':' || after == '|')
    return std::string("it has '") + after + "' after the id, where a listfile has ';'";
  if (line.find(';') == std::string_view::npos)
    return "it has no ids, like listfile.txt or an MPQ's (listfile); use community-listfile.csv";
  return "each line must be an id, ';' and a path, in that order";
}

}  // namespace lode::wow
