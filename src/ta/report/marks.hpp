// How a picture marks a feature. Each kind of loss has a shape as well as a colour, for colour-blind readers.
#pragma once

#include "core/image.hpp"
#include "ta/data/features.hpp"

namespace lode::ta {

inline constexpr Colour kInk{240, 240, 240};
inline constexpr Colour kPaper{24, 26, 30};

Colour colour_of(Reason reason);

void draw_kept(Image& image, const Box& footprint, Role role);
void draw_void_cell(Image& image, const Box& cell);
void draw_lost_footprint(Image& image, const Box& footprint, Reason reason);
/// The same size at any scale, so that one lost cell can be found on a whole map.
void draw_badge(Image& image, Pixel centre, Reason reason);

}  // namespace lode::ta
