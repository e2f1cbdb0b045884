// Spells and production on the command line. The sample's Hurled Harpoon costs 60 mana, deals 90 and stuns for 3 s.
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Spells : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }

  Outcome line(const std::string& words) const { return lode(words_of("lode wc3 " + words)); }
  Outcome play(const std::string& scenario) const {
    write({{"s.toml", "version = 1\n" + scenario}});
    return line("sim demo s.toml");
  }

  /// The Tidecaller's skills are a blink, which the policy of a duel never casts, and a harpoon with three ranks.
  void write_hero() const {
    write({{"m/war3map.w3i", map_info(1)},
           {"m/Units/AbilityData.slk",
            slk({"alias|code|hero|levels|reqLevel|targs1|Cool1|Rng1|DataA1|Dur1", "Apck|AInv|0|1|0|_|0|0|6|0",
                 "Abli|AEbl|1|3|1|_|5|900|900|0", "Abol|AHtb|1|3|1|ground,enemies|2|600|400|1"})},
           {"m/war3map.w3u", object_file({{"Htid", "", {{"uhab", "Abli,Abol"}}}})}});
  }
};

nlohmann::json moment(const nlohmann::json& report, const std::string& event) {
  const nlohmann::json& timeline = report.at("timeline");
  const auto found = std::ranges::find_if(timeline, [&](const auto& each) { return each.at("event") == event; });
  return found != timeline.end() ? *found : nlohmann::json();
}

TEST_F(Spells, ACastsTimelineSaysWhereEachNumberCameFrom) {
  const nlohmann::json report = line("cast demo Htid ACha --at hpik --json").json();
  EXPECT_EQ(moment(report, "paid").at("amount"), 60);
  EXPECT_EQ(moment(report, "gained_buff").at("seconds"), 3);
  EXPECT_THAT(line("cast demo Htid ACha --at hpik").out,
              AllOf(HasSubstr("SPELL_EFFECT"), HasSubstr("takes 90 damage"), testing::ContainsRegex("DataA1.*90")));
  EXPECT_EQ(moment(line("cast demo Htid ACha --at Htid --json").json(), "gained_buff").at("seconds"), 1.5);
}

TEST_F(Spells, ACasterSeesATargetThatItMustWalkTo) {
  const nlohmann::json report = line("cast demo Htid ACha --at hpik --distance 4000 --json").json();
  EXPECT_GT(moment(report, "spell_effect").at("at"), 5);
}

TEST_F(Spells, ACastThatIsRefusedSaysWhatItLacks) {
  for (const auto& [words, cause] : {std::pair("hpik ACha --at nbog", "it costs 60 mana, and the caster has 0"),
                                     {"Htid ACha", "it takes a unit as its target"},
                                     {"Htid ACha --at hqua", "not among its targets (ground, air, enemies)"},
                                     {"Htid AIha", "it is passive"},
                                     {"Htid ACha --at nbog --level 2", "must be 1 to 1"}}) {
    const Outcome outcome = line(std::string("cast demo ") + words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

TEST_F(Spells, AnItemsSpellIsCastFromItsItem) {
  const nlohmann::json report = line("cast demo Htid AIbr --json").json();
  EXPECT_EQ(std::tuple(moment(report, "healed").at("amount"), moment(report, "spell_endcast").at("at")),
            std::tuple(180, 0));
}

TEST_F(Spells, AbilitiesListsFirstWhatIsNotSimulated) {
  const nlohmann::json report = line("abilities stock --json").json();
  EXPECT_EQ(std::tuple(report.at("total"), report.at("simulated")), std::tuple(10, 7));
  EXPECT_EQ(report.at("abilities").front().at("simulated"), false);
  EXPECT_EQ(report.at("abilities").back().at("simulated"), true);
}

TEST_F(Spells, AHeroInADuelLearnsWhatItWillCast) {
  write_hero();
  const auto duel = [&](const std::string& flags) {
    const Outcome outcome = line("duel m Htid 4xhpik --runs 4 --json" + flags);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.json();
  };
  const nlohmann::json usual = duel(""), blinking = duel(" --skill-a Abli"), plain = duel(" --no-spells");
  EXPECT_EQ(std::tuple(usual.at("skills")[0][0].at("id"), usual.at("wins")[0]), std::tuple("Abol", 4));
  EXPECT_EQ(std::tuple(blinking.at("not_cast")[0].at("id"), blinking.at("wins")[0]), std::tuple("Abli", 0));
  EXPECT_EQ(std::tuple(plain.at("skills")[0].size(), plain.at("wins")[0]), std::tuple(0U, 0));
  EXPECT_THAT(line("duel m Htid hpik --skill-a Abol=2").err, HasSubstr("at rank 1 at most"));
}

// The token pays for the hero, so the gold is 1000 less 120, 90 and 350.
TEST_F(Spells, AScenarioCastsUsesTrainsStudiesAndBuilds) {
  const Outcome outcome = play(R"(
players = [{ player = 0, gold = 1000, lumber = 1000, hero_tokens = 1 }]
orders = [
  { unit = "hero", cast = "ACha", target = "foe" },
  { unit = "hero", at = 1, use = "brot" },
  { unit = "quay", train = "hpik" },
  { unit = "quay", train = "H000" },
  { unit = "quay", study = "Rbar" },
  { unit = "carter", build = "hqua", position = [0, -2500] },
]
expect = [
  { at = 1, unit = "foe", stunned = 1 },
  { at = 1, unit = "hero", life = { min = 280, max = 285 } },
  { at = 20.9, unit = "quay", queued = 3, units = 2, buildings = 1, gold = 440 },
  { at = 21.1, unit = "quay", queued = 2, units = 3 },
]
[units]
hero = { type = "Htid", life = 100, mana = 100, items = ["brot"], abilities = { ACha = 1 } }
foe = { type = "nher", player = 1, position = [500, 0] }
quay = { type = "hqua", position = [0, 2000] }
carter = { type = "hcar", position = [0, -2000] }
)");
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(outcome.err, IsEmpty());
}

TEST_F(Spells, AScenarioSaysWhyAnOrderIsRefused) {
  const std::string units = "\n[units]\nhero = { type = 'Htid' }\nquay = { type = 'hqua', position = [0, 2000] }\n";
  for (const auto& [order, cause] :
       {std::pair("unit = 'quay', train = 'hpik'", "it costs 120 gold and 10 lumber, and the player has 0 and 0"),
        {"unit = 'quay', train = 'nbog'", "not on offer there"},
        {"unit = 'hero', cast = 'ACha'", "the unit does not have it"},
        {"unit = 'hero', use = 'brot'", "the unit does not have it"},
        {"unit = 'hero', buy = 'brot', shop = 'quay'", "it stands at no shop"}})
    EXPECT_THAT(play(std::string("orders = [{ ") + order + " }]" + units).err, HasSubstr(cause));
}

}  // namespace
}  // namespace lode::test
