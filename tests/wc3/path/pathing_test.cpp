#include "support/arena.hpp"
#include "support/reference_search.hpp"
#include "wc3/formats/tga.hpp"
#include "wc3/path/moving_ai.hpp"

namespace lode::wc3 {
namespace {

using test::f32;
using test::i32;

OpenCells random_cells(RandomStream& dice) {
  OpenCells open(1 + static_cast<int>(dice.below(140)), 1 + static_cast<int>(dice.below(70)));
  const std::uint32_t closed = dice.below(3) * dice.below(20);
  for (int y = 0; y < open.rows.height(); ++y) {
    for (int x = 0; x < open.rows.width(); ++x)
      open.set({x, y}, dice.below(100) >= closed && (x % 67 != 66 || y % 23 == 4));
  }
  return open;
}

GridCell random_cell(RandomStream& dice, const BitGrid& grid) {
  return {dice.between(0, grid.width() - 1), dice.between(0, grid.height() - 1)};
}

TEST(Search, FindsWhatPlainAStarFindsAndItsPathCanBeWalked) {
  RandomStream dice(11);
  PathSearch search;
  int walked = 0;
  for (int round = 0; round < 60; ++round) {
    const OpenCells open = random_cells(dice);
    test::PlainGrid plain(open.rows);
    const Regions regions(open.rows);
    for (int query = 0; query < 6; ++query) {
      const GridCell start = random_cell(dice, open.rows);
      const GridCell goal = random_cell(dice, open.rows);
      const std::vector<GridCell> corners = search.find(open, start, goal);
      const auto expected = plain.shortest(start, goal);
      ASSERT_EQ(!corners.empty(), expected.has_value());
      ASSERT_EQ(regions.at(start) && regions.at(start) == regions.at(goal), expected.has_value());
      if (!expected) continue;
      ++walked;
      ASSERT_NEAR(path_length(corners), *expected, 1e-6);
      const Lattice lattice;
      const auto taut = pull_taut(open.rows, lattice, lattice.centre_of(start), corners, lattice.centre_of(goal));
      ASSERT_LE(route_length(taut), *expected * kCellSize + 0.1);
      for (std::size_t i = 1; i < taut.size(); ++i)
        ASSERT_TRUE(is_line_clear(open.rows, lattice, taut[i - 1], taut[i], 0.25));
    }
  }
  EXPECT_THAT(walked, AllOf(testing::Gt(0), testing::Lt(60 * 6))) << "both answers must come up";
}

TEST(FlowField, HasTheDistancesOfSpfa) {
  RandomStream dice(12);
  for (int round = 0; round < 40; ++round) {
    OpenCells open = random_cells(dice);
    const GridCell goal = random_cell(dice, open.rows);
    open.set(goal, true);
    const test::PlainGrid plain(open.rows);
    const std::vector<std::int32_t> expected = plain.field(goal);
    const FlowField field(open.rows, goal);
    int wrong = 0;
    for (int y = 0; y < open.rows.height(); ++y) {
      for (int x = 0; x < open.rows.width(); ++x)
        wrong += field.distance({x, y}).value_or(test::PlainGrid::kFar) != expected[plain.index({x, y})] ? 1 : 0;
    }
    ASSERT_EQ(wrong, 0) << round;
    const GridCell from = random_cell(dice, open.rows);
    EXPECT_NEAR(10 * path_length(field.descend(from)), field.distance(from).value_or(0),
                0.0103 * field.distance(from).value_or(0));
  }
}

TEST(FlowField, HasNoCapOnItsIterations) {
  BitGrid snake(400, 401);
  for (int y = 0; y < 401; ++y) y % 2 == 0 ? snake.set_run(y, 0, 399, true) : snake.set(y % 4 == 1 ? 399 : 0, y, true);
  EXPECT_EQ(FlowField(snake, {0, 0}).distance({399, 400}), 10 * (201 * 400 + 200 - 1));
}

Navigator navigator_of(const std::vector<std::string>& rows, std::size_t cache_bytes = kFieldCacheBytes) {
  return Navigator({read_pathing_map({"", "wpm", test::pathing_file(rows)}), {}}, cache_bytes);
}

TEST(Navigator, SizeIsTheGamesClassOrTheRadiusInCells) {
  for (const auto& [radius, game, spec] : {std::tuple(0.F, 1, 1),
                                           {15.F, 1, 3},
                                           {16.F, 2, 3},
                                           {31.F, 2, 3},
                                           {32.F, 3, 3},
                                           {47.F, 3, 5},
                                           {48.F, 4, 5},
                                           {200.F, 4, 15}}) {
    EXPECT_EQ(Mover::of(MoveType::foot, radius, Rules::game()).side, game);
    EXPECT_EQ(Mover::of(MoveType::foot, radius, Rules::openrealm()).side, spec);
  }
  Navigator gap = navigator_of({"......", "......", "......", "##..##", "......", "......", "......"});
  for (const auto& [side, passes] : {std::pair(1, true), {2, true}, {3, false}})
    EXPECT_EQ(gap.route({48, 48}, {144, 176}, {.side = side}).reaches_goal, passes) << side;
  EXPECT_TRUE(gap.is_pathable({3 * 32, 3 * 32}, {.side = 2}));
  EXPECT_FALSE(gap.is_pathable({2 * 32, 3 * 32}, {.side = 2}));
}

TEST(Navigator, EachMaskHasItsOwnField) {
  Navigator navigator = navigator_of({".~#X."});
  const auto reached = [&](MoveType type) {
    const auto field = navigator.field({16, 16}, Mover::of(type, 0, {}));
    std::string cells;
    for (int x = 0; x < 5; ++x) cells += field->distance({x, 0}) ? 'o' : '-';
    return cells;
  };
  for (int twice = 0; twice < 2; ++twice) {
    EXPECT_EQ(reached(MoveType::foot), "o----");
    EXPECT_EQ(reached(MoveType::fly), "ooo--");
    EXPECT_EQ(reached(MoveType::floating), "-o---");
    EXPECT_EQ(reached(MoveType::amph), "oo---");
  }
  EXPECT_EQ(navigator.cached_fields(), 4U);
}

TEST(Navigator, CachesByAdjustedGoalWithinItsBoundUntilAFootprintChanges) {
  Navigator navigator = navigator_of(std::vector<std::string>(8, "#......."), sizeof(std::int32_t) * 100 * 3);
  const Mover flyer{blocks::kFlying};
  const auto first = navigator.field({10, 10}, {});
  EXPECT_EQ(navigator.field({40, 20}, {}), first);
  EXPECT_NE(navigator.field({40, 20}, {.side = 2}), first);
  const auto in_the_air = navigator.field({40, 20}, flyer);
  navigator.field({200, 200}, {});
  EXPECT_EQ(navigator.cached_fields(), 3U);

  const PathingMap wall = *guess_footprint("4x8Default");
  const Stamp stamp(&wall, {}, {128, 128}, 270);
  navigator.add(stamp);
  EXPECT_EQ(navigator.field({200, 200}, {})->distance({1, 1}), std::nullopt);
  EXPECT_EQ(navigator.field({40, 20}, flyer), in_the_air);
  const Route short_of_it = navigator.route({48, 48}, {240, 176}, {});
  EXPECT_EQ(std::pair(short_of_it.reaches_goal, short_of_it.points.back()), std::pair(false, Point{48, 176}));
  navigator.remove(stamp);
  EXPECT_EQ(navigator.field({200, 200}, {})->distance({1, 1}), 70);
}

TEST(Footprints, OverlapsAndCliffsOutliveARemoval) {
  Navigator navigator = navigator_of(std::vector<std::string>(4, "#......."));
  const PathingMap tree = *guess_footprint("PathTextures\\4x4Default.tga");
  const Stamp west(&tree, {}, {64, 64}, 270);
  const Stamp east(&tree, {}, {128, 64}, 270);
  const auto row = [&] {
    std::string cells;
    for (int x = 0; x < 8; ++x) cells += navigator.is_pathable(Lattice{}.centre_of({x, 1}), {}) ? '.' : '#';
    return cells;
  };
  for (const Stamp* stamp : {&west, &east, &east}) navigator.add(*stamp);
  EXPECT_EQ(row(), "######..");
  navigator.remove(west);
  navigator.remove(east);
  EXPECT_EQ(row(), "#.####..");
  navigator.remove(east);
  EXPECT_EQ(row(), "#.......");
}

std::string tga_header(char type, char width, char height, char order) {
  return std::string{0, 0, type} + std::string(9, '\0') + std::string{width, 0, height, 0, 24, order};
}

TEST(Footprints, TurnCounterClockwiseByRightAnglesAndGreenStopsFlyers) {
  // Two wide and four tall, top row first: a green pixel at the top left, and a red one at the bottom right.
  const std::string green{0, '\x80', 0};
  const std::string red{0, 0, '\xFE'};
  const PathingMap texture = read_pathing_texture(
      {"", "t", tga_header(10, 2, 4, 0x20) + '\0' + green + '\x85' + std::string(3, '\x7F') + '\0' + red}, 9);
  const auto find = [&](float facing, PathingBits bit) {
    const Stamp stamp(&texture, {}, {650, 650}, facing);
    const GridCell middle = Lattice{}.cell_at(stamp.centre());
    std::vector<GridCell> cells;
    for (int y = stamp.box().low.y; y <= stamp.box().high.y; ++y) {
      for (int x = stamp.box().low.x; x <= stamp.box().high.x; ++x) {
        if ((stamp.at({x, y}) & bit) != 0) cells.push_back({x - middle.x, y - middle.y});
      }
    }
    return cells;
  };
  GridCell expected{0, -2};
  for (const float facing : {270.F, 0.001F, 90.F, -180.F}) {
    EXPECT_THAT(find(facing, blocks::kWalking), ElementsAre(expected)) << facing;
    expected = {-expected.y - 1, expected.x};
  }
  EXPECT_THAT(find(89.5, blocks::kFlying), ElementsAre(GridCell{-1, 1}));
  EXPECT_EQ(Stamp(&texture, {}, {650, -650}, 270).centre(), (Point{672, -640}));
  EXPECT_EQ(Stamp(&texture, {}, {650, -650}, 0).centre(), (Point{640, -672}));
}

TEST(Footprints, AMissingOrDamagedTextureIsGuessedWithAWarning) {
  Layers layers;
  layers.add({memory_source("map", {{"2x2Default.tga", "junk"}})});
  const Footprints footprints(layers);
  const Stamp barracks(footprints.find("PathTextures\\12x12Simple.tga"), {}, {640, 640}, 270);
  EXPECT_EQ(std::pair(barracks.core().low, barracks.core().high), std::pair(GridCell{16, 16}, GridCell{23, 23}));
  EXPECT_EQ(footprints.find("2x2default.TGA")->width, 2);
  EXPECT_EQ(footprints.find("Gate.tga")->width, 4);
  EXPECT_EQ(footprints.find("Bridge.tga", true), nullptr);
  EXPECT_EQ(footprints.find("none"), nullptr);
  test::Warnings warnings;
  footprints.warn(warnings.sink());
  EXPECT_THAT(warnings.all(), ElementsAre(HasSubstr("2x2Default.tga, byte"), HasSubstr("12x12Simple; their"),
                                          HasSubstr("Bridge, Gate; each")));
}

TEST(Terrain, HeightIsAboveTheGroundOrTheWater) {
  for (const int version : {11, 12}) {
    std::string terrain =
        "W3E!" + i32(version) + "L" + i32(0) + i32(1) + "Lgrs" + i32(0) + i32(2) + i32(2) + f32(1024) + f32(-512);
    // The ground is 0 in the west, and a layer and 72 up in the east. The water is at 256 - 89.6.
    for (const int east : {0, 1, 0, 1})
      terrain += i32((8192 + 4 * 72 * east) | (8192 + 4 * 256) << 16) +
                 (version == 11 ? std::string{0x40} : std::string{0, 1}) + std::string{0, static_cast<char>(2 + east)};
    test::Arena arena(test::with_map(
        {{"war3map.w3e", terrain}, {"war3map.wpm", test::pathing_file(std::vector<std::string>(4, "...."))}}));
    EXPECT_THAT(height_of(arena.world, arena.add("hcar", 0, {1024 + 32, -450})), test::about(50));
    EXPECT_THAT(height_of(arena.world, arena.add("nher", 0, {1024 + 32, -450})),
                test::about(220 + 0.75 * 166.4 + 0.25 * 200));
  }
}

TEST(Terrain, DamagedFilesAreRefusedAtTheirPlace) {
  const auto error = [](auto read, const std::string& bytes) {
    return test::error_of([&] { read(File{"", "f", bytes}); });
  };
  EXPECT_THAT(error(read_pathing_map, "MP3W" + i32(0) + i32(4000) + i32(4000) + "ab"), HasSubstr("byte 16: the grid"));
  EXPECT_THAT(error(read_pathing_map, "MP3W" + i32(0) + i32(-1) + i32(4)), HasSubstr("byte 8: is -1 x 4 cells"));
  EXPECT_THAT(error(read_terrain, "W3E!" + i32(13)), HasSubstr("version 11 or 12, found 13"));
  EXPECT_THAT(error([](const File& file) { read_tga(file, 9); }, tga_header(2, 3, 3, 0) + "abc"), HasSubstr("a pixel"));
  EXPECT_THAT(error(read_benchmark_grid, "type octile\nheight 2\nwidth 3\nmap\n...\n..\n"),
              HasSubstr("line 6: expected 3 cells, found 2"));
}

TEST(Landscape, TakesItsStartsFromTheMapInformationWhereNoUnitsArePlaced) {
  const std::string info = open_folder(test::sample_folder() / "map")->read("war3map.w3i")->bytes;
  const Landscape landscape(test::with_map({{"war3map.w3i", info}, {"war3map.wpm", test::pathing_file({"..", ".."})}}));
  EXPECT_THAT(landscape.starts(), ElementsAre(Point{}));
}

}  // namespace
}  // namespace lode::wc3
