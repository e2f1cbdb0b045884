// The JPEG inside a BLP, whose components are blue, green, red and perhaps alpha, with no colour transform.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/image.hpp"

namespace lode::site {

inline Colour over_black(std::uint8_t blue, std::uint8_t green, std::uint8_t red, unsigned alpha) {
  const auto faded = [&](std::uint8_t part) { return static_cast<std::uint8_t>(part * alpha / 255); };
  return {faded(red), faded(green), faded(blue)};
}

/// Paints `image`. False unless `bytes` are a baseline JPEG of three or four components.
bool decode_jpeg(std::string_view bytes, bool has_alpha, Image& image);

}  // namespace lode::site
