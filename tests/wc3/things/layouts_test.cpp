// Each version of each layout, with the lists and oddities that real maps seldom have.
#include "core/source.hpp"
#include "support/editor_map.hpp"
#include "support/text_form.hpp"
#include "wc3/formats/thing_formats.hpp"
#include "wc3/formats/trigger_tree.hpp"
#include "wc3/formats/w3e.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::test {
namespace {

using namespace wc3;

std::string filler(std::size_t count) { return std::string(count, '\0'); }

/// The spelt values of the last thing of a list, after checking that the member comes back through text.
std::map<std::string_view, std::string> spelt(const ThingFormat& format, const std::string& bytes,
                                              std::size_t index = 0) {
  const std::string member(format.member);
  Warnings warnings;
  EXPECT_THAT(through_text(*memory_source("m", {{member, bytes}}), warnings.sink()),
              Contains(std::pair(path_key(member), bytes)));
  EXPECT_THAT(warnings.all(), IsEmpty());
  const ThingFile file = read_things({"", member, bytes}, format);
  EXPECT_EQ(file.trailing, "");
  const ThingList& list = file.lists.at(index);
  const ThingView thing(list.kind, list.things.back());
  std::map<std::string_view, std::string> values;
  for (const Property& property : list.kind.properties)
    values[property.name] = spell(property, thing.bytes(property.name));
  return values;
}

TEST(Layouts, AUnitOfPatchThreeWithEveryList) {
  const std::string unit = "Hpal" + i32(0) + f32(1.5) + f32(-2) + i32(0x7FC00123) + f32(3.14159274F) + f32(1) + f32(2) +
                           f32(3) + "Hamg" + i32(-1) + '\2' + i32(5) + filler(2) + i32(50) + i32(-1) + i32(3) + i32(2) +
                           i32(1) + "ratc" + i32(40) + i32(0) + i32(9) + f32(-2) + i32(7) + filler(12) + i32(1) +
                           i32(4) + "rde1" + i32(1) + "AHhb" + i32(0) + i32(2) + i32(2) + i32(1) + "hfoo" + i32(100) +
                           i32(-1) + i32(-1) + i32(42) + filler(12);
  auto values = spelt(placed_units_format(), "W3do" + i32(13) + i32(11) + i32(2) + unit + unit);
  EXPECT_EQ(values["angle"] + ' ' + values["skin"] + ' ' + values["serial"], "180.0 \"Hamg\" 42");
  EXPECT_EQ(values["drops"], R"([[{ item = "ratc", chance = 40 }], []])");
  EXPECT_EQ(values["abilities"], R"([{ ability = "AHhb", autocast = 0, level = 2 }])");
  EXPECT_EQ(values["random"], R"({ mode = 2, choices = [{ id = "hfoo", chance = 100 }] })");
}

TEST(Layouts, ADoodadOfPatchThreeWithALight) {
  const std::string doodad = "LTlt" + filler(32) + "LTlt" + i32(-1) + "\2\x32" + i32(-1) + i32(0) + i32(-1) + i32(8) +
                             filler(8) + i32(1) + filler(36);
  const std::string bytes =
      "W3do" + i32(13) + i32(11) + i32(1) + doodad + i32(0) + i32(1) + "YCx1" + i32(0) + i32(3) + i32(4);
  EXPECT_EQ(spelt(placed_doodads_format(), bytes)["life"], "50");
  EXPECT_EQ(spelt(placed_doodads_format(), bytes, 2)["row"], "4");
}

TEST(Layouts, ACamerasAnglesAreToldFromALongName) {
  EXPECT_FALSE(
      spelt(cameras_format(), i32(0) + i32(1) + filler(40) + text("A rather long name")).contains("local_yaw"));
  EXPECT_EQ(spelt(cameras_format(), i32(0) + i32(1) + filler(44) + f32(9) + f32(0) + text("A"))["local_yaw"], "9.0");
}

TEST(Layouts, NamesThatNoFileCanHaveComeBack) {
  const EditorMap map{.regions = {{"CON"}, {"con"}, {"con"}, {"caf\xE9"}, {""}, {"../a"}, {"Ворота", 0, 0, -1}}};
  EXPECT_EQ(spelt(regions_format(), map.member("war3map.w3r"))["name"], "\"Ворота\"");
  EXPECT_EQ(spelt(imports_format(), EditorMap{.imports = {"a", "A", "b\\n.mdx"}}.member("war3map.imp"))["path"],
            "'b\\n.mdx'");
}

TEST(Layouts, AMapsRandomUnitTable) {
  std::string info = EditorMap().member("war3map.w3i");
  info.replace(info.size() - 8, 4,
               i32(1) + i32(0) + text("T") + i32(2) + i32(0) + i32(2) + i32(1) + i32(60) + "hfooratc");
  EXPECT_EQ(spelt(map_info_format(), info, 6)["table"],
            R"({ columns = ["unit", "item"], rows = [{ chance = 60, ids = ["hfoo", "ratc"] }] })");
}

TEST(Layouts, AnUnknownVersionStaysWholeAndSaysSo) {
  Warnings warnings;
  const Files members{{"war3map.w3r", i32(9) + i32(0)}};
  EXPECT_EQ(through_text(*memory_source("m", members), warnings.sink()), members);
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("lode does not know version 9; it stays whole")));
}

TEST(Layouts, OldTriggersWithACallAnIndexAndABranch) {
  const std::string index = i32(3) + text("2") + i32(0) + i32(0);
  const std::string call = i32(2) + text("Nearest") + i32(1) + i32(3) + text("Nearest") + i32(1) + i32(1) +
                           text("Heroes") + i32(0) + i32(1) + index + i32(0) + i32(0);
  const std::string actions =
      i32(1) + i32(2) + text("Loop") + i32(1) + i32(1) + i32(2) + i32(0) + text("KillUnit") + i32(0) + call + i32(0);
  const std::string bytes = "WTG!" + i32(7) + i32(1) + i32(4) + text("Start") + i32(0) + i32(2) + i32(1) +
                            text("Heroes") + text("unit") + i32(1) + i32(1) + i32(9) + i32(0) + text("") + i32(1) +
                            text("Init") + text("") + i32(0) + i32(1) + filler(12) + i32(4) + actions;
  const TriggerData data = read_trigger_data(
      {"", "",
       std::string(kMadeTriggerData) + "Loop=1,nothing\r\n[TriggerCalls]\nNearest=0,1,unit,unit // a remark\n"});
  TriggerTree tree = TriggerTree::read({"", "wtg", bytes}, nullptr, data);
  const std::vector<Thing> things = tree.things();
  EXPECT_EQ(tree.outline(ThingView(trigger_kind(), things.at(2)), data),
            "Loop()\n  [0] KillUnit(Nearest(udg_Heroes[\"2\"])) (disabled)\n");
  tree.assign(things);
  EXPECT_EQ(write_triggers(tree.triggers), bytes);
  EXPECT_THAT(error_of([&] { read_triggers({"", "wtg", bytes}, read_trigger_data({"", "", kMadeTriggerData})); }),
              HasSubstr("has no function 'Loop'"));
}

TEST(Layouts, TerrainOfBothWidthsComesBack) {
  for (const auto& [version, corner] : {std::pair(11, "\1\2\3\xC4\x5A\6\x72"), {12, "\1\2\3\xC4\x6A\1\6\x72"}}) {
    const std::string bytes = "W3E!" + i32(version) + "L" + filler(12) + i32(1) + i32(1) + filler(8) + corner + "end";
    const Terrain terrain = read_terrain({"", "e", bytes});
    EXPECT_EQ(std::tuple(terrain.corners[0].tile, terrain.corners[0].has_water(), terrain.corners[0].cliff),
              std::tuple(version == 11 ? 10 : 42, true, 7));
    EXPECT_EQ(write_terrain(terrain), bytes);
  }
}

}  // namespace
}  // namespace lode::test
