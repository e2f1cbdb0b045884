// An optimiser drops the abilities that its map does not use from the map's own table, which hides the game's.
#pragma once

#include <set>

#include "core/source.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// The change that gives that table the rows of these abilities, as `game` has them. None if the map has no such table.
FileChanges restore_abilities(const ObjectData& map, const ObjectData& game, const std::set<Rawcode>& ids);

}  // namespace lode::wc3
