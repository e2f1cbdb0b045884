// Text is UTF-8 bytes, but real files hold other encodings too. These keep such bytes from breaking an output.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "lode/source.hpp"

namespace lode {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

struct CodePoint {
  std::optional<char32_t> value;  ///< Empty for a byte that starts no valid sequence.
  std::size_t size = 1;
};

/// The first character of `text`, which must not be empty.
CodePoint first_code_point(std::string_view text);

bool is_valid_utf8(std::string_view text);

/// `text` with U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// The terminal columns that `text` takes: two for East Asian characters and emoji, none for combining marks.
std::size_t display_width(std::string_view text);

/// Turns a UTF-16 file into UTF-8, and says whether it was one. Without a byte order mark, it must start in ASCII.
bool convert_utf16(File& file);

/// Every byte has a character: the five that Windows leaves out keep their number.
std::string from_windows_1252(std::string_view bytes);
/// Empty if `text` has a character that the code page lacks.
std::optional<std::string> to_windows_1252(std::string_view text);

/// Whether a terminal may obey `c`, and not show it.
constexpr bool is_control(char32_t c) { return c < U' ' || (c >= 0x7F && c <= 0x9F); }

}  // namespace lode
