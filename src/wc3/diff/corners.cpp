#include "wc3/diff/corners.hpp"

#include <algorithm>

namespace lode::wc3 {
namespace {

using Corner = Terrain::Corner;

constexpr std::uint16_t kWaterFlag = 4;
constexpr std::uint16_t kWaterLevel = 0x3FFF;
constexpr std::uint8_t kNoCliff = 15;
constexpr std::size_t kLongestPalette = 64;

constexpr void copy_bits(std::uint16_t from, std::uint16_t& to, int mask) {
  to = static_cast<std::uint16_t>((from & mask) | (to & ~mask));
}

/// An index that is past the old list names nothing, and gives way to `otherwise`.
void reindex(Terrain& terrain, std::uint8_t Corner::* index, std::vector<Rawcode>& palette, std::vector<Rawcode> wanted,
             std::uint8_t otherwise) {
  if (palette == wanted) return;
  std::array<std::optional<std::uint8_t>, 256> places;
  for (Corner& corner : terrain.corners) {
    std::optional<std::uint8_t>& place = places.at(corner.*index);
    if (!place && corner.*index < palette.size()) {
      place = static_cast<std::uint8_t>(std::ranges::find(wanted, palette[corner.*index]) - wanted.begin());
      if (*place == wanted.size()) wanted.push_back(palette[corner.*index]);
    }
    corner.*index = place.value_or(otherwise);
  }
  palette = std::move(wanted);
}

}  // namespace

const std::array<CornerAspect, 6> kCornerAspects{{
    {"height", [](const Corner& from, Corner& to) { to.stored_height = from.stored_height; }},
    {"ground", [](const Corner& from, Corner& to) { to.tile = from.tile; }},
    {"variation", [](const Corner& from, Corner& to) { to.variation = from.variation; }, true},
    {"cliffs",
     [](const Corner& from, Corner& to) {
       to.cliff = from.cliff;
       to.layer = from.layer;
     }},
    {"water",
     [](const Corner& from, Corner& to) {
       copy_bits(from.stored_water, to.stored_water, kWaterLevel);
       copy_bits(from.flags, to.flags, kWaterFlag);
     }},
    {"ramps/blight/boundary",
     [](const Corner& from, Corner& to) {
       copy_bits(from.stored_water, to.stored_water, ~kWaterLevel);
       copy_bits(from.flags, to.flags, ~kWaterFlag);
     }},
}};

void share_palettes(std::span<Terrain* const> versions) {
  const auto joined = [&](std::vector<Rawcode> Terrain::* palette) {
    std::vector<Rawcode> all = versions.front()->*palette;
    for (const Terrain* version : versions) {
      if ((version->*palette).size() > kLongestPalette)
        throw Error("the terrain has more kinds of tile than it can use");
      for (const Rawcode tile : version->*palette) {
        if (std::ranges::count(all, tile) == 0) all.push_back(tile);
      }
    }
    return all;
  };
  const std::vector<Rawcode> tiles = joined(&Terrain::tiles);
  const std::vector<Rawcode> cliffs = joined(&Terrain::cliffs);
  for (Terrain* version : versions) repaint(*version, tiles, cliffs);
}

void repaint(Terrain& terrain, std::vector<Rawcode> tiles, std::vector<Rawcode> cliffs) {
  reindex(terrain, &Corner::tile, terrain.tiles, std::move(tiles), 0);
  reindex(terrain, &Corner::cliff, terrain.cliffs, std::move(cliffs), kNoCliff);
}

}  // namespace lode::wc3
