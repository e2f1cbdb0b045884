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

float height_of(int stored) { return static_cast<float>(stored - 8192) / 4; }

//   2 bytes of height, 2 of water, 1 of flags and tile (2 from version 12), 1 of variation, 1 of cliff and layer
std::size_t corner_size(const Terrain& terrain) { return terrain.version >= 12 ? 8 : 7; }
unsigned tile_bits(const Terrain& terrain) { return terrain.version >= 12 ? 6 : 4; }

void read_corners(Reader& in, Terrain& terrain) {
  const std::size_t size = corner_size(terrain);
  const unsigned bits = tile_bits(terrain);
  const std::size_t count = static_cast<std::size_t>(terrain.columns) * static_cast<std::size_t>(terrain.rows);
  const char* next = in.take(count * size, "the corners").data();
  terrain.corners.resize(count);
  for (Terrain::Corner& corner : terrain.corners) {
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(next[at]); };
    const unsigned ground = size == 8 ? load_u16({next + 4, 2}) : byte(4);
    corner = {load_u16({next, 2}),
              load_u16({next + 2, 2}),
              static_cast<std::uint16_t>(ground >> bits),
              static_cast<std::uint8_t>(ground & ((1U << bits) - 1)),
              byte(size - 2),
              static_cast<std::uint8_t>(byte(size - 1) >> 4),
              static_cast<std::uint8_t>(byte(size - 1) & 0x0F)};
    next += size;
  }
}

}  // namespace

float Terrain::Corner::ground() const {
  return height_of(stored_height) + static_cast<float>(layer - 2) * kLayerHeight;
}
float Terrain::Corner::water() const { return height_of(stored_water & 0x3FFF) + kWaterOffset; }

const Terrain::Corner& Terrain::corner(int column, int row) const {
  const int index = std::clamp(row, 0, rows - 1) * columns + std::clamp(column, 0, columns - 1);
  return corners[static_cast<std::size_t>(index)];
}

float Terrain::x_of(std::size_t index) const {
  return west + kTileSide * static_cast<float>(index % static_cast<std::size_t>(columns));
}

float Terrain::y_of(std::size_t index) const {
  const std::size_t row = index / static_cast<std::size_t>(columns);
  return south + kTileSide * static_cast<float>(row);
}

bool Terrain::has_grid_of(const Terrain& other) const {
  return columns == other.columns && rows == other.rows && west == other.west && south == other.south;
}

Terrain read_terrain(const File& file) {
  Reader in(file);
  if (in.take(4, "the signature") != "W3E!") in.fail(0, "expected terrain, which starts with 'W3E!'");
  Terrain terrain;
  terrain.version = in.u32("the version");
  if (terrain.version != 11 && terrain.version != 12)
    in.fail(4, fmt::format("expected terrain of version 11 or 12, found {}", terrain.version));
  terrain.tileset = in.take(1, "the tileset")[0];
  terrain.is_custom = in.u32("the tileset");
  for (std::vector<Rawcode>* palette : {&terrain.tiles, &terrain.cliffs}) {
    palette->resize(in.count(4, "the count of tiles"));
    for (Rawcode& tile : *palette) tile = Rawcode::from_bytes(in.take(4, "a tile"));
  }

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
  read_corners(in, terrain);
  terrain.trailing = in.rest();
  return terrain;
}

std::string write_terrain(const Terrain& terrain) {
  std::string bytes = "W3E!";
  append_u32(bytes, terrain.version);
  bytes += terrain.tileset;
  append_u32(bytes, terrain.is_custom);
  for (const std::vector<Rawcode>* palette : {&terrain.tiles, &terrain.cliffs}) {
    append_u32(bytes, static_cast<std::uint32_t>(palette->size()));
    for (const Rawcode tile : *palette) bytes += tile.bytes();
  }
  for (const int side : {terrain.columns, terrain.rows}) append_u32(bytes, static_cast<std::uint32_t>(side));
  for (const float origin : {terrain.west, terrain.south}) append_u32(bytes, std::bit_cast<std::uint32_t>(origin));

  const std::size_t size = corner_size(terrain);
  const std::size_t start = bytes.size();
  bytes.resize(start + size * terrain.corners.size());
  char* next = bytes.data() + start;
  for (const Terrain::Corner& corner : terrain.corners) {
    const unsigned ground = unsigned{corner.flags} << tile_bits(terrain) | corner.tile;
    store_u32(next, corner.stored_height | std::uint32_t{corner.stored_water} << 16);
    next[4] = static_cast<char>(ground);
    next[5] = static_cast<char>(ground >> 8);
    next[size - 2] = static_cast<char>(corner.variation);
    next[size - 1] = static_cast<char>(corner.cliff << 4 | corner.layer);
    next += size;
  }
  return bytes + terrain.trailing;
}

}  // namespace lode::wc3
