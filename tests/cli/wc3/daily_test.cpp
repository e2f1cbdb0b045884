// Bundles, campaigns, mending and SARIF, through the program.
#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class DailyJobs : public ProgramTest {
 protected:
  void SetUp() override {
    copy_from_project("samples");
    set_game_variable("wc3/game");
  }
};

TEST_F(DailyJobs, ABundleIsWrittenAsTheEditorLaysItOutAndCopiedFromWhole) {
  write({{"a/war3map.w3i", map_info(1)},
         {"a/war3map.w3u",
          object_file({{"hpik", "h00A", {{"unam", "TRIGSTR_001"}, {"uabi", "A00A"}}}, {"hpik", "h00B"}})},
         {"a/war3map.w3a", level_file({{"Awav", "A00A"}})},
         {"a/war3map.wts", "STRING 1\n{\nGuard\n}\n"}});
  prepare({"wc3", "copy", "a", "h00A", "-o", "guard.w3o"});
  const std::string bundle = read("guard.w3o");
  EXPECT_THAT(
      bundle,
      AllOf(StartsWith(i32(1) + i32(1) + i32(2) + i32(0) + i32(1) + "hpikh00A"), HasSubstr(text("Guard")),
            ::testing::EndsWith(i32(0) + i32(0) + i32(0) + i32(1) + level_file({{"Awav", "A00A"}}) + i32(0) + i32(0))));
  prepare({"wc3", "set", "guard.w3o", "h00A", "uhpm=9", "--in-place"});
  EXPECT_EQ(lode({"wc3", "copy", "a", "h00B", "-o", "guard.w3o"}).status, 2) << "the edit would be lost";
  prepare({"wc3", "copy", "guard.w3o", "--into", "wc3/map", "-o", "b.w3x"});
  EXPECT_EQ(lode({"wc3", "get", "b.w3x", "Guard", "uhpm"}).out, "9\n");
  write({{"cut.w3o", bundle.substr(0, bundle.size() - 2)}});
  EXPECT_THAT(lode({"wc3", "list", "cut.w3o"}).err, HasSubstr("cut.w3o, byte"));
}

TEST_F(DailyJobs, ACampaignsObjectIsRenamedInItsMaps) {
  write({{"c/war3campaign.w3u", object_file({{"hpik", "h000"}})},
         {"one/war3map.w3i", map_info(1)},
         {"one/war3map.j", "call f('h000')"},
         {"c/Two.w3x/war3map.w3i", map_info(1)},
         {"c/Two.w3x/war3map.j", "call g('h000')"}});
  prepare({"wc3", "set", "one", "hpik", "uhpm=1", "-o", "c/One.w3x"});
  write({{"c/Own.w3x/war3map.w3i", map_info(1)}, {"c/Own.w3x/war3map.w3u", object_file({{"hsli", "h000"}})}});
  prepare({"wc3", "rename", "c", "h000", "hgrd", "--in-place"});
  EXPECT_EQ(lode({"cat", "c/One.w3x", "war3map.j"}).out, "call f('hgrd')");
  EXPECT_EQ(read("c/Two.w3x/war3map.j"), "call g('hgrd')");
  EXPECT_EQ(read("c/Own.w3x/war3map.w3u"), object_file({{"hsli", "h000"}}));
}

TEST_F(DailyJobs, ARenamedObjectsTextKeepsItsCommentsAndAChosenName) {
  prepare({"wc3", "unpack", "wc3/map", "-o", "t"});
  write({{"t/objects/unit/h001.toml", read("t/objects/unit/h001.toml") + "# Too strong?\n"}});
  prepare({"wc3", "rename", "t", "h001", "hgrd", "--in-place"});
  EXPECT_THAT(read("t/objects/unit/hgrd.toml"), HasSubstr("# Too strong?"));
  std::filesystem::rename(path("t/objects/unit/hgrd.toml"), path("t/objects/unit/guard.toml"));
  prepare({"wc3", "rename", "t", "hgrd", "h002", "--in-place"});
  EXPECT_THAT(read("t/objects/unit/guard.toml"), AllOf(HasSubstr("id = \"h002\""), HasSubstr("# Too strong?")));
  EXPECT_FALSE(is_file(path("t/objects/unit/h002.toml")));
}

TEST_F(DailyJobs, FixMendsWhatHasOneAnswerAndNothingElse) {
  write({{"a/war3map.w3i", map_info(1)},
         {"a/war3map.w3u",
          object_file({{"Htid", "H000", {{"umdl", "Knight.mdl"}, {"uhpm", 90.F}, {"uhab", "A000,A0ZZ"}}}})},
         {"a/war3map.w3a",
          level_file({{"Awav", "A000", {{"Wav1", 7.F, 1, 1}, {"aub1", "<Awav,DataA1> for <Awav,Dur1>", 1}}}})},
         {"a/war3mapImported/Knight.mdx", model_with({"Skin.blp"})},
         {"a/war3mapImported/Skin.blp", "red"}});
  const Files before = files_in(path("a"));
  EXPECT_THAT(lode({"wc3", "lint", "a", "--fix"}).err, HasSubstr("say where the result goes"));
  EXPECT_THAT(lode({"wc3", "lint", "a", "--fix", "--dry-run"}).out, HasSubstr("fixed[missing-file]"));
  EXPECT_EQ(files_in(path("a")), before);

  const Outcome outcome = lode({"wc3", "lint", "a", "--fix", "--in-place", "--json"});
  EXPECT_EQ(outcome.status, 1);
  const auto report = outcome.json();
  ASSERT_THAT(report.at("findings"), SizeIs(1));
  EXPECT_EQ(report["findings"][0]["subject"], "A0ZZ");
  EXPECT_THAT(report.at("fixed"), SizeIs(4));
  EXPECT_EQ(lode({"wc3", "get", "a", "H000", "umdl"}).out, "war3mapImported\\Knight.mdx\n");
  EXPECT_THAT(read("a/war3map.w3u"), HasSubstr("uhpm" + i32(0) + i32(90)));
  EXPECT_THAT(read("a/war3map.w3a"), HasSubstr("<A000,DataA1> for <A000,Dur1>"));
  EXPECT_EQ(read("a/Skin.blp"), "red");
  EXPECT_FALSE(is_file(path("a/war3mapImported/Skin.blp")));
}

TEST_F(DailyJobs, FixLeavesAnImportThatMayReplaceTheGamesAndABaselineHidesAllOfItsRun) {
  write({{"a/war3map.w3i", map_info(1)},
         {"a/war3map.w3u", object_file({{"hpik", "", {{"umdl", "Knight.mdl"}}}})},
         {"a/war3map.w3a", level_file({{"Awav", "", {{"aart", "Gone.blp"}, {"atat", "Knight.mdl"}}}})},
         {"a/war3map.j", "call f(\"fx\\\\Lost.mdx\")"},
         {"a/Knight.mdx", model_with({"Knight.blp", "Gone.blp"})},
         {"a/Units/Human/Knight.blp", "red"}});
  EXPECT_EQ(lode({"wc3", "lint", "a", "--fix", "--in-place"}).status, 1);
  EXPECT_EQ(read("a/Knight.blp") + read("a/Units/Human/Knight.blp"), "redred");
  lode({"wc3", "lint", "a", "-o", "known.json"});
  EXPECT_THAT(lode({"wc3", "lint", "a", "--baseline", "known.json"}).out, StartsWith("a: no findings"));
}

TEST_F(DailyJobs, SarifPointsAtTheLineOrElseAtTheArchive) {
  write({{"my map/war3map.w3i", map_info(1)}, {"my map/war3map.j", "\ncall CreateItem('I0ZZ', 0, 0)"}});
  prepare({"wc3", "set", "my map", "hpik", "uhpm=1", "-o", "a.w3x"});
  EXPECT_EQ(lode({"wc3", "lint", "my map", "a.w3x", "--only", "missing-object", "-o", "a.sarif"}).status, 1);
  const auto log = nlohmann::json::parse(read("a.sarif"));
  EXPECT_EQ(log.at("version"), "2.1.0");
  const auto& results = log.at("runs").at(0).at("results");
  ASSERT_THAT(results, SizeIs(2));
  EXPECT_EQ(std::pair(results[0].at("ruleId"), results[0].at("level")),
            std::pair(nlohmann::json("missing-object"), nlohmann::json("error")));
  EXPECT_EQ(
      results[0]["locations"][0]["physicalLocation"],
      nlohmann::json::parse(R"({"artifactLocation": {"uri": "my%20map/war3map.j"}, "region": {"startLine": 2}})"));
  EXPECT_EQ(results[1]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "a.w3x");
}

}  // namespace
}  // namespace lode::test
