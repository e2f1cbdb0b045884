#include "site/dds.hpp"

#include "support/wc3.hpp"

namespace lode::test {
namespace {

File dds(int width, int height, const char* kind, const std::string& blocks) {
  std::string bytes = "DDS " + std::string(8, '\0') + i32(height) + i32(width);
  bytes.resize(84);
  bytes += kind;
  bytes.resize(128);
  return {"", "a.dds", bytes + blocks};
}

/// Red and blue as 5:6:5, with the first pixel of each row blue.
const std::string kRedAndBlue("\x00\xF8\x1F\x00\x01\x01\x01\x01", 8);

TEST(Dds, DecodesBlocksInRowsAndCutsThemToSize) {
  const Image image = site::read_dds(dds(6, 3, "DXT1", kRedAndBlue + kRedAndBlue));
  EXPECT_EQ(image.pixels().size(), 18U);
  EXPECT_EQ(image.at({1, 0}), (Colour{255, 0, 0}));
  EXPECT_EQ(image.at({4, 2}), (Colour{0, 0, 255}));
}

TEST(Dds, ShowsWhatIsTransparentOverBlack) {
  const std::string fifth_opaque("\x33\0\0\0\0\0\0\0", 8);
  EXPECT_EQ(site::read_dds(dds(4, 4, "DXT5", fifth_opaque + kRedAndBlue)).at({1, 0}), (Colour{51, 0, 0}));
}

TEST(Dds, RefusesOtherKindsAndShortFiles) {
  EXPECT_THAT(error_of([] { site::read_dds(dds(4, 4, "DX10", kRedAndBlue)); }), HasSubstr("expected blocks of DXT1"));
  EXPECT_THAT(error_of([] { site::read_dds(dds(8, 4, "DXT1", kRedAndBlue)); }), HasSubstr("the pixels"));
}

}  // namespace
}  // namespace lode::test
