// Maps as teams keep them: somewhere in a repository, as folders, and with copies for other graphics and languages.
#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

class Project : public ProgramTest {
 protected:
  void SetUp() override { set_game_variable("demo"); }

  static std::string costing(int gold) { return object_file({{"hpik", "", {{"ugol", gold}}}}); }
  static Files map_files(int gold) { return {{"war3map.w3i", map_info(1)}, {"war3map.w3u", costing(gold)}}; }
  Outcome cost(const std::string& map) const { return lode({"wc3", "get", map, "hpik", "ugol"}); }
};

TEST_F(Project, ItsTopFolderStandsForItsOnlyMap) {
  write_files(path("maps/Siege.w3x"), map_files(1));
  for (const char* other : {"dist/Siege.w3x", "node_modules/a/b.w3x", ".git/x", "maps/Siege.w3Backup"})
    write_files(path(other), map_files(9));
  EXPECT_EQ(cost(".").out, "1\n");
  EXPECT_THAT(cost(".").err, HasSubstr("note: using the map maps/Siege.w3x"));
  ASSERT_EQ(lode({"wc3", "set", ".", "hpik", "ugol=2", "--in-place"}).status, 0);
  EXPECT_EQ(cost("maps/Siege.w3x").out + cost("dist/Siege.w3x").out, "2\n9\n");
  EXPECT_FALSE(is_file(path("war3map.w3u")));
}

TEST_F(Project, SeveralMapsAreListedUnlessTheSettingsNameOne) {
  write_files(path("repo/a"), map_files(1));
  pack(path("repo/b.w3x"), map_files(2));
  EXPECT_EQ(cost("repo").status, 2);
  EXPECT_THAT(cost("repo").err, HasSubstr("holds several maps: repo/a, repo/b.w3x"));
  write({{"repo/lode.toml", "[wc3]\nmap = 'b.w3x'\n"}});
  EXPECT_EQ(cost("repo").out, "2\n");
  change_folder("repo");
  ASSERT_EQ(lode({"wc3", "set", ".", "hpik", "ugol=3", "--in-place"}).status, 0);
  EXPECT_EQ(cost("b.w3x").out + cost("b.w3x").err, "3\n");
}

TEST_F(Project, StrayFilesNeverHideAMapNorAreHiddenByOne) {
  write_files(path("top/maps/a"), map_files(1));
  write({{"top/war3map.w3u", costing(2)}, {"below/source/war3map.w3u", costing(2)}});
  write_files(path("below/library/test"), map_files(1));
  EXPECT_THAT(cost("top").err, HasSubstr("holds several maps: top, top/maps/a"));
  EXPECT_THAT(cost("below").err, HasSubstr("holds several maps: below/library/test, below/source"));
  prepare({"wc3", "set", "below/source", "hpik", "ugol=3", "-o", "below/source/result.w3x"});
  EXPECT_EQ(cost("below/source").out, "2\n");
  pack(path("below/source/real.w3x"), map_files(3));
  EXPECT_THAT(cost("below/source").err, HasSubstr("holds several maps: below/source, below/source/real.w3x"));
}

TEST_F(Project, ItsTopFolderAsTheOutputIsItsMap) {
  write_files(path("repo/maps/a"), map_files(1));
  write_files(path("base"), map_files(2));
  write_files(path("theirs"), map_files(3));
  ASSERT_EQ(lode({"wc3", "set", "repo", "hpik", "ugol=2", "-o", "repo"}).status, 0);
  ASSERT_EQ(lode({"wc3", "merge", "base", "repo", "theirs", "-o", "repo"}).status, 0);
  EXPECT_EQ(cost("repo/maps/a").out, "3\n");
  EXPECT_THAT(folder_entries(path("repo")), ElementsAre("maps"));
}

TEST_F(Project, ABuiltMapIsNeverChosen) {
  write_files(path("_build/Siege.w3x"), map_files(1));
  EXPECT_THAT(cost(".").err, HasSubstr("holds only what a build made: _build/Siege.w3x"));
}

TEST_F(Project, AFolderOfTablesIsAMap) {
  write({{"mod/data/Units/UnitBalance.slk", slk({"unitBalanceID|goldcost", "hpik|7"})}});
  EXPECT_EQ(cost("mod/data").out + cost("mod").out, "7\n7\n");
}

TEST_F(Project, PackWritesAFolderMapAndKeepsTheEditorsWork) {
  write_files(path("Siege.w3x"), map_files(1));
  ASSERT_EQ(lode({"wc3", "unpack", "Siege.w3x", "-o", "text"}).status, 0);
  ASSERT_EQ(lode({"wc3", "pack", "text", "-o", "copy/"}).status, 0);
  EXPECT_EQ(files_in(path("copy")), files_in(path("Siege.w3x")));
  ASSERT_EQ(lode({"wc3", "set", "text", "hpik", "ugol=2", "--in-place"}).status, 0);
  std::filesystem::rename(path("copy/war3map.w3u"), path("copy/War3Map.w3u"));
  for (const std::string folder : {"copy", "Siege.w3x/"}) {
    EXPECT_EQ(lode({"wc3", "pack", "text", "-o", folder}).status, 0) << folder;
    EXPECT_EQ(cost(folder).out, "2\n");
  }
  std::filesystem::remove(path("copy/War3Map.w3u"));
  EXPECT_THAT(lode({"wc3", "pack", "text", "-o", "copy/"}).err, HasSubstr("its work would be lost"));
  write({{"copy/war3map.w3u", costing(3)}});
  EXPECT_THAT(lode({"wc3", "pack", "text", "-o", "copy/"}).err, HasSubstr("its work would be lost"));
  EXPECT_EQ(cost("copy").out, "3\n");
  EXPECT_THAT(lode({"wc3", "pack", "text", "-o", "text/", "--force"}).err, HasSubstr("is a map's text"));
}

TEST_F(Project, AMapsOwnGraphicsAndLanguageAreReadButItsRootIsEdited) {
  const auto strings = [](const std::string& name) { return "STRING 1\n{\n" + name + "\n}\n"; };
  write_files(path("m"), {{"war3map.w3i", map_info(1)},
                          {"war3map.w3u", object_file({{"hpik", "", {{"ugol", 1}, {"unam", "TRIGSTR_001"}}}})},
                          {"war3map.wts", strings("Piquero")},
                          {"_Locales/deDE.w3mod/war3map.wts", strings("Pikenier")},
                          {"_hd.w3mod/war3map.w3u", costing(50)}});
  EXPECT_EQ(lode({"wc3", "get", "m", "hpik", "unam", "--locale", "deDE"}).out, "Pikenier\n");
  EXPECT_EQ(lode({"wc3", "get", "m", "hpik", "unam"}).out, "Piquero\n");
  EXPECT_EQ(lode({"wc3", "get", "m", "hpik", "ugol", "--hd"}).out, "50\n");
  EXPECT_THAT(lode({"wc3", "set", "m", "hpik", "ugol+=1", "--hd", "--in-place"}).err,
              HasSubstr("_hd.w3mod/war3map.w3u: is not edited"));
  EXPECT_EQ(cost("m").out, "2\n");
  EXPECT_THAT(lode({"wc3", "export", "m", "--kind", "unit", "--locale", "deDE", "-o", "a.csv"}).err,
              HasSubstr("_Locales/deDE.w3mod: is left out"));
  EXPECT_THAT(read("a.csv"), HasSubstr("Piquero"));
}

}  // namespace
}  // namespace lode::test
