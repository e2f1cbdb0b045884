#include <random>

#include "core/line_diff.hpp"
#include "core/ranges.hpp"
#include "support/editor_map.hpp"
#include "wc3/diff/diff.hpp"
#include "wc3/diff/places.hpp"

namespace lode::test {
namespace {

using namespace wc3;

class ContentDiff : public ::testing::Test {
 protected:
  MembersDiff compared(const Game& game = game_with_triggers()) const {
    return diff_members(ObjectData::resolve(game, before.map()), ObjectData::resolve(game, after.map()), {});
  }
  /// Without the script, which follows from the rest.
  std::vector<std::string> said() const {
    std::vector<DiffEntry> entries = compared().entries;
    std::erase_if(entries, [](const DiffEntry& entry) { return entry.kind == "script"; });
    return collect(headlines(entries), &Headline::text);
  }

  EditorMap before = small_map();
  EditorMap after = small_map();
};

TEST_F(ContentDiff, TellsOfPlacedThingsTogetherAndByTheirRegion) {
  for (int each = 0; each < 3; ++each)
    after.units.push_back({"hpik", 64, 200.F + 64.F * static_cast<float>(each), 2 + each});
  after.units[1].x = 2000;
  after.doodads.pop_back();
  EXPECT_THAT(said(), ElementsAre("Slinger moved at 2000,0", "3 Pikemen added near region Gate",
                                  HasSubstr(" removed near region Gate")));
}

TEST_F(ContentDiff, NamesEachOtherKindOfThing) {
  after.controllers[2] = 2;
  after.imports.emplace_back("b.mdx");
  after.sounds = {"gg_snd_Horn"};
  after.cameras = {"Intro"};
  after.regions[0].west = 64;
  after.corners = {{3, {.height = 5}}, {4, {.tile = 1}}};
  after.triggers[0].kills = {"Hero"};
  EXPECT_THAT(said(), ElementsAre("player 3 is now a computer", "import b.mdx added", "sound gg_snd_Horn added",
                                  "camera Intro added", "region Gate moved",
                                  "terrain changed in 2 tiles: height in 1, ground in 1", "trigger Init changed"));
}

TEST_F(ContentDiff, ShowsTheLinesOfActionsTextAndScript) {
  after.triggers[0].kills = {"Hero"};
  after.triggers[1].text += "\r\n// five";
  const std::vector<DiffEntry> entries = compared().entries;
  ASSERT_THAT(collect(entries, &DiffEntry::member), ElementsAre("war3map.wtg", "war3map.wct", "war3map.j"));
  EXPECT_THAT(entries[0].lines, ElementsAre("@@ -0,0 +1,1 @@", "+KillUnit(udg_Hero)"));
  EXPECT_THAT(entries[1].lines, ElementsAre("@@ -2,3 +2,4 @@", " // two", " // three", " // four", "+// five"));
  EXPECT_THAT(entries[2].lines, Contains("+    call KillUnit( Hero )"));
}

TEST_F(ContentDiff, WhatTheEditorRenumbersAndReordersIsNoChange) {
  before.units[0].waygate = 0;
  before.triggers[0].kills = {"gg_unit_hsli_0001"};
  before.imports.emplace_back("b.mdx");
  before.name = "TRIGSTR_001";
  before.strings = {{1, "Siege"}};
  after = before;
  after.others = {{"war3mapMap.blp", before.member("war3mapMap.blp")}};
  after.units[1].serial = 7;
  after.triggers[0].kills = {"gg_unit_hsli_0007"};
  after.units[0].waygate = after.regions[0].serial = 3;
  after.doodads = {{"LTlt", -272, -400, 0}, {"LTlt", -400, -400, 1}};
  after.imports = {"B.mdx", "a.blp"};
  after.name = "TRIGSTR_009";
  after.strings = {{9, "Siege"}};
  after.tiles = {"Lgrs", "Ldrt"};
  for (int index = 0; index < EditorMap::kSide * EditorMap::kSide; ++index) after.corners[index].tile = 1;
  after.has_skins = true;
  EXPECT_THAT(collect(compared().entries, &DiffEntry::summary), IsEmpty());
  EXPECT_THAT(collect(compared().members, &MemberDiff::path), IsEmpty());
}

TEST_F(ContentDiff, AThingThatMovedIsFollowedThroughARenumbering) {
  before.doodads = {{"LTlt", 0, 900, 0}, {"LTlt", 128, 900, 1}, {"LTlt", 256, 900, 2}, {"LTlt", 384, 900, 3}};
  after.doodads = {{"LTlt", 128, 900, 0}, {"LTlt", 256, 1000, 1}, {"LTlt", 384, 900, 2}};
  EXPECT_THAT(said(), ElementsAre(HasSubstr(" moved at 256,1000"), HasSubstr(" removed at 0,900")));
}

TEST_F(ContentDiff, AnotherTreeThatGotADeletedOnesNumberHasNotMoved) {
  after.doodads[1] = {"LTlt", 3000, 3000, 1, 4};
  EXPECT_THAT(said(), ElementsAre(HasSubstr(" added at 3000,3000"), HasSubstr(" removed near region Gate")));
}

TEST_F(ContentDiff, AChangedNameIsToldOfTheMapAndNotOfItsString) {
  before.name = after.name = "TRIGSTR_001";
  before.strings = {{1, "Siege"}};
  after.strings = {{1, "Storm"}};
  const std::vector<DiffEntry> entries = compared().entries;
  ASSERT_THAT(entries, SizeIs(1));
  EXPECT_EQ(std::tuple(entries[0].changes.at(0).field, entries[0].changes.at(0).after),
            std::tuple("name", Cell("Storm")));
}

TEST_F(ContentDiff, WhatCannotBeReadIsComparedAsBytesAndSaysWhy) {
  after.triggers[0].kills = {"Hero"};
  after.others = {{"war3map.w3r", i32(5) + "junk"}};
  const MembersDiff found = compared(sample_game());
  const auto why = [&](const char* path) { return std::ranges::find(found.members, path, &MemberDiff::path)->unread; };
  EXPECT_THAT(why("war3map.wtg"), HasSubstr("without the game's UI/TriggerData.txt"));
  EXPECT_THAT(why("war3map.w3r"), HasSubstr("the count of regions"));
}

TEST(LineDiff, ItsEditsTurnTheOneIntoTheOther) {
  constexpr auto kLines = std::to_array<std::string_view>({"a", "b", "c", "d", "", "e"});
  std::mt19937 random(19);
  for (int round = 0; round < 500; ++round) {
    std::array<std::vector<std::string_view>, 2> sides;
    for (auto& side : sides)
      std::generate_n(std::back_inserter(side), random() % 12, [&] { return kLines.at(random() % kLines.size()); });
    std::vector<std::string_view> made = sides[0];
    for (const LineEdit& edit : edits_between(sides[0], sides[1])) {
      const auto at = made.begin() + static_cast<std::ptrdiff_t>(edit.after.begin);
      const auto lines = edit.after.of(sides[1]);
      made.insert(made.erase(at, at + static_cast<std::ptrdiff_t>(edit.before.size())), lines.begin(), lines.end());
    }
    ASSERT_EQ(made, sides[1]) << round;
  }
}

}  // namespace
}  // namespace lode::test
