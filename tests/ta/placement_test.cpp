#include "lode/ta/placement.hpp"

#include <set>

#include "support/property.hpp"
#include "support/ta.hpp"
#include "ta/report/clean.hpp"
#include "ta/report/summary.hpp"

namespace lode::test {
namespace {

Files map_files(const std::vector<Placed>& tnt, const std::vector<std::vector<Placed>>& schemas = {{}}) {
  return {{"features/all.tdf", usual_features()}, {"maps/m.tnt", tnt_of(16, 20, tnt)}, {"maps/m.ota", ota_of(schemas)}};
}

std::vector<std::string> losses(const Files& files, const ta::Rules& rules = {}) {
  const TaWorld world(files);
  std::vector<std::string> lines;
  for (const ta::Removal& each : summarise(world.lay_out(0, rules)).removed)
    lines.push_back(each.feature.name + ' ' + std::string(to_string(each.reason)) + ' ' + circumstances(each));
  return lines;
}

TEST(Placement, KeepsObjectsOneTwoFourAndSix) {
  const TaWorld world(map_files(
      {{"Wall", 8, 1}, {"Hedge", 11, 3}, {"Wall", 9, 6}, {"Hedge", 10, 6}, {"Hedge", 11, 9}, {"Post", 15, 10}}));
  EXPECT_THAT(world.lay_out().placement.kept, ElementsAre(0, 1, 3, 5));
}

TEST(Placement, MetalBlocksALaterTree) {
  EXPECT_THAT(losses(map_files({{"Metal", 4, 4}, {"Tree", 6, 5}})),
              ElementsAre("Tree blocked by Metal at 4,4, in cell 6,5"));
}

TEST(Placement, DoesNotUndoARemoval) {
  EXPECT_THAT(losses(map_files({{"Bush", 2, 2}, {"Metal", 7, 2}, {"Hedge", 3, 3}})),
              ElementsAre("Bush replaced by Hedge at 3,3, in cell 3,3", "Hedge blocked by Metal at 7,2, in cell 7,3"));
  EXPECT_THAT(losses(map_files({{"Metal", 1, 2}, {"Bush", 7, 2}, {"Hedge", 3, 3}})),
              ElementsAre(StartsWith("Hedge blocked")));
}

TEST(Placement, ALoserOwnsNothing) {
  EXPECT_THAT(losses(map_files({{"Metal", 8, 4}, {"Wall", 2, 5}, {"Tree", 3, 5}})),
              ElementsAre(StartsWith("Wall blocked")));
}

TEST(Placement, OnlyTheGameHeedsVoidCells) {
  const Files files = map_files({{"Bush", 2, 2}, {"void", 3, 3}});
  EXPECT_THAT(losses(files), ElementsAre("Bush void in cell 3,3"));
  EXPECT_THAT(losses(files, ta::Rules::basic()), IsEmpty());
}

TEST(Placement, OnlyTheGameCentresTheModelsOfAnOta) {
  const Files files =
      map_files({{"Tree", 4, 4}, {"Tree", 7, 7}, {"Wreck", 0, 10}}, {{{"Wreck", 5, 5}, {"Wreck", 0, 15}}});
  EXPECT_THAT(losses(files), ElementsAre("Tree replaced by Wreck at 4,4, in cell 4,4", StartsWith("Wreck off-map")));
  EXPECT_THAT(losses(files, ta::Rules::basic()), ElementsAre("Tree replaced by Wreck at 5,5, in cell 7,7"));
}

TEST(Placement, OnlyTheGameTakesAnOtaInFileOrder) {
  Files files = map_files({}, {{{"Tree", 5, 5}, {"Bush", 5, 5}}});
  files[2].second = replace_all(replace_all(files[2].second, "feature1", "feature2"), "feature0", "feature10");
  EXPECT_THAT(losses(files), ElementsAre(StartsWith("Tree replaced")));
  EXPECT_THAT(losses(files, ta::Rules::basic()), ElementsAre(StartsWith("Bush replaced")));
}

TEST(Placement, AnUndefinedNameClaimsNothingAndLeavesTheResultIncomplete) {
  const TaWorld world(map_files({{"Tree", 4, 4}, {"Unused", 9, 9}, {"void", 9, 9}}, {{{"Nothing", 4, 4}}}));
  const ta::Layout layout = world.lay_out();
  EXPECT_EQ(survivors(layout), "4,4,tree\n");
  EXPECT_FALSE(layout.placement.complete);
  EXPECT_THAT(layout.undefined, ElementsAre(testing::FieldsAre("Unused", 0), testing::FieldsAre("Nothing", 1)));
}

TEST(Placement, TakesAnyPositionWithoutOverflow) {
  constexpr int kMost = std::numeric_limits<int>::max();
  const std::vector<ta::Candidate> candidates{{0, {kMost, kMost}}, {0, {-kMost - 1, 0}, ta::ListedIn::ota}};
  const auto placement = ta::place({16, 16, {{99, 99}}}, candidates, std::vector<ta::Definition>{{3, 3, false, true}});
  EXPECT_THAT(placement.kept, IsEmpty());
  EXPECT_THAT(placement.lost, SizeIs(2));
}

TEST(Placement, RefusesWhatIsPastALimit) {
  const auto refusal = [](int side, std::size_t count, std::size_t definition, int footprint) {
    return error_of([&] {
      ta::place({side, side}, std::vector(count, ta::Candidate{definition, {}}),
                std::vector<ta::Definition>{{footprint, footprint}});
    });
  };
  EXPECT_THAT(refusal(100000, 1, 0, 1), HasSubstr("the grid is 100000 x 100000"));
  EXPECT_THAT(refusal(16, 1, 1, 1), HasSubstr("definition 1, of 1"));
  EXPECT_THAT(refusal(16, 1, 0, 257), HasSubstr("over the limit of 256"));
  EXPECT_THAT(refusal(512, 20000, 0, 256), HasSubstr("cells in all"));
}

TEST(Placement, NamesTheDefinitionOfAHugeFootprintOnlyIfItIsUsed) {
  Files files = map_files({{"Tree", 1, 1}}, {{}, {{"Huge", 0, 0}}});
  files.emplace_back("features/huge.tdf", "\n[Huge]{footprintx=99999999999999999999;footprintz=1;}");
  const TaWorld world(files);
  EXPECT_EQ(survivors(world.lay_out(0)), "1,1,tree\n");
  EXPECT_THAT(error_of([&] { world.lay_out(1); }),
              StartsWith("game:features/huge.tdf, line 2: the footprint of [Huge]"));
}

TEST(Placement, WarnsOfMoreModelsThanTheGameHasRoomFor) {
  std::vector<Placed> wrecks(2049);
  for (int i = 0; i < 2049; ++i) wrecks[static_cast<std::size_t>(i)] = {"Wreck", i % 50 * 3, i / 50 * 3};
  Warnings warnings;
  TaWorld({{"features/a.tdf", usual_features()}, {"maps/m.tnt", tnt_of(150, 150, wrecks)}})
      .lay_out(0, {}, warnings.sink());
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("keeps 2049 models")));
  EXPECT_THAT(error_of([] { TaWorld(map_files({}, std::vector<std::vector<Placed>>(101))); }),
              HasSubstr("limit of 100 schemas"));
}

TEST(Placement, CountsNineSmallDepositsAsOne) {
  std::vector<Placed> pieces{{"Speck", 10, 10}, {"Metal", 0, 15}, {"Metal", 3, 15}};
  for (int i = 0; i < 9; ++i) pieces.push_back({"Speck", i % 3, i / 3});
  Files files = map_files(pieces);
  files.emplace_back("features/speck.tdf", "[Speck]{footprintx=1;footprintz=1;indestructible=1;metal=50;}");
  EXPECT_EQ(summarise(TaWorld(files).lay_out()).deposits, 4U);
}

/// Crowded, so that most features meet another.
std::vector<Placed> some_features(bool with_voids) {
  const std::array<std::string, 8> names{"Tree", "Bush", "Hedge", "Wreck", "Post", "Wall", "Metal", "void"};
  const auto below = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
  std::vector<Placed> features(static_cast<std::size_t>(below(25)));
  for (Placed& each : features)
    each = {names.at(static_cast<std::size_t>(below(with_voids ? 8 : 7))), below(16), below(10)};
  return features;
}

TEST(Placement, SurvivorsNeverOverlapAndPlacingOnlyThemRemovesNothing) {
  int contested = 0;
  check_property([&](bool basic) {
    const ta::Rules rules = basic ? ta::Rules::basic() : ta::Rules{};
    const TaWorld world(map_files(some_features(true), {some_features(false)}));
    const ta::Layout layout = world.lay_out(0, rules);
    RC_ASSERT(layout.placement.kept.size() + layout.placement.lost.size() == layout.features.size());
    contested += layout.placement.kept.size() > 1 && !layout.placement.lost.empty() ? 1 : 0;
    std::set<std::pair<int, int>> owned;
    std::vector<ta::Candidate> kept;
    for (const std::size_t i : layout.placement.kept) {
      const ta::Definition& size = layout.features[i].type->definition;
      const ta::Position anchor = layout.placement.anchors[i];
      for (int cell = 0; cell < size.footprint_x * size.footprint_z; ++cell)
        RC_ASSERT(owned.emplace(anchor.x + cell % size.footprint_x, anchor.z + cell / size.footprint_x).second);
      kept.push_back({world.features.find(layout.features[i].name), anchor});
    }
    RC_ASSERT(place(layout.grid, kept, world.features.definitions(), rules).lost.empty());
  });
  EXPECT_GT(contested, 0);
}

Files cleaned(const Files& files, const ta::Rules& rules = {}) {
  const TaWorld world(files);
  Files result{files.front()};
  for (const File& file : clean(world.map, world.features, rules, {}).files) result.emplace_back(file.path, file.bytes);
  return result;
}

TEST(Clean, KeepsTheSameFeaturesInEverySchema) {
  int changed = 0;
  check_property([&](bool basic, bool one_schema) {
    const ta::Rules rules = basic ? ta::Rules::basic() : ta::Rules{};
    std::vector<std::vector<Placed>> schemas(one_schema ? 1 : 3);
    for (auto& schema : schemas) schema = some_features(false);
    const Files files = map_files(some_features(true), schemas);
    const TaWorld before(files);
    const TaWorld after(cleaned(files, rules));
    changed += after.lay_out(0, rules).features.size() < before.lay_out(0, rules).features.size() ? 1 : 0;
    for (std::size_t schema = 0; schema < schemas.size(); ++schema)
      RC_ASSERT(survivors(after.lay_out(schema, rules)) == survivors(before.lay_out(schema, rules)));
    std::set<std::size_t> tnt_losers;
    std::size_t ota_losers = 0;
    for (std::size_t schema = 0; schema < schemas.size(); ++schema) {
      for (const ta::Loss& loss : after.lay_out(schema, rules).placement.lost)
        loss.candidate < after.map.tnt->features.size() ? void(tnt_losers.insert(loss.candidate)) : void(++ota_losers);
    }
    RC_ASSERT(tnt_losers.size() + ota_losers == (one_schema ? 0 : clean(before.map, before.features, rules, {}).left));
  });
  EXPECT_GT(changed, 0);
}

TEST(Clean, ChangesOnlyTheLosersAndTheNumbering) {
  const Files files = cleaned(map_files({{"Metal", 4, 4}, {"Tree", 6, 5}}, {{{"Tree", 4, 4}, {"Bush", 9, 9}}}));
  std::string tnt = tnt_of(16, 20, {{"Metal", 4, 4}, {"Tree", 6, 5}});
  tnt.replace(64 + 160 + 4 * (5 * 16 + 6) + 1, 2, "\xFF\xFF");
  EXPECT_EQ(files[1].second, ota_of({{{"Bush", 9, 9}}}));
  EXPECT_EQ(files[2].second, tnt);
}

TEST(Clean, LeavesTheChainThatRemovesAFeatureAnotherSchemaKeeps) {
  const std::vector<std::vector<Placed>> schemas{{{"Bush", 5, 5}, {"Bush", 6, 6}, {"Tree", 7, 7}}, {}};
  EXPECT_EQ(cleaned(map_files({{"Tree", 5, 5}}, schemas))[1].second, ota_of(schemas));
}

}  // namespace
}  // namespace lode::test
