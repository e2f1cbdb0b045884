#include "ta/report/ground.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace lode::ta {
namespace {

/// Resizes a tile. Each new pixel is the mean of the pixels that it covers.
Image resized_tile(std::string_view tile, const Palette& palette, int side) {
  Image image(side, side);
  const auto first = [&](int at) { return at * kTilePixels / side; };
  const auto end = [&](int at) { return std::max(first(at + 1), first(at) + 1); };
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      std::array<int, 3> sum{};
      for (int row = first(y); row < end(y); ++row) {
        for (int column = first(x); column < end(x); ++column) {
          const int index = row * kTilePixels + column;
          const Colour colour = palette[static_cast<std::uint8_t>(tile[static_cast<std::size_t>(index)])];
          sum = {sum[0] + colour.red, sum[1] + colour.green, sum[2] + colour.blue};
        }
      }
      const auto mean = [&](int total) {
        return static_cast<std::uint8_t>(total / ((end(y) - first(y)) * (end(x) - first(x))));
      };
      image.set({x, y}, {mean(sum[0]), mean(sum[1]), mean(sum[2])});
    }
  }
  return image;
}

Colour shade_of(const Tnt& tnt, Position cell) {
  const int height = tnt.height_at(cell);
  const Colour level =
      std::cmp_less(height, tnt.sea_level)
          ? blend({24, 48, 88}, {60, 100, 140}, 100 * height / static_cast<int>(std::min(tnt.sea_level, 256U)))
          : blend({84, 96, 76}, {176, 168, 148}, 100 * height / 255);
  const int slope = tnt.height_at({cell.x + 1, cell.z + 1}) - tnt.height_at({cell.x - 1, cell.z - 1});
  return blend(level, slope > 0 ? Colour{255, 255, 255} : Colour{}, std::min(std::abs(slope), 45));
}

}  // namespace

void draw_tiles(Image& image, const View& view, const Tnt& tnt, const Palette& palette) {
  std::unordered_map<const char*, Image> resized;
  for (Position cell{0, std::max(view.first.z, 0) / 2 * 2}; cell.z <= view.last.z; cell.z += 2) {
    for (cell.x = std::max(view.first.x, 0) / 2 * 2; cell.x <= view.last.x; cell.x += 2) {
      const std::string_view tile = tnt.tile_over(cell);
      if (tile.empty()) continue;
      auto found = resized.find(tile.data());
      if (found == resized.end())
        found = resized.emplace(tile.data(), resized_tile(tile, palette, 2 * view.scale)).first;
      image.paste(found->second, {view.box_of(cell).x, view.box_of(cell).y});
    }
  }
}

void draw_heights(Image& image, const View& view, const Tnt& tnt) {
  for (Position cell{0, std::max(view.first.z, 0)}; cell.z <= std::min(view.last.z, tnt.grid.height - 1); ++cell.z) {
    for (cell.x = std::max(view.first.x, 0); cell.x <= std::min(view.last.x, tnt.grid.width - 1); ++cell.x)
      image.fill(view.box_of(cell), shade_of(tnt, cell));
  }
}

int lift_at(const Tnt& tnt, Position cell) {
  const auto [x, z] = cell;
  const int corners =
      tnt.height_at({x, z}) + tnt.height_at({x + 1, z}) + tnt.height_at({x, z + 1}) + tnt.height_at({x + 1, z + 1});
  return corners / 4 / 2;
}

}  // namespace lode::ta
