// What refers to an ability, an effect or a chain, and who owns that.
#pragma once

#include "firefall/data/open.hpp"

namespace lode::firefall {

/// One cell that names a thing.
struct Usage {
  const Reference* reference;
  Value row_id;
  Location location;
  std::optional<std::uint32_t> tag{};  ///< Set if the cell names an effect by this tag.
  bool is_in_aptitude = false;         ///< Only then can it have owners.
  /// The abilities and effects whose chains reach it. The commands of one chain share the list.
  std::shared_ptr<const std::vector<TitledThing>> owners{};
};

struct UsesOf {
  TitledThing thing;
  std::vector<Usage> uses{};
};

struct UsesReport {
  std::vector<UsesOf> things;
};

UsesReport find_uses(const ThingChoice& choice, const Workspace& workspace);

void write_members(Json& json, const UsesReport& report);

}  // namespace lode::firefall
