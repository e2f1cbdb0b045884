#include <fmt/format.h>

#include "support/wc3.hpp"
#include "wc3/diff/diff.hpp"
#include "wc3/edit/save.hpp"
#include "wc3/merge/merge.hpp"

namespace lode::test {
namespace {

using namespace wc3;

Files units(const std::vector<Obj>& objects, Files others = {}) {
  others.emplace_back("war3map.w3u", object_file(objects));
  return others;
}

std::pair<std::string, std::string> strings(const std::map<int, std::string>& texts) {
  std::string bytes;
  for (const auto& [number, words] : texts) bytes += fmt::format("STRING {}\n{{\n{}\n}}\n\n", number, words);
  return {"war3map.wts", bytes};
}

std::vector<std::string> differences(const ObjectData& before, const ObjectData& after) {
  std::vector<std::string> lines;
  for (const ObjectDiff& each : diff(before, after)) {
    const std::string id = to_string(each.object().id());
    if (each.before == nullptr || each.after == nullptr)
      lines.push_back(id + (each.after != nullptr ? " added" : " removed"));
    for (const Change& change : each.changes) {
      lines.push_back(fmt::format("{} {} {}: {} {}", id, change.field->key(), change.level,
                                  change.before.value_or(Value{"?"}).text(), change.after.value_or(Value{"?"}).text()));
    }
  }
  return lines;
}

TEST(Diff, ComparesByMeaning) {
  const auto before = with_map(
      units({{"hpik", "", {{"unam", "TRIGSTR_001"}, {"uhpm", 9}}}, {"hsli", "h000"}}, {strings({{1, "Spear"}})}));
  const auto after = with_map(units({{"hpik", "", {{"ulum", 10}, {"unam", "TRIGSTR_007"}, {"wurs", 1}}},
                                     {"hcar", "h001", {{"ugol", 1}, {"umvs", 195}}}},
                                    {strings({{7, "Spear"}}), {"war3mapMisc.txt", "[Misc]\nMaxHeroLevel=11"}}));
  EXPECT_THAT(differences(before, after), ElementsAre("hpik uhpm 0: 9 410", "hpik wurs 0: ? 1", "h001 added",
                                                      "h001 ugol 0: 70 1", "h000 removed", "Misc mhel 0: 10 11"));
}

TEST(Diff, SeesLevelsAboveTheCountAndChangedTables) {
  EXPECT_THAT(
      differences(with_map({}),
                  with_map({{"war3map.w3a", level_file({{"Awav", "", {{"Cal1", 1.0F, 9, 1}, {"alev", 999'999}}}})}})),
      ElementsAre("Awav alev 0: 3 999999", "Awav Wav1 9: 190 1"));
  EXPECT_THAT(differences(with_mod({}),
                          with_mod({{"Units/NeutralUnitStrings.txt",
                                     "[nbog]\nName=Bog Lurker\n[nher]\nName=Egret\n[nwre]\nName=Treasure Wreck"}})),
              ElementsAre("nher unam 0: Fen Heron Egret"));
}

struct Outcome {
  ObjectData data;
  std::vector<std::string> conflicts;
};

Outcome merged(const Files& base, const Files& ours, const Files& theirs) {
  const Map our_map(memory_source("ours", ours));
  const Merged result = merge(Map(memory_source("base", base)), our_map, Map(memory_source("theirs", theirs)));
  Outcome outcome{ObjectData::resolve(sample_game(), changed_map(our_map, result.changes)), {}};
  for (const Conflict& each : result.conflicts) outcome.conflicts.push_back(each.id + ' ' + each.field);
  return outcome;
}

TEST(Merge, TakesEachSidesFields) {
  const auto [data, conflicts] =
      merged(units({{"hpik", "", {{"ugol", 1}, {"ulum", 1}}}, {"hsli", "h000"}}),
             units({{"hpik", "", {{"ugol", 2}, {"ulum", 1}, {"umvs", 5}}}, {"hsli", "h000"}, {"hcar", "h001"}}),
             units({{"hpik", "", {{"ugol", 1}, {"uhpm", 3}, {"umvs", 5}}}, {"hcar", "h002"}}));
  EXPECT_THAT(conflicts, IsEmpty());
  EXPECT_THAT(differences(with_map({}), data), ElementsAre("hpik uhpm 0: 410 3", "hpik ugol 0: 130 2",
                                                           "hpik umvs 0: 265 5", "h001 added", "h002 added"));
}

TEST(Merge, ReportsTrueConflictsAndKeepsOurs) {
  const auto [data, conflicts] =
      merged(units({{"hsli", "h000"}}, {{"a.j", "0"}, {"b.j", "0"}, {"c.j", "0"}}),
             units({{"hpik", "", {{"ugol", 2}}}, {"hsli", "h000", {{"ugol", 2}}}, {"hcar", "h001"}},
                   {{"a.j", "1"}, {"b.j", "0"}, {"c.j", "0"}}),
             units({{"hpik", "", {{"ugol", 3}}}, {"hcar", "h001", {{"ugol", 3}}}}, {{"a.j", "2"}, {"b.j", "2"}}));
  EXPECT_THAT(conflicts, ::testing::UnorderedElementsAre("hpik ugol", "h000 ", "h001 ", "a.j line 1"));
  EXPECT_EQ(get(data, "hpik", "ugol") + get(data, "h000", "ugol") + get(data, "h001", "ugol"), "2270");
  const Source& files = *data.map().files();
  EXPECT_EQ(files.read("a.j").value().bytes + files.read("b.j").value().bytes, "12");
  EXPECT_FALSE(files.contains("c.j"));
}

TEST(Merge, AStringThatTheScriptSharesWithAnObjectIsTakenForBoth) {
  const auto map = [](const std::string& name) {
    return units({{"hpik", "", {{"unam", "TRIGSTR_001"}}}}, {strings({{1, name}}), {"war3map.j", "\"TRIGSTR_001\""}});
  };
  const auto [data, conflicts] = merged(map("Old"), map("Old"), map("New"));
  EXPECT_THAT(conflicts, IsEmpty());
  EXPECT_EQ(get(data, "hpik", "unam") + data.text("TRIGSTR_001"), "NewNew");
}

TEST(Merge, StringsWithOneNumberAndConstantsDoNotCollide) {
  const auto [data, conflicts] = merged({strings({}), {"war3mapMisc.txt", "[Misc]\nMaxHeroLevel=11"}},
                                        units({{"hpik", "h000", {{"unam", "TRIGSTR_001"}}}},
                                              {strings({{1, "Ours"}}), {"war3mapMisc.txt", "[Misc]\nMaxHeroLevel=12"}}),
                                        units({{"hpik", "h001", {{"unam", "TRIGSTR_002"}}}},
                                              {strings({{1, "Trigger"}, {2, "Theirs"}}),
                                               {"war3mapMisc.txt", "[Misc]\nMaxHeroLevel=11\nDefenseArmor=1"}}));
  EXPECT_THAT(conflicts, IsEmpty());
  EXPECT_EQ(get(data, "h000", "unam") + get(data, "h001", "unam") + data.text("TRIGSTR_001"), "OursTheirsTrigger");
  EXPECT_EQ(get(data, "Misc", "MaxHeroLevel") + get(data, "Misc", "DefenseArmor"), "121");
}

}  // namespace
}  // namespace lode::test
