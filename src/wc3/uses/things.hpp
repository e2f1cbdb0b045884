// What refers to a region, a camera, a sound, an imported file or one placed thing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

struct ThingUse {
  std::string via;  ///< "script", "trigger", "field", or the kind of the thing that uses it.
  std::string how;
  Location location;
  const Object* user = nullptr;
};

struct ThingUses {
  std::string kind;
  std::string key;
  std::string label;
  std::vector<ThingUse> uses{};
};

/// The names of the kinds that have a table, such as "placed_unit" and "region".
std::vector<std::string> thing_kind_names();

/// `name` is a thing's name, path or serial number, or what the script calls it. `kind` may be empty. Empty if there is
/// no such thing. Throws `Error` if things of several kinds have the name.
std::optional<ThingUses> find_thing_uses(const ObjectData& data, std::string_view name, std::string_view kind,
                                         const Diagnostics& diagnostics);

}  // namespace lode::wc3
