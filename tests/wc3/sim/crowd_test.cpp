#include "support/arena.hpp"
#include "wc3/balance/army.hpp"

namespace lode::wc3 {
namespace {

using test::Arena;

ObjectData on_cells(const std::vector<std::string>& rows, const std::vector<test::Obj>& units = {}) {
  return test::with_map({{"war3map.wpm", test::pathing_file(rows)},
                         {"war3map.w3u", test::object_file(units)},
                         {"war3mapMisc.txt", "[Misc]\nMaxUnitSpeed=1000000"}});
}

/// 200 x 100 cells, with a wall of `thickness` down the middle that has one gap.
std::vector<std::string> wall_with_gap(std::size_t gap, std::size_t thickness = 4) {
  std::vector<std::string> rows(100, std::string(200, '.'));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (y < 50 || y >= 50 + gap) rows[y].replace(100 - thickness / 2, thickness, thickness, '#');
  }
  return rows;
}

std::vector<Unit*> add_group(Arena& arena, const char* type, std::size_t count, Point front, Point facing) {
  std::vector<Unit*> units;
  for (const Point place : formation(count, 32, front, facing)) units.push_back(&arena.add(type, 0, place));
  return units;
}

/// What is wrong with where the units are, worked out from positions and cells alone.
std::string misplacement(Arena& arena) {
  std::vector<const Unit*> units;
  arena.world.for_each_unit([&](const Unit& unit) {
    if (unit.is_alive()) units.push_back(&unit);
  });
  if (units.empty()) return "nobody is there";
  const auto flies = [](const Unit* unit) { return unit->type->rows->data.move_type == MoveType::fly; };
  std::ranges::sort(units, {}, [](const Unit* unit) { return unit->position.x; });
  for (auto unit = units.begin(); unit != units.end(); ++unit) {
    for (auto other = unit + 1; other != units.end() && (*other)->position.x < (*unit)->position.x + 100; ++other) {
      if (flies(*unit) == flies(*other) && gap_between(**unit, **other) < -0.001F) return "two overlap";
    }
    if (!arena.landscape) continue;
    const PathingGrid& grid = arena.landscape->grid();
    const GridCell own = grid.lattice().cell_at((*unit)->position);
    const int side = (*unit)->mover.side;
    for (int i = 0; i < side * side; ++i) {
      if ((grid.at({own.x - side / 2 + i % side, own.y - side / 2 + i / side}) & (*unit)->mover.mask) != 0)
        return "one is in a blocked cell";
    }
  }
  return "";
}

/// Until all are still, checking their places every `period`.
void run_checked(Arena& arena, double limit, double period = 0.03) {
  do {
    arena.run(period);
    ASSERT_EQ(misplacement(arena), "") << "at " << arena.now();
  } while (arena.now() < limit && std::ranges::any_of(arena.world.units(), [&](UnitId id) {
             return arena.world.find(id)->order.kind != OrderKind::none;
           }));
}

TEST(Crowds, NeverOverlapOrEnterBlockedCellsAndTheIdleNeverMove) {
  for (std::uint32_t seed = 1; seed <= 6; ++seed) {
    RandomStream dice(seed);
    std::vector<std::string> rows(48, std::string(48, '.'));
    for (int blot = 0; blot < 30; ++blot) {
      const std::uint32_t length = 1 + dice.below(7);
      rows[dice.below(48)].replace(dice.below(40), length, length, "#~X"[dice.below(3)]);
    }
    Arena arena(on_cells(rows));
    const auto anywhere = [&] { return Point{dice.fraction() - 0.5F, dice.fraction() - 0.5F} * 1600; };
    std::vector<std::pair<const Unit*, Point>> idle;
    for (int i = 0; i < 60; ++i) {
      Unit& unit = arena.add(std::array{"hpik", "hcar", "nbog", "nher", "Htid"}[dice.below(5)], 0, anywhere());
      if (i % 4 == 0) idle.emplace_back(&unit, unit.position);
      if (i % 4 == 0) continue;
      ASSERT_TRUE(arena.move(unit, i % 2 == 0 ? Point{} : anywhere()));
    }
    run_checked(arena, 120, 0.09);
    EXPECT_GT(arena.now(), 1) << "nobody walked, with seed " << seed;
    EXPECT_LT(arena.now(), 120) << "some never came to rest, with seed " << seed;
    for (const auto& [unit, place] : idle) EXPECT_EQ(unit->position, place);
  }
}

TEST(Crowds, AVeryFastUnitNeverTunnels) {
  for (const std::int32_t speed : {3000, 20'000, 900'000}) {
    // A wall one cell thick, whose only gap an idle unit plugs.
    Arena arena(on_cells(wall_with_gap(2, 1), {{"hcar", "", {{"umvs", speed}}}}));
    Unit& plug = arena.add("hpik", 0, {16, -16});
    Unit& runner = arena.add("hcar", 0, {-900, 200});
    for (const float y : {200.F, -16.F}) {
      arena.move(runner, {2000, y});
      run_checked(arena, arena.now() + 20);
      EXPECT_LT(runner.position.x, 0) << speed;
    }
    arena.world.remove(plug);
    arena.move(runner, {2000, 200});
    arena.run(2);
    EXPECT_LT(distance(runner.position, {2000, 200}), 16) << speed;
  }
}

TEST(Crowds, AirAndGroundPassThroughEachOther) {
  Arena arena(test::edited_sample({}));
  arena.add("nbog", 0, {300, 0});
  Unit& heron = arena.add("nher");
  arena.move(heron, {600, 0});
  arena.run(3);
  EXPECT_EQ(heron.position.y, 0);
  EXPECT_GT(heron.position.x, 580);
}

TEST(Crowds, TwoHundredGetThroughANarrowGap) {
  for (const std::size_t gap : {3U, 5U}) {
    Arena arena(on_cells(wall_with_gap(gap)));
    const auto units = add_group(arena, "hpik", 200, {-500, 0}, {1, 0});
    for (Unit* unit : units) arena.move(*unit, {1800, 0});
    run_checked(arena, 300, 0.99);
    EXPECT_EQ(std::ranges::count_if(units, [](const Unit* unit) { return unit->position.x > 64; }), 200) << gap;
    EXPECT_LT(arena.now(), 300) << gap;
  }
}

TEST(Crowds, TwoGroupsThatMeetHeadOnPassEachOther) {
  // In the open, in a wide passage, and in one that is a single unit wide.
  for (const auto& [gap, count] : {std::pair(100U, 50U), {8U, 30U}, {2U, 6U}}) {
    Arena arena(on_cells(gap == 100 ? std::vector<std::string>(100, std::string(200, '.')) : wall_with_gap(gap, 12)));
    const auto west = add_group(arena, "hpik", count, {-600, 0}, {1, 0});
    const auto east = add_group(arena, "hpik", count, {600, 0}, {-1, 0});
    for (Unit* unit : west) arena.move(*unit, unit->position + Point{2400, 0});
    for (Unit* unit : east) arena.move(*unit, unit->position - Point{2400, 0});
    run_checked(arena, 200, 0.51);
    EXPECT_LT(arena.now(), 200) << gap;
    EXPECT_TRUE(std::ranges::all_of(west, [](const Unit* unit) { return unit->position.x > 1000; })) << gap;
    EXPECT_TRUE(std::ranges::all_of(east, [](const Unit* unit) { return unit->position.x < -1000; })) << gap;
  }
}

TEST(Crowds, TheSlowerYields) {
  Arena arena(on_cells(wall_with_gap(2, 20), {{"hpik", "h000", {{"umvs", 150}}}}));
  Unit& slow = arena.add("h000", 0, {100, -16});
  Unit& fast = arena.add("hpik", 0, {-300, -16});
  arena.move(slow, {-500, -16});
  arena.move(fast, {2500, -16});
  float furthest_back = 0;
  while (fast.position.x < 500 && arena.now() < 30) {
    const float before = fast.position.x;
    arena.run(0.03);
    ASSERT_GE(fast.position.x, before - 0.1F);
    furthest_back = std::max(furthest_back, slow.position.x);
  }
  EXPECT_GT(furthest_back, 320);
  run_checked(arena, 60);
  EXPECT_LT(distance(slow.position, {-500, -16}), 16);
}

TEST(Crowds, AWalkerFindsItsWayOutOfACupOfIdleUnits) {
  Arena arena(test::edited_sample({}));
  for (int step = -6; step <= 6; ++step) arena.add("hpik", 0, direction_of(step * 0.28) * 250);
  Unit& walker = arena.add("hpik", 0, {-100, 0});
  arena.move(walker, {1500, 0});
  run_checked(arena, 20);
  EXPECT_LT(distance(walker.position, {1500, 0}), 16);
}

TEST(Crowds, AnUnreachableGoalLeadsToTheNearestPlace) {
  Arena arena(on_cells(wall_with_gap(1)));
  Unit& walker = arena.add("hpik", 0, {-900, -900});
  arena.move(walker, {500, 720});
  run_checked(arena, 20);
  EXPECT_LT(distance(walker.position, {-80, 720}), 16);
}

TEST(Crowds, AnEnemyOutOfReachIsLeftAlone) {
  Arena arena(on_cells(wall_with_gap(0, 8)));
  arena.add_dummy("hcar", 1, {200, 0});
  const Unit& pikeman = arena.add("hpik", 0, {-250, 0});
  arena.run(3);
  EXPECT_EQ(pikeman.position, (Point{-250, 0}));
  // As far away, on its own side of the wall.
  const Unit& reachable = arena.add_dummy("hcar", 1, {-700, 0});
  arena.run(4);
  EXPECT_THAT(arena.amounts(reachable), Not(IsEmpty()));
}

TEST(Crowds, ABuildingBakesWhenBuiltAndClearsWhenItDies) {
  Arena arena(on_cells(wall_with_gap(4)));
  Unit& walker = arena.add("hpik", 0, {-20, -64});
  Unit& quay = arena.add("hqua", 15, {10, -70});
  EXPECT_EQ(quay.position, (Point{0, -64}));
  EXPECT_GT(distance(walker.position, quay.position), 128);
  teleport(arena.world, walker, {-300, -64});
  arena.move(walker, {900, 0});
  arena.run(5);
  EXPECT_LT(walker.position.x, 0);
  ASSERT_TRUE(arena.attack(walker, quay));
  set_life(arena.world, quay, 30);
  arena.run(9);
  ASSERT_FALSE(quay.is_alive());
  arena.move(walker, {900, 0});
  arena.run(6);
  EXPECT_GT(walker.position.x, 880);
}

TEST(Crowds, LifeRegeneratesOnlyWhileOnBlight) {
  Arena arena(on_cells(std::vector<std::string>(4, "........bbbbbbbb"), {{"hpik", "", {{"uhrt", "blight"}}}}));
  Unit& unit = arena.add("hpik", 0, {-100, 0});
  EXPECT_EQ(unit.life.rate, 0);
  arena.move(unit, {100, 0});
  arena.run(2);
  EXPECT_EQ(unit.life.rate, 0.25);
}

TEST(Acquisition, PeaceEndsAFightUnderWay) {
  Arena arena(test::edited_sample({}));
  arena.add("hpik");
  arena.add_dummy("hqua", 1, {250, 0});
  arena.run(5);
  ASSERT_THAT(arena.hits, Not(IsEmpty()));
  arena.world.set_alliance(PlayerId{0}, PlayerId{1}, Alliance::passive, true);
  arena.hits.clear();
  arena.run(5);
  EXPECT_THAT(arena.hits, IsEmpty());
}

}  // namespace
}  // namespace lode::wc3
