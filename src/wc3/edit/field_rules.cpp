#include "wc3/edit/field_rules.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "core/numbers.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/edit/choices.hpp"

namespace lode::wc3 {
namespace {

std::string text_of(const NewValue& value) {
  if (const auto* integer = std::get_if<std::int32_t>(&value)) return std::to_string(*integer);
  if (const auto* real = std::get_if<double>(&value)) return format_real(*real);
  return std::get<std::string>(value);
}

}  // namespace

ValueData checked_value(const Object& object, const Field& field, const NewValue& value) {
  const detail::Slot& slot = object.record().schema->slot(field);
  if (field.is_computed)
    throw Error(fmt::format("{} is computed; set {} or the attribute instead", field.key(), slot.formula->base));
  if (!field.code && object.kind() != ObjectKind::misc)
    throw Error(fmt::format("the column {} has no field code, so a map cannot edit it", field.column));
  const std::string text = text_of(value);
  if (object.kind() == ObjectKind::misc && std::ranges::any_of(text, is_line_end))
    throw Error("a constant cannot hold a line break");
  if (text.find('\0') != std::string::npos) throw Error(fmt::format("{} cannot hold a NUL", field.key()));
  if (field.type == ValueType::text || field.type == ValueType::untyped) return checked_choice(object, field, text);

  const bool is_flag = field.editor_type == "bool";
  std::optional<double> number = parse_real(trim(text));
  if (is_flag && (lower(text) == "true" || lower(text) == "false")) number = lower(text) == "true" ? 1 : 0;
  if (field.type == ValueType::real) {
    if (number && std::abs(*number) <= static_cast<double>(std::numeric_limits<float>::max()))
      return static_cast<float>(*number);
    throw Error(fmt::format("{} takes a number, not '{}'", field.key(), text));
  }
  const bool fits = number && *number == std::trunc(*number) && *number >= INT32_MIN && *number <= INT32_MAX;
  if (fits && (!is_flag || *number == 0 || *number == 1)) {
    const auto integer = static_cast<std::int32_t>(*number);
    checked_choice(object, field, std::to_string(integer));
    return integer;
  }
  throw Error(fmt::format("{} takes {}, not '{}'", field.key(), is_flag ? "0 or 1" : "a whole number", text));
}

std::optional<std::string> range_problem(const Object& object, const Field& field, const ValueData& value) {
  const Value checked{value};
  const detail::FieldFacts& facts = object.record().schema->facts(field);
  if (checked.is_text()) return std::nullopt;
  if (facts.least && checked.real() < *facts.least)
    return fmt::format("{} is below the editor's least, {}", checked.text(), format_real(*facts.least));
  if (facts.most && checked.real() > *facts.most)
    return fmt::format("{} is above the editor's most, {}", checked.text(), format_real(*facts.most));
  return std::nullopt;
}

}  // namespace lode::wc3
