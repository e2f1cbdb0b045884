// The ground of a map as a picture: its tile art, or its heights.
#pragma once

#include "core/image.hpp"
#include "ta/formats/palette.hpp"
#include "ta/formats/tnt.hpp"

namespace lode::ta {

/// The cells that a picture shows, which may reach beyond the map.
struct View {
  Position first;
  Position last;
  int scale = 1;  ///< Pixels for each cell.

  int width() const { return (last.x - first.x + 1) * scale; }
  int height() const { return (last.z - first.z + 1) * scale; }
  Box box_of(Position cell, int cells_wide = 1, int cells_high = 1) const {
    return {(cell.x - first.x) * scale, (cell.z - first.z) * scale, cells_wide * scale, cells_high * scale};
  }
};

void draw_tiles(Image& image, const View& view, const Tnt& tnt, const Palette& palette);

/// Lit from the top left, and blue below the sea level.
void draw_heights(Image& image, const View& view, const Tnt& tnt);

/// How many of its own pixels higher the tile art shows the ground at `cell`. It has the slanted view baked in.
int lift_at(const Tnt& tnt, Position cell);

}  // namespace lode::ta
