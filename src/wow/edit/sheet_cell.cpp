#include "wow/edit/sheet_cell.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/unicode.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {
namespace {

/// Spreadsheets choose their own line ends.
std::string with_plain_line_ends(std::string_view text) {
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::optional<std::string> read_text_cell(const SheetCell& cell, std::string_view current) {
  const std::string now = with_plain_line_ends(valid_utf8(current)), typed_text = with_plain_line_ends(cell.text);
  const std::string unguarded(unguard_text(typed_text));
  if (unguarded == now || (typed_text == now && cell.kind != CellKind::untyped)) return std::nullopt;
  std::string text = typed_text;
  if (cell.kind == CellKind::untyped) {
    text = unguarded;
    const std::string damage = damage_in(text, now);
    if (!damage.empty() && !typed_text.starts_with('\'')) throw Error(damage);
    // An apostrophe says that text which looks damaged is meant.
    if (text.starts_with('\'') && text == typed_text && !now.starts_with('\'') &&
        !damage_in(text.substr(1), now).empty())
      text.erase(0, 1);
  } else {
    if (is_misread_utf8(text) && !is_misread_utf8(now)) throw Error(std::string(kMisreadProblem));
    // A workbook that began as CSV still has the apostrophes of that.
    if (guard_text(now) != now && !now.starts_with('\'')) text = unguarded;
  }
  if (current.find("\r\n") != std::string_view::npos) return replace_all(text, "\n", "\r\n");
  return now.find('\n') != std::string::npos || cell.text.find('\r') == std::string::npos
             ? text
             : replace_all(text, "\n", "\r\n");
}

/// Whether `text` is the current whole number as an editor would show it that disagrees about its sign.
bool has_same_bits(std::string_view text, const Slot& slot, const Value& current) {
  Field other = slot.field;
  other.is_signed = !other.is_signed;
  return text == spelling_of(typed(bits_in(current), other));
}

/// Spreadsheets save CSV as they show it: 9.478597e-38 as 9.48E-38, and 0.0001234567 with at most nine decimals.
bool is_rounded_for_show(std::string_view text, std::string_view current) {
  const std::size_t point = text.find('.'), exponent = text.find('E');
  const auto shown = parse_real(text), exact = parse_real(current);
  if (!shown || !exact || point == std::string_view::npos || text.size() > 20) return false;
  const std::size_t decimals = std::min(exponent, text.size()) - point - 1;
  return exponent != std::string_view::npos
             ? decimals >= 2 && shown == parse_real(fmt::format("{:.{}e}", *exact, decimals))
             : decimals == 9 && shown == parse_real(fmt::format("{:.9f}", *exact));
}

std::optional<std::string> read_number_cell(const SheetCell& cell, const Slot& slot, const Value& current,
                                            char separator) {
  const std::string_view given = trim(unguard_text(trim(cell.text)));
  std::string text = replace_all(given, ",", ".");
  const std::string now = lode::to_string(to_cell(current));
  const bool is_real = slot.field.type == FieldType::real;
  // A spreadsheet has no -0.
  if (text == now || (now == "-0" && parse_real(text) == 0.0) || (!is_real && has_same_bits(text, slot, current)))
    return std::nullopt;
  if (given.empty()) throw Error(fmt::format("the cell is empty, but {} takes a number", slot.name));
  if (cell.kind == CellKind::number) return text;
  if (is_rounded_for_show(text, now)) return std::nullopt;
  if (could_be_thousands(given) && (!is_real || has_unusual_mark(given, separator)))
    throw Error(thousands_problem(given));
  return text;
}

}  // namespace

std::optional<std::string> read_sheet_cell(const SheetCell& cell, const Slot& slot, const Value& current,
                                           char separator) {
  if (const std::string problem = missing_value_problem(cell); !problem.empty()) throw Error(problem);
  if (cell.kind == CellKind::date || cell.kind == CellKind::percentage) {
    if (cell.text == lode::to_string(to_cell(current))) return std::nullopt;
    throw Error(
        "the spreadsheet has made a date, a time or a percentage of this; clear the cell's format and retype it");
  }
  return slot.is_text() ? read_text_cell(cell, std::get<std::string_view>(current))
                        : read_number_cell(cell, slot, current, separator);
}

}  // namespace lode::wow
