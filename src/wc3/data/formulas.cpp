#include "wc3/data/formulas.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/numbers.hpp"
#include "wc3/data/constant_table.hpp"
#include "wc3/data/explain.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3::detail {
namespace {

const Object& constants_of(const Object& unit) { return unit.record().store->constants(); }

float fallback_number(std::string_view key) { return leading_real(fallback_of(key)).value_or(0); }

Value constant(const Object& unit, std::string_view key) {
  Value value = key.empty() ? Value{} : column_value(constants_of(unit), key);
  if (value.origin.file == nullptr) value.data = fallback_number(key);
  return value;
}

Explanation explain_input(const Object& object, std::string_view column, Explainer& explainer) {
  const Field* field = object.record().field_by_column(column);
  Explanation story = field != nullptr ? explainer.explain(object, *field) : Explanation{};
  story.name = column;
  return story;
}

Explanation explain_constant(const Object& unit, std::string_view key, Explainer& explainer) {
  Explanation story = explain_input(constants_of(unit), key, explainer);
  if (story.value.origin.file == nullptr) {
    story.value.data = fallback_number(key);
    story.notes = {fmt::format("no file sets {}, so the usual value stands in", key)};
  }
  return story;
}

}  // namespace

Value compute(const Object& unit, const Formula& formula) {
  double result = exact_number(column_value(unit, formula.base));
  if (is_hero_id(unit.id())) {
    result += exact_number(constant(unit, formula.offset));
    result += exact_number(constant(unit, formula.factor)) * exact_number(column_value(unit, formula.attribute));
  }
  if (formula.type == ValueType::integer && result == std::trunc(result) && std::abs(result) <= INT32_MAX) {
    return {static_cast<std::int32_t>(result)};
  }
  return {static_cast<float>(result)};
}

Explanation explain_formula(const Object& unit, const Formula& formula, Explainer& explainer) {
  Explanation story;
  story.value = compute(unit, formula);
  story.formula = formula.base;
  story.inputs.push_back(explain_input(unit, formula.base, explainer));
  if (!is_hero_id(unit.id())) {
    story.notes.push_back(fmt::format("{} is not a hero, so attributes add nothing", to_string(unit.id())));
    return story;
  }
  if (!formula.offset.empty()) {
    story.formula += fmt::format(" + {}", formula.offset);
    story.inputs.push_back(explain_constant(unit, formula.offset, explainer));
  }
  story.formula += fmt::format(" + {} * {}", formula.factor, formula.attribute);
  story.inputs.push_back(explain_constant(unit, formula.factor, explainer));
  story.inputs.push_back(explain_input(unit, formula.attribute, explainer));
  return story;
}

}  // namespace lode::wc3::detail
