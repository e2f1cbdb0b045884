// Small string helpers. Letter case is ASCII only, as in the games, and never depends on the locale.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace lode {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr char lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }

std::string lower(std::string_view text);

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  // Most names are spelt the same way everywhere, and comparing them as they are is faster.
  return a == b || std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

constexpr bool starts_ignoring_case(std::string_view text, std::string_view prefix) {
  return equal_ignoring_case(text.substr(0, prefix.size()), prefix);
}

constexpr bool ends_ignoring_case(std::string_view text, std::string_view suffix) {
  return text.size() >= suffix.size() && equal_ignoring_case(text.substr(text.size() - suffix.size()), suffix);
}

/// FNV-1a over the lower-case bytes.
constexpr std::uint32_t hash_ignoring_case(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ static_cast<std::uint8_t>(lower(c))) * 16777619U;
  return hash;
}

struct IgnoreCase {
  using is_transparent = void;
  std::size_t operator()(std::string_view text) const { return hash_ignoring_case(text); }
  bool operator()(std::string_view a, std::string_view b) const { return equal_ignoring_case(a, b); }
};

/// A map by name that ignores case. With `std::string_view` keys it borrows them.
template <class T, class Key = std::string>
using NameMap = std::unordered_map<Key, T, IgnoreCase, IgnoreCase>;

constexpr std::string_view trim(std::string_view text) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || is_line_end(c); };
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

/// The trimmed, non-empty parts between any of `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(std::span<const std::string> parts, std::string_view separator);

/// The first few of `items` for a message: "a, b, c and 12 more".
std::string some_of(std::span<const std::string> items, std::size_t most = 5);

/// "1 level", "2 levels".
std::string counted(std::size_t count, std::string_view noun);

std::string replace_all(std::string_view text, std::string_view old_part, std::string_view new_part);

/// The line ending that a file uses: CR LF unless its first is a bare LF.
std::string_view line_end_of(std::string_view text);

/// `%XX` for each byte that `keep` refuses, and for `%` itself.
std::string percent_encode(std::string_view text, bool (*keep)(char));
std::string percent_decode(std::string_view text);

/// Walks text a line at a time, past a byte order mark. LF, CR LF and a lone CR each end a line.
class Lines {
 public:
  explicit Lines(std::string_view text);

  /// Sets `line` to the next one, without its ending. False at the end of the text.
  bool next(std::string_view& line);
  /// Where the next line starts.
  std::size_t position() const { return at_; }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t next_lf_;  // Remembered, so that a file with only CRs is not searched again for each line.
};

}  // namespace lode
