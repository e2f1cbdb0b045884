#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Scripting : public ProgramTest {
 protected:
  /// On a folder that has only this script.
  Outcome on_script(const std::string& verb, const std::string& script, std::vector<std::string> words = {}) const {
    write({{"map/war3map.j", script}});
    words.insert(words.begin(), {"wc3", verb, "map", "--game", "demo"});
    return lode(words);
  }
  static std::string main_of(const std::string& body) {
    return "function main takes nothing returns nothing\n" + body + "\nendfunction\n";
  }
};

TEST_F(Scripting, RunReportsMessagesUnitsAndLeaks) {
  const Outcome outcome = lode(
      {"wc3", "run", "demo", "--seconds", "11", "--chat", "5:-GOLD", "--chat", "6:-gold please", "--json", "--strict"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const auto run = outcome.json();
  EXPECT_EQ(run["messages"], nlohmann::json({"Wave 1 rises from the bog.", "The harbour master lends you 100 gold."}));
  EXPECT_THAT(run.at("errors"), IsEmpty());
  const nlohmann::json quay{{"id", "hqua"}, {"owner", 0}, {"x", -576}, {"y", -896}, {"life", 1400}};
  for (const auto& [key, value] : quay.items()) EXPECT_EQ(run["units"][1].at(key), value);
  ASSERT_THAT(run["leaks"], SizeIs(1));
  EXPECT_EQ(std::tuple(run["leaks"][0]["type"], run["leaks"][0]["count"], run["leaks"][0]["line"]),
            std::tuple("location", 5, 32));
  EXPECT_THAT(lode({"wc3", "run", "demo", "--profile"}).out, testing::ContainsRegex(" 30 +MarkCaptain"));
}

TEST_F(Scripting, AFaultHasItsStackAndAMissingNativeItsCount) {
  const std::string look = "call UnitCanSleep(null)\n";
  const Outcome faulty = on_script("run",
                                   "function Half takes integer n returns integer\nreturn 1 / n\nendfunction\n" +
                                       main_of(look + look + "call Half(0)"),
                                   {"--json"});
  EXPECT_EQ(faulty.status, 1);
  const auto error = faulty.json()["errors"][0];
  EXPECT_EQ(std::tuple(error["message"], error["file"], error["line"]), std::tuple("division by zero", "war3map.j", 2));
  EXPECT_EQ(error["stack"], nlohmann::json({"Half (war3map.j:2)", "main (war3map.j:7)"}));
  EXPECT_EQ(faulty.json()["unsupported"], nlohmann::json({{"UnitCanSleep", 2}}));
  EXPECT_EQ(on_script("run", main_of(look), {"--strict"}).status, 1);
}

TEST_F(Scripting, CheckPointsAtEachMistake) {
  const Outcome outcome = on_script("check", main_of("call KilUnit(null)"));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("map:war3map.j, line 2: error: there is no function 'KilUnit' so far\n  | call "
                                     "KilUnit(null)\n  |      ^\n  did you mean KillUnit"));
  EXPECT_THAT(lode({"wc3", "check", "map/war3map.j"}).err, HasSubstr("no common.j was found"));
  write({{"lib/common.j",
          "type unit extends handle\nnative KilUnit takes unit u returns nothing\nnative I2S takes real r returns "
          "string"}});
  const Outcome with_folder = lode({"wc3", "check", "map/war3map.j", "--scripts", "lib"});
  EXPECT_EQ(with_folder.status, 0);
  EXPECT_THAT(with_folder.err, HasSubstr("I2S is declared with other types"));
}

TEST_F(Scripting, AMapWithoutAScriptSaysSoAndItsDataLoads) {
  write({{"none/war3map.w3i", map_info(0)}});
  EXPECT_THAT(lode({"wc3", "check", "none"}).err, HasSubstr("has no script"));
  EXPECT_EQ(lode({"wc3", "get", "none", "hpik", "ufoo", "--game", "demo"}).out, "2\n");
}

TEST_F(Scripting, ALuaMapIsCheckedRunAndTestedInLua) {
  write({{"map/war3map.lua", "gold = 5\nfunction main() print('gold', gold) end\nfunction later() return glod end"},
         {"t.lua", "function test_spends() gold = 0 end\nfunction test_has_gold() assert(gold == 6, 'too poor') end"}});
  EXPECT_THAT(lode({"wc3", "check", "map", "--game", "demo"}).err, HasSubstr("glod"));
  EXPECT_EQ(lode({"wc3", "run", "map", "--game", "demo", "--json"}).json()["messages"], nlohmann::json({"gold    5"}));
  const Outcome tested = lode({"wc3", "test", "map", "t.lua", "--game", "demo"});
  EXPECT_EQ(tested.status, 1);
  EXPECT_THAT(tested.out,
              testing::AllOf(HasSubstr("ok      test_spends"), HasSubstr("too poor"), HasSubstr("t.lua, line 2")));
}

TEST_F(Scripting, EachTestStartsAFreshMap) {
  const auto test = [](const std::string& name, const std::string& body) {
    return "function test_" + name + " takes nothing returns nothing\n" + body + "\nendfunction\n";
  };
  write({{"t.j", test("changes", "set wave = 50") +
                     test("waits", "call TriggerSleepAction(30)\ncall AssertInteger(wave, 2, \"waves\")") +
                     test("fails", "call Assert(false, \"<a & \\\"b\\\">\")\ncall Assert(false, \"not reached\")") +
                     test("hangs", "call TriggerSleepAction(99)")}});
  const Outcome outcome = lode({"wc3", "test", "demo", "t.j", "--junit", "r.xml", "--seconds", "40"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("ok      test_waits"), HasSubstr("t.j, line 9"), HasSubstr("time ran out after 40 s"),
                    HasSubstr("2 of 4 tests passed"), Not(HasSubstr("not reached"))));
  EXPECT_THAT(read("r.xml"), AllOf(HasSubstr(R"(tests="4" failures="2")"),
                                   HasSubstr(R"(<failure message="&lt;a &amp; &quot;b&quot;&gt;">)")));
}

TEST_F(Scripting, TestsTellWhatTheStartAndTheyLeftUndone) {
  const std::string map = "function Broken takes nothing returns integer\nreturn 1 / 0\nendfunction\n" +
                          main_of("call UnitCanSleep(null)\ncall Broken()");
  write({{"t.j",
          "function test_typo takes nothing returns nothing\ncall CreateUnit(Player(0), 'hpi0', 0, 0, 0)\nendfunction\n"
          "function test_null takes nothing returns nothing\ncall AssertString(null, \"\", null)\nendfunction\n"}});
  const auto lenient = on_script("test", map, {"t.j", "--json"}).json();
  EXPECT_EQ(lenient["startup_errors"][0]["line"], 2);
  EXPECT_EQ(lenient["tests"][0]["status"], "inconclusive");
  EXPECT_EQ(lenient["tests"][0]["unknown_ids"], nlohmann::json({"hpi0"}));
  EXPECT_EQ(lenient["tests"][1]["errors"][0]["message"], R"(an assertion failed: expected "", found null)");
  EXPECT_THAT(on_script("test", map, {"t.j", "--strict"}).out,
              AllOf(HasSubstr("0 of 2"), HasSubstr("division by zero"), HasSubstr("FAILED  test_typo"),
                    testing::ContainsRegex("Unknown ids +hpi0")));
}

TEST_F(Scripting, QuestsAndOrdersAnswerAsInTheGameAndIdleNativesAreCounted) {
  const std::string declarations = R"(type quest extends handle
native CreateQuest takes nothing returns quest
native QuestSetCompleted takes quest q, boolean b returns nothing
native IsQuestCompleted takes quest q returns boolean
native IsQuestFailed takes quest q returns boolean
native IsQuestEnabled takes quest q returns boolean
native PauseGame takes boolean b returns nothing
)";
  const auto run = on_script("run", declarations + main_of(R"(local quest q = CreateQuest()
call QuestSetCompleted(q, true)
call PauseGame(false)
if IsQuestCompleted(q) and IsQuestEnabled(q) and not IsQuestFailed(q) then
  call DisplayTextToPlayer(Player(0), 0, 0, I2S(OrderId("holybolt")) + " " + I2S(OrderId("ThunderClap")) + " " + I2S(OrderId("holyblot")))
endif)"),
                             {"--json"})
                       .json();
  EXPECT_EQ(run["messages"], nlohmann::json({"852092 852096 0"}));
  EXPECT_EQ(run["idle"], nlohmann::json({{"PauseGame", 1}}));
}

#ifndef __SANITIZE_ADDRESS__
TEST_F(Scripting, RunawayScriptsMeetTheirLimits) {
  const auto forever = [](const std::string& declarations, const std::string& body) {
    return declarations + "function Again takes nothing returns nothing\n" + body + "\nendfunction\n" +
           main_of("call TimerStart(CreateTimer(), 0, true, function Again)");
  };
  const std::string spin = "local integer i = 0\nloop\nexitwhen i == 9000\nset i = i + 1\n";
  const std::string hog =
      "function Hog takes nothing returns nothing\nlocal integer array a\nset a[8000] = 1\ncall Hog()\nendfunction\n";
  for (const auto& [script, message] :
       {std::pair(forever("", spin + "endloop"), "more work"),
        {forever("", "call ExecuteFunc(\"Again\")\ncall ExecuteFunc(\"Again\")"), "more work"},
        {forever("", spin + "call Location(0, 0)\nendloop"), "1000000 handles"},
        {hog + main_of("call Hog()"), "67108864 values"}}) {
    const Outcome outcome = on_script("run", script, {"--seconds", "1000"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(message));
  }
}
#endif

}  // namespace
}  // namespace lode::test
