#include "wc3/diff/diff.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

/// Each as "path status", with a star if the objects' differences say all there is.
std::vector<std::string> members_between(const Map& a, const Map& b) {
  const auto before = ObjectData::resolve(sample_game(), a);
  const auto after = ObjectData::resolve(sample_game(), b);
  std::vector<std::string> lines;
  for (const MemberDiff& each : diff_members(before, after, diff(before, after)).members)
    lines.push_back(fmt::format("{} {}{}", each.path, to_string(each.status), each.is_itemised ? "*" : ""));
  return lines;
}

std::vector<std::string> members_between(const Files& a, const Files& b) {
  return members_between(Map(memory_source("a", a)), Map(memory_source("b", b)));
}

Files named_by_string(int number, const std::string& name, const std::string& greeting) {
  return {{"war3map.w3u", object_file({{"hpik", "", {{"unam", fmt::format("TRIGSTR_00{}", number)}}}})},
          {"war3map.j", "call Say(\"TRIGSTR_009\")"},
          {"war3map.wts", fmt::format("STRING {}\n{{\n{}\n}}\nSTRING 9\n{{\n{}\n}}\n", number, name, greeting)}};
}

TEST(MemberDiff, NamesEveryMemberThatDiffers) {
  EXPECT_THAT(members_between({{"war3map.j", "a"}, {"war3map.w3e", "same"}, {"Old.mdx", ""}, {"Art/Icon.blp", "same"}},
                              {{"war3map.j", "b"},
                               {"war3map.w3e", "same"},
                               {"New.mdx", ""},
                               {"ART\\icon.blp", "same"},
                               {"war3map.w3u", object_file({{"hpik", "h000"}})}}),
              ElementsAre("New.mdx added", "Old.mdx removed", "war3map.j changed*", "war3map.w3u added*"));
}

TEST(MemberDiff, StringsCountByMeaning) {
  const Files map = named_by_string(1, "Spear", "Hello");
  EXPECT_THAT(members_between(map, named_by_string(2, "Spear", "Hello")), IsEmpty());
  EXPECT_THAT(members_between(map, named_by_string(1, "Lance", "Hello")), ElementsAre("war3map.wts changed*"));
  EXPECT_THAT(members_between(map, named_by_string(1, "Spear", "Goodbye")), ElementsAre("war3map.wts changed*"));
}

TEST(MemberDiff, AnotherEncodingIsNoDifference) {
  const std::vector<Obj> objects{{"hpik", "", {{"ugol", 1}}}};
  EXPECT_THAT(members_between({{"war3map.w3u", object_file(objects, 2)},
                               {"war3map.w3t", object_file({})},
                               {"war3mapMisc.txt", "[Misc]\nA=1\nB=2\n"},
                               {"(listfile)", "war3map.w3u"},
                               {"(attributes)", "x"}},
                              {{"war3map.w3u", object_file(objects, 3)},
                               {"war3mapMisc.txt", "[Misc]\r\n// Mine\r\nB=2\r\nA=1\r\n"}}),
              IsEmpty());
}

TEST(MemberDiff, ConstantsThatTheGameDoesNotKnowCount) {
  const auto before = with_map({{"war3mapMisc.txt", "[Tide]\nHeight=1\n[Wind]\nHeight=5\n"}});
  const auto after = with_map({{"war3mapMisc.txt", "[Tide]\nHeight=1\n[Wind]\nHeight=6\n"}});
  const std::vector<ObjectDiff> objects = diff(before, after);
  ASSERT_THAT(objects, SizeIs(1));
  ASSERT_THAT(objects[0].changes, SizeIs(1));
  const Change& change = objects[0].changes[0];
  EXPECT_EQ(change.field->column + change.before.value().text() + change.after.value().text(), "Wind.Height56");
  EXPECT_THAT(members_between({{"war3mapMisc.txt", "[Misc]\nA:hd=1"}}, {{"war3mapMisc.txt", "[Misc]\nA:hd=2"}}),
              ElementsAre("war3mapMisc.txt changed"));
}

TEST(MemberDiff, LostNamesAreFoundThroughTheOtherSide) {
  const TemporaryFolder folder;
  const auto packed = [&](const std::string& name, const std::string& model, const Packing& packing) {
    pack(folder.path() / name, {{"war3map.w3i", map_info(1)}, {"Secret.mdx", model}}, packing);
    return Map::open(folder.path() / name);
  };
  const Map named = packed("a.w3x", "model", {});
  const Map unnamed = packed("b.w3x", "model", {.listfile = false});
  EXPECT_THAT(members_between(named, unnamed), IsEmpty());
  EXPECT_THAT(members_between(packed("c.w3x", "model", {.listfile = false, .is_encrypted = true}), named), IsEmpty());
  const Map other = packed("d.w3x", "other", {.listfile = false});
  EXPECT_THAT(members_between(named, other), ElementsAre("Secret.mdx changed*"));
  EXPECT_THAT(members_between(unnamed, other), ElementsAre(HasSubstr(".xxx removed"), HasSubstr(".xxx added")));
}

TEST(MemberDiff, ACampaignsMapIsOneMemberInAnyForm) {
  const TemporaryFolder folder;
  pack(folder.path() / "map.w3x", {{"war3map.w3i", map_info(1)}, {"war3map.j", "a"}});
  const Map packed(nullptr, memory_source("a", {{"One.w3x", read_file(folder.path() / "map.w3x").bytes}}));
  const auto as_folder = [](const std::string& name, const std::string& script) {
    return Map(nullptr, memory_source("b", {{name + "/war3map.w3i", map_info(1)}, {name + "/war3map.j", script}}));
  };
  EXPECT_THAT(members_between(packed, as_folder("One.w3x", "a")), IsEmpty());
  EXPECT_THAT(members_between(packed, as_folder("One.w3x", "b")), ElementsAre("One.w3x changed"));
  EXPECT_THAT(members_between(packed, as_folder("Two.w3x", "a")), ElementsAre("One.w3x removed", "Two.w3x added"));
}

TEST(MemberDiff, NamesAHeaderThatDiffers) {
  const TemporaryFolder folder;
  const auto headed = [&](const std::string& name, std::string header) {
    if (!header.empty()) header.resize(512);
    pack(folder.path() / name, {{"war3map.w3i", map_info(1)}}, {.prefix = header});
    return Map::open(folder.path() / name);
  };
  const Map old_map = headed("a.w3x", "HM3W" + i32(0) + "Old");
  EXPECT_THAT(members_between(old_map, headed("b.w3x", "HM3W" + i32(0) + "New")), ElementsAre("(HM3W header) changed"));
  EXPECT_THAT(members_between(old_map, headed("c.w3x", "")), IsEmpty()) << "a side with no header has no say";
}

}  // namespace
}  // namespace lode::test
