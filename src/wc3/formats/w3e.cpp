#include "wc3/formats/w3e.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/reader.hpp"
#include "wc3/formats/wpm.hpp"

namespace lode::wc3 {
namespace {

constexpr float kWaterOffset = -89.6F;
constexpr float kLayerHeight = 128;
constexpr float kFarthestOrigin = 100'000;

Terrain::Corner read_corner(Reader& in, bool is_wide) {
  const auto height = [](int stored) { return static_cast<float>(stored - 8192) / 4; };
  Terrain::Corner corner;
  corner.ground = height(in.u16("a corner"));
  corner.water = height(in.u16("a corner") & 0x3FFF) + kWaterOffset;
  const int flags = is_wide ? in.u16("a corner") : in.u8("a corner");
  corner.tile = static_cast<std::uint8_t>(flags & (is_wide ? 0x3F : 0x0F));
  corner.has_water = (flags & (is_wide ? 0x100 : 0x40)) != 0;
  in.take(1, "a corner");
  corner.layer = in.u8("a corner") & 0x0F;
  corner.ground += static_cast<float>(corner.layer - 2) * kLayerHeight;
  return corner;
}

}  // namespace

const Terrain::Corner& Terrain::corner(int column, int row) const {
  const int index = std::clamp(row, 0, rows - 1) * columns + std::clamp(column, 0, columns - 1);
  return corners[static_cast<std::size_t>(index)];
}

Terrain read_terrain(const File& file) {
  Reader in(file);
  if (in.take(4, "the signature") != "W3E!") in.fail(0, "expected terrain, which starts with 'W3E!'");
  const std::uint32_t version = in.u32("the version");
  if (version != 11 && version != 12)
    in.fail(4, fmt::format("expected terrain of version 11 or 12, found {}", version));
  in.take(5, "the tileset");
  Terrain terrain;
  terrain.tiles.resize(in.count(4, "the count of ground tiles"));
  for (Rawcode& tile : terrain.tiles) tile = Rawcode::from_bytes(in.take(4, "a ground tile"));
  in.take(4 * in.count(4, "the count of cliff tiles"), "the cliff tiles");

  const std::size_t size_at = in.position();
  terrain.columns = in.i32("the width");
  terrain.rows = in.i32("the height");
  terrain.west = in.f32("the origin");
  terrain.south = in.f32("the origin");
  constexpr int kMostCorners = kLongestGridSide / 4 + 1;
  if (std::min(terrain.columns, terrain.rows) < 1 || std::max(terrain.columns, terrain.rows) > kMostCorners)
    in.fail(size_at,
            fmt::format("has {} x {} corners; expected sides of 1 to {}", terrain.columns, terrain.rows, kMostCorners));
  if (!(std::abs(terrain.west) <= kFarthestOrigin && std::abs(terrain.south) <= kFarthestOrigin))
    in.fail(size_at + 8, fmt::format("its origin is more than {} from 0", kFarthestOrigin));
  for (int left = terrain.columns * terrain.rows; left > 0; --left)
    terrain.corners.push_back(read_corner(in, version == 12));
  return terrain;
}

}  // namespace lode::wc3
