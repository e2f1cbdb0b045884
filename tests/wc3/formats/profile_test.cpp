#include "wc3/formats/profile.hpp"

#include "support/testing.hpp"

namespace lode::test {
namespace {

/// The elements of every line that section `a` has for key `k`.
std::vector<std::string> elements(const std::string& text, std::string_view key = "k") {
  std::vector<std::unique_ptr<const wc3::ProfileFile>> files;
  files.push_back(std::make_unique<const wc3::ProfileFile>(File{"", "", text}));
  const wc3::Profile profile(std::move(files));
  std::vector<std::string> found;
  for (const wc3::ProfileEntry& entry : profile.find("a", key))
    found.insert(found.end(), entry.elements.begin(), entry.elements.end());
  return found;
}

TEST(Profile, SectionsAndKeysIgnoreCase) {
  EXPECT_THAT(elements("\xEF\xBB\xBF[A]\r\nK=1\r\n[b]\nk=2"), ElementsAre("1"));
}

TEST(Profile, ARepeatedSectionContinues) {
  EXPECT_THAT(elements("[a]\nk=1\n[b]\n [a] // again\nk=2,3"), ElementsAre("1", "2", "3"));
}

TEST(Profile, QuotedAndBareElementsMix) {
  EXPECT_THAT(elements("[a]\nk=x,\"y, [z]\",,say \"hi\""), ElementsAre("x", "y, [z]", "", "say \"hi\""));
}

TEST(Profile, AQuoteEndsWithItsLine) { EXPECT_THAT(elements("[a]\nk=\"open, still\nj=1"), ElementsAre("open, still")); }

TEST(Profile, AQuoteStartsAnElementEvenWithoutAComma) {
  EXPECT_THAT(elements("[a]\nk=\"x\"\"y\" "), ElementsAre("x", "y"));
}

TEST(Profile, ALastCommaAddsNothing) { EXPECT_THAT(elements("[a]\nk=x,"), ElementsAre("x")); }

TEST(Profile, CommentsCountOnlyOutsideQuotes) {
  EXPECT_THAT(elements("[a]\n//k=0\nk=F// note, more\nstray words\nk=\"http://x\" // note"),
              ElementsAre("F", "http://x"));
}

TEST(Profile, SpacesInAValueAreKept) { EXPECT_THAT(elements("[a]\n\tk = (Possessed) "), ElementsAre(" (Possessed) ")); }

TEST(Profile, LoneCarriageReturnsEndLines) { EXPECT_THAT(elements("[b]\rk=1\r[a]\rk=2\r"), ElementsAre("2")); }

TEST(Profile, AnAbsurdFileIsRefused) {
  EXPECT_THAT(error_of([] { elements(std::string(600'000, '=')); }), HasSubstr("over 500000 keys"));
  EXPECT_THAT(error_of([] { elements(replace_all(std::string(100'001, '['), "[", "[\n")); }),
              HasSubstr("over 100000 sections"));
}

TEST(Profile, KeysWithOneHashStayApart) {
  ASSERT_EQ(hash_ignoring_case("costarring"), hash_ignoring_case("liquid"));
  EXPECT_THAT(elements("[a]\nliquid=1\ncostarring=2\nLiquid=3", "liquid"), ElementsAre("1", "3"));
}

}  // namespace
}  // namespace lode::test
