// A map without the features that the game drops. In every schema it keeps exactly what the original keeps.
#pragma once

#include <string>
#include <vector>

#include "ta/data/layout.hpp"

namespace lode::ta {

struct CleanMap {
  std::vector<File> files{};  ///< maps/NAME.tnt and maps/NAME.ota, of those that the map has.
  std::size_t cut_from_tnt = 0;
  std::size_t cut_from_ota = 0;
  /// Losers that must stay in the files: a TNT feature that another schema keeps, and what removes it in this one.
  std::size_t left = 0;
  std::vector<std::string> undefined{};  ///< Features with these names are left alone.
};

CleanMap clean(const Map& map, const Features& features, const Rules& rules, const Diagnostics& diagnostics);

}  // namespace lode::ta
