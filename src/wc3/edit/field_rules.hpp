// What the metadata says of how a field is stored, and of which values it takes.
#pragma once

#include <optional>
#include <string>

#include "lode/wc3/editor.hpp"
#include "wc3/data/value.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {

FieldNote note_of(const ObjectData& data, ObjectKind kind, const Field& field);

/// Labels, types and object names for the text form. Knows nothing where `data` has no game.
UnpackSettings unpack_settings(const ObjectData& data);

/// `value` in the field's own type. Throws `Error` if the field does not take it, or cannot be set.
ValueData checked_value(const Object& object, const Field& field, const NewValue& value);

/// Empty if the editor would accept the value.
std::optional<std::string> range_problem(const Object& object, const Field& field, const ValueData& value);

}  // namespace lode::wc3
