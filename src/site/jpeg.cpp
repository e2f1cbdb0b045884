#include "site/jpeg.hpp"

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
// After <cstdio>, which it needs.
#include <jpeglib.h>

#include "site/blp.hpp"

namespace lode::site {
namespace {

/// libjpeg reports an error by a call that must not return.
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

}  // namespace

bool decode_jpeg(std::string_view bytes, bool has_alpha, Image& image) {
  return JpegDecoder().decode(bytes, has_alpha, image);
}

}  // namespace lode::site
