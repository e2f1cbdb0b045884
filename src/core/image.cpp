#include "core/image.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "lode/error.hpp"

namespace lode {

Colour blend(Colour from, Colour to, int percent) {
  const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * percent / 100); };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue)};
}

Image::Image(int width, int height, Colour background) : width_(width), height_(height) {
  if (width < 0 || height < 0 || std::int64_t{width} * height > kMaxImagePixels)
    throw Error(
        fmt::format("the picture would be {} x {} pixels, over the limit of {}", width, height, kMaxImagePixels),
        "choose a smaller scale, or a part of the map");
  pixels_.assign(index_of({0, height}), background);
}

Box Image::clipped(const Box& box) const {
  const int x = std::max(box.x, 0);
  const int y = std::max(box.y, 0);
  return {x, y, std::min(box.x + box.width, width_) - x, std::min(box.y + box.height, height_) - y};
}

void Image::fill(const Box& box, Colour colour, int percent) {
  const Box inside = clipped(box);
  for (int y = inside.y; y < inside.y + inside.height; ++y) {
    for (int x = inside.x; x < inside.x + inside.width; ++x)
      pixels_[index_of({x, y})] = blend(at({x, y}), colour, percent);
  }
}

void Image::outline(const Box& box, Colour colour, int thickness, int percent) {
  if (2 * thickness >= std::min(box.width, box.height)) return fill(box, colour, percent);
  const int side = box.height - 2 * thickness;
  fill({box.x, box.y, box.width, thickness}, colour, percent);
  fill({box.x, box.y + box.height - thickness, box.width, thickness}, colour, percent);
  fill({box.x, box.y + thickness, thickness, side}, colour, percent);
  fill({box.x + box.width - thickness, box.y + thickness, thickness, side}, colour, percent);
}

void Image::line(Pixel from, Pixel to, Colour colour, int thickness) {
  const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
  const auto along = [&](int a, int b, int step) {
    const std::int64_t travelled = (2 * std::int64_t{std::abs(b - a)} * step + steps) / (2 * std::int64_t{steps});
    return a + static_cast<int>(b < a ? -travelled : travelled) - thickness / 2;
  };
  for (int step = 0; step <= steps; ++step)
    fill({along(from.x, to.x, step), along(from.y, to.y, step), thickness, thickness}, colour);
}

void Image::paste(const Image& other, Pixel top_left) {
  const Box inside = clipped({top_left.x, top_left.y, other.width_, other.height_});
  for (int y = inside.y; inside.width > 0 && y < inside.y + inside.height; ++y) {
    std::copy_n(&other.pixels_[other.index_of({inside.x - top_left.x, y - top_left.y})], inside.width,
                &pixels_[index_of({inside.x, y})]);
  }
}

}  // namespace lode
