// palettes/PALETTE.PAL: the colours of tile art.
#pragma once

#include <array>
#include <string_view>

#include "core/image.hpp"
#include "lode/source.hpp"

namespace lode::ta {

inline constexpr std::string_view kPalettePath = "palettes/PALETTE.PAL";

using Palette = std::array<Colour, 256>;

Palette read_palette(const File& file);

}  // namespace lode::ta
