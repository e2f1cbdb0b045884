#include <fmt/format.h>

#include "support/lint_game.hpp"
#include "wc3/data/locator.hpp"
#include "wc3/uses/index.hpp"

namespace lode::test {
namespace {

std::vector<std::string> ids_of(std::string_view text, wc3::ScriptLanguage language) {
  std::vector<std::string> lines;
  for (const wc3::ScriptId& each : wc3::script_ids(text, wc3::syntax_of(language)))
    lines.push_back(fmt::format("{} {} {} {}", to_string(each.id), each.function, each.call, each.argument));
  return lines;
}

TEST(ScriptIds, JassInEverySpelling) {
  EXPECT_THAT(ids_of("function f takes nothing returns nothing\n"
                     "call A(B(1, 2), 'h000', function g) // 'h001'\n"
                     "call C(\"it's 'h002'\", $68303033, 0x68303034, 1747988533, 1000000000, 'h006' + 1)\n"
                     "endfunction\n'h007'",
                     wc3::ScriptLanguage::jass),
              ElementsAre("h000 f A 1", "h003 f C 1", "h004 f C 2", "h005 f C 3", "h006 f  0", "h007   0"));
}

TEST(ScriptIds, LuaThroughFourCC) {
  EXPECT_THAT(ids_of("function f()\n A(p,\n FourCC(\"h000\"), 1) -- 'h001'\n--[==[ ]] 'h002' ]==]\n x = [['h003']] y = "
                     "4 // 2 z = FourCC('h004') end",
                     wc3::ScriptLanguage::lua),
              ElementsAre("h000 f A 1", "h004 f FourCC 0"));
}

TEST(Uses, FieldsTooltipsCopiesPlacementsAndTheScript) {
  const std::string zeros(32, '\0');
  // One unit of version 8, subversion 11, which drops a ring, carries one, and has Ablt set.
  const std::string placed = "W3do" + i32(8) + i32(11) + i32(1) + "Hero" + zeros + '\2' + zeros.substr(0, 6) + i32(-1) +
                             i32(-1) + i32(-1) + i32(1) + i32(1) + "ring" + i32(100) + zeros.substr(0, 24) + i32(1) +
                             i32(0) + "ring" + i32(1) + "Ablt" + i32(0) + i32(1) + i32(0) + zeros.substr(0, 16);
  const auto data = with_lint_game({{"war3map.w3u", object_file({{"Hero", "", {{"uhab", "Ablt"}}}})},
                                    {"war3map.w3a", level_file({{"Ablt", "A000", {{"aub1", "", 1}}}})},
                                    {"war3mapUnits.doo", placed},
                                    {"war3map.j", "function f\ncall UnitAddAbility(u, 'Ablt')"}});
  const wc3::UseIndex index(data);
  const auto uses_of = [&](std::string_view id) {
    std::vector<std::string> lines;
    for (const wc3::Use* use : index.of(data.object(id)))
      lines.push_back((use->user != nullptr ? to_string(use->user->id()) + ' ' : "") + how(*use));
    return lines;
  };
  EXPECT_THAT(uses_of("Ablt"), ElementsAre("Hero heroAbilList (uhab)", "Ablt quoted in Ubertip (aub1), levels 1, 2",
                                           "A000 is a copy of it", "A000 quoted in Ubertip (aub1), level 2",
                                           "set on 1 placed object", "UnitAddAbility in f"));
  EXPECT_THAT(uses_of("ring"), ElementsAre("carried by 1 placed object", "dropped by 1 placed object"));
  EXPECT_THAT(uses_of("Hero"), ElementsAre("hall Trains (utra)", "placed once"));
}

TEST(Locator, CountsLinesAcrossALongFile) {
  File file;
  std::vector<std::uint32_t> lines;
  for (std::uint32_t line = 1; line < 140; ++line) {
    file.bytes += std::string(line * 7 % 131, 'x') + '\n';
    lines.resize(file.bytes.size(), line);
  }
  wc3::Locator locator;
  for (std::uint32_t offset = 0; offset < lines.size(); ++offset)
    ASSERT_EQ(locator.line_of({&file, offset, true}), lines[offset]) << offset;
}

TEST(Locator, CountsEveryKindOfLineEnd) {
  const File file{"s", "f",
                  "\xEF\xBB\xBF"
                  "a\r\nb\rc\n\nd"};
  wc3::Locator locator;
  std::string lines;
  for (std::uint32_t offset = 0; offset < file.bytes.size(); ++offset)
    lines += std::to_string(*locator.locate({&file, offset, true})->line);
  EXPECT_EQ(lines, "111111223345");
}

TEST(ScriptIds, ALuaFunctionEndsAndHasItsWholeName) {
  EXPECT_THAT(
      ids_of("function Waves.spawn() if a then b() end A(FourCC'h000') end B('h001')", wc3::ScriptLanguage::lua),
      ElementsAre("h000 Waves.spawn A 0", "h001  B 0"));
}

TEST(ScriptIds, AJassStringIsTextUnlessItHasADigit) {
  EXPECT_THAT(ids_of("call A(\"gold\", \"A000\")", wc3::ScriptLanguage::jass), ElementsAre("A000  A 1"));
}

TEST(Uses, ARequirementBringsNothingIntoPlay) {
  const auto data =
      with_lint_game({{"war3map.w3u", object_file({{"foot", "", {{"ureq", "hall"}, {"uabi", "Ablt"}}}})}});
  const wc3::UseIndex index(data);
  EXPECT_THAT(reached_from(index, {&data.object("foot")}),
              testing::UnorderedElementsAre(&data.object("foot"), &data.object("Ablt"), &data.object("Bstn")));
  EXPECT_TRUE(referred_from(index, {&data.object("foot")}).contains(&data.object("Hero")));
}

}  // namespace
}  // namespace lode::test
