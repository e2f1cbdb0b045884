// A map without the features that the game drops. In every schema it keeps exactly what the original keeps.
#pragma once

#include "core/json.hpp"
#include "ta/data/open.hpp"

namespace lode::ta {

struct CleanMap {
  std::string name;
  std::vector<File> files{};  ///< maps/NAME.tnt and maps/NAME.ota, of those that the map has.
  std::size_t cut_from_tnt = 0;
  std::size_t cut_from_ota = 0;
  /// Lost features that must stay in the files: one in the TNT that another schema keeps, and whatever removes it.
  std::size_t left = 0;
  std::vector<std::string> undefined{};  ///< Features with these names are left alone.
};

CleanMap clean(const Map& map, const Features& features, const Rules& rules, const Diagnostics& diagnostics);

struct CleanRequest : MapChoice {
  std::string output{};         ///< A folder, or an archive.
  bool keep_undefined = false;  ///< Go on where names have no definition.
};

/// Cleans every schema and writes the result. If the map came in an archive, `files` has that archive's other members
/// too. Throws `Error` where it is not certain what the game drops.
CleanMap clean_map(const CleanRequest& request, const Workspace& workspace);

void write_members(Json& json, const CleanMap& map);

}  // namespace lode::ta
