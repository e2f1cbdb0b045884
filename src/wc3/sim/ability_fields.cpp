#include "wc3/sim/ability_fields.hpp"

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/data/links.hpp"
#include "wc3/data/row_schema.hpp"
#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

const Object* object_of(const Catalogue& catalogue, const AbilityData& ability) {
  return catalogue.data().find(ObjectKind::ability, ability.id);
}

const Field* described_field(const Catalogue& catalogue, const AbilityData& ability, Rawcode code) {
  const detail::Record& record = object_of(catalogue, ability)->record();
  const Field* field = record.schema->by_code(code);
  return field != nullptr && record.has_by_default(*field) ? field : nullptr;
}

/// Calls `visit` with the member that holds the field, if a rule reads it. `row` is the ability's at the field's level.
template <class Data, class Row, class Visit>
bool visit_field(const Catalogue& catalogue, Data& ability, Row& row, Rawcode code, Visit visit) {
  const auto visit_among = [&](const auto& columns, auto& owner) {
    const auto column = std::ranges::find_if(columns, [&](const auto& each) { return code && each.code == code; });
    if (column != columns.end()) std::visit([&](auto member) { visit(owner.*member); }, column->member);
    return column != columns.end();
  };
  if (visit_among(detail::kAbilityLevelColumns, row) || visit_among(detail::kAbilityColumns, ability)) return true;
  const Field* field = described_field(catalogue, ability, code);
  if (field == nullptr) return false;
  const auto slot =
      static_cast<std::size_t>(object_of(catalogue, ability)->record().schema->facts(*field).data_pointer);
  if (slot >= 1 && slot <= row.data.size()) visit(row.data[slot - 1]);
  if (field->column == "UnitID") visit(row.units);
  return (slot >= 1 && slot <= row.data.size()) || field->column == "UnitID";
}

template <class Member>
Value value_from(const Member& member) {
  if constexpr (std::is_same_v<Member, Value>) {
    return member;
  } else if constexpr (std::is_same_v<Member, std::vector<Rawcode>>) {
    return {join(collect(member, [](Rawcode id) { return to_string(id); }), ",")};
  } else if constexpr (std::is_same_v<Member, std::vector<std::string>>) {
    return {join(member, ",")};
  } else if constexpr (std::is_same_v<Member, bool>) {
    return {member ? 1 : 0};
  } else if constexpr (std::is_constructible_v<decltype(Value::data), Member>) {
    return {member};
  }
  return {};
}

template <class Member>
void assign_from(Member& member, const Value& value) {
  const std::string text = value.text();
  if constexpr (std::is_same_v<Member, Value>) {
    member = value;
  } else if constexpr (std::is_same_v<Member, std::vector<Rawcode>>) {
    member = collect(ids_in(text), Rawcode::from_bytes);
  } else if constexpr (std::is_same_v<Member, std::vector<std::string>>) {
    member = collect(ids_in(text), [](std::string_view word) { return lower(word); });
  } else if constexpr (std::is_same_v<Member, std::string>) {
    member = text;
  } else if constexpr (std::is_same_v<Member, float>) {
    member = value.real();
  } else if constexpr (std::is_integral_v<Member>) {
    member = static_cast<Member>(value.integer());
  }
}

}  // namespace

bool has_field(const Catalogue& catalogue, const AbilityData& ability, AbilityField field) {
  if (field.level < 1 || field.level > std::max(ability.levels, 1) || field.level == INT32_MAX) return false;
  return described_field(catalogue, ability, field.code) != nullptr ||
         visit_field(catalogue, ability, ability.level(field.level), field.code, [](const auto& /*member*/) {});
}

Value field_value(const Catalogue& catalogue, const AbilityData& ability, AbilityField field) {
  Value value;
  if (!has_field(catalogue, ability, field) || visit_field(catalogue, ability, ability.level(field.level), field.code,
                                                           [&](const auto& member) { value = value_from(member); }))
    return value;
  return object_of(catalogue, ability)->value(*described_field(catalogue, ability, field.code), field.level);
}

SharedAbilityData with_field(const Catalogue& catalogue, const AbilityData& ability, AbilityField field,
                             const Value& value) {
  const auto copy = std::make_shared<AbilityData>(ability);
  // A row stands for all levels up to the next, so this level needs one of its own.
  copy->from_level.try_emplace(field.level + 1, ability.level(field.level + 1));
  AbilityLevel& row = copy->from_level.try_emplace(field.level, ability.level(field.level)).first->second;
  return visit_field(catalogue, *copy, row, field.code, [&](auto& member) { assign_from(member, value); }) ? copy
                                                                                                           : nullptr;
}

}  // namespace lode::wc3
