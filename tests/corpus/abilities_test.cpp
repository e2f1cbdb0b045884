#include <set>

#include "corpus/ability_cases.hpp"
#include "corpus/corpus.hpp"
#include "support/arena.hpp"
#include "wc3/sim/ability_rule.hpp"

namespace lode::test {
namespace {

/// The stock tables under a flat map of 8,192 a side.
wc3::ObjectData stock_tables(const std::string& patch) {
  const auto map =
      memory_source("map", {{"war3map.wpm", pathing_file(std::vector<std::string>(256, std::string(256, '.')))}});
  return wc3::ObjectData::resolve(corpus_game(patch), wc3::Map(map), {.data_set = wc3::DataSet::melee});
}

/// The rows of ability-usage.tsv: code, name, family, order, target, melee, maps, objects.
std::vector<std::vector<std::string>> ability_usage() {
  std::vector<std::vector<std::string>> rows = read_tsv(wc3_corpus("ability-usage.tsv"));
  std::erase_if(rows, [](const auto& row) { return row[0].starts_with('#') || row[0] == "code"; });
  for (std::vector<std::string>& row : rows) {
    if (row.size() == 8) row.emplace(row.begin() + 3);
  }
  return rows;
}

TEST_F(Corpus, EachCaseOfAnAbilityHoldsAndFailsWithoutItsCode) {
  std::map<std::string, std::unique_ptr<wc3::Catalogue>> patches;
  for (const std::string& file : ability_case_files()) {
    for (const AbilityCase& each : read_ability_cases(file)) {
      std::unique_ptr<wc3::Catalogue>& catalogue = patches[each.patch];
      if (!catalogue) catalogue = std::make_unique<wc3::Catalogue>(stock_tables(each.patch));
      EXPECT_EQ(failure_of(each, *catalogue), "") << each.place;
      if (!each.code) continue;
      EXPECT_EQ(catalogue->ability(to_string(each.id)).code, each.code) << each.place;
      EXPECT_EQ(failure_of(each, *catalogue, true).empty(), each.is_inert) << each.place << ", without its code";
    }
  }
}

TEST(Abilities, EachCodeHasOneRowAndACase) {
  std::set<std::string> tested;
  for (const std::string& file : ability_case_files()) {
    for (const AbilityCase& each : read_ability_cases(file)) tested.insert(to_string(each.code));
  }
  for (const wc3::AbilityFamily& family : wc3::ability_families()) {
    for (const wc3::AbilityRule& rule : family.rules)
      EXPECT_EQ(tested.erase(to_string(rule.code)), 1U) << to_string(rule.code);
  }
  EXPECT_THAT(tested, ElementsAre(""));
}

TEST_F(Corpus, NineTenthsOfTheAbilityObjectsOfRealMapsAreSimulated) {
  double all = 0, simulated = 0;
  for (const auto& row : ability_usage()) {
    const wc3::AbilityRule& rule = wc3::rule_of_code(wc3::Rawcode::from_bytes(row[0]));
    all += std::stod(row[7]);
    simulated += rule.is_simulated() ? std::stod(row[7]) : 0;
    // Where a code has two orders, the table may name either. lode unloads only all at once.
    if (!rule.use.order.empty() && !row[3].empty() && rule.use.second != row[3] && row[3] != "unload") {
      EXPECT_EQ(rule.use.order, row[3]) << row[0];
    }
  }
  EXPECT_EQ(all, 6313);
  EXPECT_GE(simulated / all, 0.9);
}

TEST_F(Corpus, EverySkillOfTheFourRacesAndTheTavernIsSimulated) {
  const wc3::Catalogue catalogue(stock_tables("1.27.1-enUS"));
  std::size_t skills = 0;
  for (const char* source : {"halt", "oalt", "uaod", "eate", "ntav"}) {
    const wc3::UnitProfile& profile = catalogue.unit(source).rows->profile;
    for (const wc3::Rawcode hero : profile.trains.empty() ? profile.sells_units : profile.trains) {
      for (const wc3::Rawcode skill : catalogue.find_unit(hero)->rows->abilities.hero) {
        EXPECT_TRUE(wc3::rule_of_code(catalogue.rows().ability(skill)->code).is_simulated()) << to_string(skill);
        ++skills;
      }
    }
  }
  EXPECT_EQ(skills, (16U + 8) * 4);
}

}  // namespace
}  // namespace lode::test
