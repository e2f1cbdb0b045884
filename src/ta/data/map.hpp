// A map is a TNT and an OTA of one name. Each is looked up on its own, since mods often replace only the OTA.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ta/data/install.hpp"
#include "ta/formats/ota.hpp"
#include "ta/formats/tnt.hpp"

namespace lode::ta {

/// The side of the empty grid on which an OTA is placed when its TNT is missing.
inline constexpr std::int32_t kSideWithoutTerrain = 4096;

/// A map that has not been read yet.
struct MapEntry {
  std::string name;
  Layers folders;  ///< Where NAME.tnt and NAME.ota are looked for.
};

/// The maps that `parts` have, by name. A file that they lack is taken from `install`.
std::vector<MapEntry> maps_in(std::span<const Part* const> parts, const Install& install);
/// The maps that `parts` of `install` have, each as the whole of `install` gives it.
std::vector<MapEntry> maps_as_played(std::span<const Part* const> parts, const Install& install);
/// The map of a .tnt or .ota on disk. Its other file is beside it, or else in `install`.
MapEntry map_at(const std::filesystem::path& file, const Install& install);
/// The same for each .tnt and .ota directly in `folder`.
std::vector<MapEntry> maps_at(const std::filesystem::path& folder, const Install& install);

bool is_map_file(const std::filesystem::path& path);

/// It has at least one of its files.
struct Map {
  std::string name;
  std::optional<Tnt> tnt;
  std::optional<Ota> ota;

  /// A map with no schema is placed as if it had an empty one.
  std::size_t schema_count() const { return ota && !ota->schemas.empty() ? ota->schemas.size() : 1; }
  const Schema* schema(std::size_t index) const {
    return ota && index < ota->schemas.size() ? &ota->schemas[index] : nullptr;
  }
  Location location() const { return tnt ? tnt->file.location() : ota->file.location(); }
};

Map read_map(const MapEntry& entry, const Diagnostics& diagnostics);

}  // namespace lode::ta
