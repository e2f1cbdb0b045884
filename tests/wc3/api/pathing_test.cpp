#include "lode/wc3/pathing.hpp"

#include <cmath>

#include "support/wc3.hpp"

namespace lode::wc3::pathing {
namespace {

const Walker kSmall{.radius = 8};

Cells solid(int width, int height) {
  return {width, height, std::vector<Flags>(static_cast<std::size_t>(width * height), kUnwalkable | kUnbuildable)};
}

TEST(PublicGrid, GoesRoundAFootprintUntilItIsLifted) {
  Grid grid({0, 0}, {.width = 9, .height = 5});
  // It takes the cells 4,0 to 4,2, so the way round is three diagonal steps up, two across and three down.
  const Obstacle wall = grid.add(solid(1, 3), {144, 48});
  const Point from = grid.centre_of({0, 0}), goal = grid.centre_of({8, 0});
  const FlowField field = grid.flow_field(goal, kSmall).value();
  EXPECT_NEAR(field.distance(from).value(), 32 * (2 + 6 * std::sqrt(2)), 4);
  int steps = 0;
  for (Point place = from; place != goal && steps < 99; ++steps) {
    const Point next = field.next(place).value();
    EXPECT_TRUE(grid.is_line_clear(place, next, kSmall));
    place = next;
  }
  EXPECT_EQ(steps, 8);
  EXPECT_GT(grid.route(from, goal, kSmall).length, 256);
  EXPECT_EQ(grid.route(from, goal, {MoveType::fly, 8}).length, 256);
  EXPECT_FALSE(grid.is_buildable(solid(1, 1), {144, 16}));

  EXPECT_TRUE(grid.remove(wall.id));
  EXPECT_FALSE(grid.remove(wall.id));
  EXPECT_EQ(grid.route(from, goal, kSmall).length, 256);
  EXPECT_TRUE(grid.is_buildable(solid(1, 1), {144, 16}));
  EXPECT_GT(field.distance(from), 256) << "a field shows the grid as it was";
}

TEST(PublicGrid, EndsARouteAtTheNearestPlace) {
  Grid grid({-64, 0}, {.width = 5, .height = 1});
  grid.set({3, 0}, kUnwalkable, true);
  const Route route = grid.route({-48, 16}, {80, 16}, kSmall);
  EXPECT_FALSE(route.reaches_goal);
  EXPECT_EQ(grid.cell_at(route.points.back()), (Cell{2, 0}));
  EXPECT_EQ(grid.flow_field({80, 16}, kSmall)->next({-48, 16}), std::nullopt);
  EXPECT_EQ(grid.nearest_pathable({0, 0}, {.radius = 64}), std::nullopt);
}

TEST(PublicGrid, OfAMapHasWhatThatPlaces) {
  Grid grid(test::sample_data());
  const auto obstacles = grid.obstacles();
  const auto willow = std::ranges::find(obstacles, Rawcode("STwi"), &Obstacle::type);
  ASSERT_NE(willow, obstacles.end());
  EXPECT_FALSE(grid.is_pathable(willow->position, kSmall));
  grid.remove(willow->id);
  EXPECT_TRUE(grid.is_pathable(willow->position, kSmall));
  EXPECT_EQ(grid.footprint("PathTextures\\6x6SimpleSolid.tga").width, 6);
}

TEST(PublicGrid, RefusesWhatItCannotUse) {
  EXPECT_THAT(test::error_of([] { Grid({}, {4, 4, {0}}); }), HasSubstr("4 x 4 cells need 16 flags, and have 1"));
  EXPECT_THAT(test::error_of([] { Grid({}, {0, 4}); }), HasSubstr("1 to 4096 cells a side"));
  EXPECT_THAT(test::error_of([] { Grid({}, {4, 4}).route({NAN, 0}, {}, kSmall); }), HasSubstr("expected an x"));
}

}  // namespace
}  // namespace lode::wc3::pathing
