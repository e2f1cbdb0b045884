// The game's pictures (BLP1): paletted, or a JPEG whose four components are blue, green, red and alpha.
//
//   "BLP1", content (0 JPEG, 1 paletted), alpha bits, width, height, two unused words, 16 offsets, 16 sizes,
//   then the JPEG header that all sizes of the picture share, after its length, or else 256 colours.
#pragma once

#include "core/image.hpp"
#include "lode/source.hpp"

namespace lode::site {

inline constexpr int kLongestPictureSide = 2048;

Colour over_black(std::uint8_t blue, std::uint8_t green, std::uint8_t red, unsigned alpha);

/// The full size, over black. Throws `Error` for any other version, such as the betas' BLP0.
Image read_blp(const File& file);

}  // namespace lode::site
