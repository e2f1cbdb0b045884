#include "site/dds.hpp"

#include <fmt/format.h>
#include <squish.h>

#include <array>

#include "core/reader.hpp"
#include "site/blp.hpp"

namespace lode::site {

Image read_dds(const File& file) {
  constexpr int kBlockSide = 4;
  Reader in(file);
  const std::string_view header = in.take(128, "the header");
  if (!header.starts_with("DDS ")) in.fail(0, "expected a picture that starts with 'DDS '");
  const std::uint32_t height = load_u32(header.substr(12));
  const std::uint32_t width = load_u32(header.substr(16));
  if (std::min(width, height) < 1 || std::max(width, height) > kLongestPictureSide)
    in.fail(12, fmt::format("is {} x {}; expected sides of 1 to {}", width, height, kLongestPictureSide));
  const std::string_view code = header.substr(84, 4);
  const int kind = code == "DXT1" ? squish::kDxt1 : code == "DXT3" ? squish::kDxt3 : code == "DXT5" ? squish::kDxt5 : 0;
  if (kind == 0) in.fail(84, "expected blocks of DXT1, DXT3 or DXT5");

  Image image(static_cast<int>(width), static_cast<int>(height));
  for (int top = 0; top < image.height(); top += kBlockSide) {
    for (int left = 0; left < image.width(); left += kBlockSide) {
      std::array<squish::u8, std::size_t{4} * kBlockSide * kBlockSide> block{};
      squish::Decompress(block.data(), in.take(kind == squish::kDxt1 ? 8 : 16, "the pixels").data(), kind);
      const squish::u8* rgba = block.data();
      for (int i = 0; i < kBlockSide * kBlockSide; ++i, rgba += 4)
        image.set({left + i % kBlockSide, top + i / kBlockSide}, over_black(rgba[2], rgba[1], rgba[0], rgba[3]));
    }
  }
  return image;
}

}  // namespace lode::site
