#include "wc3/edit/sheet_cell.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>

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

/// Without a `separator` the cell was stored as a number, so its point is beyond doubt.
CellReading read_number(std::string_view cell, const Field& field, const Value& current,
                        std::optional<char> separator) {
  if (cell.empty()) return refused(cell, fmt::format("the cell is empty, but {} takes a number", field.key()));
  const std::string now = current.text();
  const auto number = parse_real(replace_all(cell, ",", "."));
  if (!number || std::abs(*number) > 3e38) return {std::string(cell)};  // The field's own check says what it takes.
  const bool is_whole = *number == std::trunc(*number) && field.type != ValueType::real;
  const std::string text = is_whole ? format_real(*number) : format_real(static_cast<float>(*number));
  // A spreadsheet has no -0.
  if (text == now || (*number == 0 && now == "-0")) return {now};
  if (!separator) return {text};

  const bool had_three_decimals = now.size() > 4 && now[now.size() - 4] == '.';
  if (had_three_decimals && parse_real(replace_all(now, ".", "")) == number) return {now, true};
  if (could_be_thousands(cell) && (field.type == ValueType::integer || has_unusual_mark(cell, *separator)))
    return refused(cell, thousands_problem(cell));
  return {text};
}

bool takes_number(const Field& field, const Value& current) {
  return field.type == ValueType::integer || field.type == ValueType::real || !current.is_text();
}

CellReading read_csv_cell(std::string_view cell, const Field& field, const Value& current, char separator) {
  const std::string now = sheet_text(current);
  if (cell == now) return {now};
  const std::string as_saved = sheet_text({std::string(cell)});
  if (as_saved == now || unguard_text(as_saved) == now) return {now};
  // A leading apostrophe that the user typed says that the text is meant, even if it looks damaged.
  const bool is_meant =
      as_saved.starts_with('\'') && (!guard_text(now).starts_with('\'') || is_formula_error(as_saved.substr(1)));
  const std::string text = as_saved.substr(is_meant ? 1 : 0);
  if (const std::string damage = damage_in(plain_text(text), is_meant ? "" : plain_text(now)); !damage.empty())
    return is_meant ? CellReading{text} : refused(unguard_text(text), damage);
  if (takes_number(field, current)) return read_number(trim(unguard_text(trim(cell))), field, current, separator);
  return {std::string(unguard_text(as_saved))};
}

/// A workbook's text is as it was typed, but one that began as CSV still has what happened to that.
CellReading read_text_cell(const std::string& cell, const Field& field, const Value& current, char separator) {
  const std::string now = sheet_text(current);
  const std::string text = sheet_text({cell});
  if (text == now || unguard_text(text) == now) return {now};
  if (takes_number(field, current)) return read_number(trim(unguard_text(trim(text))), field, current, separator);
  if (is_misread_utf8(text) && !is_misread_utf8(now)) return refused(text, std::string(kMisreadProblem));
  // In a cell that is formatted as text, a spreadsheet stores a formula as it was typed.
  if (text.size() > 1 && text[0] == '=' && (is_letter(text[1]) || text[1] == '"' || text[1] == '$'))
    return refused(text,
                   "this formula was not calculated; give the cell the format General and enter it again, or put an "
                   "apostrophe into the text if it is meant");
  return {now.starts_with('\'') ? text : std::string(unguard_text(text))};
}

CellReading read_number_cell(const SheetCell& cell, const Field& field, const Value& current) {
  CellReading reading =
      takes_number(field, current) ? read_number(cell.text, field, current, std::nullopt) : CellReading{cell.text};
  if (reading.text == sheet_text(current) || cell.kind == CellKind::number) return reading;
  if (cell.kind == CellKind::date)
    return refused(cell.text,
                   "the spreadsheet has made a date or a time of this; clear the cell's format and retype it");
  // Some fields hold 20% as 0.2 and others as 20, and only the present value tells which.
  const float now = current.is_text() ? 0 : std::abs(current.real());
  // A formula takes the format of a cell that it multiplies by.
  const bool is_whole_result = cell.is_formula && std::abs(parse_real(cell.text).value_or(0)) > 1;
  if (is_whole_result || (field.type != ValueType::integer && now > 0 && now < 1)) return reading;
  const double percent = rounded(parse_real(cell.text).value_or(0) * 100);
  return refused(cell.text, fmt::format("{0}% could be {0} or {1} here; clear the cell's format and type the number",
                                        format_real(percent), cell.text));
}

}  // namespace

CellReading read_cell(const SheetCell& cell, const Field& field, const Value& current, char separator) {
  switch (cell.kind) {
    case CellKind::untyped:
      return read_csv_cell(cell.text, field, current, separator);
    case CellKind::text:
    case CellKind::truth:
      return read_text_cell(cell.text, field, current, separator);
    case CellKind::number:
    case CellKind::percentage:
    case CellKind::date:
      return read_number_cell(cell, field, current);
    case CellKind::error:
    case CellKind::uncalculated:
      break;
  }
  return refused(cell.text, missing_value_problem(cell));
}

}  // namespace lode::wc3
