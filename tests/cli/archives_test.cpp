#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using Archives = ProgramTest;

TEST_F(Archives, ListAndPrint) {
  pack(path("a.w3x"), {{"Units/Odd.bin", std::string("a\0\r\n", 4)}});
  EXPECT_EQ(lode({"ls", "a.w3x", "--json"}).json()[1], nlohmann::json({{"name", "Units/Odd.bin"}, {"size", 4}}));
  EXPECT_EQ(lode({"cat", "a.w3x", "units\\odd.BIN"}).out, std::string("a\0\r\n", 4));
  EXPECT_THAT(lode({"cat", "a.w3x", "odd.bin"}).err, HasSubstr("did you mean Units/Odd.bin?"));
}

TEST_F(Archives, ExtractSkipsANameThatWouldEscapeAndGoesOn) {
  pack(path("a.w3x"), {{"../evil.txt", "x"}, {"Units/Good.txt", "y"}});
  const Outcome result = lode({"extract", "a.w3x", "-o", "out"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("a.w3x:../evil.txt: this name could lead out"));
  EXPECT_FALSE(is_file(path("evil.txt")));
  EXPECT_EQ(read("out/Units/Good.txt"), "y");
}

TEST_F(Archives, ExtractTakesNamesAsTyped) {
  pack(path("a.w3x"), {{"[a,b]", "x"}, {"{}", "y"}, {"a", "z"}});
  EXPECT_EQ(lode({"extract", "a.w3x", "[a,b]", "{}", "--output=[out]"}).status, 0);
  EXPECT_EQ(files_in(path("[out]")), (Files{{"[a,b]", "x"}, {"{}", "y"}}));
}

TEST_F(Archives, ExtractEscapesANameThatIsNotUtf8) {
  pack(path("a.w3x"), {{"Art/\xCC\xE5\xF7.blp", "x"}});
  EXPECT_EQ(lode({"extract", "a.w3x", "-o", "out"}).status, 0);
  EXPECT_EQ(read("out/Art/%CC%E5%F7.blp"), "x");
}

TEST_F(Archives, TheSampleIsWrittenAsItStandsAndNeverOverAChange) {
  ASSERT_EQ(lode({"sample", "wc3", "-o", "play"}).status, 0);
  EXPECT_EQ(files_in(path("play")), files_in(sample_folder()));
  write({{"play/map/war3mapMisc.txt", "mine"}});
  EXPECT_EQ(lode({"sample", "wc3", "-o", "play"}).status, 2);
  EXPECT_EQ(read("play/map/war3mapMisc.txt"), "mine");
}

}  // namespace
}  // namespace lode::test
