#include "core/text.hpp"

#include <bit>
#include <cmath>

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "core/spreadsheet_text.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"
#include "support/property.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> found;
  Lines lines(text);
  for (std::string_view line; lines.next(line);) found.emplace_back(line);
  return found;
}

TEST(Lines, EndAtAnyKindOfLineBreak) {
  EXPECT_THAT(lines_of("\xEF\xBB\xBF"
                       "a\r\nb\rc\n\r\nd"),
              ElementsAre("a", "b", "c", "", "d"));
  EXPECT_THAT(lines_of("a\r"), ElementsAre("a"));
  EXPECT_THAT(lines_of(""), IsEmpty());
}

TEST(Unicode, BytesThatAreNotUtf8AreReplaced) {
  EXPECT_EQ(valid_utf8("Wächter 桥 🛡"), "Wächter 桥 🛡");
  EXPECT_EQ(valid_utf8("W\xE4"
                       "chter"),
            "W\uFFFDchter");
  EXPECT_FALSE(is_valid_utf8("\xC0\x80"));      // Overlong.
  EXPECT_FALSE(is_valid_utf8("\xED\xA0\x80"));  // A surrogate.
  EXPECT_FALSE(is_valid_utf8("\xE6\xA1"));      // Cut short.
}

TEST(Unicode, EastAsianTextIsTwiceAsWide) { EXPECT_EQ(display_width("aä桥梁"), 6U); }

TEST(Unicode, CaseIsFoldedInEveryAlphabet) {
  EXPECT_EQ(fold_case("СТРАЖ Straße ΐ"), fold_case("страж STRASSE ΐ"));
  EXPECT_EQ(fold_case("A\xE4Z"), "a\xE4z");
}

TEST(Numbers, ARealPrintsAsItsShortestText) {
  EXPECT_EQ(format_real(0.1F), "0.1");
  EXPECT_EQ(format_real(420.0F), "420");
  EXPECT_EQ(format_real(1000000.0F), "1000000");
  EXPECT_EQ(format_real(-0.0F), "-0");
  EXPECT_EQ(format_real(1e30F), "1e+30");
  EXPECT_EQ(widen(1.35F), 1.35);
}

TEST(Numbers, EveryFiniteRealReadsBackFromItsText) {
  check_property([] {
    const auto bits = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
    RC_PRE(std::isfinite(std::bit_cast<float>(bits)));
    RC_ASSERT(std::bit_cast<std::uint32_t>(std::strtof(format_real(std::bit_cast<float>(bits)).c_str(), nullptr)) ==
              bits);
  });
}

TEST(Numbers, ALeadingRealIgnoresWhatFollows) {
  EXPECT_EQ(leading_real(" +.40\t// note"), 0.4F);
  EXPECT_EQ(leading_real("#VALUE!"), std::nullopt);
  EXPECT_EQ(leading_real("infantry"), std::nullopt);
}

TEST(Suggestions, OfferTheNearestNames) {
  const auto hint = [](std::string_view typed) {
    Suggestions near(typed);
    for (const char* name : {"h00z", "h00y", "Footman", "Dark Footman Captain"}) near.consider(name);
    return near.hint();
  };
  EXPECT_EQ(hint("h00Z"), "did you mean h00z?");
  EXPECT_EQ(hint("h00x"), "did you mean h00z or h00y?");
  EXPECT_EQ(hint("Fotoman"), "did you mean Footman?");
  EXPECT_EQ(hint("captain"), "did you mean Dark Footman Captain?");
  EXPECT_EQ(hint("knight"), "");
}

TEST(SpreadsheetText, WhatCouldBeMisreadIsGuarded) {
  for (const std::string text :
       {"=A1", " =A1", "+1", "-x", "@a", "1E03", "0001", "3,0", ".5", "Mar1", "TRUE", "#N/A", "'=A1"}) {
    EXPECT_EQ(guard_text(text), "'" + text);
  }
  for (const std::string text : {"", "hfoo", "dice1", "A000", "Maren's", "'tis", "unit:1E03", "|cff00ff00x"})
    EXPECT_EQ(guard_text(text), text);
}

TEST(SpreadsheetText, AGuardComesOffAgain) {
  check_property([] {
    const auto text = *rc::gen::resize(5, rc::gen::container<std::string>(rc::gen::elementOf(std::string("'=1a .\t"))));
    RC_ASSERT(unguard_text(guard_text(text)) == text);
  });
}

TEST(Search, CountsThoseBelowInAListOfAnyLength) {
  std::vector<int> sorted;
  for (int size = 0; size < 20; ++size) {
    for (int key = -1; key < 20; ++key) {
      EXPECT_EQ(count_below<int>(sorted, key),
                static_cast<std::size_t>(std::ranges::count_if(sorted, [&](int each) { return each < key; })));
    }
    sorted.push_back(size - size % 3);
  }
}

}  // namespace
}  // namespace lode::test
