// Terrain (war3map.w3e): a record for each corner of the tiles, which are 128 world units a side.
#pragma once

#include <cstdint>
#include <vector>

#include "lode/source.hpp"
#include "lode/wc3/rawcode.hpp"

namespace lode::wc3 {

struct Terrain {
  struct Corner {
    float ground = 0;
    float water = 0;  ///< With the usual offset of -89.6, which some tilesets vary.
    bool has_water = false;
    std::uint8_t layer = 2;  ///< Its cliff level.
    std::uint8_t tile = 0;   ///< Among `tiles`, where the file is sound.
  };

  std::vector<Rawcode> tiles;
  int columns = 0;
  int rows = 0;
  float west = 0;  ///< It is not always minus half the size.
  float south = 0;
  std::vector<Corner> corners;  ///< Row by row from the south.

  /// The nearest, for one outside.
  const Corner& corner(int column, int row) const;
};

Terrain read_terrain(const File& file);

}  // namespace lode::wc3
