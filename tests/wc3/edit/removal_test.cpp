// Nothing that a map refers to is removed, or given to a new object.
#include "core/files.hpp"
#include "lode/wc3/editor.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// What stops the removal of h000 from a map that has it, `units` and `others`.
std::string removal_problem(std::vector<Obj> units, Files others = {}, const Game& game = sample_game()) {
  units.push_back({"hpik", "h000"});
  others.emplace_back("war3map.w3u", object_file(units));
  const auto data = ObjectData::resolve(game, Map(memory_source("map", others)));
  Editor editor(data);
  editor.remove(data.object("h000"));
  return error_of([&] { editor.check_removals(); });
}

TEST(Removal, ListsEachSortOfUse) {
  EXPECT_THAT(removal_problem({{"hsli", "", {{"ureq", "hpik,h000"}}}}),
              AllOf(HasSubstr("h000 (Pikeman) is still in use"), HasSubstr("(ureq) of unit hsli (Slinger)")));
  EXPECT_THAT(removal_problem({{"h000", "h001"}}), HasSubstr("unit h001 is a copy of it"));
  EXPECT_THAT(removal_problem({{"hsli", "", {{"utip", "Beats <h000,HP>"}}}}), HasSubstr("quoted in"));
  const std::vector<std::pair<std::string, std::string>> members{
      {"war3map.j", "globals\ninteger kind = 'h000'\nendglobals"},
      {"war3map.lua", "kind = FourCC('h000')"},
      {"war3mapImported/Waves.ai", "call SetBuildUnit(3, $68303030)"},
      {"war3mapMisc.txt", "[HERO]\nDependencyOr=Htid,h000"},
      {"war3map.wtg", "WTG!" + i32(3) + text("h000")},
      {"war3map.wct", i32(34) + text("call Spawn('h000')")},
      {"war3map.w3i", map_info(1) + i32(100) + "h000"},
      {"war3mapUnits.doo", "W3do" + i32(8) + i32(11) + i32(1) + "h000"},
  };
  for (const auto& member : members)
    EXPECT_THAT(removal_problem({}, {member}), HasSubstr("at map:" + member.first)) << member.first;
}

TEST(Removal, FindsUsesWithNoGame) {
  EXPECT_THAT(removal_problem({{"hbar", "", {{"utra", "hfoo,h000"}}}}, {}, Game()), HasSubstr("utra of unit hbar"));
}

TEST(Removal, PassesOverWhatIsNoUse) {
  EXPECT_EQ(removal_problem({{"hsli", "", {{"unam", "h000"}}}},
                            {{"war3map.j", "// 'h000'\ncall CreateItem('h000', 0, 0)\ncall Spawn('H000')"}}),
            "no error");
}

TEST(Removal, CountsTheMapAsItIsSaved) {
  const auto data = with_map({{"war3map.w3u", object_file({{"hpik", "h000", {{"ureq", "h001"}}},
                                                           {"hpik", "h001", {{"ureq", "h000"}}},
                                                           {"hsli", "", {{"ureq", "h001"}}}})}});
  const TemporaryFolder folder;
  Editor editor(data);
  editor.remove(data.object("h000"));
  editor.remove(data.object("h001"));
  EXPECT_THAT(error_of([&] { editor.save(folder.path() / "a.w3u"); }), HasSubstr("h001 (Pikeman) is still in use"));
  EXPECT_FALSE(is_file(folder.path() / "a.w3u"));
  editor.edit(data.object("hsli")).reset("ureq");
  editor.save(folder.path() / "a.w3u");
  EXPECT_TRUE(is_file(folder.path() / "a.w3u"));
}

ObjectData campaign_with(const Files& files) {
  return ObjectData::resolve(sample_game(), Map(nullptr, memory_source("campaign", files)));
}

TEST(Removal, LooksIntoACampaignsMaps) {
  const auto data = campaign_with({{"war3campaign.w3u", object_file({{"hpik", "h000"}, {"hpik", "h001"}})},
                                   {"One.w3x/war3map.w3i", map_info(1)},
                                   {"One.w3x/war3map.w3u", object_file({{"hsli", "h001"}, {"hsli", "h002"}})},
                                   {"One.w3x/war3map.j", "call Spawn('h000', 'h001')"}});
  Editor editor(data);
  EXPECT_EQ(editor.create(data.object("hpik")).id(), Rawcode("h003"));
  editor.remove(data.object("h001"));
  EXPECT_EQ(error_of([&] { editor.check_removals(); }), "no error") << "the map has an h001 of its own";
  editor.remove(data.object("h000"));
  EXPECT_THAT(error_of([&] { editor.check_removals(); }), HasSubstr("campaign/One.w3x:war3map.j, line 1"));
}

TEST(Removal, AMapThatCannotBeReadMayUseAnything) {
  const auto data = campaign_with({{"war3campaign.w3u", object_file({{"hpik", "h000"}})},
                                   {"One.w3x/war3map.w3i", map_info(1)},
                                   {"One.w3x/war3map.w3u", i32(2) + i32(1000)}});
  Editor editor(data);
  EXPECT_THAT(error_of([&] { editor.create(data.object("hpik")); }), HasSubstr("One.w3x cannot be read, so no id"));
  editor.remove(data.object("h000"));
  EXPECT_THAT(error_of([&] { editor.check_removals(); }), HasSubstr("perhaps in One.w3x, which cannot be read"));
}

TEST(NewObject, NeverGetsAnIdThatIsReferredTo) {
  const auto data = with_map({{"war3map.w3u", object_file({{"hsli", "", {{"ureq", "h000"}, {"utip", "<h001,HP>"}}}})},
                              {"war3map.j", "set kind = 'h002'"},
                              {"war3map.wtg", i32(3) + text("h003")}});
  Warnings warnings;
  Editor editor(data, warnings.sink());
  editor.edit(data.object("hcar")).set("ureq", "h004");
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("there is no unit h004")));
  EXPECT_EQ(editor.create(data.object("hpik")).id(), Rawcode("h005"));
  EXPECT_EQ(editor.create(data.object("hpik"), "h000").id(), Rawcode("h000"));
}

}  // namespace
}  // namespace lode::test
