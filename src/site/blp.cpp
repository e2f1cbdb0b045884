#include "site/blp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
// After <cstdio>, which it needs.
#include <jpeglib.h>

#include "core/reader.hpp"

namespace lode::site {
namespace {

/// The components are taken as they are, with no colour transform. libjpeg reports an error by a call that must not
/// return.
struct JpegDecoder {
  JpegDecoder() {
    info.err = jpeg_std_error(&errors);
    info.client_data = this;
    errors.output_message = [](j_common_ptr) {};
    errors.error_exit = [](j_common_ptr common) {
      std::longjmp(static_cast<JpegDecoder*>(common->client_data)->escape, 1);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info); }

  /// False on failure. Nothing here may have a destructor, since a jump would skip it.
  bool decode(std::string_view bytes, bool has_alpha, Image& image) {
    if (setjmp(escape) != 0) return false;
    jpeg_create_decompress(&info);
    jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<unsigned long>(bytes.size()));
    jpeg_read_header(&info, TRUE);
    // A progressive file can hold any number of scans, and the game's tools write none.
    if (std::max(info.image_width, info.image_height) > kLongestPictureSide || info.num_components < 3 ||
        info.num_components > 4 || info.progressive_mode != 0)
      return false;
    info.jpeg_color_space = info.out_color_space = JCS_UNKNOWN;
    jpeg_start_decompress(&info);
    for (int y = 0; info.output_scanline < info.output_height; ++y) {
      JSAMPROW pixel = row.data();
      jpeg_read_scanlines(&info, &pixel, 1);
      for (int x = 0; x < static_cast<int>(info.output_width); ++x, pixel += info.num_components)
        image.set({x, y},
                  over_black(pixel[0], pixel[1], pixel[2], has_alpha && info.num_components == 4 ? pixel[3] : 255));
    }
    return true;
  }

  jpeg_decompress_struct info{};
  jpeg_error_mgr errors{};
  std::jmp_buf escape{};
  std::array<JSAMPLE, std::size_t{4} * kLongestPictureSide> row{};
};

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

Colour over_black(std::uint8_t blue, std::uint8_t green, std::uint8_t red, unsigned alpha) {
  const auto faded = [&](std::uint8_t part) { return static_cast<std::uint8_t>(part * alpha / 255); };
  return {faded(red), faded(green), faded(blue)};
}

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
  if (!JpegDecoder().decode(jpeg, alpha_bits == 8, image))
    in.fail(offset, "expected a baseline JPEG of three or four components");
  return image;
}

}  // namespace lode::site
