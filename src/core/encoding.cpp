#include "core/encoding.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "core/numbers.hpp"
#include "core/platform.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "core/workspace.hpp"

namespace lode {
namespace {

// The characters of Windows-1252 from 0x80 to 0x9F. Every other byte is the character of the same number.
constexpr auto kWindowsExtras =
    std::to_array<char32_t>({0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
                             0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
                             0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178});

/// Follows and removes a byte order mark. False if there is none.
bool follow_byte_order_mark(File& file) {
  if (!file.bytes.starts_with(kByteOrderMark)) return convert_utf16(file);
  file.bytes.erase(0, kByteOrderMark.size());
  return true;
}

/// Where `file` stops being UTF-8 text. A zero byte is valid UTF-8, but in the first line it means binary data.
std::optional<Location> find_other_encoding(const File& file) {
  const std::string_view bytes = file.bytes;
  const std::size_t zero = bytes.substr(0, bytes.find_first_of("\r\n")).find('\0');
  const std::size_t offset = std::min(zero, utf8::find_invalid(bytes));
  return offset < bytes.size() ? std::optional(file.line_at(offset)) : std::nullopt;
}

void convert_code_page(File& file, std::string_view encoding) {
  // Nearly any bytes are valid in a code page, so a wrong name would otherwise garble the text unnoticed.
  if (!std::ranges::all_of(file.bytes, is_ascii) && is_valid_utf8(file.bytes))
    throw Error(file.location(), fmt::format("is UTF-8, and reading it as {} would garble its letters", encoding),
                "name no encoding for it");
  const auto page = parse_integer<unsigned>(replace_all(replace_all(lower(encoding), "windows-", ""), "cp", ""));
  std::optional<std::string> text = page ? platform::from_code_page(file.bytes, *page) : std::nullopt;
  if (!text)
    throw OptionError(file.location(), fmt::format("cannot be read as {}", encoding),
                      "name the code page that it was saved in, such as cp1251", "encoding");
  file.bytes = std::move(*text);
}

}  // namespace

void decode_text(File& file) {
  follow_byte_order_mark(file);
  if (const auto place = find_other_encoding(file)) throw Error(*place, "is not UTF-8 text", "save the file as UTF-8");
}

void decode_text(File& file, std::string_view encoding) {
  const bool names_utf8 = encoding.empty() || replace_all(lower(encoding), "-", "") == "utf8";
  if (!follow_byte_order_mark(file) && !names_utf8) convert_code_page(file, encoding);
  if (const auto place = find_other_encoding(file))
    throw OptionError(*place, "is not UTF-8 text", "save it as CSV UTF-8, or name its code page, such as cp1251",
                      "encoding");
}

bool is_marked_as_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

bool convert_utf16(File& file) {
  if (!is_marked_as_utf16(file.bytes)) return false;
  const bool is_big_endian = file.bytes.starts_with('\xFE');
  std::u16string units;
  for (std::size_t at = 2; at + 1 < file.bytes.size(); at += 2) {
    const std::uint16_t unit = load_u16({&file.bytes[at], 2});
    units += static_cast<char16_t>(is_big_endian ? unit << 8 | unit >> 8 : unit);
  }
  try {
    if (file.bytes.size() % 2 != 0) throw utf8::not_enough_room();
    file.bytes = utf8::utf16to8(std::u16string_view(units));
  } catch (const utf8::exception&) {
    throw Error(file.location(), "is marked as UTF-16, but is not", "save the file as UTF-8");
  }
  return true;
}

std::string from_windows_1252(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) {
    const char32_t c = static_cast<std::uint8_t>(byte);
    utf8::append(c >= 0x80 && c < 0xA0 ? kWindowsExtras[c - 0x80] : c, std::back_inserter(text));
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
