#include "wc3/formats/script_texts.hpp"

#include "core/ranges.hpp"
#include "support/testing.hpp"

namespace lode::test {
namespace {

std::vector<std::string> shown_in(std::string_view script, wc3::ScriptLanguage language = wc3::ScriptLanguage::jass) {
  return collect(wc3::script_texts(script, language), [](const wc3::ScriptText& each) {
    return std::string(each.role) + (each.is_whole ? ": " : ", part: ") + each.text;
  });
}

TEST(ScriptTexts, AreThoseThatTheGameShowsAndNoPathsOrKeys) {
  EXPECT_THAT(shown_in(R"j(function F takes nothing returns nothing
    call CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Hold", "TRIGSTR_007", "Icons\\Quay.blp")
    // call DisplayTextToForce(all, "Never")
    call DisplayTextToPlayer(Player(a['"']), 0, F2(1, 2), ("Wave \"" + LoadName("key")) + "\n")
    set udg_Name = "TRIGSTR_008"
    call IssueImmediateOrder(u, "stop")
  endfunction)j"),
              ElementsAre("quest title: Hold", "quest description: TRIGSTR_007", "trigger message, part: Wave \"",
                          "trigger message, part: \n", "trigger text, part: TRIGSTR_008"));
}

TEST(ScriptTexts, FollowAFunctionThatOnlyShowsItsArgument) {
  EXPECT_THAT(
      shown_in(R"j(function Say takes player p, string s returns nothing
    if s != "" then
      call DisplayTextToPlayer(p, 0, 0, s)
    endif
  endfunction
  function Warn takes string s returns nothing
    call Say(Player(0), "|cffff0000" + s)
  endfunction
  function Order takes string s returns nothing
    call Say(Player(0), s)
    call IssueImmediateOrder(u, s)
  endfunction
  function F takes nothing returns nothing
    call Say(Player(0), "Hello")
    call Warn("No gold")
    call Order("stop")
  endfunction)j"),
      ElementsAre("trigger message, part: |cffff0000", "trigger message: Hello", "trigger message, part: No gold"));
}

TEST(ScriptTexts, AreFoundInLua) {
  EXPECT_THAT(shown_in(R"l(--[==[ DisplayTextToForce(all, "Never") ]==]
    local code = [[ DisplayTextToForce(all, "Nor this") ]]
    DisplayTextToForce(all,
      '50\x25 \111ff')
    DisplayTextToForce(all, mode == "easy" and names["key"] or "Hard"))l",
                       wc3::ScriptLanguage::lua),
              ElementsAre("trigger message: 50% off", "trigger message, part: Hard"));
}

TEST(ScriptTexts, ALiteralCannotBeEndedByItsText) {
  EXPECT_EQ(wc3::script_literal("a\")\r\nit's \\"), R"x("a\")\nit's \\")x");
}

}  // namespace
}  // namespace lode::test
