// One line of a listfile.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::wow {

/// The engine keeps an id as a signed number.
inline constexpr std::uint32_t kMaxFileId = 0x7FFFFFFF;
inline constexpr std::size_t kMaxListedPathBytes = 0xFFFF;

enum class LineKind : std::uint8_t { entry, blank, malformed, out_of_range, withdrawal };

struct ListfileLine {
  LineKind kind = LineKind::blank;
  std::uint32_t id = 0;
  std::string_view path{};
};

/// Also takes what a person or a spreadsheet adds: spaces, quotes, empty last cells and a byte order mark.
ListfileLine parse_any_line(std::string_view line);

/// The same, but faster for a line as published. It does not notice a `;` or a control character within the path.
inline ListfileLine parse_published_line(std::string_view line) {
  if (line.size() < 12 || line.size() > kMaxListedPathBytes) return parse_any_line(line);
  // Eight characters at once: find the first that is no digit, shift the others up, and add neighbours in three steps.
  constexpr std::uint64_t kEach = 0x0101010101010101;
  std::uint64_t number = load_u64(line) ^ '0' * kEach;
  auto digits = static_cast<unsigned>(std::countr_zero((number | (number + 0x76 * kEach)) & 0x80 * kEach)) / 8;
  if (digits == 0) return parse_any_line(line);
  number <<= 64 - 8 * digits;
  number = (number * 10 + (number >> 8)) & 0x00FF00FF00FF00FF;
  number = (number * 100 + (number >> 16)) & 0x0000FFFF0000FFFF;
  auto id = static_cast<std::uint32_t>(number * 10000 + (number >> 32));
  if (is_digit(line[digits])) id = id * 10 + static_cast<std::uint32_t>(line[digits++] - '0');

  const auto needs_tidying = [](char c) { return static_cast<std::int8_t>(c) <= ','; };
  if (line[digits] != ';' || needs_tidying(line[digits + 1]) || needs_tidying(line.back())) return parse_any_line(line);
  return {LineKind::entry, id, {line.data() + digits + 1, line.size() - digits - 1}};
}

/// Whether something such as a remark follows the extension.
bool has_remark(std::string_view path);

/// Whether a malformed first line names the columns.
bool is_header_line(std::string_view line);

/// `line`, short enough and fit for a message.
std::string quoted_line(std::string_view line);

/// What to tell someone whose file has only lines like this one.
std::string likely_cause(std::string_view line);

}  // namespace lode::wow
