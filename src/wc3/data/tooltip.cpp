// `<id,Column>` in a tooltip quotes a number of any object. `,%` multiplies it by 100, and `,.` keeps its decimals.
#include <cmath>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "lode/wc3/object_data.hpp"
#include "wc3/data/lookup.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kLongestReference = 64;

std::optional<double> column_number(const Object& object, std::string_view column) {
  const auto found = find_field_and_level(object, column);
  if (!found) return std::nullopt;
  const Value value = object.value(*found->field, found->level.value_or(1));
  // In decimal, so that 0.07 is 7% and not 6.
  return std::holds_alternative<std::int32_t>(value.data) ? value.integer() : widen(value.real());
}

/// The tables have `mindmg1` and `maxdmg1` too, but as stored results that miss a map's edits.
std::optional<double> quoted_number(const Object& object, std::string_view column) {
  const bool is_least = starts_ignoring_case(column, "mindmg");
  if (!is_least && !starts_ignoring_case(column, "maxdmg")) return column_number(object, column);
  const std::string weapon(column.substr(std::string_view("mindmg").size()));
  const auto base = column_number(object, "dmgplus" + weapon);
  const auto dice = column_number(object, "dice" + weapon);
  const auto sides = column_number(object, "sides" + weapon);
  if (!base || !dice || !sides) return std::nullopt;
  return *base + *dice * (is_least ? 1 : *sides);
}

std::optional<std::string> expand(const ObjectData& data, std::string_view reference) {
  const auto parts = split(reference, ",");
  const auto id = parts.size() == 2 || parts.size() == 3 ? Rawcode::parse(parts[0]) : std::nullopt;
  if (!id) return std::nullopt;
  const std::string_view mode = parts.size() == 3 ? parts[2] : "";
  for (const ObjectKind kind : kObjectKinds) {
    const Object* object = data.find(kind, *id);
    const auto number = object != nullptr ? quoted_number(*object, parts[1]) : std::nullopt;
    if (!number) continue;
    if (mode == ".") return format_real(*number);
    constexpr double kSlack = 1e-6;
    const double scaled = *number * (mode == "%" ? 100 : 1);
    return format_real(std::floor(scaled + kSlack));
  }
  return std::nullopt;
}

}  // namespace

std::string ObjectData::expand_tooltip(std::string_view tooltip) const {
  std::string result;
  for (std::size_t open = tooltip.find('<'); open != std::string_view::npos; open = tooltip.find('<')) {
    result += tooltip.substr(0, open);
    tooltip.remove_prefix(open);
    const std::size_t close = tooltip.substr(0, kLongestReference).find('>');
    const auto number = close != std::string_view::npos ? expand(*this, tooltip.substr(1, close - 1)) : std::nullopt;
    result += number.value_or("<");
    tooltip.remove_prefix(number ? close + 1 : 1);
  }
  return result.append(tooltip);
}

}  // namespace lode::wc3
