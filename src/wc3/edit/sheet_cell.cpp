#include "wc3/edit/sheet_cell.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/numbers.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/edit/sheet.hpp"

namespace lode::wc3 {
namespace {

CellReading refused(std::string_view cell, std::string problem) {
  return {std::string(cell), false, std::move(problem)};
}

CellReading read_number(std::string_view cell, const Field& field, const Value& current, char separator) {
  if (cell.empty()) return refused(cell, fmt::format("the cell is empty, but {} takes a number", field.key()));
  const std::string now = current.text();
  const auto number = parse_real(replace_all(cell, ",", "."));
  if (!number || std::abs(*number) > 3e38) return {std::string(cell)};  // The field's own check says what it takes.
  const bool is_whole = *number == std::trunc(*number) && field.type != ValueType::real;
  const std::string text = is_whole ? format_real(*number) : format_real(static_cast<float>(*number));
  if (text == now) return {now};

  const bool had_three_decimals = now.size() > 4 && now[now.size() - 4] == '.';
  if (had_three_decimals && parse_real(replace_all(now, ".", "")) == number) return {now, true};
  if (could_be_thousands(cell) && (field.type == ValueType::integer || has_unusual_mark(cell, separator)))
    return refused(cell, thousands_problem(cell));
  return {text};
}

/// Why `text` cannot be what somebody typed in place of `now`. Empty if it can.
std::string damage_in(const std::string& text, const std::string& now) {
  if (is_formula_error(text))
    return text + " is a spreadsheet's error; mend the cell's formula, or put an apostrophe before it if it is meant";
  if (has_lost_letters(plain_text(text), plain_text(now)))
    return "letters of this text were lost to a code page; type it again and save as CSV UTF-8, or put an "
           "apostrophe before it if it is meant";
  if (is_misread_utf8(text) && !is_misread_utf8(now))
    return "this text is UTF-8 that was opened in another encoding; open the export as UTF-8";
  return {};
}

}  // namespace

CellReading read_cell(std::string_view cell, const Field& field, const Value& current, char separator) {
  const std::string now = sheet_text(current);
  if (cell == now) return {now};
  const std::string as_saved = sheet_text({std::string(cell)});
  if (as_saved == now || unguard_text(as_saved) == now) return {now};
  // A leading apostrophe that the user typed says that the text is meant, even if it looks damaged.
  const bool is_meant =
      as_saved.starts_with('\'') && (!guard_text(now).starts_with('\'') || is_formula_error(as_saved.substr(1)));
  const std::string text = as_saved.substr(is_meant ? 1 : 0);
  if (const std::string damage = damage_in(text, is_meant ? "" : now); !damage.empty())
    return is_meant ? CellReading{text} : refused(unguard_text(text), damage);
  if (field.type == ValueType::integer || field.type == ValueType::real || !current.is_text())
    return read_number(trim(unguard_text(trim(cell))), field, current, separator);
  return {std::string(unguard_text(as_saved))};
}

}  // namespace lode::wc3
