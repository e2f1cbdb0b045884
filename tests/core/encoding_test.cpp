#include "core/encoding.hpp"

#include "core/workspace.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

using namespace std::string_literals;
using testing::ThrowsMessage;

template <class... Encoding>
std::string decoded(const std::string& bytes, Encoding... encoding) {
  File file{"", "a.csv", bytes};
  decode_text(file, encoding...);
  return file.bytes;
}

TEST(Encoding, AByteOrderMarkIsFollowedAndRemoved) {
  EXPECT_EQ(decoded("\xFF\xFE\xE4\0\x3D\xD8\xE1\xDE"s), "ä🛡");
  EXPECT_EQ(decoded("\xFE\xFF\x68\x65"s), "桥");
  EXPECT_EQ(decoded("\uFEFFŁ"), "Ł");
  EXPECT_EQ(decoded("\uFEFFŁ", "cp1251"), "Ł");
}

TEST(Encoding, IsNeverGuessed) {
  EXPECT_THAT([] { decoded("a\nW\xE4hrung"); }, ThrowsMessage<Error>("a.csv, line 2: is not UTF-8 text"));
  EXPECT_THAT([] { decoded("i\0j\0"s); }, ThrowsMessage<Error>("a.csv, line 1: is not UTF-8 text"));
  EXPECT_THAT([] { decoded("\xE4", ""); },
              testing::Throws<OptionError>(testing::Property(&OptionError::option, "encoding")));
}

TEST(Encoding, BrokenUtf16IsRefused) {
  for (const std::string& bytes : {"\xFF\xFEx"s, "\xFF\xFE\x3D\xD8"s, "\xFF\xFE\xE1\xDEx\0"s})
    EXPECT_THAT([&] { decoded(bytes); }, ThrowsMessage<Error>(HasSubstr("is marked as UTF-16, but is not")));
}

// The bytes are what Python's codecs give.
TEST(Encoding, ANamedCodePageIsConverted) {
  EXPECT_EQ(decoded("\xD1\xF2\xF0\xE0\xE6 1", "cp1251"), "Страж 1");
  EXPECT_EQ(decoded("\xA3\x80", "Windows-1250"), "Ł€");
  EXPECT_EQ(decoded("\xB2\xBD\xB1\xF8", "cp936"), "步兵");
  EXPECT_EQ(decoded("\xF9\xEC", "cp1255"), "של");
  EXPECT_EQ(decoded("", "cp1251"), "");
  EXPECT_EQ(decoded("Ł", "utf-8"), "Ł");
  EXPECT_THAT([] { decoded("a\xB2", "cp936"); }, ThrowsMessage<Error>("a.csv: cannot be read as cp936"));
  EXPECT_THAT([] { decoded("a", "cp1215"); }, ThrowsMessage<Error>("a.csv: cannot be read as cp1215"));
}

TEST(Encoding, AGamesBytesAreKept) {
  File file{"", "a.txt", "x\0\xE4\0"s};
  EXPECT_FALSE(convert_utf16(file));
  EXPECT_EQ(file.bytes, "x\0\xE4\0"s);
}

}  // namespace
}  // namespace lode::test
