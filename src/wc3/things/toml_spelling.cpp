#include "wc3/things/toml_spelling.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

bool is_control_byte(char c) { return static_cast<std::uint8_t>(c) < 0x20 || c == '\x7F'; }
std::string with_point(const std::string& number) {
  return number.find_first_of(".e") == std::string::npos ? number + ".0" : number;
}

}  // namespace

std::string toml_real(float value) {
  if (!std::isfinite(value)) return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
  // TOML reads a double first, and rounding twice can land on the neighbouring float.
  return to_float(widen(value)) == value ? with_point(format_real(value)) : toml_real(static_cast<double>(value));
}

std::string toml_real(double value) { return with_point(format_real(value)); }

std::string toml_string(std::string_view text) {
  const bool reads_better_literal =
      text.find_first_of("\\\"") != std::string_view::npos && text.find('\'') == std::string_view::npos;
  if (reads_better_literal && std::ranges::none_of(text, is_control_byte)) return '\'' + std::string(text) + '\'';
  constexpr std::string_view kSpecial = "\"\\\n\r\t";
  constexpr std::string_view kLetters = "\"\\nrt";
  std::string out = "\"";
  for (const char c : text) {
    if (const std::size_t at = kSpecial.find(c); at != std::string_view::npos) {
      out += {'\\', kLetters[at]};
    } else {
      out += is_control_byte(c) ? fmt::format("\\u{:04X}", static_cast<int>(c)) : std::string{c};
    }
  }
  return out + '"';
}

std::string toml_bytes(std::string_view bytes) {
  return fmt::format("{{ bytes = {} }}",
                     toml_string(percent_encode(bytes, [](char c) { return c >= ' ' && c <= '~'; })));
}

std::string toml_text(std::string_view text) {
  return is_valid_utf8(text) && !is_mangled_path(text) ? toml_string(text) : toml_bytes(text);
}

std::string toml_comment(std::string text) {
  std::ranges::replace_if(text, is_control_byte, ' ');
  return valid_utf8(text);
}

bool is_mangled_path(std::string_view text) {
  constexpr auto kEndings =
      std::to_array<std::string_view>({".mdx", ".mdl", ".blp", ".tga", ".dds", ".wav", ".mp3", ".flac"});
  return text.find_first_of("\b\f\n\r\t") != std::string_view::npos &&
         std::ranges::any_of(kEndings, [&](std::string_view ending) { return ends_ignoring_case(text, ending); });
}

}  // namespace lode::wc3
