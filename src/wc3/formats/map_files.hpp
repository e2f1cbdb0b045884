// What a set of files amounts to.
#pragma once

#include <cstdint>

#include "lode/source.hpp"

namespace lode::wc3 {

bool holds_map(const Source& files);
/// A campaign's own files, and not those of a map.
bool holds_campaign(const Source& files);

/// How often the World Editor has saved the map or campaign. 0 if it does not say.
std::int32_t save_count(const Source& files);

}  // namespace lode::wc3
