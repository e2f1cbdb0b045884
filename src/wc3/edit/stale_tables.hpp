// Whether a map was made for a later patch than the game's tables are from.
#pragma once

#include <cstdint>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// For an edit that builds on the present value. Throws `Refusal` if that value is the game's, and the map is newer
/// than the game, since a patch in between may have changed it.
void require_current_value(const Object& object, const Field& field, std::int32_t level);

/// How the tables date the game: "before 1.31". Empty without the files that tell.
std::string describe_patch(const ObjectData& data);

}  // namespace lode::wc3
