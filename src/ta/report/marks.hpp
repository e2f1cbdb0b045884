// How a picture marks a feature. Each kind of loss has a shape as well as a colour, for colour-blind readers.
#pragma once

#include <array>

#include "core/image.hpp"
#include "ta/data/features.hpp"

namespace lode::ta {

inline constexpr Colour kInk{240, 240, 240};
inline constexpr Colour kPaper{24, 26, 30};

Colour colour_of(Reason reason);

void draw_kept(Image& image, const Box& footprint, Role role);
void draw_void_cell(Image& image, const Box& cell);
/// A cell past the playable edge, which runs along those of its sides that are set: left, top, right and bottom.
void draw_overhang(Image& image, const Box& cell, std::array<bool, 4> edges);
void draw_start(Image& image, Pixel centre, std::string_view player);
void draw_lost_footprint(Image& image, const Box& footprint, Reason reason);
/// The same size at any scale, so that one lost cell can be found on a whole map.
void draw_badge(Image& image, Pixel centre, Reason reason);

}  // namespace lode::ta
