#include "wc3/formats/tga.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/reader.hpp"

namespace lode::wc3 {
namespace {

constexpr std::uint8_t kPlainTga = 2;
constexpr std::uint8_t kRunLengthTga = 10;
constexpr std::uint8_t kRightToLeft = 0x10;
constexpr std::uint8_t kTopRowFirst = 0x20;

Tga::Pixel read_tga_pixel(Reader& in, std::size_t size) {
  const std::string_view bytes = in.take(size, "a pixel");
  const auto at = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes[i]); };
  return {at(2), at(1), at(0), size == 4 ? at(3) : std::uint8_t{255}};
}

}  // namespace

Tga read_tga(const File& file, int longest) {
  Reader in(file);
  const std::size_t id_size = in.u8("the length of the id");
  const bool has_palette = in.u8("the palette type") != 0;
  const std::uint8_t type = in.u8("the image type");
  in.take(9, "the palette's size and the origin");
  Tga image;
  image.width = in.u16("the width");
  image.height = in.u16("the height");
  const std::size_t depth = in.u8("the depth");
  const std::uint8_t order = in.u8("the descriptor");
  if (has_palette || (type != kPlainTga && type != kRunLengthTga) || (depth != 24 && depth != 32))
    in.fail(2, fmt::format("expected a true-colour TGA of 24 or 32 bits, found type {} with {} bits", type, depth));
  if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > longest)
    in.fail(12, fmt::format("is {} x {}; expected sides of 1 to {}", image.width, image.height, longest));
  in.take(id_size, "the id");

  const auto width = static_cast<std::size_t>(image.width);
  const std::size_t count = width * static_cast<std::size_t>(image.height);
  while (image.pixels.size() < count) {
    const std::size_t header = type == kRunLengthTga ? in.u8("a run's header") : 0;
    const std::size_t run = std::min((header & 0x7F) + 1, count - image.pixels.size());
    if (header >= 0x80) image.pixels.insert(image.pixels.end(), run, read_tga_pixel(in, depth / 8));
    for (std::size_t i = 0; header < 0x80 && i < run; ++i) image.pixels.push_back(read_tga_pixel(in, depth / 8));
  }
  // Reversing the whole flips both ways.
  if ((order & kTopRowFirst) != 0) std::ranges::reverse(image.pixels);
  if (((order & kTopRowFirst) != 0) != ((order & kRightToLeft) != 0)) {
    for (Tga::Pixel* row = image.pixels.data(); row != image.pixels.data() + count; row += width)
      std::reverse(row, row + width);
  }
  return image;
}

}  // namespace lode::wc3
