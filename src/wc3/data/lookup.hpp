// Finding objects and fields by what people type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

struct FieldAndLevel {
  const Field* field;
  std::optional<std::int32_t> level;
};

/// As `Object::find_field`, and also a column with its level, as tables and tooltips write it: "DataA2".
std::optional<FieldAndLevel> find_field_and_level(const Object& object, std::string_view name);

/// Throws `Error` as `Object::field` does.
FieldAndLevel field_and_level(const Object& object, std::string_view name);

/// For messages: "h000 (Pikeman)".
std::string describe(const Object& object);

/// What people know a field by: a constant by its name, and any other by its code.
inline std::string usual_key(ObjectKind kind, const Field& field) {
  return kind == ObjectKind::misc ? field.column : field.key();
}

}  // namespace lode::wc3
