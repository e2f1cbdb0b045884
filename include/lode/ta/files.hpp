// Total Annihilation's file formats, read as the game reads them. Text comes out as UTF-8.
// Each function throws `Error`, with the place, for a file that the game could not read.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lode/source.hpp"
#include "lode/ta/placement.hpp"

namespace lode::ta {

/// A .hpi, .ufo, .ccx or .gp3.
std::shared_ptr<const Source> open_archive(const std::filesystem::path& path, const Diagnostics& diagnostics = {});

/// Of a .tdf, .ota, .fbi or .gui. Names are found in any letter case.
struct Section {
  struct Key {
    std::string name, value;
  };

  std::string name{};
  std::uint32_t line = 0;
  std::vector<Key> keys{};
  std::vector<Section> sections{};

  /// The first of that name, or null.
  const Section* section(std::string_view wanted) const;
  /// Of the last key of that name.
  std::optional<std::string_view> value(std::string_view key) const;
  /// A sign and the leading digits of that, or else 0.
  std::optional<std::int64_t> integer(std::string_view key) const;
};

/// The result has no name, and holds the file's outermost sections.
Section read_sections(File file, const Diagnostics& diagnostics = {});

/// A feature as a map lists it.
struct ListedFeature {
  std::string name;
  Position position;
};

/// The game never shows the last columns of cells, nor the last rows of the tile art. That art has a cell half its
/// height further up, in pixels.
inline constexpr Position kOverhang{2, 8};

/// A .tnt.
struct Terrain {
  Grid grid;
  std::uint32_t sea_level = 0;
  std::vector<std::uint8_t> heights{};    ///< For each cell, row by row.
  std::vector<ListedFeature> features{};  ///< Row by row.
  /// For each 2 x 2 cells, row by row: an index into `tiles`, which may pass it.
  std::vector<std::uint16_t> tile_map{};
  std::vector<std::string> tiles{};  ///< Each is 32 x 32 indices into the palette, row by row.
};

Terrain read_terrain(File file, const Diagnostics& diagnostics = {});

struct StartPosition {
  std::int32_t player = 1;
  std::int32_t x = 0, z = 0;  ///< In pixels, of which a cell has 16.
};

/// One kind of game on a map.
struct MapSchema {
  std::string type;                     ///< "Network 1", "Easy".
  std::vector<ListedFeature> features;  ///< As written, without those that the game skips.
  std::vector<StartPosition> starts;
};

/// An .ota.
struct MapDescription {
  Section header;  ///< All of [GlobalHeader], for `missionname`, the wind, and a mission's units.
  std::vector<MapSchema> schemas;
};

MapDescription read_description(File file, const Diagnostics& diagnostics = {});

}  // namespace lode::ta
