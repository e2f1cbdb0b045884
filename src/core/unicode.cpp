#include "core/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <iterator>
#include <memory>
#include <new>
#include <span>

namespace lode {

CodePoint first_code_point(std::string_view text) {
  utf8proc_int32_t value = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &value);
  return size > 0 ? CodePoint{static_cast<char32_t>(value), static_cast<std::size_t>(size)} : CodePoint{};
}

std::string to_utf8(char32_t character) {
  if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character))) return std::string(kReplacementCharacter);
  std::string text;
  utf8::append(character, std::back_inserter(text));
  return text;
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

std::string without_accents(std::string_view text) {
  const std::string valid = valid_utf8(text);
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owned(mapped, std::free);
  if (size < 0) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

bool is_any_letter(char32_t c) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(c));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

}  // namespace lode
