// One schema of a map, placed: the rule's result, joined to the names and origins of what was placed.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "ta/data/features.hpp"
#include "ta/data/map.hpp"

namespace lode::ta {

/// The game has room for this many models at once, and drops any more.
inline constexpr std::size_t kModelsInGame = 2048;

struct Feature {
  std::string_view name;     ///< As the map spells it.
  const FeatureType* type;   ///< Null if the name has no definition.
  const OtaFeature* listed;  ///< Null for one of the TNT's.

  Role role() const { return type != nullptr ? type->role() : Role::unknown; }
  /// In cells. One with no footprint covers its anchor.
  Position size() const {
    if (type == nullptr) return {1, 1};
    return {std::max(type->definition.footprint_x, 1), std::max(type->definition.footprint_z, 1)};
  }
};

struct UndefinedName {
  std::string name;
  std::size_t uses = 0;  ///< A name in the TNT's table stops the game even if no cell uses it.
};

/// Borrows the map and the definitions.
struct Layout {
  const Map* map;
  std::size_t schema;
  Grid grid{};
  std::vector<Feature> features{};  ///< The candidates, in order.
  Placement placement{};
  std::vector<UndefinedName> undefined{};
  bool has_all_definitions = true;  ///< See `Features::is_whole`.

  /// False where a missing definition or file leaves the result in doubt.
  bool complete() const { return undefined.empty() && has_all_definitions && map->tnt && map->ota; }
  std::string type() const { return map->schema(schema) != nullptr ? map->schema(schema)->type : ""; }
  /// Null if the candidate is kept.
  const Loss* loss_of(std::size_t candidate) const;
  /// The candidate's cell in the TNT, or its line in the OTA.
  Location origin_of(std::size_t candidate) const;
};

Layout lay_out(const Map& map, std::size_t schema, const Features& features, const Rules& rules,
               const Diagnostics& diagnostics);

}  // namespace lode::ta
