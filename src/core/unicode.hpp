// The characters of UTF-8 text. A game's text may hold any bytes, so each function accepts invalid sequences too.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace lode {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";

struct CodePoint {
  std::optional<char32_t> value;  ///< Empty for a byte that starts no valid sequence.
  std::size_t size = 1;
};

/// The first character of `text`, which must not be empty.
CodePoint first_code_point(std::string_view text);

/// U+FFFD for a number that is no character.
std::string to_utf8(char32_t character);

bool is_valid_utf8(std::string_view text);

/// `text` with U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

/// The terminal columns that `text` takes: two for East Asian characters and emoji, none for combining marks.
std::size_t display_width(std::string_view text);

/// For comparing names that people type, in any language: equal for texts that differ only in letter case.
std::string fold_case(std::string_view text);

/// Folded, without accents, and with ligatures and wide forms spelt out: "strasse" for "Stráße".
std::string without_accents(std::string_view text);

/// Whether `c` is a letter in any script.
bool is_any_letter(char32_t c);

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// Whether `c` is a control character, which a terminal may obey as a command.
constexpr bool is_control(char32_t c) { return c < U' ' || (c >= 0x7F && c <= 0x9F); }

}  // namespace lode
