#include "core/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <array>
#include <iterator>
#include <span>

namespace lode {

CodePoint first_code_point(std::string_view text) {
  utf8proc_int32_t value = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &value);
  return size > 0 ? CodePoint{static_cast<char32_t>(value), static_cast<std::size_t>(size)} : CodePoint{};
}

bool is_valid_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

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
  int width = 0;
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    width += size == 1 ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(value.value_or(U'?')));
    text.remove_prefix(size);
  }
  return static_cast<std::size_t>(width);
}

std::string fold_case(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    if (value) {
      std::array<utf8proc_int32_t, 4> letters{};  // One letter can fold to as many as three.
      const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(*value), letters.data(),
                                                 std::ssize(letters), UTF8PROC_CASEFOLD, nullptr);
      for (const auto letter : std::span(letters).first(static_cast<std::size_t>(count)))
        utf8::append(static_cast<char32_t>(letter), std::back_inserter(folded));
    } else {
      folded += text.front();
    }
    text.remove_prefix(size);
  }
  return folded;
}

}  // namespace lode
