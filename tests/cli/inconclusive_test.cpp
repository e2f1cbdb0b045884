// What lode could not simulate is never passed off as success.
#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Inconclusive : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }

  Outcome line(const std::string& words) const { return lode(words_of("lode " + words)); }
  static std::string function(const std::string& name, const std::string& body = "") {
    return "function " + name + " takes nothing returns nothing\n" + body + "\nendfunction\n";
  }

  /// The pikeman has `abilities`. The map adds these, which lode does not simulate: a passive, a spell and a copy of
  /// it, and a passive that cannot matter in a fight.
  void write_fighters(const std::string& abilities, const std::string& autocast = "") const {
    write({{"m/war3map.w3i", map_info(1)},
           {"m/Units/AbilityData.slk",
            slk({"alias|code|Cost1|Cool1", "Adge|Adge|0|0", "Abol|Abol|0|9", "ACbo|Abol|0|9", "Achd|Achd|0|0"})},
           {"m/Units/HumanAbilityFunc.txt", "[Abol]\nOrder=firebolt\n"},
           {"m/war3map.w3u",
            object_file({{"hpik", "", {{"uabi", abilities}, {"udaa", autocast}}}, {"nbog", "", {{"uabi", ""}}}})}});
  }
  std::vector<std::string> doubts(const std::string& words) const {
    const nlohmann::json report = line(words + " --json").json();
    std::vector<std::string> names;
    for (const auto& doubt : report.at("doubts")) names.push_back(doubt.at("name"));
    EXPECT_EQ(report.at("inconclusive"), !names.empty());
    return names;
  }
};

TEST_F(Inconclusive, IsATestThatCalledAMissingNative) {
  write({{"m/war3map.j", function("main")},
         {"t.j", function("test_looks", "call Assert(not UnitCanSleep(null), null)") + function("test_sound") +
                     function("test_fails", "call Assert(UnitCanSleep(null), null)")}});
  const Outcome outcome = line("wc3 test m t.j --junit r.xml");
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("INCONCLUSIVE  test_looks"), HasSubstr("ok      test_sound"),
                                 HasSubstr("FAILED  test_fails"), HasSubstr("--allow UnitCanSleep"),
                                 HasSubstr("1 of 3 tests passed; 1 inconclusive.")));
  EXPECT_THAT(read("r.xml"),
              AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"),
                    HasSubstr(R"(<error type="inconclusive" message="inconclusive: the native UnitCanSleep)")));

  const Outcome alone = line("wc3 test m t.j --filter looks --json");
  EXPECT_EQ(alone.status, 1);
  const auto test = alone.json()["tests"][0];
  EXPECT_EQ(std::tuple(test["passed"], test["status"], test["doubts"][0]["name"]),
            std::tuple(false, "inconclusive", "UnitCanSleep"));
  EXPECT_EQ(line("wc3 test m t.j --filter looks --allow IsUnitFogged").status, 1);
  EXPECT_EQ(line("wc3 test m --allow UnitCanSleep t.j --filter looks").status, 0);
  EXPECT_EQ(line("wc3 test m t.j --filter fails --allow UnitCanSleep").status, 1);
}

TEST_F(Inconclusive, IsEveryTestOfAMapWhoseStartFaulted) {
  write({{"m/war3map.j",
          function("Broken", "local integer i = 1 / 0") + function("main", "call UnitCanSleep(null)\ncall Broken()")},
         {"t.j", function("test_nothing")}});
  const Outcome outcome = line("wc3 test m t.j");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("the map's start faulted in Broken: division by zero"));
  EXPECT_EQ(line("wc3 test m t.j --allow Broken").status, 1);
  EXPECT_EQ(line("wc3 test m t.j --allow UnitCanSleep").status, 1);
  EXPECT_EQ(line("wc3 test m t.j --allow Broken,UnitCanSleep").status, 0);
  EXPECT_EQ(line("wc3 test m t.j --allow main --allow UnitCanSleep").status, 0);
}

TEST_F(Inconclusive, IsARunWithAMissingNativeOrAnIgnoredOrder) {
  write({{"m/war3map.j", function("main", R"(call UnitCanSleep(null)
call IssuePointOrder(CreateUnit(Player(0), 'hpik', 0, 0, 0), "attackground", 0, 0))")}});
  EXPECT_EQ(line("wc3 run m").status, 1);
  EXPECT_THAT(doubts("wc3 run m"), ElementsAre("UnitCanSleep", "attackground"));
  const Outcome accepted = line("wc3 run m --allow UnitCanSleep,attackground");
  EXPECT_EQ(accepted.status, 0);
  EXPECT_THAT(accepted.out, Not(HasSubstr("inconclusive")));
}

TEST_F(Inconclusive, IsAFightThatIgnoredAPassive) {
  write_fighters("Adge");
  EXPECT_THAT(line("wc3 duel m hpik hsli --runs 2").out, HasSubstr("The result is inconclusive:\n  Adge"));
  EXPECT_THAT(doubts("wc3 duel m hpik hsli --runs 2"), ElementsAre("Adge"));
  EXPECT_THAT(doubts("wc3 duel m hpik hsli --runs 2 --allow Adge"), IsEmpty());
  EXPECT_THAT(doubts("wc3 duel m hsli nbog --runs 2"), IsEmpty());

  const auto pairings = line("wc3 matrix m hpik hsli nbog --runs 2 --json").json()["pairings"];
  EXPECT_EQ(std::tuple(pairings[1]["in_doubt"], pairings[5]["in_doubt"]), std::tuple("Adge", ""));
  EXPECT_THAT(line("wc3 matrix m hpik hsli --runs 2").out, AllOf(HasSubstr("%?"), HasSubstr("inconclusive")));
  line("wc3 matrix m hpik hsli --runs 2 -o a.svg");
  EXPECT_THAT(read("a.svg"), HasSubstr("inconclusive"));
}

TEST_F(Inconclusive, IsADuelInWhichASpellWouldHaveBeenCast) {
  write_fighters("Adge,Abol,Achd");
  EXPECT_THAT(doubts("wc3 duel m hpik nbog --runs 2"), ElementsAre("Abol", "Adge"));
  EXPECT_THAT(doubts("wc3 duel demo H000 hpik --runs 2"), ElementsAre("A000"));
}

TEST_F(Inconclusive, WithoutSpellsOnlyWhatActsWithoutAnOrderIsInDoubt) {
  const auto in_doubt = [&] { return doubts("wc3 duel m hpik nbog --runs 2 --no-spells"); };
  write_fighters("Adge,Abol,Achd");
  EXPECT_THAT(in_doubt(), ElementsAre("Adge"));
  write_fighters("Abol", "Abol");
  EXPECT_THAT(in_doubt(), ElementsAre("Abol"));
  write_fighters("ACbo", "Abol");  // As the game's creeps name theirs.
  EXPECT_THAT(in_doubt(), ElementsAre("ACbo"));
  EXPECT_THAT(doubts("wc3 duel demo H000 nbog --runs 2 --no-spells"), IsEmpty());  // It has not learnt its aura.
}

TEST_F(Inconclusive, IsWhateverCastASpellThatHadNoEffect) {
  write_fighters("Abol");
  write({{"m/war3map.j",
          function("main", R"(call IssueImmediateOrder(CreateUnit(Player(0), 'hpik', 0, 0, 0), "firebolt"))")},
         {"s.toml", "version = 1\norders = [{ unit = 'a', cast = 'Abol' }]\n[units.a]\ntype = 'hpik'\n"}});
  for (const std::string command : {"wc3 run m", "wc3 sim m s.toml", "wc3 cast m hpik Abol"}) {
    EXPECT_THAT(doubts(command), ElementsAre("Abol")) << command;
    EXPECT_THAT(line(command).out, HasSubstr("was cast, and its effect is not simulated")) << command;
    EXPECT_THAT(doubts(command + " --allow Abol"), IsEmpty()) << command;
  }
}

TEST_F(Inconclusive, IsAFightWithACreepWhoseSpellIsNotSimulated) {
  write_fighters("Abol");
  const auto against = [&](const std::string& player, int x) {
    write({{"s.toml", "version = 1\nunits.a = { type = 'nbog' }\nunits.b = { type = 'hpik', player = " + player +
                          ", position = [" + std::to_string(x) + ", 0] }\n"}});
    return doubts("wc3 sim m s.toml");
  };
  EXPECT_THAT(against("'hostile'", 100), ElementsAre("Abol"));
  EXPECT_THAT(against("'hostile'", 5000), IsEmpty());
  EXPECT_THAT(against("1", 100), IsEmpty());  // A player's unit waits for the order.
}

TEST_F(Inconclusive, IsAScriptsFightWithAPassive) {
  write_fighters("");
  const auto after = [&](const std::string& deeds) {
    write({{"m/war3map.j", function("main",
                                    "local unit a = CreateUnit(Player(0), 'nbog', 0, 0, 0)\n"
                                    "local unit b = CreateUnit(Player(0), 'hpik', 200, 0, 0)\n" +
                                        deeds)}});
    return doubts("wc3 run m --seconds 1");
  };
  const std::string blow =
      "call UnitDamageTarget(a, b, 1, true, false, ConvertAttackType(1), ConvertDamageType(4), null)\n";
  const std::string gift = "call UnitAddAbility(a, 'Adge')\n";
  EXPECT_THAT(after(gift), IsEmpty());
  EXPECT_THAT(after(blow), IsEmpty());
  EXPECT_THAT(after(blow + gift + blow), ElementsAre("Adge"));
}

TEST_F(Inconclusive, AreAScenariosExpectations) {
  write_fighters("Adge");
  const std::string units = "version = 1\nseconds = 1\n[units.a]\ntype = 'hpik'\n";
  write({{"plain.toml", units}, {"s.toml", units + "[[expect]]\nunit = 'a'\nalive = 1\n"}});
  const Outcome outcome = line("wc3 sim m s.toml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("--allow Adge"));
  EXPECT_EQ(line("wc3 sim m s.toml --allow Adge").status, 0);
  EXPECT_EQ(line("wc3 sim m plain.toml").status, 0);
  EXPECT_THAT(doubts("wc3 sim m plain.toml"), ElementsAre("Adge"));
}

TEST_F(Inconclusive, AreFirefallsExpectationsAfterACommandThatIsNotSimulated) {
  write({{"s.toml", "version = 1\n[[expect]]\nsuccess = true\n"}});
  const std::string command = "firefall run demo 100 --scenario s.toml";
  EXPECT_EQ(line(command).status, 1);
  EXPECT_THAT(doubts(command), ElementsAre("MountVehicle"));
  EXPECT_EQ(line(command + " --allow MountVehicle").status, 0);
  EXPECT_EQ(line(command + " --allow 1021").status, 0);
}

}  // namespace
}  // namespace lode::test
