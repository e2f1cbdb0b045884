#include <numeric>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "support/arena.hpp"
#include "wc3/path/moving_ai.hpp"
#include "wc3/path/survey.hpp"
#include "wc3/sim/harvest.hpp"
#include "wc3/sim/placed_units.hpp"

namespace lode::wc3 {
namespace {

using PathingCorpus = test::Corpus;

ObjectData with_textures(const std::string& map, const std::string& patch = "1.27.1-enUS") {
  Game game = test::corpus_game(patch);
  game.add(test::wc3_corpus("pathing"));
  return ObjectData::resolve(game, Map::open(test::wc3_corpus("maps/" + map)));
}

TEST_F(PathingCorpus, EveryMovingAiRowAndField) {
  const auto fields = test::read_tsv(test::wc3_corpus("pathing/movingai/fields.tsv"));
  ASSERT_THAT(fields, SizeIs(27));
  PathSearch search;
  for (std::size_t map = 0; map < fields.size(); map += test::kSampleStep) {
    const std::vector<std::string>& row = fields[map];
    const auto file = [&](const char* ending) { return test::wc3_corpus("pathing/movingai/" + row[0] + ending); };
    const OpenCells open = read_benchmark_grid(read_file(file(".map")));
    const auto queries = read_benchmark_queries(read_file(file(".map.scen")), open.rows);
    const auto expected = test::read_tsv(file(".expected.tsv"));
    ASSERT_EQ(queries.size(), expected.size());
    for (std::size_t i = 0; i < queries.size(); ++i) {
      const auto corners = search.find(open, queries[i].start, queries[i].goal);
      ASSERT_NEAR(corners.empty() ? -1 : path_length(corners), parse_real(expected[i][5]).value_or(-1), 1e-5)
          << row[0] << ' ' << i;
    }

    const FlowField field(open.rows, {std::stoi(row[1]), std::stoi(row[2])});
    std::array<long long, 3> found{};
    for (int cell = 0; cell < 512 * 512; ++cell) {
      if (const auto distance = field.distance({cell % 512, cell / 512}))
        found = {found[0] + 1, std::max<long long>(found[1], *distance), found[2] + *distance};
    }
    EXPECT_THAT(found, ElementsAre(std::stoll(row[3]), std::stoll(row[4]), std::stoll(row[5]))) << row[0];
  }
}

TEST_F(PathingCorpus, AFootprintGuessedFromItsNameIsTheRealOne) {
  int compared = 0;
  for (const std::string& name : folder_entries(test::wc3_corpus("pathing/PathTextures"))) {
    if (!name.ends_with(".tga")) continue;
    const PathingMap real =
        read_pathing_texture(read_file(test::wc3_corpus("pathing/PathTextures/" + name)), kLongestFootprintSide);
    const auto is_promised = [&](std::string_view shape) {
      return name.ends_with(std::string(shape) + ".tga") && (is_digit(name[0]) || shape == "undeadnecropolis");
    };
    const std::array shapes{"default",          "simplesolid", "simple",    "treeoflife", "goldmine",
                            "undeadnecropolis", "unbuildable", "unflyable", "simple1cell"};
    if (std::ranges::none_of(shapes, is_promised)) continue;
    const auto guess = guess_footprint(name);
    EXPECT_TRUE(guess && guess->width == real.width && guess->cells == real.cells) << name;
    ++compared;
  }
  EXPECT_GT(compared, 50);
}

TEST_F(PathingCorpus, ObjectsSnapAndCoverTheMeasuredCells) {
  const ObjectData data = with_textures("v24-iceflow.w3x");
  const Rows rows(data);
  const Landscape landscape(data);
  const auto place = [&](Rawcode id, Point given, float facing) {
    const DestructableType* type = landscape.destructable_type(id);
    const Stamp stamp(
        landscape.footprints().find(type != nullptr ? type->texture : rows.unit(id)->data.pathing_texture),
        {{-12288, -12288}}, given, type != nullptr ? type->fixed_facing.value_or(facing) : facing);
    return std::vector<int>{whole_part(stamp.centre().x), whole_part(stamp.centre().y), stamp.core().low.x,
                            stamp.core().high.x,          stamp.core().low.y,           stamp.core().high.y};
  };
  EXPECT_THAT(place("hhou", {465, -5065}, 270), ElementsAre(448, -5056, 396, 399, 224, 227));
  EXPECT_THAT(place("htow", {-5552, -4352}, 270), ElementsAre(-5504, -4352, 206, 217, 242, 253));
  EXPECT_THAT(place("unpl", {-4400, -8000}, 270), ElementsAre(-4352, -8000, 244, 251, 130, 139));
  EXPECT_THAT(place("unpl", {-8000, -8000}, 0), ElementsAre(-8000, -8000, 128, 137, 130, 137));
  EXPECT_THAT(place("LTlt", {-4975, -7990}, 270), ElementsAre(-4928, -7936, 228, 231, 134, 137));
  EXPECT_THAT(place("LTg3", {-1600, -4000}, 270), ElementsAre(-1600, -3968, 332, 335, 250, 269));
}

TEST_F(PathingCorpus, EveryMapWithPathingBakes) {
  const std::map<std::string, std::vector<int>> open_cells{{"v26-justice.w3x", {137960, 179584, 9584}},
                                                           {"v24-iceflow.w3x", {89396, 107520, 14144}},
                                                           {"v18-warchasers.w3m", {232104, 346816, 36824}},
                                                           {"v25-jurassic-park.w3x", {182436, 213356, 5668}}};
  std::size_t baked = 0;
  std::size_t measured = 0;
  std::size_t units = 0;
  for (const std::string& name : test::sample_of(test::corpus_maps(), "v26-justice.w3x")) {
    const ObjectData data = with_textures(name, name < "v3" ? "1.27.1-enUS" : "1.32.8-zhCN");
    if (!data.map().files() ||
        !(data.map().files()->contains("war3map.wpm") || data.map().files()->contains("war3mapPath.tga")))
      continue;
    const Catalogue catalogue(data);
    const Landscape landscape(data);
    World world(catalogue, {.landscape = &landscape});
    create_placed_units(world);
    world.run_for(to_time(2));
    EXPECT_GE(world.units().size() + 5, landscape.units().size()) << name;
    units += world.units().size();
    ++baked;
    if (!open_cells.contains(name)) continue;
    Navigator bare(landscape.grid());
    std::vector<int> counts;
    for (const PathingBits mask : {blocks::kWalking, blocks::kFlying, blocks::kFloating})
      counts.push_back(std::accumulate(bare.regions({mask}).sizes().begin(), bare.regions({mask}).sizes().end(), 0));
    EXPECT_EQ(counts, open_cells.at(name));
    ++measured;
  }
  EXPECT_GE(baked, test::kSampleStep == 1 ? 28U : 3U);
  EXPECT_EQ(measured, test::kSampleStep == 1 ? open_cells.size() : 1U);
  EXPECT_GT(units, 0U);
}

TEST_F(PathingCorpus, EachStartReachesItsOwnMine) {
  for (const auto& [name, starts] :
       {std::pair("v23-iceflow.w3x", 4U), {"v24-iceflow.w3x", 4U}, {"v26-justice.w3x", 2U}, {"v27-goldrush.w3x", 8U}}) {
    const Catalogue catalogue(with_textures(name));
    const Landscape landscape(catalogue.data());
    Survey survey(catalogue, landscape);
    ASSERT_THAT(landscape.starts(), SizeIs(starts));
    for (const Point start : landscape.starts()) {
      const auto routes = survey.routes_to_mines(start, Mover::of(MoveType::foot, 16, {}));
      ASSERT_THAT(routes, Not(IsEmpty()));
      // A melee start is about 750 from the centre of its mine.
      EXPECT_LT(distance(start, routes[0].mine->stamp.centre()), 900) << name;
      EXPECT_LT(route_length(routes[0].points), 750) << name;
    }
  }
}

TEST_F(PathingCorpus, Examples34And35) {
  test::Arena arena(with_textures("v26-justice.w3x"));
  World& world = arena.world;
  const Point start = arena.landscape->starts()[0];
  arena.add("htow", 0, start, 270);
  Unit& mine = arena.add("ngol", 15, {-6400, -9472}, 270);
  ASSERT_EQ(mine.gold, 12500);
  for (int i = 0; i < 8; ++i)
    give_order(world, arena.add("hpea", 0, start + Point{-200, -400}), {.kind = OrderKind::mine, .unit = mine.id});
  while (mine.miners.empty()) arena.run(0.03);
  const double opened = arena.now();
  double emptied = 0;
  world.events.subscribe<Died>(Subject::unit(mine.id), [&](const Died& /*event*/) { emptied = arena.now(); });

  Unit& woodcutter = arena.add("hpea", 0, start + Point{400, 0});
  Destructable* tree = nearest_tree(world, woodcutter, woodcutter.position, 3000);
  give_order(world, woodcutter, {.kind = OrderKind::chop, .tree = tree});
  std::vector<double> chops;
  while (world.players[PlayerId{0}].lumber == 0 && arena.now() < 60) {
    const float before = tree->life;
    arena.run(0.01);
    if (tree->life != before) chops.push_back(arena.now());
  }
  ASSERT_THAT(chops, SizeIs(10));
  for (std::size_t i = 1; i < chops.size(); ++i) EXPECT_NEAR(chops[i] - chops[i - 1], 1.1, 1e-6);
  EXPECT_EQ(std::pair(tree->life, world.players[PlayerId{0}].lumber), std::pair(40.F, 10));

  give_order(world, woodcutter, {});
  arena.run(1300);
  EXPECT_NEAR(emptied - opened, 1250, 1e-6);
  EXPECT_EQ(world.players[PlayerId{0}].gold, 12500);
}

}  // namespace
}  // namespace lode::wc3
