#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cli/console.hpp"
#include "cli/wc3/commands.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::cli {

/// What FIELD and `--level` name on an object.
struct Target {
  const wc3::Object* object;
  const wc3::Field* field;
  std::optional<std::int32_t> level;  ///< Empty if none was named, or the field has none.
};

/// The kind that a field's code is likely to be of.
std::optional<wc3::ObjectKind> kind_of_code(std::string_view field);
/// Null unless ID is a rawcode of that kind, whose object has FIELD as a code.
const wc3::Object* find_by_code(const wc3::ObjectData& data, const ReadArguments& arguments);
/// The object that ID names. Where it fits several, a field's code says which.
const wc3::Object& find_owner(const wc3::ObjectData& data, const ReadArguments& arguments);

Target find_target(const wc3::Object& object, std::string_view field, std::optional<std::int32_t> level,
                   Console& console);

/// Throws `Error` if the value would come from game data that is missing.
void require_known(const Target& target, std::int32_t level);

/// The members `kind` and `id`.
void identify(Json& json, const wc3::Object& object);

}  // namespace lode::cli
