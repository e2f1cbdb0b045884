#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

using Playing = ProgramTest;

TEST_F(Playing, DamagePrintsTheBareNumber) {
  // The sample's pierce does 0.8 against medium.
  EXPECT_EQ(
      lode({"wc3", "damage", "demo", "--attack", "pierce", "--defense", "medium", "--armor", "10", "--amount", "100"})
          .out,
      "50\n");
  const std::vector<std::string> brittle{"wc3",   "damage",  "demo", "--attack", "Chaos", "--defense",
                                         "heavy", "--armor", "-3.5", "--amount", "100"};
  EXPECT_EQ(lode(brittle).out, "116.942\n");
  std::vector<std::string> spec = brittle;
  spec.insert(spec.end(), {"--rules", "openrealm"});
  EXPECT_EQ(lode(spec).out, "119.472\n");
}

TEST_F(Playing, HeroHasItsKeysAndFollowsTheMapsConstants) {
  const auto hero = lode({"wc3", "hero", "demo", "Htid", "--level", "4", "--item", "harp", "--json"}).json();
  const nlohmann::json expected{
      {"strength", 27}, {"agility", 19}, {"intelligence", 21},       {"life", 100 + 30 * 27},
      {"mana", 315},    {"armor", 4.7},  {"damage_min", 3 + 27 + 7}, {"damage_max", 11 + 27 + 7},
      {"xp", 820}};
  for (const auto& [key, value] : expected.items()) EXPECT_EQ(hero.at(key), value) << key;
  EXPECT_THAT(hero.at("ignored"), SizeIs(2));
  EXPECT_THAT(lode({"wc3", "hero", "demo", "Htid", "--json"}).json().at("levels"), SizeIs(15));
  EXPECT_THAT(lode({"wc3", "hero", "demo", "Htid"}).out,
              HasSubstr("Not simulated: Calm Water (Acal), Breaking Wave (Awav)."));
}

TEST_F(Playing, ADuelIsTheSameForAnyJobsAndDiffersBySeed) {
  const auto duel = [&](const char* seed, const char* jobs) {
    return lode({"wc3", "duel", "demo", "3xhpik+Htid@2", "2xnbog+3xhsli", "--upgrade-a", "Rbar=2", "--runs", "12",
                 "--seed", seed, "--jobs", jobs, "--json"})
        .json();
  };
  const auto result = duel("7", "1");
  EXPECT_EQ(result, duel("7", "5"));
  EXPECT_NE(result.at("mean_seconds"), duel("8", "1").at("mean_seconds"));
  EXPECT_EQ(result.at("wins")[0].get<int>() + result.at("wins")[1].get<int>() + result.at("draws").get<int>(),
            result.at("runs"));
  EXPECT_THAT(lode({"wc3", "duel", "demo", "hpik", "hcar", "--runs", "100"}).out,
              AllOf(HasSubstr("96.3% to 100%"), HasSubstr("1, with 3")));
}

TEST_F(Playing, BadRequestsAreRefusedByName) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"hero", "demo", "hpik"}, "is not a hero"},
      {{"hero", "demo", "Htid", "--level", "16"}, "must be 1 to 15"},
      {{"duel", "demo", "99999999999xhpik", "hpik"}, "must be 1 to 5000"},
      {{"duel", "demo", "hpik@3", "hpik"}, "takes no level"},
      {{"duel", "demo", "hpikk", "hpik"}, "did you mean"},
      {{"duel", "demo", "hpik", "hpik", "--runs", "0"}, "may be run 1 to 1000000 times"},
      {{"duel", "demo", "hpik", "hpik", "--upgrade-b", "Rbar=9"}, "must be 0 to"},
      {{"damage", "demo", "--attack", "blunt", "--defense", "hero", "--amount", "1"}, "it is one of"},
      {{"matrix", "demo", "hpik", "-o", "m.png"}, ".svg"},
  };
  for (auto [words, message] : cases) {
    words.insert(words.begin(), "wc3");
    const Outcome outcome = lode(words);
    EXPECT_EQ(outcome.status, 2) << message;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(Playing, AMatrixHasEveryPairingFromBothSides) {
  const auto pairings =
      lode({"wc3", "matrix", "demo", "hcar", "nher", "--equal-cost", "--runs", "4", "--json"}).json().at("pairings");
  ASSERT_THAT(pairings, SizeIs(4));
  // 5 carters cost 350 and 2 herons 360, and no carter can hit a heron.
  EXPECT_EQ(std::tuple(pairings[1]["count_a"], pairings[1]["count_b"], pairings[1]["wins_b"], pairings[2]["wins_a"]),
            std::tuple(5, 2, 4, 4));
  ASSERT_EQ(lode({"wc3", "matrix", "demo", "hcar", "nher", "--runs", "4", "-o", "m.csv"}).status, 0);
  EXPECT_THAT(read("m.csv"), HasSubstr("nher,hcar,Fen Heron,Carter,1,1,4,4,0,0,"));
}

constexpr std::string_view kSkirmish = R"(version = 1
seconds = 50
[units."<b>&"]
type = "Htid"
[units.prey]
type = "hcar"
player = 1
position = [3000, 0]
[[orders]]
at = 1
unit = "prey"
damage = 1000
by = "<b>&"
[[orders]]
at = 2
unit = "<b>&"
kill = true
[[orders]]
at = 3
unit = "<b>&"
revive = "altar"
[[expect]]
at = 35.4
unit = "<b>&"
alive = false
[[expect]]
at = 35.5
unit = "<b>&"
xp = 25
)";

TEST_F(Playing, AScenarioTracesItsEventsAndChecksItsExpectations) {
  write({{"good.toml", "\xEF\xBB\xBF" + replace_all(kSkirmish, "\n", "\r\n") + "life = { min = 700 }\n"},
         {"bad.toml", std::string(kSkirmish) + "life = 5\n"}});
  const Outcome good = lode({"wc3", "sim", "demo", "good.toml", "--trace", "-o", "life.svg"});
  EXPECT_EQ(good.status, 0) << good.out << good.err;
  EXPECT_THAT(good.out, AllOf(HasSubstr("1.000  prey died by <b>&"), HasSubstr("35.500  <b>& revived"),
                              HasSubstr("3 of 3 expectations held")));
  EXPECT_THAT(read("life.svg"), AllOf(HasSubstr("&lt;b&gt;&amp;: Tide Warden"), Not(HasSubstr("<b>"))));
  const Outcome bad = lode({"wc3", "sim", "demo", "bad.toml"});
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.out, HasSubstr("bad.toml, line 30: at 35.5 s, 'life' of <b>& is 700; expected 5"));
}

TEST_F(Playing, AScenariosMistakesAreLocated) {
  for (const auto& [from, to, message] :
       {std::tuple("version = 1", "version = 2", "line 1: expected 1 for 'version'"),
        {"\"hcar\"", "\"hcat\"", "line 6: "},
        {"position", "positon", "did you mean position?"},
        {"unit = \"prey\"", "unit = \"pray\"", "line 11: no entry of [units] is named 'pray'"},
        {"kill = true", "kill = true\nstop = true", "both 'stop' and 'kill'"},
        {"at = 35.5", "at = 51", "after the scenario's 50 seconds"}}) {
    write({{"s.toml", replace_all(kSkirmish, from, to)}});
    const Outcome outcome = lode({"wc3", "sim", "demo", "s.toml"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace lode::test
