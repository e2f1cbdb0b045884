// These natives count levels from 0.
#include "wc3/sim/ability_fields.hpp"

#include "wc3/script/natives/units/ability_handles.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/abilities.hpp"

namespace lode::wc3::script {
namespace {

constexpr Rawcode kCooldownField("acdn"), kManaCostField("amcs");

AbilityField field_at(Rawcode code, Word level) { return {code, level < INT32_MAX ? level + 1 : 0}; }
Rawcode code_in(Handle field) { return Rawcode(static_cast<std::uint32_t>(field.id)); }

/// An id, which the tables hold as text, is its number to a script.
template <class T>
T as(const Value& value) {
  if constexpr (std::is_same_v<T, Word>) {
    const auto id = value.is_text() && !parse_real(value.text()) ? Rawcode::parse(value.text()) : std::nullopt;
    return id && value.text().size() == 4 ? static_cast<Word>(id->number()) : value.integer();
  } else if constexpr (std::is_same_v<T, bool>) {
    return value.boolean();
  } else if constexpr (std::is_same_v<T, float>) {
    return value.real();
  } else {
    return value.text();
  }
}

Value in_place_of(const Value& former, Word number) {
  const bool holds_an_id = former.is_text() && former.text().size() == 4 && !parse_real(former.text());
  return holds_an_id ? Value{to_string(Rawcode(static_cast<std::uint32_t>(number)))} : Value{number};
}
Value in_place_of(const Value& /*former*/, bool flag) { return {flag ? 1 : 0}; }
Value in_place_of(const Value& /*former*/, float number) { return {number}; }
Value in_place_of(const Value& /*former*/, Text text) { return {std::string(text)}; }

template <class T>
T get_level_field(Match& match, AbilityObject& object, Handle field, Word level) {
  if (const auto own = object.own_fields.find({code_in(field), level}); own != object.own_fields.end())
    return as<T>(own->second);
  const SharedAbilityData rows = rows_of(match, object);
  return rows ? as<T>(field_value(match.catalogue, *rows, field_at(code_in(field), level))) : T{};
}

template <class T>
T get_plain_field(Match& match, AbilityObject& object, Handle field) {
  return get_level_field<T>(match, object, field, 0);
}

/// Takes the cost of copying the rows from the allowance.
SharedAbilityData changed_rows(Match& match, const AbilityData& rows, AbilityField field, const Value& value) {
  match.engine.spend(1000 + 200 * rows.from_level.size());
  return with_field(match.catalogue, rows, field, value);
}

template <class T>
bool set_level_field(Match& match, AbilityObject& object, Handle field, Word level, T given) {
  const SharedAbilityData rows = rows_of(match, object);
  const AbilityField place = field_at(code_in(field), level);
  if (!rows || !has_field(match.catalogue, *rows, place)) return false;
  const Value value = in_place_of(field_value(match.catalogue, *rows, place), given);
  if (const SharedAbilityData changed = changed_rows(match, *rows, place, value)) {
    give_rows(match, object, changed);
  } else {
    object.own_fields[{place.code, level}] = value;
  }
  return true;
}

template <class T>
bool set_plain_field(Match& match, AbilityObject& object, Handle field, T given) {
  return set_level_field(match, object, field, 0, given);
}

template <class T, const Rawcode& Code>
T of_ability_type(Match& match, Rawcode id, Word level) {
  const AbilityData* rows = match.catalogue.rows().ability(id);
  return rows != nullptr ? as<T>(field_value(match.catalogue, *rows, field_at(Code, level))) : T{};
}

template <class T, const Rawcode& Code>
T of_units_ability(Match& match, Unit& unit, Rawcode id, Word level) {
  const Ability* ability = find_ability(unit, id);
  return ability != nullptr ? as<T>(field_value(match.catalogue, *ability->data, field_at(Code, level))) : T{};
}

template <class T, const Rawcode& Code>
void set_for_units_ability(Match& match, Unit& unit, Rawcode id, Word level, T given) {
  Ability* ability = find_ability(unit, id);
  if (ability != nullptr && has_field(match.catalogue, *ability->data, field_at(Code, level)))
    replace_rows(match.world, unit, *ability, changed_rows(match, *ability->data, field_at(Code, level), {given}));
}

}  // namespace

Natives ability_field_natives() {
  return {
      {"BlzGetAbilityBooleanField", &get_plain_field<bool>},
      {"BlzGetAbilityIntegerField", &get_plain_field<Word>},
      {"BlzGetAbilityRealField", &get_plain_field<float>},
      {"BlzGetAbilityStringField", &get_plain_field<std::string>},
      {"BlzGetAbilityBooleanLevelField", &get_level_field<bool>},
      {"BlzGetAbilityIntegerLevelField", &get_level_field<Word>},
      {"BlzGetAbilityRealLevelField", &get_level_field<float>},
      {"BlzGetAbilityStringLevelField", &get_level_field<std::string>},
      {"BlzSetAbilityBooleanField", &set_plain_field<bool>},
      {"BlzSetAbilityIntegerField", &set_plain_field<Word>},
      {"BlzSetAbilityRealField", &set_plain_field<float>},
      {"BlzSetAbilityStringField", &set_plain_field<Text>},
      {"BlzSetAbilityBooleanLevelField", &set_level_field<bool>},
      {"BlzSetAbilityIntegerLevelField", &set_level_field<Word>},
      {"BlzSetAbilityRealLevelField", &set_level_field<float>},
      {"BlzSetAbilityStringLevelField", &set_level_field<Text>},

      {"BlzGetAbilityCooldown", &of_ability_type<float, kCooldownField>},
      {"BlzGetAbilityManaCost", &of_ability_type<Word, kManaCostField>},
      {"BlzGetUnitAbilityCooldown", &of_units_ability<float, kCooldownField>},
      {"BlzGetUnitAbilityManaCost", &of_units_ability<Word, kManaCostField>},
      {"BlzSetUnitAbilityCooldown", &set_for_units_ability<float, kCooldownField>},
      {"BlzSetUnitAbilityManaCost", &set_for_units_ability<Word, kManaCostField>},
  };
}

}  // namespace lode::wc3::script
