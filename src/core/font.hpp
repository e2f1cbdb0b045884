// Lettering for legends, in a small fixed-width font, so that a picture is the same on every machine.
#pragma once

#include <string_view>

#include "core/image.hpp"

namespace lode {

/// The pixels that one character takes at size 1, with the gap after it and the room for descenders.
inline constexpr int kGlyphWidth = 6;
inline constexpr int kGlyphHeight = 9;

int text_width(std::string_view text, int size);

/// `size` is the side of one dot, in pixels. A character outside ASCII is drawn as `?`.
void draw_text(Image& image, Pixel top_left, std::string_view text, Colour colour, int size);

}  // namespace lode
