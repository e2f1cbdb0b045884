// Merging terrain, pathing and shadows by tile. Each gives ours back, with a conflict, if a side resized the map.
#pragma once

#include "lode/source.hpp"
#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

std::string merge_terrain(const Sides<const File*>& files, Conflicts& conflicts);

// The editor works these two out from the rest of the map. Each bit of a cell merges alone, so no cell conflicts.
std::string merge_pathing(const Sides<const File*>& files, Conflicts& conflicts);
std::string merge_shadows(const Sides<const File*>& files, Conflicts& conflicts);

}  // namespace lode::wc3
