// What the metadata says of which values a field takes.
#pragma once

#include <optional>
#include <string>

#include "lode/wc3/editor.hpp"
#include "wc3/data/value.hpp"

namespace lode::wc3 {

/// False for a field of choices (such as a race or targets), numbers or ids.
bool takes_any_text(const Field& field);

/// `value` in the field's own type. Throws `Error` if the field does not take it, or cannot be set.
ValueData checked_value(const Object& object, const Field& field, const NewValue& value);

/// Empty if the editor would accept the value.
std::optional<std::string> range_problem(const Object& object, const Field& field, const ValueData& value);

}  // namespace lode::wc3
