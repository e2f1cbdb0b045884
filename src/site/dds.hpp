// The pictures of Reforged (DDS), in the three kinds of block that its icons use.
//
//   0  "DDS "     12  height, width     84  "DXT1", "DXT3" or "DXT5"     128  blocks of 4 x 4 pixels, the full size
//   first
#pragma once

#include "core/image.hpp"
#include "lode/source.hpp"

namespace lode::site {

/// The full size, over black. Throws `Error` for any other kind of block.
Image read_dds(const File& file);

}  // namespace lode::site
