#include "output/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::output {
namespace {

/// A carriage return is allowed in XML, but a parser would turn it into a line feed.
bool is_lost_in_xml(char32_t c) { return (c < U' ' && c != U'\t' && c != U'\n') || c == 0xFFFE || c == 0xFFFF; }

/// Whether a spreadsheet would take the start of `text` for an escape. The closing underscore may be that of a real
/// one.
bool looks_escaped(std::string_view text) {
  constexpr std::size_t kClosing = 6;
  if (!text.starts_with("_x") || text.size() <= kClosing ||
      text.substr(2, 4).find_first_not_of("0123456789ABCDEFabcdef") != std::string_view::npos)
    return false;
  return text[kClosing] == '_' || is_lost_in_xml(first_code_point(text.substr(kClosing)).value.value_or(U'?'));
}

constexpr std::size_t kEscapeSize = 7;

/// The UTF-16 unit of the `_xHHHH_` that `text` starts with.
std::optional<std::uint16_t> escaped_unit(std::string_view text) {
  if (!text.starts_with("_x") || text.size() < kEscapeSize || text[kEscapeSize - 1] != '_') return std::nullopt;
  return parse_integer<std::uint16_t>(text.substr(2, 4), 16);
}

}  // namespace

std::string xml_text(std::string_view text) {
  using Swap = std::pair<std::string_view, std::string_view>;
  std::string safe = valid_utf8(text);
  for (const auto& [from, to] :
       {Swap("&", "&amp;"), Swap("<", "&lt;"), Swap(">", "&gt;"), Swap("\"", "&quot;"),
        Swap("\xEF\xBF\xBE", kReplacementCharacter), Swap("\xEF\xBF\xBF", kReplacementCharacter)})
    safe = replace_all(safe, from, to);
  std::ranges::replace_if(safe, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n'; }, ' ');
  return safe;
}

std::string workbook_text(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '_'; })) return std::string(text);
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    if (!value) {
      safe += kReplacementCharacter;
    } else if (is_lost_in_xml(*value) || looks_escaped(text)) {
      safe += fmt::format("_x{:04X}_", static_cast<unsigned>(*value));
    } else {
      safe += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return safe;
}

std::string from_workbook_text(std::string_view text) {
  std::string plain;
  for (std::size_t at = text.find("_x"); at != std::string_view::npos; at = text.find("_x")) {
    const auto unit = escaped_unit(text.substr(at));
    plain += text.substr(0, unit ? at : at + 1);
    text.remove_prefix(unit ? at + kEscapeSize : at + 1);
    if (!unit) continue;
    const char32_t high = *unit;
    const char32_t low = escaped_unit(text).value_or(0);
    const bool is_pair = high >> 10 == 0xD800 >> 10 && low >> 10 == 0xDC00 >> 10;
    plain += to_utf8(is_pair ? 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) : high);
    if (is_pair) text.remove_prefix(kEscapeSize);
  }
  return plain += text;
}

}  // namespace lode::output
