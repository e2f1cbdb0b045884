// What is hidden is in no file of a site.
#include "core/text.hpp"
#include "support/fuller_game.hpp"
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class SiteHiding : public ProgramTest {
 protected:
  void SetUp() override {
    write(fuller_game("mod"));
    write({{"old/war3map.w3u", object_file({{"Htid", "H0S1", {{"unam", "Leviathan"}}},
                                            {"hpik", "h0S9", {{"unam", "Siren"}, {"unsf", "(secret)"}}}})}});
    write({{"map/war3map.w3u",
            object_file({
                {"Htid",
                 "H0S1",
                 {{"unam", "Kraken"},
                  {"upro", "Old Grumble"},
                  {"uhab", "A0S2,A001"},
                  {"uico", "Tentacle.blp"},
                  {"utub", "Rises at midnight."}}},
                {"Htid",
                 "H001",
                 {{"unam", "Anna"},
                  {"uhab", "A001"},
                  {"ureq", "H0S1"},
                  {"utub", "Fears |cff0000ffKra|r|cff00ff00ken|r, and all krakens, for <A0S2,DataA1> days."}}},
                {"hqua", "", {{"utra", "H001,H0S1,h0D3"}}},
                {"nher", "", {{"unam", "Albatross"}, {"unsf", "(secret)"}, {"uhpm", 31337}}},
                {"nher", "n001", {{"unam", "Gull"}}},
                {"hpik", "h0D1", {{"unam", "Sparkcaster"}, {"uabi", "Aloc,A0D2"}}},
                {"hpik", "h0D3", {{"unam", "Practice Dummy"}}},
                {"hpik", "h0D4", {{"unam", "Eyeless"}, {"umdl", "none.mdl"}}},
            })},
           {"map/war3map.w3a", level_file({{"Awav", "A0S2", {{"anam", "Inkcloud"}}},
                                           {"Awav", "A001", {{"anam", "Undertow"}}},
                                           {"Awav", "A0D2", {{"anam", "Sparkbolt"}}}})},
           {"map/war3map.j",
            "call CreateUnit(p, 'h0D1', 0, 0, 0)\ncall CreateUnit(p, 'hqua', 0, 0, 0)\nset a = 'A0S2'\n"},
           {"map/war3mapMisc.txt", "[HERO]\nDependencyOr=H001,H0S1\n"},
           {"map/Tentacle.blp", read_file(sample_folder() / "game/Icons/Saltmarsh/Wave.blp").bytes}});
  }

  Outcome publish(const std::string& flags) const {
    return lode(
        words_of("lode wc3 site map -o wiki --since old --game demo --game mod" + (flags.empty() ? "" : " " + flags)));
  }
  /// The name and the bytes of every file, in lower case.
  std::string everything() const {
    std::string all;
    for (const auto& [name, bytes] : files_in(path("wiki"))) all += lower(name + '\n' + bytes);
    return all;
  }
  bool holds(const std::string& all, std::string_view word) const { return all.find(word) != std::string::npos; }
};

TEST_F(SiteHiding, LeavesNoTraceEvenOfAnEarlierRun) {
  const auto traces = split(
      "h0s1,kraken,leviathan,old grumble,midnight,tentacle,a0s2,inkcloud,siren,albatross,31337,(secret),"
      "h0d1,sparkcaster,a0d2,sparkbolt,h0d4,eyeless",
      ",");
  ASSERT_EQ(publish("").status, 0);
  const std::string before = everything();
  const std::size_t icons = files_in(path("wiki/icons")).size();
  const Outcome outcome = publish("--hide H0S1 --hide *(secret) --hide-dummies");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const std::string after = everything();
  for (const std::string_view trace : traces) {
    EXPECT_TRUE(holds(before, trace)) << trace;
    EXPECT_FALSE(holds(after, trace)) << trace;
  }
  EXPECT_THAT(files_in(path("wiki/icons")), SizeIs(icons - 1));
  // A skill that another hero has too, a copy of a secret, and a dummy that can be trained.
  for (const char* kept : {"undertow", "gull", "practice dummy", "fears ???, and all ???s, for ? days."})
    EXPECT_TRUE(holds(after, kept)) << kept;
  EXPECT_THAT(outcome.err, HasSubstr("left out 6 objects"));
}

TEST_F(SiteHiding, KeepsWhatIsToBeShown) {
  ASSERT_EQ(publish("--hide-dummies --show Sparkcaster").status, 0);
  const std::string all = everything();
  EXPECT_TRUE(holds(all, "sparkbolt"));
  EXPECT_FALSE(holds(all, "eyeless"));
}

TEST_F(SiteHiding, SparesAnObjectOfAnotherKindWithTheSameId) {
  write({{"map/war3map.w3h", object_file({{"Bsoa", "B000", {{"ftip", "Inked"}}}})},
         {"map/war3map.w3b", object_file({{"STwi", "B000", {{"bnam", "Old Oak"}}}})}});
  ASSERT_EQ(publish("--hide Inked").status, 0);
  const std::string all = everything();
  EXPECT_FALSE(holds(all, "inked"));
  EXPECT_TRUE(holds(all, "edit of b000 bnam"));
}

TEST_F(SiteHiding, StopsAtASlipThatWouldPublishASecret) {
  const Outcome mistyped = publish("--hide Krakn");
  EXPECT_EQ(mistyped.status, 2);
  EXPECT_THAT(mistyped.err, HasSubstr("H0S1 (Kraken)"));
  EXPECT_FALSE(is_folder(path("wiki")));
  for (int run = 0; run < 2; ++run) ASSERT_EQ(publish("--hide Kraken").status, 0);
  EXPECT_THAT(publish("").err, HasSubstr("was told to hide more"));
  EXPECT_FALSE(holds(everything(), "kraken"));
  EXPECT_EQ(publish("--force").status, 0);
}

TEST_F(SiteHiding, StopsWhenOneOfSeveralEntriesIsForgotten) {
  ASSERT_EQ(publish("--hide Kraken --hide-dummies").status, 0);
  EXPECT_THAT(publish("--hide-dummies").err, HasSubstr("was told to hide more"));
}

TEST_F(SiteHiding, FollowsTheMapsOwnSettingsAndANameInAnyCaseOrSpacing) {
  write({{"team/lode.toml", "[wc3.publish]\nhide = [\"h000\"]\n"},
         {"team/map/war3map.w3u",
          object_file({{"hpik", "h000", {{"unam", "Морской Змей"}}},
                       {"hpik", "h001", {{"unam", "Teller"}, {"utub", "МОРСКОЙ|nзмей, морскойЗмей!"}}}})}});
  EXPECT_THAT(lode(words_of("lode wc3 diff stock team/map --markdown --game demo")).out,
              AllOf(HasSubstr("- ???, ???\\!\n"), Not(HasSubstr("Змей"))));
}

TEST_F(SiteHiding, TakesAlongWhatOnlyASecretDrops) {
  const std::string start = "W3do" + i32(8) + i32(11) + i32(1) + "H0S1" + i32(0) + std::string(28, '\0') + '\2' +
                            i32(0) + std::string(2, '\0');
  write({{"map/war3map.w3t", object_file({{"harp", "I001", {{"unam", "Pearl"}}}})},
         {"map/war3mapUnits.doo", start + i32(-1) + i32(-1) + i32(-1) + i32(1) + i32(1) + "I001" + i32(100) + i32(0) +
                                      f32(-1) + i32(1) + std::string(20, '\0') + i32(0) + i32(1) + i32(-1) + i32(-1) +
                                      i32(0)}});
  const Outcome outcome = publish("--hide Kraken");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("I001 (Pearl)"), Not(HasSubstr("war3mapUnits.doo"))));
  EXPECT_FALSE(holds(everything(), "pearl"));
}

TEST_F(SiteHiding, ShowsAUnitThatHasAnEarlierDummysId) {
  write({{"old/war3map.w3u", object_file({{"nher", "n001", {{"unam", "Dummy"}}}})}});
  ASSERT_EQ(publish("--hide-dummies").status, 0);
  EXPECT_TRUE(holds(everything(), "gull"));
}

TEST_F(SiteHiding, SaysWhenANameHasToStay) {
  write({{"map/war3map.w3t", object_file({{"harp", "I001", {{"unam", "Kraken Tooth"}}}})}});
  EXPECT_THAT(publish("--hide Kraken").err, HasSubstr("its name stays, since I001 (Kraken Tooth) has it too"));
}

TEST_F(SiteHiding, LeavesHiddenThingsOffTheTerrain) {
  prepare({"sample", "wc3", "-o", "sample"});
  const auto terrain = [&](const std::string& flags) {
    prepare(words_of("lode wc3 site sample/map --game demo -o wiki " + flags));
    return read("wiki/terrain.png");
  };
  const std::string whole = terrain("--force");
  const std::string without_willows = terrain("--hide STwi");
  EXPECT_TRUE(terrain("--hide nwre") != whole);
  std::filesystem::remove(path("sample/map/war3map.doo"));
  EXPECT_TRUE(without_willows != whole && without_willows == terrain("--force"));
}

}  // namespace
}  // namespace lode::test
