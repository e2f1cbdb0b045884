#include "wc3/data/value.hpp"

#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"

namespace lode::wc3 {
namespace {

constexpr float kIntegerLimit = 2147483648.0F;

/// As JASS writes them: decimal, octal after a 0, hexadecimal after 0x, or a rawcode in single quotes.
std::optional<std::int32_t> parse_game_integer(std::string_view text) {
  if (text.size() > 1 && text[0] == '0') {
    const auto bits = lower(text[1]) == 'x' ? parse_integer<std::uint32_t>(text.substr(2), 16)
                                            : parse_integer<std::uint32_t>(text, 8);
    if (bits) return static_cast<std::int32_t>(*bits);
  }
  if (const auto decimal = parse_integer<std::int32_t>(text)) return decimal;
  if (text.size() == 6 && text.front() == '\'' && text.back() == '\'')
    return static_cast<std::int32_t>(Rawcode::from_bytes(text.substr(1, 4)).number());
  return std::nullopt;
}

ValueData parse_as_integer(std::string_view text) {
  if (text.size() == 1 && is_digit(text[0])) return text[0] - '0';  // The commonest cell.
  if (const auto integer = parse_game_integer(trim(text))) return *integer;
  const float real = leading_real(text).value_or(0);
  if (real != std::trunc(real) || std::abs(real) >= kIntegerLimit) return real;
  return static_cast<std::int32_t>(real);
}

// Only what prints the same again counts as a number, so that the id "0001" stays text.
ValueData parse_untyped(std::string_view text) {
  if (const auto integer = parse_integer<std::int32_t>(text); integer && std::to_string(*integer) == text)
    return *integer;
  const bool is_decimal =
      std::ranges::count(text, '.') == 1 && text.find_first_not_of("-.0123456789") == std::string_view::npos;
  if (const auto real = is_decimal ? leading_real(text) : std::nullopt) return *real;
  return std::string(text);
}

}  // namespace

std::optional<Location> Origin::location() const {
  if (file == nullptr) return std::nullopt;
  return in_text ? file->line_at(offset) : file->byte_at(offset);
}

std::int32_t Value::integer() const {
  if (const auto* integer = std::get_if<std::int32_t>(&data)) return *integer;
  if (const auto* text = std::get_if<std::string>(&data)) return Value{parse_as_integer(*text)}.integer();
  return whole_part(std::get<float>(data));
}

float Value::real() const {
  if (const auto* integer = std::get_if<std::int32_t>(&data)) return static_cast<float>(*integer);
  if (const auto* text = std::get_if<std::string>(&data)) return leading_real(*text).value_or(0);
  return std::get<float>(data);
}

std::string Value::text() const {
  if (const auto* integer = std::get_if<std::int32_t>(&data)) return std::to_string(*integer);
  if (const auto* real = std::get_if<float>(&data)) return format_real(*real);
  return std::get<std::string>(data);
}

ValueData unset_value(ValueType type) {
  if (type == ValueType::integer) return 0;
  if (type == ValueType::real) return 0.0F;
  return std::string();
}

ValueData parse_value(std::string_view text, ValueType type) {
  switch (type) {
    case ValueType::integer:
      return parse_as_integer(text);
    case ValueType::real:
      return leading_real(text).value_or(0.0F);
    case ValueType::untyped:
      return parse_untyped(text);
    case ValueType::text:
      break;
  }
  return std::string(text);
}

double exact_number(const Value& value) {
  return std::holds_alternative<std::int32_t>(value.data) ? value.integer() : widen(value.real());
}

bool same_value(const Value& a, const Value& b) {
  if (a.data == b.data) return true;
  if (a.is_text() || b.is_text()) return a.text() == b.text();
  if (std::isnan(a.real()) && std::isnan(b.real())) return true;
  return a.data.index() != b.data.index() && a.real() == b.real();
}

Cell to_cell(Value value) {
  if (const auto* integer = std::get_if<std::int32_t>(&value.data)) return std::int64_t{*integer};
  if (const auto* real = std::get_if<float>(&value.data)) return *real;
  return std::get<std::string>(std::move(value.data));
}

}  // namespace lode::wc3
