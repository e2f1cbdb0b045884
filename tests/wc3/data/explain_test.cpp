#include "wc3/data/explain.hpp"

#include "support/wc3.hpp"

namespace lode::test {
namespace {

using namespace wc3;

Explanation explain(const ObjectData& data, std::string_view id, std::string_view field, std::int32_t level = 1) {
  return data.object(id).explain(data.object(id).field(field), level);
}

std::vector<std::string> steps(const Explanation& story) {
  constexpr std::array kRoles{"sets", "continues", "spells", "overridden", "shadowed", "ignored"};
  std::vector<std::string> lines;
  lines.reserve(story.steps.size());
  for (const Step& step : story.steps) {
    lines.push_back(std::string(kRoles.at(static_cast<std::size_t>(step.role))) + ' ' + step.value.text() + ' ' +
                    step.location.file);
  }
  return lines;
}

TEST(Explain, TheWinnerComesFirstThenEachLayerThatLost) {
  const Explanation story = explain(sample_data(), "hpik", "ugol");
  EXPECT_THAT(steps(story), ElementsAre("sets 120 war3map.w3u", "overridden 130 Custom_V1/Units/UnitBalance.slk",
                                        "shadowed 140 Units/UnitBalance.slk"));
  EXPECT_EQ(story.steps.at(0).location.offset, 20U);
  EXPECT_EQ(story.steps.at(1).location.line, 2U + 32 + 32 + 3);
}

TEST(Explain, AReferenceLeadsToItsText) {
  EXPECT_THAT(steps(explain(sample_data(), "H000", "unam")),
              ElementsAre("sets Captain Maren war3map.w3u", "spells Captain Maren war3map.wts",
                          "overridden Tide Warden Units/HumanUnitStrings.txt"));
}

TEST(Explain, AProfileThatTheMapReplacedShowsWhatWasLost) {
  const Explanation story = explain(with_map({{"Units/HumanUnitStrings.txt", ""}}), "hpik", "unam");
  EXPECT_THAT(steps(story), ElementsAre("shadowed Pikeman Units/HumanUnitStrings.txt"));
  EXPECT_THAT(story.notes, ElementsAre("nothing sets Name, so it is empty"));
}

TEST(Explain, RepeatedAndSuffixedKeysAreTold) {
  const auto data = with_mod({{"Units/UnitSkin.txt", "[hqua]\nTrains=nbog\nName=Second"}});
  EXPECT_THAT(steps(explain(data, "hqua", "utra")), ElementsAre("sets hcar,hpik,hsli,Htid,nbog Units/HumanUnitFunc.txt",
                                                                "continues nbog Units/UnitSkin.txt"));
  EXPECT_THAT(steps(explain(data, "hqua", "unam")), ElementsAre(StartsWith("sets Quay"), StartsWith("ignored Second")));
  EXPECT_THAT(steps(explain(data, "nher", "unam")),
              ElementsAre(StartsWith("sets Fen Heron"), StartsWith("ignored Great Fen Heron")));
}

TEST(Explain, AFilledLevelNamesItsSource) {
  const Explanation story = explain(sample_data(), "A000", "Wav1", 5);
  EXPECT_THAT(steps(story), ElementsAre("sets 190 Units/AbilityData.slk"));
  EXPECT_THAT(story.notes, ElementsAre(HasSubstr("level 4 of the game's files stands in")));
  EXPECT_THAT(steps(explain(sample_data(), "A000", "atp1", 6)), Contains("sets Tidal Lash IV war3map.w3a"));
}

TEST(Explain, AComputedValueHasItsFormulaAndInputs) {
  const Explanation story = explain(sample_data(), "H000", "realHP");
  EXPECT_EQ(story.formula, "HP + StrHitPointBonus * STR");
  EXPECT_THAT(steps(story.inputs.at(1)), ElementsAre("sets 30 war3mapMisc.txt", "overridden 25 Units/MiscGame.txt"));
  EXPECT_THAT(steps(story), ElementsAre("ignored 600 Custom_V1/Units/UnitBalance.slk"));
}

TEST(Explain, EveryStoryStartsWithTheValuesOwnOrigin) {
  const auto data = sample_data();
  for (const char* id : {"H000", "A000", "Rbar", "I000", "SPre", "Misc"}) {
    const Object& object = data.object(id);
    std::size_t stories = 0;
    for (const Field* field : object.fields()) {
      const Value value = object.value(*field, 5);
      if (value.origin.file == nullptr) continue;
      ++stories;
      const Explanation story = object.explain(*field, 5);
      ASSERT_FALSE(story.steps.empty()) << id << ' ' << field->key();
      EXPECT_EQ(story.steps[0].location, value.origin.location()) << id << ' ' << field->key();
      EXPECT_EQ(story.steps[0].value.data, value.data) << id << ' ' << field->key();
    }
    EXPECT_GT(stories, 0U) << id;
  }
}

std::string other_rules(const ObjectData& data, std::string_view id, std::string_view field) {
  const auto other = compare_rules(data, data.object(id), data.object(id).field(field), 1);
  return other ? other->value.value().text() + ": " + other->reason : "the same";
}

TEST(CompareRules, SaysWhereTheyDiffer) {
  EXPECT_EQ(other_rules(sample_data(), "h001", "ugol"),
            "120: a custom object inherits the map's edits to its base, hpik");
  EXPECT_THAT(other_rules(sample_data({.rules = Rules::openrealm()}), "h001", "ugol"),
              StartsWith("130: a custom object does not inherit"));
  EXPECT_EQ(other_rules(sample_data(), "h001", "uhpm"), "the same");
  EXPECT_EQ(other_rules(with_map({{"war3map.w3i", map_info(-1)}}), "hpik", "ugol"),
            "145: the data set is melee, since war3map.w3i has gameDataSet -1");
}

}  // namespace
}  // namespace lode::test
