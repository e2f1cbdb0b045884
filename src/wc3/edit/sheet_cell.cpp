#include "wc3/edit/sheet_cell.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/numbers.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "wc3/report/sheet.hpp"

namespace lode::wc3 {
namespace {

CellReading read_number(std::string_view cell, const Field& field, const Value& current, char separator) {
  const std::string now = current.text();
  const auto number = parse_real(replace_all(cell, ",", "."));
  if (!number || std::abs(*number) > 3e38) return {std::string(cell)};  // The field's own check says what it takes.
  const bool is_whole = *number == std::trunc(*number) && field.type != ValueType::real;
  const std::string text = is_whole ? format_real(*number) : format_real(static_cast<float>(*number));
  if (text == now) return {now};

  const bool had_three_decimals = now.size() > 4 && now[now.size() - 4] == '.';
  if (had_three_decimals && parse_real(replace_all(now, ".", "")) == number) return {now, true};
  if (could_be_thousands(cell) && (field.type == ValueType::integer || has_unusual_mark(cell, separator)))
    throw Error(thousands_problem(cell));
  return {text};
}

/// `text` as a save in a Western code page leaves it, at worst.
std::string with_question_marks(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t size = first_code_point(text).size;
    result += size > 1 ? '?' : text[0];
    text.remove_prefix(size);
  }
  return result;
}

}  // namespace

CellReading read_cell(std::string_view cell, const Field& field, const Value& current, char separator) {
  if (field.type == ValueType::integer || field.type == ValueType::real || !current.is_text()) {
    if (sheet_text(current) == cell) return {std::string(cell)};
    return read_number(trim(unguard_text(trim(cell))), field, current, separator);
  }
  const std::string now = sheet_text(current);
  const std::string as_saved = sheet_text({std::string(cell)});
  if (as_saved == now) return {now};
  if (is_formula_error(cell)) throw Error(fmt::format("{} is a spreadsheet's error; mend the cell's formula", cell));
  if (!is_valid_utf8(cell) || (cell.find('?') != std::string_view::npos && as_saved == with_question_marks(now))) {
    throw Error("this text was not saved as UTF-8; save the sheet as CSV UTF-8");
  }
  return {std::string(unguard_text(as_saved))};
}

}  // namespace lode::wc3
