// Terrain (war3map.w3e): a record for each corner of the tiles, which are 128 world units a side.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

inline constexpr float kTileSide = 128;

/// What is read is written back byte for byte.
struct Terrain {
  struct Corner {
    std::uint16_t stored_height = 0;
    std::uint16_t stored_water = 0;  ///< Its two highest bits are flags of the map's edge.
    std::uint16_t flags = 0;         ///< From the lowest bit: a ramp, blight, water, a boundary.
    std::uint8_t tile = 0;           ///< Among `tiles`, where the file is sound.
    std::uint8_t variation = 0;
    std::uint8_t cliff = 0;  ///< Among `cliffs`, or else none.
    std::uint8_t layer = 2;  ///< Its cliff level.

    float ground() const;
    /// With the usual offset of -89.6, which some tilesets vary.
    float water() const;
    bool has_water() const { return (flags & 4) != 0; }
    bool operator==(const Corner&) const = default;
  };

  std::uint32_t version = 11;
  char tileset = 'L';
  std::uint32_t is_custom = 0;
  std::vector<Rawcode> tiles;
  std::vector<Rawcode> cliffs;
  int columns = 0;
  int rows = 0;
  float west = 0;  ///< It is not always minus half the size.
  float south = 0;
  std::vector<Corner> corners;  ///< Row by row from the south.
  std::string trailing;

  /// The nearest, for one outside.
  const Corner& corner(int column, int row) const;
  /// Where the corner of this index lies.
  float x_of(std::size_t index) const;
  float y_of(std::size_t index) const;
  bool has_grid_of(const Terrain& other) const;
  /// How many kinds of ground its version can hold.
  std::size_t most_tiles() const { return version >= 12 ? 64 : 16; }
};

Terrain read_terrain(const File& file);
std::string write_terrain(const Terrain& terrain);

}  // namespace lode::wc3
