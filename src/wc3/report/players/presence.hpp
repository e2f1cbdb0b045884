// Which objects a player can meet in a map.
//
// This folder has what is written for players, and what the patch notes and the site share: the game's words for
// values, what is to be kept from them, and the notes as plain data.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "wc3/uses/index.hpp"

namespace lode::wc3 {

/// Whether the game acts on the ids in this field. A unit keeps lists that do nothing: the skins of the abilities that
/// its base had, skills though it is no hero, and tiers of requirements beyond its count of them.
bool takes_effect(const Object& object, const Field& field);

/// 0 for `Requires`, and 1 for `Requires1`, which a player's second hero needs. Empty for any other field.
std::optional<std::int32_t> tier_of(const Field& field);

/// As `brings`, for the fields that take effect.
bool gives(const Use& use);

/// `roots`, and all that they give. The walk does not enter an object for which `is_barred` holds.
ObjectSet given_by(const UseIndex& index, std::vector<const Object*> roots,
                   const std::function<bool(const Object&)>& is_barred);

bool is_placed(const UseIndex& index, const Object& object);

struct Presence {
  Presence(const ObjectData& data, const UseIndex& index, const std::function<bool(const Object&)>& is_barred);

  ObjectSet in_play;    ///< What the map's placed objects and script lead to.
  ObjectSet at_random;  ///< The game's pool of random items and their abilities, if the script draws from it.
};

}  // namespace lode::wc3
