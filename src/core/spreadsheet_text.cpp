#include "core/spreadsheet_text.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>

#include "core/encoding.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace lode {
namespace {

// In English, German, French, Spanish, Italian and Portuguese.
constexpr std::string_view kMonths =
    "jan feb mar apr may jun jul aug sep oct nov dec mrz mai okt dez fev avr jui ene abr ago dic gen mag giu lug set "
    "ott out";
constexpr auto kTruthWords = std::to_array<std::string_view>(
    {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero", "verdadeiro"});

bool looks_like_date(std::string_view text) {
  const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(text, is_letter) - text.begin());
  const std::string_view rest = text.substr(letters);
  if (letters < 3 || rest.empty() || std::ranges::any_of(rest, is_letter) || std::ranges::none_of(rest, is_digit))
    return false;
  // "dice1" is a column, and no spreadsheet shortens a month to four letters but "Sept".
  const std::string word = lower(text.substr(0, letters));
  const bool may_be_month = letters != 4 || word == "sept" || word.starts_with("ju");
  return may_be_month && kMonths.find(word.substr(0, 3)) != std::string_view::npos;
}

bool needs_guard(std::string_view text) {
  // Text that already looks guarded is guarded again, or it would lose its own apostrophe on the way back.
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  if (!text.empty() && (text[0] == '\t' || is_line_end(text[0]))) return true;
  text = trim(text);
  if (text.empty()) return false;
  if (is_digit(text[0]) || std::string_view("=+-@#").find(text[0]) != std::string_view::npos) return true;
  // ".5", "(3)", "$4", "€5".
  if (std::ranges::any_of(text, is_digit) && std::ranges::none_of(text, is_letter) && text.size() <= 24) return true;
  const auto is_it = [&](std::string_view word) { return equal_ignoring_case(word, text); };
  return looks_like_date(text) || std::ranges::any_of(kTruthWords, is_it);
}

/// Excel's errors are translated, but each is `#` and one word in capitals. `#####` is a number too wide to show.
bool is_excel_error(std::string_view cell) {
  if (cell.size() < 3 || cell[0] != '#') return false;
  const std::string word = replace_all(cell, "/0", "");
  return std::ranges::none_of(word, [](char c) { return c == ' ' || is_digit(c) || upper(c) != c || is_line_end(c); });
}

/// LibreOffice has a translated word, a colon, and a code from 501.
bool is_calc_error(std::string_view cell) {
  const std::size_t colon = cell.find(':');
  if (colon == 0 || colon == std::string_view::npos) return false;
  const int code = parse_integer<int>(trim(cell.substr(colon + 1))).value_or(0);
  const auto is_in_word = [](char c) { return is_letter(c) || !is_ascii(c); };
  return code >= 501 && code <= 549 && cell[colon + 1] != ' ' &&
         std::ranges::all_of(trim(cell.substr(0, colon)), is_in_word);
}

/// U+FFFD, and question marks where no sentence has them: before a letter, or as a word of their own.
std::size_t count_stand_ins(std::string_view text) {
  std::size_t count = text.size() - replace_all(text, kReplacementCharacter, "").size();
  for (std::size_t start = text.find('?'), end = 0; start != std::string_view::npos; start = text.find('?', end)) {
    end = std::min(text.find_first_not_of('?', start), text.size());
    const bool follows_word = start > 0 && (is_letter(text[start - 1]) || !is_ascii(text[start - 1]));
    const bool precedes_letter = end < text.size() && is_letter(text[end]);
    // French puts a space before its one question mark.
    if (precedes_letter || (!follows_word && (end - start > 1 || start == 0))) count += end - start;
  }
  return count;
}

}  // namespace

std::string guard_text(std::string_view text) { return (needs_guard(text) ? "'" : "") + std::string(text); }

std::string_view unguard_text(std::string_view text) {
  return text.starts_with('\'') && needs_guard(text) ? text.substr(1) : text;
}

bool is_formula_error(std::string_view cell) { return is_excel_error(trim(cell)) || is_calc_error(trim(cell)); }

bool has_lost_letters(std::string_view text, std::string_view earlier) {
  if (count_stand_ins(text) > count_stand_ins(earlier)) return true;
  // A lost last letter looks like a question, but for the letter that the earlier text had.
  return std::ranges::count(text, '?') > std::ranges::count(earlier, '?') &&
         std::ranges::count_if(text, std::not_fn(is_ascii)) < std::ranges::count_if(earlier, std::not_fn(is_ascii));
}

bool is_misread_utf8(std::string_view text) {
  const std::optional<std::string> bytes = to_windows_1252(text);
  return bytes && *bytes != text && is_valid_utf8(*bytes);
}

std::string damage_in(const std::string& text, const std::string& earlier) {
  if (is_formula_error(text))
    return text + " is a spreadsheet's error; mend the cell's formula, or put an apostrophe before it if it is meant";
  if (has_lost_letters(text, earlier))
    return "letters of this text were lost to a code page; type it again and save as CSV UTF-8, or put an "
           "apostrophe before it if it is meant";
  if (is_misread_utf8(text) && !is_misread_utf8(earlier)) return std::string(kMisreadProblem);
  return {};
}

bool could_be_thousands(std::string_view number) {
  if (number.starts_with('-')) number.remove_prefix(1);
  const std::size_t mark = number.find_first_of(".,");
  return mark >= 1 && mark <= 3 && number[0] != '0' && number.size() == mark + 4;
}

bool has_unusual_mark(std::string_view number, char separator) {
  return number.find_first_of(separator == ',' ? "," : separator == ';' ? "." : ".,") != std::string_view::npos;
}

std::string thousands_problem(std::string_view number) {
  const std::string pointed = replace_all(number, ",", ".");
  return fmt::format("'{}' could be {} or {}; write it without a thousands separator, or with a fourth decimal", number,
                     format_real(parse_real(pointed).value_or(0)), replace_all(pointed, ".", ""));
}

}  // namespace lode
