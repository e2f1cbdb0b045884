// Where a map's data has an id: in object files, tables, strings, placed things and its settings.
#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "lode/wc3/object_data.hpp"
#include "wc3/refactor/rewriter.hpp"
#include "wc3/things/thing_file.hpp"

namespace lode::wc3 {

/// What the object files tell of the strings, by number.
struct StringRoles {
  std::map<std::uint32_t, Kinds> lists{};  ///< Those that are a list of ids.
  std::set<std::uint32_t> own{};           ///< Those of the object, whose comment names it.
};

void rename_in_objects(Rewriter& rewriter, ObjectKind kind, const ObjectData& data, StringRoles& strings);
void rename_in_strings(Rewriter& rewriter, const StringRoles& roles);
/// A profile, such as the gameplay constants.
void rename_in_profile(Rewriter& rewriter, const ObjectData& data);
void rename_in_table(Rewriter& rewriter, const ObjectData& data);
void rename_in_things(Rewriter& rewriter, const ThingFormat& format);

}  // namespace lode::wc3
