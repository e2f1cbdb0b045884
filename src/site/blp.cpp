#include "site/blp.hpp"

#include <fmt/format.h>

#include "core/reader.hpp"
#include "site/jpeg.hpp"

namespace lode::site {
namespace {

void read_paletted(std::string_view palette, Reader& in, std::uint32_t alpha_bits, Image& image) {
  const std::size_t count = image.pixels().size();
  const std::string_view indices = in.take(count, "the pixels");
  const std::string_view alphas = in.take((count * alpha_bits + 7) / 8, "the alpha values");
  const auto byte = [](std::string_view bytes, std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
  const unsigned most = (1U << alpha_bits) - 1;
  std::size_t i = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x, ++i) {
      const std::size_t colour = std::size_t{4} * byte(indices, i);
      const unsigned alpha =
          alpha_bits == 0 ? 255
                          : (unsigned{byte(alphas, i * alpha_bits / 8)} >> i * alpha_bits % 8 & most) * 255 / most;
      image.set({x, y}, over_black(byte(palette, colour), byte(palette, colour + 1), byte(palette, colour + 2), alpha));
    }
  }
}

}  // namespace

Image read_blp(const File& file) {
  Reader in(file);
  if (in.take(4, "the signature") != "BLP1") in.fail(0, "expected a picture that starts with 'BLP1'");
  const bool is_paletted = in.u32("the content type") == 1;
  std::uint32_t alpha_bits = in.u32("the alpha depth");
  if (alpha_bits != 1 && alpha_bits != 4 && alpha_bits != 8) alpha_bits = 0;
  const std::int32_t width = in.i32("the width");
  const std::int32_t height = in.i32("the height");
  if (std::min(width, height) < 1 || std::max(width, height) > kLongestPictureSide)
    in.fail(12, fmt::format("is {} x {}; expected sides of 1 to {}", width, height, kLongestPictureSide));
  in.take(8, "the flags");
  const std::uint32_t offset = load_u32(in.take(64, "the offsets"));
  const std::uint32_t size = load_u32(in.take(64, "the sizes"));
  Reader pixels(file);
  pixels.take(offset, "what comes before the pixels");

  Image image(width, height);
  if (is_paletted) {
    read_paletted(in.take(1024, "the palette"), pixels, alpha_bits, image);
    return image;
  }
  std::string jpeg(in.take(in.count(1, "the size of the JPEG header"), "the JPEG header"));
  jpeg += pixels.rest().substr(0, size);
  if (!decode_jpeg(jpeg, alpha_bits == 8, image))
    in.fail(offset, "expected a baseline JPEG of three or four components");
  return image;
}

}  // namespace lode::site
