#include "site/blp.hpp"

#include <cstdio>
// After <cstdio>, which it needs.
#include <jpeglib.h>

#include "site/pictures.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

std::string blp(std::int32_t content, std::int32_t alpha_bits, std::int32_t width, std::int32_t height,
                const std::string& shared, const std::string& pixels) {
  const std::string unused(60, '\0');
  return "BLP1" + i32(content) + i32(alpha_bits) + i32(width) + i32(height) + i32(5) + i32(0) +
         i32(156 + static_cast<std::int32_t>(shared.size())) + unused + i32(static_cast<std::int32_t>(pixels.size())) +
         unused + shared + pixels;
}

std::string paletted(std::int32_t alpha_bits, const std::string& alphas) {
  std::string palette =
      "\x0A\x14\xFF?"
      "\xFF\x1E\x3C?";
  palette.resize(1024);
  return blp(1, alpha_bits, 2, 1, palette, std::string("\0\1", 2) + alphas);
}

/// 8 x 8 of one colour, as four plain components.
std::string flat_jpeg(std::array<JSAMPLE, 4> pixel) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &bytes, &size);
  info.image_width = info.image_height = 8;
  info.input_components = 4;
  info.in_color_space = JCS_UNKNOWN;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, 100, TRUE);
  jpeg_start_compress(&info, TRUE);
  std::vector<JSAMPLE> row;
  for (int x = 0; x < 8; ++x) row.insert(row.end(), pixel.begin(), pixel.end());
  for (JSAMPROW start = row.data(); info.next_scanline < 8;) jpeg_write_scanlines(&info, &start, 1);
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  const std::string jpeg(bytes, bytes + size);
  std::free(bytes);
  return jpeg;
}

Image read(const std::string& bytes) { return site::read_blp({"map", "a.blp", bytes}); }

TEST(Blp, PalettedWithEachDepthOfAlpha) {
  EXPECT_THAT(read(paletted(0, "")).pixels(), ElementsAre(Colour{255, 20, 10}, Colour{60, 30, 255}));
  EXPECT_THAT(read(paletted(1, "\x02")).pixels(), ElementsAre(Colour{0, 0, 0}, Colour{60, 30, 255}));
  EXPECT_THAT(read(paletted(4, "\x5F")).pixels(), ElementsAre(Colour{255, 20, 10}, Colour{20, 10, 85}));
  EXPECT_THAT(read(paletted(8, "\x33\xFF")).pixels(), ElementsAre(Colour{51, 4, 2}, Colour{60, 30, 255}));
}

TEST(Blp, JpegIsBlueFirstAndSplitAnywhere) {
  const std::string jpeg = flat_jpeg({10, 100, 200, 0});
  EXPECT_EQ(read(blp(0, 0, 8, 8, i32(40) + jpeg.substr(0, 40), jpeg.substr(40))).at({7, 7}), (Colour{200, 100, 10}));
  EXPECT_EQ(read(blp(0, 8, 8, 8, i32(0), jpeg)).at({0, 0}), Colour{});
}

TEST(Blp, RefusesDamage) {
  EXPECT_THAT(error_of([] { read(blp(0, 0, 8, 8, i32(0), "not a JPEG")); }),
              HasSubstr("a.blp, byte 160: expected a baseline JPEG"));
  EXPECT_THAT(error_of([] { read(paletted(8, "")); }), HasSubstr("the alpha values"));
  EXPECT_THAT(error_of([] { read(blp(1, 0, 2049, 1, "", "")); }), HasSubstr("sides of 1 to 2048"));
}

TEST(Icons, ComeAsBlpOrTgaAndOtherwiseNotAtAll) {
  const std::string tga = std::string("\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x18\0", 18) + "abc";
  const auto data = with_map({{"A.tga", tga}, {"Beta.blp", "BLP0" + std::string(40, '\0')}, {"Cut.blp", "BLP1"}});
  const Warnings warnings;
  for (const std::string path : {"a", "icons/saltmarsh/wave"})
    EXPECT_THAT(site::icon_png(data, path, warnings.sink()).value_or(""), StartsWith("\x89PNG"));
  for (const std::string path : {"beta", "cut", "none"}) EXPECT_FALSE(site::icon_png(data, path, warnings.sink()));
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("Cut.blp")));
}

}  // namespace
}  // namespace lode::test
