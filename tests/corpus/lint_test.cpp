#include "wc3/lint/lint.hpp"

#include "corpus/corpus.hpp"
#include "site/blp.hpp"

namespace lode::test {
namespace {

std::vector<std::string> messages_of(const std::string& game, const std::string& map) {
  const auto data =
      wc3::ObjectData::resolve(corpus_game(game), map.empty() ? wc3::Map() : wc3::Map::open(wc3_corpus(map)));
  std::vector<std::string> messages;
  for (const auto& finding : wc3::lint::inspect(data).findings) messages.push_back(finding.message);
  return messages;
}

TEST_F(Corpus, LintFindsAMissingAndAnUnusedString) {
  EXPECT_THAT(messages_of("1.27.1-enUS", "cases/missing-trigstr"),
              ElementsAre(StartsWith("string 1 (TRIGSTR_001) is missing"), "string 9 is unused"));
}

TEST_F(Corpus, LintFindsNothingInTheGameOrAMeleeMap) {
  for (const std::string game : {"1.27.1-enUS", "1.32.8-zhCN"}) {
    for (const std::string map : {"", "maps/v18-melee-testmap.w3m", "maps/v28-new-lua.w3m"})
      EXPECT_THAT(messages_of(game, map), IsEmpty()) << game << map;
  }
}

TEST_F(Corpus, AMinimapHasTheColoursThatAnotherReaderGives) {
  const Image image =
      site::read_blp(*wc3::Map::open(wc3_corpus("maps/v18-warchasers.w3m")).files()->read("war3mapMap.blp"));
  std::array<double, 3> mean{};
  for (const Colour pixel : image.pixels())
    mean = {mean[0] + pixel.red / 65536.0, mean[1] + pixel.green / 65536.0, mean[2] + pixel.blue / 65536.0};
  // From mdx-m3-viewer, whose JPEG decoder rounds differently.
  EXPECT_THAT(mean, ::testing::Pointwise(::testing::DoubleNear(1), {100.9, 87.6, 76.5}));
}

}  // namespace
}  // namespace lode::test
