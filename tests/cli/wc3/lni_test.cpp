// Projects of w3x2lni, read and changed in place.
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class Lni : public ProgramTest {
 protected:
  static constexpr const char* kUnits = R"(-- Ours.
[hpik]
_parent = "hpik"
-- Life
HP = 420 -- tuned
Buttonpos_2 = 2

[h001]
_parent = "hpik"
Name = "Tide \"Guard\""
--spd = 1
regenhp=0.5
)";
  static constexpr const char* kAbilities = R"([A001]
_parent = "Awav"
Cool = 4.5
Cost = {10, nil, 30}
DataA = {
1 = 11.0,
3 = 33.0, -- the last
}
Ubertip = {
[=[
One
[two] -- three]=],
"Four",
}
levels = 4
)";

  void SetUp() override {
    set_game_variable("demo");
    write({{"p/map/war3map.j", ""},
           {"p/table/unit.ini", kUnits},
           {"p/table/ability.ini", kAbilities},
           {"p/table/misc.ini", "[Misc]\n_parent = \"Misc\"\n-- Top\nmaxherolevel = 25\n"},
           {"p/table/w3i.ini", "[map]\nfile_version = 25\nmap_name = \"Shoals\"\n[config]\ngame_data_setting = 1\n"}});
  }

  Outcome wc3(const std::string& line) const { return lode(words_of("lode wc3 " + line)); }
  std::string get(const std::string& what) const { return wc3("get p " + what).out; }
  void edit(const std::string& line) const { prepare(words_of("lode wc3 " + line + " --in-place")); }
};

TEST_F(Lni, ItsTopAndItsMapFolderBothGiveTheProject) {
  for (const std::string folder : {"p", "p/", "p/map", "p/map/", "."})
    EXPECT_EQ(wc3("get " + folder + " hpik uhpm").out, "420\n") << folder;
  EXPECT_EQ(wc3("get p hpik uhpm").err, "");
}

TEST_F(Lni, KeysAreColumnsInAnyCase) {
  EXPECT_EQ(get("hpik ubpy") + get("h001 unam") + get("h001 uhpr"), "2\nTide \"Guard\"\n0.5\n");
  EXPECT_EQ(get("Misc MaxHeroLevel"), "25\n");
  write({{"p/table/misc.ini", "[FontHeights]\nChat = 0.5\n"}});
  EXPECT_EQ(get("Misc FontHeights.Chat"), "0.5\n");
}

TEST_F(Lni, LevelsAreListedOrNumberedAndTheOthersStayAsInTheBase) {
  EXPECT_EQ(get("A001 amcs --level 3") + get("A001 Wav1 --level 3") + get("A001 acdn --level 1"), "30\n33\n4.5\n");
  for (const std::string field : {"amcs", "Wav1", "acdn"})
    EXPECT_EQ(get("A001 " + field + " --level 2"), get("Awav " + field + " --level 2")) << field;
  EXPECT_EQ(get("A001 aub1 --level 1"), "One\n[two] -- three\n");
}

TEST_F(Lni, TheInformationIsReadInEitherLanguage) {
  EXPECT_THAT(wc3("info p").out, AllOf(HasSubstr("Shoals"), HasSubstr("gameDataSet 1")));
  write({{"p/table/w3i.ini",
          "[地图]\n文件版本 = 31\n地图名称 = \"浅滩\"\n脚本类型 = \"Lua\"\n[选项]\n对战地图 = 1\n[玩家]\n玩家数量 = "
          "1\n"}});
  EXPECT_THAT(lower(wc3("info p").out), AllOf(HasSubstr("浅滩"), HasSubstr("lua"), HasSubstr("melee flag is set")));
}

TEST_F(Lni, WhyPointsAtTheLine) {
  EXPECT_THAT(wc3("why p hpik uhpm").out, HasSubstr("table/unit.ini, line 5"));
  EXPECT_THAT(wc3("why p A001 Wav1 --level 3").out, HasSubstr("table/ability.ini, line 7"));
  EXPECT_THAT(wc3("why p Misc MaxHeroLevel").out, HasSubstr("table/misc.ini, line 4"));
  EXPECT_THAT(wc3("why p hpik uhpm --json").json().dump(), HasSubstr(R"("file":"table/unit.ini","line":5)"));
}

TEST_F(Lni, WhatCannotBePlacedIsNamedWithItsLine) {
  write({{"p/table/unit.ini", "[hpik]\nHP = 1\n[hpik]\nLife = 2\nHP = \"much\"\nArt:hd = \"a\"\n[hpike]\n"},
         {"p/table/misc.ini", "[Misc]\nTides = 2\n"},
         {"p/table/txt.ini", "[hpik]\nsundry = 1\nname = \"a\"\n"}});
  const std::string warnings = wc3("get p hpik uhpm").err;
  for (const char* part :
       {"unit.ini, line 1: sections", "unit.ini, line 4: keys", "Life of hpik, Art:hd of hpik (line 6)",
        "unit.ini, line 5: values", "unit.ini, line 7: objects", "misc.ini, line 2: keys", "txt.ini, line 3: keys"})
    EXPECT_THAT(warnings, HasSubstr(part));
}

TEST_F(Lni, BadTextIsAnErrorWithItsLine) {
  for (const std::string line : {"HP 1", "HP = 1x", "HP = {1 2}", "HP = {1,", "HP = {{{{{{{{{}}}}}}}}}", "Name = \"a",
                                 "Name = [=[a]]", "file = \"a\\x\"", "[h001 : hpik]", "<default>", "<<<<<<< a"}) {
    write({{"p/table/unit.ini", "[hpik]\n" + line + "\n"}});
    const Outcome outcome = wc3("get p hpik uhpm");
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_THAT(outcome.err, HasSubstr("table/unit.ini, line 2")) << line;
  }
}

TEST_F(Lni, AConflictWithinALongTextIsAnError) {
  prepare({"wc3", "set", "p", "hpik", "utub=a\n<<<<<<< b", "--in-place"});
  EXPECT_EQ(get("hpik utub"), "a\n<<<<<<< b\n");
  write({{"p/table/unit.ini", "[hpik]\nUbertip = [=[\n<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n]=]\n"}});
  const Outcome outcome = wc3("get p hpik utub");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("table/unit.ini, line 3: a conflict"));
}

TEST_F(Lni, AnIntegerThatIsTooLargeIsLeftOutWithAWarning) {
  write({{"p/table/unit.ini", "[hpik]\n"}});
  const std::string inherited = get("hpik uhpm");
  write({{"p/table/unit.ini", "[hpik]\nHP = 99999999999\n"}});
  const Outcome outcome = wc3("get p hpik uhpm");
  EXPECT_EQ(outcome.out, inherited);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("unit.ini, line 2"), HasSubstr("cannot hold")));
}

TEST_F(Lni, WithoutAGameItSaysWhatToDo) {
  set_game_variable("none");
  EXPECT_THAT(wc3("get p hpik uhpm").err, AllOf(HasSubstr("w3x2lni"), HasSubstr("--game")));
}

TEST_F(Lni, AnObjectFileBesideItsTableIsAnError) {
  write({{"p/map/war3map.w3u", ""}});
  EXPECT_THAT(wc3("get p hpik uhpm").err, HasSubstr("also has map/war3map.w3u"));
}

TEST_F(Lni, SettingWhatIsThereChangesNoFile) {
  const Files before = files_in(path("p"));
  edit("set p h001 uhpr=0.5");
  edit("set p Misc MaxHeroLevel=25");
  EXPECT_EQ(files_in(path("p")), before);
}

TEST_F(Lni, AnEditKeepsEveryOtherByte) {
  const auto for_windows = [](const std::string& text) { return "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"); };
  write({{"p/table/unit.ini", for_windows(kUnits)}});
  edit("set p/map hpik uhpm=7");
  edit("set p h001 uhpr=2");
  EXPECT_EQ(read("p/table/unit.ini"), for_windows(replace_all(replace_all(kUnits, "420", "7"), "=0.5", "=2.0")));
}

TEST_F(Lni, ALevelIsChangedOrAddedInItsList) {
  edit("set p A001 amcs=20 acdn=6 --level 2");
  edit("set p A001 amcs=40 Wav1=44 aub1=Five --level 4");
  edit("reset p A001 amcs --level 1");
  std::string expected = replace_all(kAbilities, "{10, nil, 30}", "{nil, 20, 30, 40}");
  expected = replace_all(replace_all(expected, "4.5", "{4.5, 6.0}"), "last\n", "last\n4 = 44.0,\n");
  EXPECT_EQ(read("p/table/ability.ini"), replace_all(expected, "\"Four\",\n", "\"Four\",\nnil,\n\"Five\",\n"));
}

TEST_F(Lni, WhatIsAddedAndTakenAwayLeavesTheTextAsItWas) {
  edit("set p hpik ugol=9 ubpx=1");
  edit("new p hpik uhpm=3 --id h002");
  EXPECT_THAT(read("p/table/unit.ini"), AllOf(HasSubstr("\ngoldcost = 9\n\n[h001]"), HasSubstr("\nButtonpos_1 = 1\n"),
                                              HasSubstr("0.5\n\n[h002]\n_parent = \"hpik\"\n-- ")));
  edit("reset p hpik ugol ubpx");
  edit("remove p h002");
  EXPECT_EQ(read("p/table/unit.ini"), kUnits);
  edit("reset p h001 uhpr");
  EXPECT_EQ(read("p/table/unit.ini"), replace_all(kUnits, "regenhp=0.5\n", ""));
}

TEST_F(Lni, ResettingKeepsKeysThatTheGameDoesNotKnow) {
  write({{"p/table/unit.ini", "[hpik]\nHP = 1\nskinType = \"a\"\n"}});
  edit("reset p hpik uhpm");
  EXPECT_EQ(read("p/table/unit.ini"), "[hpik]\nskinType = \"a\"\n");
}

TEST_F(Lni, ResettingTheLastEditTakesTheSectionOnlyIfItHasNothingElse) {
  for (const std::string rest : {"[hpik]\n--spd = 1\n", "[hpik] -- ours\n", "[hpik]\ngoldcost = \"much\"\n",
                                 "[hpik]\n_note = 1\n", "[hpik]\nspd = 1\n[hpik]\n"}) {
    write({{"p/table/unit.ini", rest + "-- Life\nHP = 1\n"}});
    edit("reset p hpik uhpm");
    EXPECT_EQ(read("p/table/unit.ini"), rest);
  }
  write({{"p/table/unit.ini", "-- Ours.\n[hpik]\n_parent = \"hpik\"\n-- Life\nHP = 1 -- tuned\n"}});
  edit("reset p hpik uhpm");
  EXPECT_EQ(read("p/table/unit.ini"), "-- Ours.\n");
}

TEST_F(Lni, MergingAwayTheConstantsKeepsTheRestOfTheirTable) {
  write({{"q/map/war3map.j", ""},
         {"q/table/unit.ini", ""},
         {"q/table/misc.ini", "[Misc]\nMaxHeroLevel = 25\nTides = 2\n"},
         {"theirs/war3map.j", ""},
         {"theirs/war3map.w3u", std::string("\2\0\0\0\0\0\0\0\0\0\0\0", 12)}});
  prepare(words_of("lode wc3 merge q q theirs -o q"));
  EXPECT_EQ(read("q/table/misc.ini"), "[Misc]\nTides = 2\n");
}

TEST_F(Lni, AnyTextStaysInItsTable) {
  for (const std::string& text : {std::string(2000, 'a'), std::string("a\\b\n]=] \"c\""), std::string("a\nb]")}) {
    prepare({"wc3", "set", "p", "h001", "utub=" + text, "--in-place"});
    EXPECT_EQ(get("h001 utub"), text + '\n');
  }
  EXPECT_FALSE(is_file(path("p/map/war3map.wts")));
}

TEST_F(Lni, ConstantsAndSheetsAreWrittenAndAMissingTableIsMade) {
  edit("set p Misc MaxHeroLevel=30");
  EXPECT_EQ(read("p/table/misc.ini"), "[Misc]\n_parent = \"Misc\"\n-- Top\nmaxherolevel = 30\n");
  edit("reset p Misc MaxHeroLevel");
  EXPECT_EQ(read("p/table/misc.ini"), "[Misc]\n_parent = \"Misc\"\n");
  std::filesystem::remove(path("p/table/unit.ini"));
  write({{"costs.csv", "key,goldcost\nunit:hpik,7\n"}});
  edit("import p costs.csv --force");
  EXPECT_THAT(read("p/table/unit.ini"),
              AllOf(StartsWith("[hpik]\r\n_parent = \"hpik\"\r\n"), HasSubstr("goldcost = 7")));
}

TEST_F(Lni, ItIsNotSavedInAnotherFormNorReplacedByAnotherMap) {
  const Files before = files_in(path(""));
  for (const char* line : {"set p hpik uhpm=1 -o a.w3x", "set p hpik uhpm=1 -o a/", "unpack p -o a",
                           "set demo hpik uhpm=1 -o p --force", "set demo hpik uhpm=1 -o p/map --force"}) {
    const Outcome outcome = wc3(line);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_THAT(outcome.err, HasSubstr("w3x2lni")) << line;
  }
  EXPECT_EQ(files_in(path("")), before);
}

TEST_F(Lni, ARenamedObjectKeepsItsPlaceItsCommentsAndItsTriggers) {
  const std::string units = std::string(kUnits) + "unknown = 1\n\n[hqua]\n_parent = \"hqua\"\nTrains = \"h001\"\n";
  write({{"p/table/unit.ini", units}, {"p/trigger/1-Start/1-Spawn.lml", "Action\n    Const: h001\n"}});
  prepare({"wc3", "rename", "p", "h001", "hgrd", "--in-place"});
  EXPECT_EQ(read("p/table/unit.ini"), replace_all(units, "h001", "hgrd"));
  EXPECT_EQ(read("p/trigger/1-Start/1-Spawn.lml"), "Action\n    Const: hgrd\n");
}

}  // namespace
}  // namespace lode::test
