// The game as Battle.net installs it, how it is found, and `doctor`.
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "fuzz/casc.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class InstalledGame : public ProgramTest {
 protected:
  static std::string balance(int gold) { return slk({"unitBalanceID|goldcost", "hpik|" + std::to_string(gold)}); }

  /// In German. English is listed, and has only the file that equals the German one.
  static fuzz::StoragePlan german(int gold = 1) {
    return {.files = {{"war3.w3mod:units/unitbalance.slk", balance(gold)},
                      {"war3.w3mod:_balance/custom_v1.w3mod:units/unitbalance.slk", balance(2)},
                      {"war3.w3mod:scripts/common.j", ""},
                      {"war3.w3mod:_locales/dede.w3mod:config.txt", "de"},
                      {"war3.w3mod:_locales/dede.w3mod:units/itemstrings.txt", "[same]"},
                      {"war3.w3mod:_locales/dede.w3mod:units/humanunitstrings.txt", "[hpik]\nName=Pikenier"}},
            .absent = {{"war3.w3mod:_locales/enus.w3mod:config.txt", "en"},
                       {"war3.w3mod:_locales/enus.w3mod:units/itemstrings.txt", "[same]"},
                       {"war3.w3mod:_locales/enus.w3mod:units/humanunitstrings.txt", "[hpik]\nName=Pikeman"},
                       {"war3.w3mod:_hd.w3mod:units/a.dds", "art"}},
            .language = "deDE"};
  }
  void install(const std::string& folder, const fuzz::StoragePlan& plan) const {
    for (const auto& [name, bytes] : fuzz::write_storage(plan)) write({{folder + '/' + name, bytes}});
  }
  Outcome value(const std::string& field, const std::vector<std::string>& flags) const {
    std::vector<std::string> words{"wc3", "get", "stock", "hpik", field};
    words.insert(words.end(), flags.begin(), flags.end());
    return lode(words);
  }
};

TEST_F(InstalledGame, IsReadFromAnyOfItsFoldersAndNeverWritten) {
  install("g", german());
  write({{"g/UI/loose.txt", ""},
         {"g/war3.w3mod/ui/loose.txt", ""},
         {"g/_retail_/Units/UnitBalance.slk", balance(9)},
         {"g/_retail_/x86_64/Warcraft III.exe", ""}});
  const Files before = files_in(path("g"));
  for (const char* game : {"g", "g/_retail_", "g/_retail_/x86_64/", "g/_retail_/x86_64/Warcraft III.exe"})
    EXPECT_EQ(value("goldcost", {"--game", game}).out, "1\n") << game;
  EXPECT_EQ(value("goldcost", {"--game", "g", "--data-set", "custom"}).out, "2\n");
  EXPECT_EQ(value("goldcost", {"--game", "g", "--game", "g/_retail_"}).out, "9\n");
  EXPECT_EQ(lode({"cat", "g", "war3.w3mod:units/unitbalance.slk"}).out, balance(1));
  EXPECT_EQ(files_in(path("g")), before);
}

TEST_F(InstalledGame, TheTestRealmIsItsOwnBuild) {
  fuzz::StoragePlan realm = german(7);
  realm.product = "w3t";
  install("g", realm);
  const std::string info = read("g/.build.info");
  write({{"g/.build.info", info + "1|" + std::string(32, 'f') + "|||w3\n"}, {"g/_ptr_/x", ""}, {"g/_retail_/x", ""}});
  EXPECT_EQ(value("goldcost", {"--game", "g/_ptr_"}).out, "7\n");
  for (const char* game : {"g", "g/_retail_"})
    EXPECT_THAT(value("goldcost", {"--game", game}).err, HasSubstr("config/ff/ff/ffff")) << game;
}

TEST_F(InstalledGame, ALanguageThatIsOnlyListedIsNeverChosen) {
  for (const char* chosen : {"deDE", "enUS"}) {
    fuzz::StoragePlan plan = german();
    plan.language = chosen;
    install("g", plan);
    EXPECT_EQ(value("Name", {"--game", "g"}).out, "Pikenier\n");
  }
  ASSERT_EQ(lode({"extract", "g", "-o", "copy"}).status, 0);
  for (const char* game : {"g", "copy"}) {
    EXPECT_EQ(value("Name", {"--game", game}).out, "Pikenier\n");
    const Outcome english = value("Name", {"--game", game, "--locale", "enUS"});
    EXPECT_EQ(english.status, 2);
    EXPECT_THAT(english.err, AllOf(HasSubstr("'enUS' is not installed"), HasSubstr("it has dede")));
  }
  EXPECT_THAT(value("Name", {"--game", "g", "--hd"}).err, HasSubstr("_hd.w3mod is not installed"));
}

TEST_F(InstalledGame, BattleNetsLanguageBeatsEnglish) {
  fuzz::StoragePlan plan = german();
  plan.files.merge(plan.absent);
  install("g", plan);
  EXPECT_EQ(value("Name", {"--game", "g"}).out + value("Name", {"--game", "g", "--locale", "enus"}).out,
            "Pikenier\nPikeman\n");
}

TEST_F(InstalledGame, ATableThatIsListedButMissingIsAnError) {
  fuzz::StoragePlan plan = german();
  plan.absent.insert(plan.files.extract("war3.w3mod:_balance/custom_v1.w3mod:units/unitbalance.slk"));
  install("g", plan);
  const Outcome outcome = value("goldcost", {"--game", "g", "--data-set", "custom"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("custom_v1.w3mod/units/unitbalance.slk: finding it in the indexes"));
}

TEST_F(InstalledGame, AnIndexThatIsEmptyNeverPassesForAGameWithoutItsTables) {
  install("g", german());
  std::size_t errors = 0;
  for (const char bucket : std::string_view("0123456789abcdef")) {
    const std::string newer = std::string("g/Data/data/0") + bucket + "0000000b.idx";
    write({{newer, fuzz::write_index({})}});
    const Outcome outcome = value("goldcost", {"--game", "g", "--data-set", "custom"});
    if (outcome.status != 0) ++errors;
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(outcome.status == 0 ? "2\n" : "Battle.net")) << bucket;
    std::filesystem::remove(path(newer));
  }
  EXPECT_GT(errors, 2U);
}

TEST_F(InstalledGame, TheFirstStoredPatchHasManifestsForArchives) {
  install("g", {.files = {{"war3.mpq:units/unitbalance.slk", balance(1)},
                          {"war3.mpq:custom_v1/units/unitbalance.slk", balance(2)},
                          {"dede-war3local.mpq:units/humanunitstrings.txt", "[hpik]\nName=Pikenier"}},
                .absent = {{"enus-war3local.mpq:units/humanunitstrings.txt", "[hpik]\nName=Pikeman"}}});
  EXPECT_EQ(value("Name", {"--game", "g"}).out + value("goldcost", {"--game", "g", "--data-set", "custom"}).out,
            "Pikenier\n2\n");
}

TEST_F(InstalledGame, TheDoctorSaysWhatItFoundAndWhatToDo) {
  install("g", german());
  write({{"lode.toml", "[wc3]\ngame = 'g'\n[ta]\nrules = 'game'\n"}});
  const Outcome outcome = lode({"doctor", "--json"});
  EXPECT_EQ(outcome.status, 0);
  const auto game = outcome.json()["games"][0];
  EXPECT_EQ(game["patch"], "2.0.3.23101");
  EXPECT_EQ(game["from"], "lode.toml");
  EXPECT_EQ(game["languages"].dump() + game["scripts"].dump(), R"(["dede"]["common.j"])");
  EXPECT_THAT(lode({"doctor"}).out,
              AllOf(HasSubstr("g (used)"), HasSubstr("lode.toml, line 4"), HasSubstr("lacks common.j or Blizzard.j")));
  std::filesystem::remove(path("g/Data/data/data.000"));
  EXPECT_EQ(lode({"doctor"}).status, 1);
  write({{"lode.toml", "[wc3"}});
  EXPECT_THAT(lode({"doctor"}).out, HasSubstr("error: lode.toml, line 1"));
}

class FoundGame : public InstalledGame {
 protected:
  void SetUp() override {
    if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
    InstalledGame::SetUp();
  }

  Outcome at_home(const std::vector<std::string>& flags = {}) const {
    std::vector<std::string> words{
        "env", "-i", "HOME=" + to_text(path("")), to_text(program_path()), "wc3", "get", "stock", "hpik", "goldcost"};
    words.insert(words.end(), flags.begin(), flags.end());
    return run(words);
  }
};

TEST_F(FoundGame, TheRegistryBeatsBattleNetsListWhichBeatsTheUsualFolder) {
  const std::string prefix = "Games/battlenet/";
  install(prefix + "drive_c/Program Files (x86)/Warcraft III", german(3));
  EXPECT_EQ(at_home().out, "3\n");
  EXPECT_THAT(at_home().err, AllOf(HasSubstr("note: using the game in"), HasSubstr("from the usual folder")));

  install("disk/W3", german(4));
  make_folder(path(prefix + "dosdevices"));
  std::filesystem::create_directory_symlink(path("disk"), path(prefix + "dosdevices/d:"));
  const std::string list = prefix + "drive_c/ProgramData/Battle.net/Agent/product.db";
  write({{list, "\x0A\x7F damaged"}});
  EXPECT_EQ(at_home().out, "3\n");
  write({{list,
          "\x0A\x0C\x12\x03wow\x1A\x05\x0A\x03"
          "C:/\x0A\x0F\x12\x02w3\x20\x01\x1A\x07\x0A\x05"
          "D:/w3"}});
  EXPECT_EQ(at_home().out, "4\n");

  install(prefix + "drive_c/Игры", german(5));
  write(
      {{prefix + "system.reg", R"([Software\\Wow6432Node\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\Warcraft III] 1
"InstallLocation"="C:\\\x418\x433\x440\x44b")"}});
  EXPECT_EQ(at_home().out, "5\n");
}

TEST_F(FoundGame, NoneTurnsTheSearchOff) {
  install(".wine/drive_c/Program Files/Warcraft III", german(3));
  ASSERT_EQ(at_home().out, "3\n");
  std::filesystem::remove(path(".wine/drive_c/Program Files/Warcraft III/Data/data/data.000"));
  EXPECT_THAT(at_home().err, HasSubstr("name another, or none, with --game"));
  EXPECT_THAT(at_home({"--game", "none"}).err, HasSubstr("no game is set"));
  write({{"lode.toml", "[wc3]\ngame = 'none'"}});
  change_folder("below");
  EXPECT_THAT(at_home().err, HasSubstr("no game is set"));
}

}  // namespace
}  // namespace lode::test
