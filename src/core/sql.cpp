#include "core/sql.hpp"

#include "core/text.hpp"

namespace lode {

bool is_named_in(std::string_view sql, std::string_view name) {
  const std::string text = ' ' + lower(sql) + ' ';
  const std::string word = lower(name);
  const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  for (std::size_t at = text.find(word, 1); at != std::string::npos; at = text.find(word, at + 1)) {
    if (!is_in_word(text[at - 1]) && !is_in_word(text[at + word.size()])) return true;
  }
  return false;
}

}  // namespace lode
