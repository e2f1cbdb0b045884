// Two people save one map in the editor, and git merges their branches.
#include <nlohmann/json.hpp>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "support/editor_map.hpp"
#include "support/git.hpp"

namespace lode::test {
namespace {

class Team : public GitTest {
 protected:
  /// Each version is saved to `folder`, and `then` is run before it is committed.
  Outcome merge_branches(const std::string& folder, const std::string& then) {
    write({{"game/UI/TriggerData.txt", kMadeTriggerData}, {"lode.toml", "[wc3]\ngame = ['sample/game', 'game']\n"}});
    must("lode sample wc3 -o sample; cp -r sample/game/Units game");
    const auto commit = [&](EditorMap map, std::int32_t saves) {
      map.saves = saves;
      write_files(path(folder), map.files());
      must(then + "\ngit add -A; git commit -m saved");
    };
    commit(base, 1);
    must("git checkout -b theirs");
    commit(theirs, 7);
    must("git checkout main");
    commit(ours, 3);
    return shell("git merge theirs -m both");
  }

  Outcome merge_folder_maps() { return merge_branches("Siege.w3x", "lode wc3 git-setup"); }

  /// With no driver, and so without the members that git cannot merge.
  Outcome merge_text() {
    write({{".gitignore", "/Siege.w3x\n"}});
    for (EditorMap* map : {&base, &ours, &theirs}) map->others.insert({{"war3map.j", ""}, {"war3mapMap.blp", ""}});
    return merge_branches("Siege.w3x", "lode wc3 unpack Siege.w3x -o text --force");
  }

  EditorMap base = small_map();
  EditorMap ours = small_map();
  EditorMap theirs = small_map();
};

TEST_F(Team, EachMemberOfAFolderMapMergesAlone) {
  ours.units.push_back({"hpik", 100, 100, 2});
  ours.imports.emplace_back("b.blp");
  ours.corners[1].height = 3;
  ours.triggers.push_back({"Ours", 2, {}, "// ours"});
  theirs.units.push_back({"nbog", 200, 200, 2});
  theirs.imports.emplace_back("c.blp");
  theirs.corners[2].height = 4;
  theirs.triggers.push_back({"Theirs", 2, {"gg_unit_nbog_0002"}});
  const Outcome merged = merge_folder_maps();
  ASSERT_EQ(merged.status, 0) << merged.out << merged.err;
  EXPECT_THAT(merged.err, HasSubstr("must be saved once in the editor"));

  // Their script names their unit, and ours does not name ours, so ours takes the new number.
  EditorMap expected = ours;
  expected.saves = 7;
  expected.units.back().serial = 3;
  expected.units.push_back(theirs.units.back());
  expected.imports.emplace_back("c.blp");
  expected.corners[2].height = 4;
  expected.triggers.push_back({"Theirs", 3, {"gg_unit_nbog_0002"}});
  for (const char* member :
       {"war3map.w3i", "war3mapUnits.doo", "war3map.imp", "war3map.w3e", "war3map.wtg", "war3map.wct"})
    EXPECT_EQ(read(std::string("Siege.w3x/") + member), expected.member(member)) << member;
  EXPECT_THAT(must("git diff HEAD^ -- Siege.w3x/war3mapUnits.doo"), HasSubstr("Bog Lurker added at 200,200"));
  EXPECT_EQ(must("git status --short"), "");
}

TEST_F(Team, WhatOneMemberCannotSettleStopsGitAndTheAliasMergesTheWhole) {
  ours.units.push_back({"hpik", 100, 100, 2});
  ours.triggers[0].kills = {"gg_unit_hpik_0002"};
  theirs.units.push_back({"hpik", 200, 200, 2});
  theirs.triggers.push_back({"Theirs", 2, {"gg_unit_hpik_0002"}});
  const Outcome merged = merge_folder_maps();
  EXPECT_EQ(merged.status, 1);
  EXPECT_THAT(merged.out, HasSubstr("our map needs its number for another, so it is now 3"));

  must("cd Siege.w3x; git merge-map .; git commit -m both");
  EXPECT_EQ(must("git status --short"), "");
  EXPECT_THAT(read("Siege.w3x/war3map.wtg"), AllOf(HasSubstr("gg_unit_hpik_0002"), HasSubstr("gg_unit_hpik_0003")));
}

TEST_F(Team, TextsThatWouldGoToTheWrongTriggersStopGit) {
  base.triggers = {{"A", 0}, {"B", 1}, {"C", 2}};
  ours.triggers = {{"New", 3}, {"A", 0}, {"B", 1}, {"C", 2}};
  theirs.triggers = {{"A", 0}, {"B", 1, {}, "// b"}, {"C", 2}};
  const Outcome merged = merge_folder_maps();
  EXPECT_EQ(merged.status, 1);
  EXPECT_THAT(merged.out, HasSubstr("would not have its texts in the order of these triggers"));
}

TEST_F(Team, GitAloneMergesTheTextOfThingsThatTwoPeopleAddedAndMoved) {
  ours.units[0].x = 5;
  ours.units.push_back({"hpik", 100, 100, 2});
  ours.doodads = {{"LTlt", -272, -400, 0}, {"LTlt", -400, -300, 1}, {"LTlt", 7, 7, 2}};
  ours.regions.push_back({"North", 0, 300, 1});
  ours.imports = {"b.blp", "a.blp"};
  ours.others["b.blp"] = "b";
  ours.author = "Somebody";
  theirs.units[1].x = 305;
  theirs.units.push_back({"hpik", 101, 100, 2});
  theirs.doodads[1].y = -500;
  theirs.doodads.push_back({"LTlt", 8, 7, 2});
  theirs.regions.push_back({"South", 0, -300, 1});
  theirs.imports.emplace_back("c.blp");
  theirs.others["c.blp"] = "c";
  theirs.controllers[1] = 2;
  const Outcome merged = merge_text();
  ASSERT_EQ(merged.status, 0) << merged.out;

  EditorMap expected = ours;
  expected.saves = 7;
  expected.units[1].x = 305;
  expected.units.push_back({"hpik", 101, 100, 3});
  expected.doodads[0].y = -500;
  expected.doodads.push_back({"LTlt", 8, 7, 3});
  expected.regions.push_back({"South", 0, -300, 2});
  expected.imports.emplace_back("c.blp");
  expected.others["c.blp"] = "c";
  expected.controllers[1] = 2;
  write_files(path("expected"), expected.files());
  must("lode wc3 pack text -o packed/");
  EXPECT_EQ(must("lode wc3 diff expected packed"), "");
  EXPECT_EQ(read("packed/war3map.w3i"), expected.member("war3map.w3i"));
  EXPECT_EQ(units_in(read("packed/war3mapUnits.doo")), expected.units);
}

TEST_F(Team, AUnitThatReachedBothBranchesIsPlacedOnce) {
  ours.units.push_back({"nbog", 100, 100, 2});
  theirs.units = ours.units;
  theirs.units.push_back({"hpik", 9, 9, 3});
  ASSERT_EQ(merge_text().status, 0);
  must("lode wc3 pack text -o packed/");
  EXPECT_EQ(units_in(read("packed/war3mapUnits.doo")), theirs.units);
}

TEST_F(Team, SettingUpAgainChangesNothingAndKeepsOtherLines) {
  write({{".gitattributes", "*.w3x filter=lfs diff=lfs merge=lfs -text\r\n"}});
  must("git config merge.lode.driver old; git config alias.s status; mkdir sub; cd sub; lode wc3 git-setup");
  const std::string once = read(".gitattributes") + read(".git/config");
  EXPECT_THAT(must("lode wc3 git-setup"), Not(HasSubstr("Commit")));
  EXPECT_EQ(read(".gitattributes") + read(".git/config"), once);
  EXPECT_EQ(must("git check-attr filter merge -- a.w3x; git config alias.s"),
            "a.w3x: filter: lfs\na.w3x: merge: lode\nstatus\n");
  EXPECT_THAT(split(must("git config --get-all merge.lode.driver"), "\n"), ElementsAre(HasSubstr("; lode wc3 merge ")));
}

}  // namespace
}  // namespace lode::test
