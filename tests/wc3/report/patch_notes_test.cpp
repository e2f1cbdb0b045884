// Patch notes, as a player reads them. The sample game's values are in samples/wc3/game.
#include "support/fuller_game.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class PatchNotes : public ProgramTest {
 protected:
  struct Version {
    std::vector<Obj> units{};
    std::vector<Obj> abilities{};
    std::vector<Obj> items{};
    std::vector<Obj> upgrades{};
  };

  Outcome compare(const Version& before, const Version& after, const std::string& flags = "") const {
    write(fuller_game("mod"));
    for (const auto& [name, version] : {std::pair<std::string, Version>("old", before), {"new", after}}) {
      write({{name + "/war3map.w3u", object_file(version.units)},
             {name + "/war3map.w3a", level_file(version.abilities)},
             {name + "/war3map.w3t", object_file(version.items)},
             {name + "/war3map.w3q", level_file(version.upgrades)}});
    }
    return lode(
        words_of("lode wc3 diff old new --markdown --game demo --game mod" + (flags.empty() ? "" : " " + flags)));
  }
  std::string notes(const Version& before, const Version& after) const { return compare(before, after).out; }
};

TEST_F(PatchNotes, GroupByHeroAndThenByRace) {
  const Version after{.units = {{"nbog", "", {{"urac", "orc"}, {"ugol", 7}}}, {"hsli", "", {{"ugol", 140}}}},
                      .abilities = {{"Awav", "", {{"amcs", 70, 1}}}},
                      .upgrades = {{"Rbar", "", {{"gglb", 100}}}}};
  EXPECT_THAT(notes({}, after),
              StartsWith("## Heroes\n\n### Tide Warden\n\n**Breaking Wave**\n\n- Mana Cost (level 1): 80 → **70**\n\n"
                         "## Human\n\n### Slinger\n\n- Gold Cost: 150 → **140**\n\n"
                         "### Barbed Points\n\n- Gold Cost: 110 → **100**\n\n"
                         "## Orc\n\n### Bog Lurker\n"));
  EXPECT_EQ(notes({}, {.abilities = {{"AIha", "", {{"anam", "Barb"}}}}}),
            "## Items\n\n### Whaler's Harpoon\n\n**Barb**\n\n- Name: Harpoon Edge → **Barb**\n");
}

TEST_F(PatchNotes, SayNothingOfANewIdAndMakeNoLinkOfAnAddress) {
  const auto guard = [](const char* id, int gold) {
    return Version{{{"hpik", id, {{"unam", "www.a.b://$"}, {"ugol", gold}}}}};
  };
  EXPECT_THAT(notes(guard("h001", 5), guard("h002", 5)), IsEmpty());
  EXPECT_EQ(notes(guard("h001", 5), guard("h002", 6)), "## Human\n\n### www\\.a.b\\://\\$\n\n- Gold Cost: 5 → **6**\n");
}

TEST_F(PatchNotes, TellASharedSkillOnce) {
  const std::vector<Obj> heroes{{"Htid", "H001", {{"unam", "Anna"}}}, {"Htid", "H002", {{"unam", "Bo"}}}};
  EXPECT_EQ(notes({heroes}, {heroes, {{"Awav", "", {{"acdn", 8.F, 1}, {"acdn", 8.F, 2}, {"acdn", 8.F, 3}}}}}),
            "## Abilities\n\n### Breaking Wave\n\n- Used by: Anna, Bo\n- Cooldown: 9 → **8**\n");
}

TEST_F(PatchNotes, NameWhatAListGainedAndLost) {
  EXPECT_THAT(notes({}, {{{"hqua", "", {{"utra", "Htid,nbog,hsli,hcar"}}}}}),
              HasSubstr("- Trains: added **Bog Lurker**; removed Pikeman\n"));
  EXPECT_THAT(notes({}, {{{"hsli", "", {{"ureq", "hqua,Rbar"}, {"urqa", "1,2"}}}}}),
              HasSubstr(": added **Quay, Barbed Points (level 2)**\n"));
  EXPECT_THAT(notes({}, {{{"hqua", "", {{"utra", "hsli,hcar,hpik,Htid"}}}}}), IsEmpty()) << "only the order";
  EXPECT_THAT(notes({}, {{{"hqua", "", {{"utra", "hsli,hcar,hpik,Htid"}}}, {"hsli", "", {{"unam", "Archer"}}}}}),
              Not(HasSubstr("Trains")));
}

TEST_F(PatchNotes, UseTheGamesWordsAndRanges) {
  // The Pikeman rolls 12 and one die of three sides.
  EXPECT_THAT(notes({}, {{{"hpik", "", {{"udty", "fort"}, {"ua1t", "pierce"}, {"ua1b", 20}, {"ua1d", 2}}}}}),
              AllOf(HasSubstr("- Armour Type: Heavy → **Fortified**\n"), HasSubstr(": Normal → **Piercing**\n"),
                    HasSubstr("- Damage: 13–15 → **22–26**\n")));
  write({{"new/war3mapSkin.txt", "[FrameDef]\nARMOR_FORT=\"Type: |Cffffcc00Stone|R\"\n"}});
  EXPECT_THAT(notes({}, {{{"hpik", "", {{"udty", "fort"}}}}}), HasSubstr("Heavy → **Stone**"));
}

TEST_F(PatchNotes, FillTooltipsInAndMarkTheWordsThatChanged) {
  Obj wave{"Awav", ""};
  for (const int level : {1, 2, 3}) {
    const std::string number = std::to_string(level);
    wave.mods.push_back(
        {"aub1", "Deals <Awav,DataA" + number + "> |cffff0000frost|r damage, and slows by 50%.", level});
  }
  EXPECT_THAT(notes({}, {.abilities = {wave}}),
              HasSubstr("- Tooltip: Deals 70/130/190 **frost** damage, and slows by ~~20/30/40%.~~ **50%.**\n"));
}

TEST_F(PatchNotes, ShowBothSeriesWhenLevelsAreAdded) {
  EXPECT_THAT(notes({}, {.abilities = {{"Awav", "", {{"alev", 4}, {"amcs", 110, 4}}}}}),
              HasSubstr("- Mana Cost: 80/85/90 → **80/85/90/110**\n"));
}

TEST_F(PatchNotes, LeaveOutWhatPlayersNeverSee) {
  const Outcome outcome = compare({}, {{{"hpik",
                                         "",
                                         {{"umdl", "x.mdx"},
                                          {"usca", 2.F},
                                          {"ubpx", 3},
                                          {"ucam", 1},
                                          {"unsf", "(old)"},
                                          {"ua2b", 9},
                                          {"ustr", 9},
                                          {"uhas", "Acal"},
                                          {"zzzz", 1}}}},
                                       {{"Awav", "", {{"amcs", 1, 9}}}}});
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("only in what players do not see"));
}

TEST_F(PatchNotes, IntroduceANewHeroWithoutItsBase) {
  // Life is 100 + 25 × 30, and damage is 1 + 2d5 + 30.
  const std::string text =
      notes({}, {{{"Htid", "H001", {{"unam", "Anna"}, {"ustr", 30}, {"utub", "Has <H001,STR> strength."}}}}});
  EXPECT_THAT(text, AllOf(StartsWith("## Heroes\n\n### Anna — new\n\n- Has 30 strength.\n"), HasSubstr("850 life"),
                          HasSubstr("33–41 damage (Hero)"), HasSubstr("- Skills: Breaking Wave, Calm Water\n")));
  EXPECT_THAT(text, AllOf(Not(HasSubstr("Htid")), Not(HasSubstr("Tide Warden")), Not(HasSubstr("gold"))));
}

TEST_F(PatchNotes, JoinObjectsToWhichTheSameHappened) {
  EXPECT_EQ(notes({{{"hpik", "h001", {{"unam", "Gone"}}}}},
                  {{{"hpik", "", {{"uabi", "Apck"}}}, {"hsli", "", {{"uabi", "Apck"}}}}}),
            "## Human\n\n### Pikeman, Slinger\n\n- Abilities: added **Pack**\n\n### Gone — removed\n");
}

TEST_F(PatchNotes, ShowNoIdWhereANameOrANumberIsMissing) {
  const std::string text = notes({}, {{{"hpik", "", {{"uabi", "A001,A0ZZ,Apck"}, {"utub", "Hits for <A0ZZ,DataA1>."}}}},
                                      {{"Apck", "A001", {{"anam", ""}}}}});
  EXPECT_THAT(text, AllOf(HasSubstr("- Abilities: added **Pack**\n"), HasSubstr("Hits for ?."), Not(HasSubstr("A0"))));
}

TEST_F(PatchNotes, KeepATooltipFromStartingAList) {
  EXPECT_THAT(notes({}, {.items = {{"harp", "I001", {{"utub", "1. *Sharp*|n# Long"}}}}}),
              HasSubstr("\n- 1\\. \\*Sharp\\* · \\# Long\n"));
}

TEST_F(PatchNotes, HideWhatIsAskedAndWhatTheSettingsName) {
  const Version secret{
      {{"hpik", "h001", {{"unam", "Kraken"}, {"uabi", "A001"}}}, {"hqua", "", {{"utra", "hcar,hpik,hsli,Htid,h001"}}}},
      {{"Apck", "A001", {{"anam", "Ink"}}}}};
  ASSERT_THAT(notes({}, secret), AllOf(HasSubstr("Kraken"), HasSubstr("Ink")));
  EXPECT_EQ(compare({}, secret, "--hide kraken").out, "");
  EXPECT_EQ(compare(secret, {}, "--hide h001").out, "") << "nor is its removal told";
  write({{"lode.toml", "[wc3.publish]\nhide = ['Kra*']\nshow = 'Ink'\n"}});
  EXPECT_THAT(notes({}, secret), AllOf(Not(HasSubstr("Kraken")), HasSubstr("Ink")));
  write({{"lode.toml", "[wc3.publish]\nhid = ['Kraken']\n"}});
  EXPECT_EQ(compare({}, secret).status, 2);
  EXPECT_THAT(lode({"wc3", "diff", "old", "new", "--hide", "h001"}).err, HasSubstr("only patch notes hide"));
}

TEST_F(PatchNotes, SumUpWhatIsPlaced) {
  prepare({"sample", "wc3", "-o", "sample"});
  write_files(path("bare"), files_in(path("sample/map")));
  std::filesystem::remove(path("bare/war3map.doo"));
  EXPECT_THAT(lode(words_of("lode wc3 diff bare sample/map --markdown --game demo")).out,
              "## The map\n\n- Trees or scenery changed\n");
}

}  // namespace
}  // namespace lode::test
