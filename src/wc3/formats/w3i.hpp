// Map information (war3map.w3i), as far as the number of players. Protectors cut or garble what follows.
#pragma once

#include "lode/source.hpp"
#include "lode/wc3/map.hpp"

namespace lode::wc3 {

/// Text is as stored, so usually a `TRIGSTR_` reference.
MapInfo read_map_info(const File& file, const Diagnostics& diagnostics);

}  // namespace lode::wc3
