// True-colour TGA files, plain or run-length encoded: pathing textures, and the pathing of the betas' maps.
#pragma once

#include <cstdint>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

struct Tga {
  struct Pixel {
    std::uint8_t red, green, blue, alpha;
  };

  int width = 0;
  int height = 0;
  std::vector<Pixel> pixels;  ///< The bottom row first, whatever the file's order.
};

/// Throws `Error` if a side is longer than `longest`.
Tga read_tga(const File& file, int longest);

}  // namespace lode::wc3
