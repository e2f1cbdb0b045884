// Which objects can come into play.
#pragma once

#include <unordered_set>
#include <vector>

#include "wc3/uses/index.hpp"

namespace lode::wc3 {

using ObjectSet = std::unordered_set<const Object*>;

/// What is there without a player's doing: whatever is placed or named by the script, a melee game's first units, and
/// the items that a script may draw at random.
std::vector<const Object*> starting_objects(const ObjectData& data, const UseIndex& index);

/// `roots`, and all that their fields and tooltips refer to, however indirectly.
ObjectSet referred_from(const UseIndex& index, std::vector<const Object*> roots);

/// `roots`, and all that they bring into play.
ObjectSet reached_from(const UseIndex& index, std::vector<const Object*> roots);

}  // namespace lode::wc3
