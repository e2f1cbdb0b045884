#include "wow/edit/values.hpp"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <utility>

#include "core/numbers.hpp"
#include "core/unicode.hpp"
#include "wow/tables/table_reader.hpp"

namespace lode::wow {
namespace {

std::uint64_t all_ones(unsigned bits) { return UINT64_MAX >> (64 - bits); }

Value parse_float(const Slot& slot, std::string_view text) {
  if (text == "inf" || text == "-inf") return text == "inf" ? HUGE_VALF : -HUGE_VALF;
  const auto number = parse_real(text) ? leading_real(text) : std::nullopt;
  if (!number)
    throw Error(fmt::format("{} takes a number with a point, of at most 3.4e38; found '{}'", slot.name, text));
  return *number;
}

Value parse_whole(const Slot& slot, std::string_view text) {
  const Field& field = slot.field;
  const bool is_negative = text.starts_with('-');
  std::string_view digits = text.substr(is_negative || text.starts_with('+') ? 1 : 0);
  // A spreadsheet may show a whole number with decimals.
  if (const std::size_t point = digits.find('.'); digits.find_first_not_of('0', point + 1) == std::string_view::npos)
    digits = digits.substr(0, point);
  const auto size = parse_integer<std::uint64_t>(digits);
  const std::uint64_t highest = all_ones(field.bits - (field.is_signed ? 1 : 0));
  const std::uint64_t below_zero = field.is_signed && !slot.is_id ? highest + 1 : 0;
  const std::uint64_t bits = is_negative ? 0 - size.value_or(0) : size.value_or(0);
  if (size && *size <= (is_negative ? below_zero : highest)) return typed(bits, field);
  // Editors disagree on which columns have a sign, so the same bits may have another spelling here.
  const bool fits_width =
      size && !slot.is_id && *size <= (is_negative ? all_ones(field.bits - 1) + 1 : all_ones(field.bits));
  throw Error(fmt::format("{} takes a whole number from {}{} to {}; found '{}'", slot.name, below_zero > 0 ? "-" : "",
                          below_zero, highest, text),
              fits_width ? fmt::format("for the same bits, write {} or {:#x}", spelling_of(typed(bits, field)),
                                       bits & all_ones(field.bits))
                         : "");
}

}  // namespace

Cell to_cell(const Value& value) {
  if (const auto* text = std::get_if<std::string_view>(&value)) return std::string(*text);
  if (const auto* real = std::get_if<float>(&value)) return *real;
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return *integer;
  const std::uint64_t large = std::get<std::uint64_t>(value);
  if (std::in_range<std::int64_t>(large)) return static_cast<std::int64_t>(large);
  return std::to_string(large);
}

std::uint64_t bits_in(const Value& number) {
  if (const auto* real = std::get_if<float>(&number)) return std::bit_cast<std::uint32_t>(*real);
  if (const auto* integer = std::get_if<std::int64_t>(&number)) return static_cast<std::uint64_t>(*integer);
  return std::get<std::uint64_t>(number);
}

bool is_same(const Value& a, const Value& b) {
  return std::holds_alternative<float>(a) && std::holds_alternative<float>(b) ? bits_in(a) == bits_in(b) : a == b;
}

bool is_blank(const Value& value) {
  const auto* text = std::get_if<std::string_view>(&value);
  return text != nullptr ? text->empty() : bits_in(value) == 0;
}

Value parse_value(const Slot& slot, std::string_view text) {
  if (slot.is_text()) {
    if (text.find('\0') != std::string_view::npos) throw Error(fmt::format("{} cannot hold a zero byte", slot.name));
    return text;
  }
  text = trim(text);
  if (!starts_ignoring_case(text, "0x"))
    return slot.field.type == FieldType::real ? parse_float(slot, text) : parse_whole(slot, text);
  const auto bits = parse_integer<std::uint64_t>(text.substr(2), 16);
  if (!bits || *bits > all_ones(slot.field.bits))
    throw Error(fmt::format("{} has {} bits, so at most {:#x}; found '{}'", slot.name, slot.field.bits,
                            all_ones(slot.field.bits), text));
  return typed(*bits, slot.field);
}

std::string spelling_of(const Value& value) {
  const auto* real = std::get_if<float>(&value);
  return real != nullptr && std::isnan(*real) ? fmt::format("{:#x}", bits_in(value)) : lode::to_string(to_cell(value));
}

}  // namespace lode::wow
