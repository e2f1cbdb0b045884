#include "wc3/report/players/note_text.hpp"

#include <algorithm>

#include "core/line_diff.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode::wc3 {
namespace {

/// Text and numbers in turn, starting and ending with text.
std::vector<std::string_view> cut_at_numbers(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<std::string_view> parts;
  for (std::size_t start = text.find_first_of(kDigits); start != std::string_view::npos;
       start = text.find_first_of(kDigits)) {
    std::size_t end = std::min(text.find_first_not_of(kDigits, start), text.size());
    if (end + 1 < text.size() && text[end] == '.' && is_digit(text[end + 1]))
      end = std::min(text.find_first_not_of(kDigits, end + 1), text.size());
    parts.insert(parts.end(), {text.substr(0, start), text.substr(start, end - start)});
    text.remove_prefix(end);
  }
  parts.push_back(text);
  return parts;
}

/// Each with the space after it. In a script without spaces, a number is a word.
std::vector<std::string_view> cut_into_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0, end = 1; end <= text.size(); ++end) {
    const char last = text[end - 1];
    const char next = end < text.size() ? text[end] : '\0';
    if (end < text.size() && last != ' ' && !(is_digit(last) && !is_ascii(next)) &&
        !(is_digit(next) && !is_ascii(last)))
      continue;
    words.push_back(text.substr(start, end - start));
    start = end;
  }
  return words;
}

}  // namespace

std::string series(std::span<const std::string> values) {
  constexpr std::size_t kLongestSeries = 10;
  if (values.empty()) return {};
  if (std::ranges::count(values, values.front()) == std::ssize(values)) return values.front();
  const bool has_words =
      std::ranges::any_of(values, [](const std::string& each) { return each.find(' ') != each.npos; });
  const std::string between = has_words ? " / " : "/";
  if (values.size() <= kLongestSeries) return join(values, between);
  return join(values.first(3), between) + between + "…" + between + values.back();
}

bool differ_only_in_numbers(std::string_view a, std::string_view b) {
  const auto ours = cut_at_numbers(a);
  const auto theirs = cut_at_numbers(b);
  if (ours.size() != theirs.size()) return false;
  for (std::size_t i = 0; i < ours.size(); i += 2) {
    if (ours[i] != theirs[i]) return false;
  }
  return true;
}

std::string merged_levels(std::span<const std::string> texts) {
  const auto levels = collect(texts, cut_at_numbers);
  std::string merged;
  for (std::size_t i = 0; !levels.empty() && i < levels.front().size(); ++i)
    merged += series(collect(levels, [&](const auto& parts) { return std::string(parts.at(i)); }));
  return merged;
}

std::vector<NotePiece> marked_words(std::string_view before, std::string_view after) {
  // The last word needs its space too, or it would differ from itself in the middle of the other text.
  const std::string old_text = std::string(before) + ' ';
  const std::string new_text = std::string(after) + ' ';
  const auto old_words = cut_into_words(old_text);
  const auto new_words = cut_into_words(new_text);
  std::vector<NotePiece> pieces;
  const auto add = [&](std::span<const std::string_view> words, NotePiece::Role role) {
    NotePiece piece{{}, role};
    for (const std::string_view word : words) piece.text += word;
    if (!trim(piece.text).empty()) pieces.push_back(std::move(piece));
  };
  std::size_t done = 0;
  std::size_t kept = new_words.size();
  for (const LineEdit& edit : edits_between(old_words, new_words)) {
    add(LineRange{done, edit.after.begin}.of(new_words), NotePiece::Role::plain);
    add(edit.before.of(old_words), NotePiece::Role::struck);
    add(edit.after.of(new_words), NotePiece::Role::fresh);
    done = edit.after.end;
    kept -= edit.after.size();
  }
  add(LineRange{done, new_words.size()}.of(new_words), NotePiece::Role::plain);
  const bool is_rewritten = 2 * kept < old_words.size() || before.empty();
  if (is_rewritten || pieces.empty()) return {{std::string(after)}};
  pieces.back().text = trim(pieces.back().text);
  return pieces;
}

std::string on_one_line(std::string_view text) {
  std::string result;
  for (const std::string_view line : split(text, "\r\n")) {
    if (!result.empty())
      result += std::string_view(".,:;!?").find(result.back()) != std::string_view::npos ? " " : " · ";
    for (const std::string_view word : split(line, " \t")) result.append(word) += ' ';
    result.pop_back();
  }
  return result;
}

}  // namespace lode::wc3
