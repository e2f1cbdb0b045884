// The sample's carter takes 8 gold after 1.5 s in a wreck, and 2 lumber each 1.2 s up to 12. A willow has 60.
#include "wc3/sim/harvest.hpp"

#include "support/arena.hpp"
#include "wc3/sim/placed_units.hpp"

namespace lode::wc3 {
namespace {

class Harvest : public testing::Test {
 protected:
  Harvest() {
    create_placed_units(world);
    world.events.subscribe<Delivered>(Subject::anyone(),
                                      [this](const Delivered& load) { loads.push_back(load.gold + load.lumber); });
  }

  Unit& miner() {
    Unit& worker = arena.add("hcar", 0, {-800, -1000});
    EXPECT_TRUE(give_order(world, worker, {.kind = OrderKind::mine, .unit = nearest_mine(world, worker)->id}));
    return worker;
  }

  test::Arena arena{test::sample_data()};
  World& world = arena.world;
  const Player& owner = world.players[PlayerId{0}];
  std::vector<std::int32_t> loads;
};

TEST_F(Harvest, AMineServesOneAtATimeUntilItIsEmpty) {
  std::vector<Unit*> workers(7);
  std::ranges::generate(workers, [&] { return &miner(); });
  Unit& mine = *world.find(workers[0]->order.unit);
  ASSERT_EQ(std::pair(mine.position, mine.gold), std::pair(Point{-1024, -1280}, 3000));
  mine.gold = 403;
  arena.run(10);
  const std::int32_t before = mine.gold;
  for (int step = 0; step < 300; ++step) {
    arena.run(0.1);
    ASSERT_EQ(std::ranges::count(workers, true, &Unit::is_hidden), 1);
  }
  EXPECT_EQ(before - mine.gold, 8 * 20);
  const UnitId id = mine.id;
  arena.run(60);
  EXPECT_EQ(world.find_alive(id), nullptr);
  EXPECT_EQ(owner.gold, 403);
  EXPECT_TRUE(world.ground->navigator.is_pathable({-1024, -1280}, {}));
  for (const Unit* worker : workers) {
    EXPECT_TRUE(worker->order.kind == OrderKind::none && !worker->is_hidden);
    EXPECT_TRUE(std::ranges::all_of(
        workers, [&](const Unit* other) { return other == worker || gap_between(*worker, *other) >= 0; }));
  }
}

TEST_F(Harvest, AWorkerWhoIsCalledAwayOrRemovedMakesRoomForTheNext) {
  const std::array workers{&miner(), &miner(), &miner()};
  const Unit& mine = *world.find(workers[0]->order.unit);
  while (mine.miners.size() < 3 && arena.now() < 30) arena.run(0.03);
  const std::vector<UnitId> queue = mine.miners;
  ASSERT_THAT(queue, SizeIs(3));
  give_order(world, *world.find(queue[0]), {});
  EXPECT_EQ(std::pair(world.find(queue[0])->is_hidden, world.find(queue[1])->is_hidden), std::pair(false, true));
  world.remove(*world.find(queue[1]));
  EXPECT_THAT(mine.miners, ElementsAre(queue[2]));
  kill(world, *world.find(mine.id));
  EXPECT_FALSE(world.find(queue[2])->is_hidden);
}

TEST_F(Harvest, UpkeepIsTakenOnDelivery) {
  miner();
  for (const auto& [food, kept] : {std::pair(50, 8), {51, 5}, {80, 5}, {81, 3}}) {
    world.players[PlayerId{0}].food_used = food;
    loads.clear();
    arena.run(8);
    ASSERT_THAT(loads, Not(IsEmpty())) << food;
    EXPECT_EQ(loads.back(), kept) << food;
  }
}

TEST_F(Harvest, ATreeFallsFreesItsCellsAndTheWorkerGoesOn) {
  Unit& worker = arena.add("hcar", 0, {-600, -1150});
  Destructable* tree = nearest_tree(world, worker, worker.position, 999);
  ASSERT_FALSE(world.ground->navigator.is_pathable(tree->position, {}));
  ASSERT_TRUE(give_order(world, worker, {.kind = OrderKind::chop, .tree = tree}));
  while (loads.size() < 5 && arena.now() < 200) arena.run(0.3);
  EXPECT_EQ(tree->life, 0);
  EXPECT_TRUE(world.ground->navigator.is_pathable(tree->position, {}));
  arena.run(15);
  EXPECT_THAT(loads, AllOf(SizeIs(testing::Ge(6)), testing::Each(12)));
  EXPECT_FALSE(give_order(world, arena.add("hpik"), {.kind = OrderKind::chop, .tree = worker.order.tree}));
}

TEST_F(Harvest, ACrowdedLumberCrewNeverJams) {
  for (Destructable& tree : world.ground->destructables()) tree.life = tree.max_life = 600;
  std::map<std::uint32_t, double> last_load;
  world.events.subscribe<Delivered>(Subject::anyone(),
                                    [&](const Delivered& load) { last_load[load.unit.slot] = arena.now(); });
  for (int i = 0; i < 12; ++i) {
    Unit& worker = arena.add("hcar", 0, {-700, -1150});
    give_order(world, worker, {.kind = OrderKind::chop, .tree = nearest_tree(world, worker, worker.position, 999)});
  }
  arena.run(70);
  EXPECT_THAT(last_load, AllOf(SizeIs(12), testing::Each(testing::Pair(testing::_, testing::Gt(45)))));
}

TEST_F(Harvest, AWorkerThatOthersHemInWalksThroughThem) {
  Unit& worker = arena.add("hcar", 0, {-700, -1250});
  const float gap = 2 * worker.stats.radius + 1;
  for (const Point side : {Point{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}) {
    const Point place = worker.position + side * gap;
    ASSERT_EQ(arena.add("hcar", 0, place).position, place);
  }
  give_order(world, worker, {.kind = OrderKind::chop, .tree = nearest_tree(world, worker, worker.position, 999)});
  arena.run(40);
  EXPECT_THAT(loads, Not(IsEmpty()));
}

TEST_F(Harvest, TheLoadGoesToTheDropOffThatIsNearestByPath) {
  const Unit& across_the_river = arena.add("hqua", 0, {384, -896});
  const Unit& along_the_bank = arena.add("hqua", 0, {-384, 384});
  world.for_each_unit([&](Unit& unit) {
    if (unit.position == Point{-576, -896} || unit.owner == world.players.neutral_hostile()) world.remove(unit);
  });
  Unit& worker = miner();
  arena.run(5);
  ASSERT_LT(distance(worker.position, across_the_river.position),
            distance(worker.position, along_the_bank.position) + 300);
  EXPECT_EQ(worker.work.drop_off, along_the_bank.id);
}

}  // namespace
}  // namespace lode::wc3
