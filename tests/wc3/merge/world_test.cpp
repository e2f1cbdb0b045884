#include "archive/mpq/writer.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/merge/merging.hpp"
#include "wc3/store/store.hpp"

namespace lode::test {
namespace {

class WorldMerge : public ::testing::Test, protected ThreeMaps {};

TEST_F(WorldMerge, InformationMergesByFieldWithTheHigherCountOfSaves) {
  ours.saves = 4;
  ours.name = "Storm";
  ours.controllers[0] = 2;
  theirs.saves = 9;
  theirs.author = "Somebody";
  theirs.controllers.push_back(2);
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.w3i"),
            (EditorMap{.saves = 9, .name = "Storm", .author = "Somebody", .controllers = {2, 1, 1, 2}}.member(
                "war3map.w3i")));
  EXPECT_EQ(member("war3mapMap.blp"), ours.member("war3mapMap.blp"));
}

TEST_F(WorldMerge, ImportsAreASet) {
  ours.imports = {"b.blp", "a.blp", "c.blp"};
  theirs.imports = {"C.blp", "d.blp"};
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.imp"), (EditorMap{.imports = {"b.blp", "c.blp", "d.blp"}}.member("war3map.imp")));
}

TEST_F(WorldMerge, ANumberThatBothGaveOutIsChangedAndItsNamesFollow) {
  ours.units.push_back({"hpik", 100, 100, 2});
  ours.triggers.push_back({"Ours", 2, {"gg_unit_hpik_0002"}});
  theirs.units.push_back({"hpik", 200, 200, 2});
  theirs.triggers[0].kills = {"gg_unit_hpik_0002"};
  theirs.triggers.push_back({"Theirs", 2, {}, "call KillUnit( gg_unit_hpik_0002 )"});
  EXPECT_THAT(merge(), IsEmpty());

  EditorMap expected = ours;
  expected.units.push_back({"hpik", 200, 200, 3});
  expected.triggers[0].kills = {"gg_unit_hpik_0003"};
  expected.triggers.push_back({"Theirs", 3, {}, "call KillUnit( gg_unit_hpik_0003 )"});
  for (const char* path : {"war3mapUnits.doo", "war3map.wtg", "war3map.wct"})
    EXPECT_EQ(member(path), expected.member(path)) << path;
  const auto sorted_lines = [](const std::string& script) {
    const auto lines = split(script, "\n");
    return std::multiset<std::string>(lines.begin(), lines.end());
  };
  EXPECT_EQ(sorted_lines(member("war3map.j")), sorted_lines(expected.member("war3map.j")));
  EXPECT_THAT(member("war3map.j"),
              HasSubstr("returns nothing\r\ncall KillUnit( gg_unit_hpik_0003 )\r\nendfunction\r\n"));
  EXPECT_THAT(merged.stale_scripts, SizeIs(1));
}

TEST_F(WorldMerge, NamesFollowWhatOnlyOneSideRenumbered) {
  ours.triggers[0].kills = {"gg_unit_hsli_0001"};
  theirs.units[1].serial = 12345;
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(units_in(member("war3mapUnits.doo")), theirs.units);
  EXPECT_THAT(member("war3map.wtg"), HasSubstr(text("gg_unit_hsli_12345")));
}

TEST_F(WorldMerge, AWaygateFollowsItsRegionsNewNumber) {
  ours.regions.push_back({"North", 0, 300, 1});
  theirs.regions.push_back({"South", 0, -300, 1});
  theirs.units[0].waygate = 1;
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.w3r"),
            (EditorMap{.regions = {{"Gate"}, {"North", 0, 300, 1}, {"South", 0, -300, 2}}}.member("war3map.w3r")));
  EXPECT_EQ(units_in(member("war3mapUnits.doo"))[0].waygate, 2);
}

TEST_F(WorldMerge, ARenamedRegionTakesTheOtherSidesUsesAlong) {
  ours.regions[0].name = "Door";
  theirs.regions[0].west = 64;
  theirs.triggers[0].kills = {"gg_rct_Gate"};
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.w3r"), (EditorMap{.regions = {{"Door", 64}}}.member("war3map.w3r")));
  EXPECT_THAT(member("war3map.wtg"), HasSubstr("gg_rct_Door"));
}

TEST_F(WorldMerge, AConflictNamesTheThingAndBothSides) {
  ours.units[0].x = 10;
  theirs.units[0].y = 20;
  theirs.units[0].owner = 3;
  ASSERT_THAT(merge(), ElementsAre("placed unit hpik at 10,0, position: changed on both sides"));
  const wc3::Conflict& conflict = merged.conflicts[0];
  EXPECT_EQ(std::tuple(conflict.base, conflict.ours, conflict.theirs),
            std::tuple("x = 0, y = 0", "x = 10, y = 0", "x = 0, y = 20"));
  EXPECT_EQ(units_in(member("war3mapUnits.doo"))[0], (MadeThing{"hpik", 10, 0, 0, 3}));
}

TEST_F(WorldMerge, RemovingWhatTheOtherChangedOrUsesIsAConflict) {
  ours.units.clear();
  ours.regions.clear();
  theirs.units[0].life = 50;
  theirs.units.push_back({"hsli", 500, 500, 5, 0, 100, 0});
  theirs.triggers[0].kills = {"gg_unit_hsli_0001"};
  EXPECT_THAT(merge(), ElementsAre("placed unit hpik at 0,0: we removed it, and they changed it",
                                   "placed unit hsli at 300,0: we removed it, and they use it",
                                   "region Gate: one side removed it, and a waygate leads to it"));
}

TEST_F(WorldMerge, RaisedGroundDoesNotSaveATreeOrStopItsMove) {
  for (MadeThing& tree : ours.doodads) tree.z = 50;
  theirs.doodads = {{"LTlt", -200, -400, 1, 0, 100, -1, 7}};
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.doo"), theirs.member("war3map.doo"));
}

TEST_F(WorldMerge, ASideThatANewerEditorSavedStillMerges) {
  ours.units[0].owner = 2;
  theirs.has_skins = true;
  theirs.units[1].life = 5;
  EXPECT_THAT(merge(), IsEmpty());
  theirs.units[0].owner = 2;
  EXPECT_EQ(member("war3mapUnits.doo"), theirs.member("war3mapUnits.doo"));
}

TEST_F(WorldMerge, TerrainMergesByTileAcrossChangedTilesets) {
  ours.tiles.emplace_back("Lrok");
  ours.corners = {{1, {.tile = 2}}, {2, {.height = 9}}};
  theirs.tiles.emplace_back("Lsnw");
  theirs.corners = {{2, {.tile = 2}}, {3, {.height = -4}}};
  EXPECT_THAT(merge(), IsEmpty());
  const EditorMap expected{.tiles = {"Ldrt", "Lgrs", "Lrok", "Lsnw"},
                           .corners = {{1, {0, 2}}, {2, {9, 3}}, {3, {-4, 0}}}};
  EXPECT_EQ(member("war3map.w3e"), expected.member("war3map.w3e"));

  theirs.corners[2].height = 1;
  EXPECT_THAT(merge(), ElementsAre("terrain, height: changed on both sides in 1 tile, at -256,-512"));
}

TEST_F(WorldMerge, PathingAndShadowsMergeByCell) {
  const auto grids = [](const std::string& cells) {
    return std::map<std::string, std::string>{{"war3map.wpm", "MP3W" + i32(0) + i32(4) + i32(1) + cells},
                                              {"war3map.shd", cells}};
  };
  base.others = grids("\1\1\1\1");
  ours.others = grids("\2\1\3\1");
  theirs.others = grids("\1\4\5\1");
  EXPECT_THAT(merge(), IsEmpty());
  for (const auto& [path, bytes] : grids("\2\4\7\1")) EXPECT_EQ(member(path.c_str()), bytes);
}

TEST_F(WorldMerge, ATriggersTextMergesByLine) {
  ours.triggers[1].text = "// ONE\r\n// two\r\n// three\r\n// four";
  theirs.triggers[1].text = "// one\r\n// two\r\n// three\r\n// FOUR";
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_THAT(member("war3map.wct"), HasSubstr(text("// ONE\r\n// two\r\n// three\r\n// FOUR")));
  theirs.triggers[1].text = "// uno\r\n// two\r\n// three\r\n// four";
  ASSERT_THAT(merge(), ElementsAre("trigger Waves, line 1: changed on both sides"));
  EXPECT_EQ(std::tuple(merged.conflicts[0].ours, merged.conflicts[0].theirs), std::tuple("// ONE", "// uno"));
  EXPECT_THAT(merged.stale_scripts, ElementsAre("war3map.j lacks some of what they changed"));
}

TEST_F(WorldMerge, NewCategoriesKeepTheirOwnTriggers) {
  ours.categories.emplace_back("Ours");
  ours.triggers.push_back({"A", 2, {}, "// a", 1});
  theirs.categories.emplace_back("Theirs");
  theirs.triggers.push_back({"B", 2, {}, "// b", 1});
  theirs.triggers.push_back({"C", 3, {}, "// c", 0});
  EXPECT_THAT(merge(), IsEmpty());
  EditorMap expected = ours;
  expected.categories.emplace_back("Theirs");
  expected.triggers.push_back({"B", 4, {}, "// b", 2});
  expected.triggers.push_back({"C", 3, {}, "// c", 0});
  for (const char* path : {"war3map.wtg", "war3map.wct"}) EXPECT_EQ(member(path), expected.member(path)) << path;
}

TEST_F(WorldMerge, UsingATriggerThatTheOtherRenamedIsAConflict) {
  ours.triggers[1].name = "Spawn";
  theirs.triggers[0].kills = {"gg_trg_Waves"};
  EXPECT_THAT(merge(), ElementsAre("trigger Spawn: we renamed it, and they use it"));
}

TEST_F(WorldMerge, ANewEmptyCategoryIsNotARenamedOneButOneWithItsTriggersIs) {
  base.categories = {"Start", "Old"};
  ours.categories = {"Begin", "Spells"};
  theirs.categories = {"Start", "Quests"};
  theirs.triggers.push_back({"New", 2});
  EXPECT_THAT(merge(), IsEmpty());
  theirs.categories = {"Begin", "Spells", "Quests"};
  EXPECT_EQ(member("war3map.wtg"), theirs.member("war3map.wtg"));
}

TEST_F(WorldMerge, AnEditIsNotBlendedIntoTheTextThatTookItsPlace) {
  game = sample_game();
  base.triggers = {{"A", 0, {}, "InitTrig_A\n\nx\ny"}, {"B", 1, {"V"}}, {"C", 2, {}, "InitTrig_C\n\nx\ny"}};
  branch();
  ours.triggers[0] = {"D", 0, {}, "InitTrig_D\n\nx\ny"};
  theirs.triggers[0].text += "z";
  EXPECT_THAT(merge(), Contains(HasSubstr("its texts cannot be told apart")));
}

/// The map's information with these forces, each a name, flags and players, and these item tables.
std::string info_with(const std::vector<std::tuple<const char*, int, int>>& forces,
                      const std::vector<std::pair<int, const char*>>& tables = {}) {
  std::string info = small_map().member("war3map.w3i");
  info.resize(info.size() - 32);
  info += i32(static_cast<std::int32_t>(forces.size()));
  for (const auto& [name, flags, players] : forces) info += i32(flags) + i32(players) + text(name);
  info += std::string(12, '\0') + i32(static_cast<std::int32_t>(tables.size()));
  for (const auto& [number, name] : tables) info += i32(number) + text(name) + i32(0);
  return info;
}

TEST_F(WorldMerge, ForcesAreToldByNameAndAPlayerIsInOnlyOne) {
  base.others["war3map.w3i"] = info_with({{"A", 0, 0}, {"B", 0, 1}, {"C", 0, 6}});
  ours.others["war3map.w3i"] = info_with({{"B", 0, 3}, {"C", 0, 4}});
  theirs.others["war3map.w3i"] = info_with({{"A", 0, 0}, {"B", 9, 5}, {"C", 0, 2}});
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.w3i"), info_with({{"B", 9, 7}, {"C", 0, 0}}));
  ours.others["war3map.w3i"] = info_with({{"A", 0, 4}, {"B", 0, 1}, {"C", 0, 2}});
  EXPECT_THAT(merge(), ElementsAre("player 3: each side put it into another force; it is in both"));
}

TEST_F(WorldMerge, AUnitFollowsItsItemTable) {
  const auto dropping_from = [](std::int32_t table) {
    return small_map().member("war3mapUnits.doo").replace(16 + 51, 4, i32(table));
  };
  base.others["war3map.w3i"] = info_with({});
  ours.others["war3map.w3i"] = info_with({}, {{0, "Ours"}});
  theirs.others = {{"war3map.w3i", info_with({}, {{0, "Theirs"}})}, {"war3mapUnits.doo", dropping_from(0)}};
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("war3map.w3i") + member("war3mapUnits.doo"),
            info_with({}, {{0, "Ours"}, {1, "Theirs"}}) + dropping_from(1));
  std::swap(base, ours);
  theirs.others["war3map.w3i"] = base.others["war3map.w3i"];
  EXPECT_THAT(merge(), ElementsAre("item table Ours: one side removed it, and a unit drops from it"));
}

TEST_F(WorldMerge, ASoundThatWeRemovedAndTheirRegionPlaysIsAConflict) {
  base.sounds = theirs.sounds = {"gg_snd_Wind"};
  const std::string regions = theirs.member("war3map.w3r");
  theirs.others["war3map.w3r"] = regions.substr(0, regions.size() - 5) + text("gg_snd_Wind") + i32(-1);
  EXPECT_THAT(merge(), ElementsAre("sound gg_snd_Wind: we removed it, and they use it"));
}

TEST_F(WorldMerge, AThingOutsideAMapThatTheOtherShrankIsAConflict) {
  ours.others["war3map.w3e"] = "W3E!" + i32(11) + "L" + std::string(12, '\0') + i32(8) + i32(8) + f32(-512) +
                               f32(-512) + std::string(std::size_t{7} * 64, '\0');
  theirs.units.push_back({"nbog", 500, 0, 2});
  EXPECT_THAT(merge(), ElementsAre("terrain: one side resized the map, and 1 placed thing is now outside it"));
}

TEST_F(WorldMerge, AFunctionThatTheyWroteOutlastsAClashInTheEditorsLines) {
  ours.units[0].owner = 1;
  theirs.units[0].x = 7;
  theirs.others["war3map.j"] =
      theirs.member("war3map.j") + "function Own takes nothing returns nothing\r\nendfunction\r\n";
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_THAT(member("war3map.j"), HasSubstr("function Own"));
  EXPECT_THAT(merged.stale_scripts, ElementsAre(HasSubstr("lacks some")));
}

TEST_F(WorldMerge, WithoutTheGamesFunctionsTriggersStayWholeWithTheirTexts) {
  game = sample_game();
  ours.triggers[0].kills = {"A"};
  theirs.triggers.insert(theirs.triggers.begin(), {"New", 2, {}, "// new"});
  EXPECT_THAT(merge(), ElementsAre(AllOf(StartsWith("war3map.wtg: changed on both sides, and it stays whole"),
                                         HasSubstr("UI/TriggerData.txt"))));
  for (const char* path : {"war3map.wtg", "war3map.wct"}) EXPECT_EQ(member(path), ours.member(path));
}

TEST_F(WorldMerge, AStringNumberThatBothGaveOutIsChangedAndFollowed) {
  ours.name = theirs.author = "TRIGSTR_005";
  ours.strings = {{5, "Storm"}};
  theirs.strings = {{5, "Somebody"}};
  EXPECT_THAT(merge(), IsEmpty());
  const auto data = wc3::ObjectData::resolve(game, wc3::Map(result));
  EXPECT_EQ(data.text(data.map().info()->name) + data.text(data.map().info()->author), "StormSomebody");
}

TEST_F(WorldMerge, AnEditReachesAStringThatTheOtherSideRenumbered) {
  base.name = theirs.name = "TRIGSTR_001";
  base.strings = {{1, "Siege"}};
  theirs.strings = {{1, "Storm"}};
  ours.name = "TRIGSTR_007";
  ours.strings = {{7, "Siege"}};
  EXPECT_THAT(merge(), IsEmpty());
  const auto data = wc3::ObjectData::resolve(game, wc3::Map(result));
  EXPECT_EQ(data.text(data.map().info()->name), "Storm");
}

TEST_F(WorldMerge, OtherTextMergesByLineWithOurLineEnds) {
  base.others = {{"ui.fdf", "a\nb\nc\n"}};
  ours.others = {{"ui.fdf", "A\r\nb\r\nc\r\n"}};
  theirs.others = {{"ui.fdf", "a\nb\nc\nd\n"}};
  EXPECT_THAT(merge(), IsEmpty());
  EXPECT_EQ(member("ui.fdf"), "A\r\nb\r\nc\r\nd\r\n");
}

TEST_F(WorldMerge, ACampaignsChaptersMergeAsMaps) {
  const auto campaign = [](const EditorMap& chapter) {
    return wc3::Map(nullptr, memory_source("c", {{"war3campaign.w3u", object_file({})},
                                                 {"One.w3x", mpq::create(*chapter.map().files(), {})}}));
  };
  ours.units[0].owner = 1;
  theirs.units[1].owner = 2;
  ours.name = "A";
  theirs.name = "B";
  merged = wc3::merge(campaign(base), campaign(ours), campaign(theirs), {game});
  ASSERT_THAT(merged.conflicts, SizeIs(1));
  EXPECT_EQ(merged.conflicts[0].chapter + ' ' + merged.conflicts[0].field, "One.w3x name");
  result = wc3::open_campaign_map(*with_changes(campaign(ours).campaign(), merged.changes), "One.w3x");
  EXPECT_THAT(collect(units_in(member("war3mapUnits.doo")), &MadeThing::owner), ElementsAre(1, 2));
}

}  // namespace
}  // namespace lode::test
