// The fields of one instance of an ability, by their codes.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Levels count from 1, and mean nothing to a field without them.
struct AbilityField {
  Rawcode code;
  std::int32_t level = 1;
};

/// Whether the ability has the field at that level.
bool has_field(const Catalogue& catalogue, const AbilityData& ability, AbilityField field);
/// From the instance's rows if a rule reads the field, and otherwise from the map's data.
Value field_value(const Catalogue& catalogue, const AbilityData& ability, AbilityField field);
/// A copy with the field changed. Null if no rule reads the field.
SharedAbilityData with_field(const Catalogue& catalogue, const AbilityData& ability, AbilityField field,
                             const Value& value);

}  // namespace lode::wc3
