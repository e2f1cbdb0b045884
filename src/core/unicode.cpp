#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace lode {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

// Windows-1252 from 0x80. Elsewhere a byte's number is its character's.
constexpr auto kWindowsExtras =
    std::to_array<char32_t>({0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
                             0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
                             0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178});

constexpr auto kZeroWidth =
    std::to_array<Range>({{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}});
constexpr auto kDoubleWidth = std::to_array<Range>({{0x1100, 0x115F},
                                                    {0x2E80, 0xA4CF},
                                                    {0xAC00, 0xD7A3},
                                                    {0xF900, 0xFAFF},
                                                    {0xFE30, 0xFE6F},
                                                    {0xFF00, 0xFF60},
                                                    {0xFFE0, 0xFFE6},
                                                    {0x1F300, 0x1FAFF},
                                                    {0x20000, 0x3FFFD}});

bool within(std::span<const Range> ranges, char32_t c) {
  return std::ranges::any_of(ranges, [c](Range range) { return c >= range.first && c <= range.last; });
}

constexpr bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }

void append_utf8(std::string& out, char32_t c) {
  constexpr std::array<char32_t, 4> kLead{0x00, 0xC0, 0xE0, 0xF0};
  const unsigned following = c < 0x80 ? 0 : c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
  out += static_cast<char>(kLead[following] | c >> (6 * following));
  for (unsigned i = following; i-- > 0;) out += static_cast<char>(0x80 | (c >> (6 * i) & 0x3F));
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return {};
  char32_t c = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    const auto byte = static_cast<std::uint8_t>(text[i]);
    if ((byte & 0xC0) != 0x80) return {};
    c = c << 6 | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  if (c < kSmallest[size] || c > 0x10FFFF || is_surrogate(c)) return {};
  return {c, size};
}

bool is_valid_utf8(std::string_view text) {
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    if (!c.value) return false;
    text.remove_prefix(c.size);
  }
  return true;
}

std::string valid_utf8(std::string_view text) {
  if (is_valid_utf8(text)) return std::string(text);
  std::string result;
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    result += c.value ? text.substr(0, c.size) : kReplacementCharacter;
    text.remove_prefix(c.size);
  }
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    const char32_t c = value.value_or(U'?');
    width += size == 1 ? 1 : within(kZeroWidth, c) ? 0 : within(kDoubleWidth, c) ? 2 : 1;
    text.remove_prefix(size);
  }
  return width;
}

bool convert_utf16(File& file) {
  const std::string& bytes = file.bytes;
  const bool has_mark = bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE");
  const auto is_wide_from = [&](std::size_t zero) {
    return bytes.size() >= 4 && bytes[zero] == 0 && bytes[zero + 2] == 0 && bytes[1 - zero] != 0 &&
           bytes[3 - zero] != 0;
  };
  if (!has_mark && !is_wide_from(0) && !is_wide_from(1)) return false;
  const bool big_endian = has_mark ? bytes[0] == '\xFE' : is_wide_from(0);
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0xFFFD;
    const char32_t a = static_cast<std::uint8_t>(bytes[at]);
    const char32_t b = static_cast<std::uint8_t>(bytes[at + 1]);
    return big_endian ? a << 8 | b : b << 8 | a;
  };
  std::string text;
  for (std::size_t at = has_mark ? 2 : 0; at < bytes.size(); at += 2) {
    char32_t c = unit(at);
    if ((c & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      c = 0x10000 + ((c & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_utf8(text, is_surrogate(c) ? 0xFFFD : c);
  }
  file.bytes = std::move(text);
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) {
    const char32_t c = static_cast<std::uint8_t>(byte);
    append_utf8(text, c >= 0x80 && c < 0xA0 ? kWindowsExtras[c - 0x80] : c);
  }
  return text;
}

std::optional<std::string> to_windows_1252(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    const char32_t c = value.value_or(0xFFFD);
    const auto extra = static_cast<std::size_t>(std::ranges::find(kWindowsExtras, c) - kWindowsExtras.begin());
    if (extra == kWindowsExtras.size() && c >= 0x80 && (c < 0xA0 || c > 0xFF)) return std::nullopt;
    bytes += static_cast<char>(extra < kWindowsExtras.size() ? 0x80 + extra : c);
    text.remove_prefix(size);
  }
  return bytes;
}

}  // namespace lode
