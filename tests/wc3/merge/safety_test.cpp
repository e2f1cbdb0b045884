// A merge neither breaks the map nor drops a change without a word.
#include <fmt/format.h>

#include "core/files.hpp"
#include "support/wc3.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/merge/merge.hpp"

namespace lode::test {
namespace {

using namespace wc3;

struct MergeResult {
  ObjectData data;
  std::vector<std::string> conflicts;

  std::string member(const std::string& path) const { return data.map().files()->read(path).value().bytes; }
};

MergeResult merge_maps(const Map& base, const Map& ours, const Map& theirs, const Game& game = {}) {
  const Merged merged = merge(base, ours, theirs, {game});
  MergeResult result{ObjectData::resolve(sample_game(), changed_map(ours, merged.changes)), {}};
  for (const Conflict& each : merged.conflicts) {
    result.conflicts.push_back(fmt::format("{} {}: {}", each.id, each.field, each.problem));
    for (const std::string& use : each.uses) result.conflicts.back() += '\n' + use;
  }
  return result;
}

MergeResult merge_files(const Files& base, const Files& ours, const Files& theirs, const Game& game = {}) {
  return merge_maps(Map(memory_source("base", base)), Map(memory_source("ours", ours)),
                    Map(memory_source("theirs", theirs)), game);
}

Files map_of(const std::vector<Obj>& units, const std::string& script = "") {
  return {{"war3map.w3u", object_file(units)}, {"war3map.j", script}};
}

TEST(MergeUses, AnObjectThatOneSideRemovedAndTheOtherUsesIsAConflictAndStays) {
  const Obj guard{"hpik", "h000", {{"ugol", 7}, {"ureq", "h001"}}};
  const Files base = map_of({guard, {"hpik", "h001"}, {"hpik", "h002"}});
  const Files removing = map_of({});
  const Files using_it = map_of({guard, {"hpik", "h001"}, {"hpik", "h002"}, {"hsli", "", {{"ureq", "h000"}}}});
  for (const Game& game : {Game(), sample_game()}) {
    for (const bool we_remove : {false, true}) {
      const MergeResult result =
          merge_files(base, we_remove ? removing : using_it, we_remove ? using_it : removing, game);
      const auto problem = HasSubstr(we_remove ? "we removed it, and they use it" : "they removed it, and we use it");
      EXPECT_THAT(result.conflicts, ElementsAre(AllOf(StartsWith("h000"), problem, HasSubstr("unit hsli")),
                                                AllOf(StartsWith("h001"), problem, HasSubstr("unit h000"))));
      EXPECT_EQ(get(result.data, "h000", "ugol") + get(result.data, "hsli", "ureq"), "7h000");
      EXPECT_EQ(result.data.find(ObjectKind::unit, "h002"), nullptr);
    }
  }
}

TEST(MergeUses, AScriptCountsButNotAUseThatTheRemoverLeft) {
  const std::vector<Obj> units{{"hpik", "h000"}};
  const std::string once = "call Spawn('h000')\n";
  EXPECT_THAT(merge_files(map_of(units), map_of(units, once), map_of({})).conflicts,
              ElementsAre(HasSubstr("war3map.j, line 1")));
  EXPECT_THAT(merge_files(map_of(units, once), map_of(units, '\n' + once), map_of({}, once)).conflicts, IsEmpty());
  EXPECT_THAT(merge_files(map_of(units, once), map_of(units, once + once), map_of({}, once)).conflicts, SizeIs(1));
}

Files constants_of(const std::string& lines) { return {{"war3mapMisc.txt", lines}}; }

TEST(MergeConstants, TakesUnknownAndRepeatedKeys) {
  const MergeResult result =
      merge_files(constants_of("[Misc]\nA=1\nList=1\nList=2\n"), constants_of("[Misc]\nA=2\nList=1\nList=2\n"),
                  constants_of("[Misc]\nA=1\nList=1\nList=3\n[Tide]\nHeight=4\n"));
  EXPECT_THAT(result.conflicts, IsEmpty());
  EXPECT_EQ(result.member("war3mapMisc.txt"), "[Misc]\nA=2\nList=1,3\n[Tide]\nHeight=4\n");
}

TEST(MergeConstants, NeverDropsAKeyWithASuffix) {
  const Files base = constants_of("[Misc]\nA=1\nB=1\nB:hd=1\n");
  const std::string theirs = "[Misc]\n// Theirs\nA=1\nB=1\nB:hd=2\n";
  EXPECT_EQ(merge_files(base, base, constants_of(theirs)).member("war3mapMisc.txt"), theirs);
  EXPECT_THAT(merge_files(base, constants_of("[Misc]\nA=2\nB=1\nB:hd=1\n"), constants_of(theirs)).conflicts,
              ElementsAre("Misc B:hd: changed on both sides"));
}

TEST(MergeStrings, TranslatedTextKeepsItsReference) {
  const auto map = [](std::int32_t gold, const std::string& name, bool has_copy) {
    std::vector<Obj> units{{"hpik", "", {{"unam", "TRIGSTR_001"}, {"ugol", gold}}}};
    if (has_copy) units.push_back({"hpik", "h000", {{"unam", "TRIGSTR_002"}}});
    const std::string copy = has_copy ? "STRING 2\n{\nCopy\n}\n" : "";
    return Files{{"war3map.w3u", object_file(units)},
                 {"war3map.wts", "STRING 1\n{\n" + name + "\n}\n" + copy},
                 {"_Locales/deDE.w3mod/war3map.wts", "STRING 1\n{\nSpeer\n}\n" + copy}};
  };
  const MergeResult result = merge_files(map(1, "Spear", false), map(2, "Spear", false), map(1, "Lance", true));
  EXPECT_THAT(result.conflicts, IsEmpty());
  EXPECT_EQ(get(result.data, "hpik", "unam") + get(result.data, "h000", "unam"), "LanceCopy");
  EXPECT_THAT(result.member("war3map.w3u"), AllOf(HasSubstr("TRIGSTR_001"), HasSubstr("TRIGSTR_002")));
}

class MergeArchives : public ::testing::Test {
 protected:
  Map archive(const std::string& model, const Packing& packing = {}) {
    const auto path = folder_.path() / fmt::format("{}.w3x", ++count_);
    pack(path, {{"war3map.w3i", map_info(1)}, {"Secret.mdx", model}}, packing);
    return Map::open(path);
  }
  Map headed(const std::string& name) {
    std::string header = "HM3W" + i32(0) + name;
    header.resize(512);
    return archive("model", {.prefix = header});
  }

 private:
  TemporaryFolder folder_;
  int count_ = 0;
};

TEST_F(MergeArchives, ALostNameIsNoRemoval) {
  const MergeResult result = merge_maps(archive("old"), archive("old"), archive("new", {.listfile = false}));
  EXPECT_THAT(result.conflicts, IsEmpty());
  EXPECT_EQ(result.member("Secret.mdx"), "new");
}

TEST_F(MergeArchives, AHeaderThatBothChangedIsAConflict) {
  EXPECT_THAT(merge_maps(headed("Old"), headed("Ours"), headed("Theirs")).conflicts,
              ElementsAre("the HM3W header : changed on both sides"));
  EXPECT_THAT(merge_maps(headed("Old"), headed("Ours"), headed("Old")).conflicts, IsEmpty());
}

}  // namespace
}  // namespace lode::test
