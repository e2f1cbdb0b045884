// The story of one cell: each feature that reached for it, and what became of that feature.
#pragma once

#include "ta/report/summary.hpp"

namespace lode::ta {

/// A feature whose footprint covers the cell. One with no footprint covers its anchor.
struct Claim {
  Mention feature;
  Location origin;
  std::optional<Position> centred_on{};  ///< For a model that the OTA lists by its centre.
  std::optional<FeatureType> type{};     ///< Empty if its name has no definition.
  std::vector<Mention> removes{};
  std::optional<Removal> removal{};  ///< Empty if it is kept.
};

struct CellStory : LayoutName {
  Position cell;
  bool is_void = false;
  bool complete = true;
  std::optional<Mention> owner{};
  std::vector<Claim> claims{};  ///< In the order of placement.
};

CellStory explain_cell(const MapChoice& choice, Position cell, const Workspace& workspace);

void write_members(Json& json, const Claim& claim);
void write_members(Json& json, const CellStory& story);

}  // namespace lode::ta
