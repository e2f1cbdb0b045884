// A unit follows a route that knows only the ground. Steering takes it past other walkers, and where standing units
// stop it for a while, it plans a detour around them.
#include "wc3/sim/movement.hpp"

#include "wc3/sim/attack.hpp"
#include "wc3/sim/collision.hpp"
#include "wc3/sim/detour.hpp"
#include "wc3/sim/steering.hpp"

namespace lode::wc3 {
namespace {

constexpr Time kPatience = std::chrono::milliseconds(450);
constexpr std::int8_t kStepsBetweenReviews = 8;
/// A unit that has met standing ones plans a detour once it makes less than this share of its full speed.
constexpr float kPoorProgress = 0.4F;
/// Among standing units, it gives up once it could have walked this far and has come no nearer.
constexpr float kMostFruitlessEffort = 100 * kCellSize;
/// The same goes for two that corner each other again and again.
constexpr std::int32_t kMostFruitlessClaims = 100;
/// A detour need only come this near a point of the route, since another unit may be standing on it.
constexpr float kReachOfRoute = 5 * kCellSize;

bool sees(const World& world, const Unit& unit, Point point) {
  return !world.ground ||
         is_line_clear(*unit.open_cells, world.ground->navigator.lattice(), unit.position, point, kRouteMargin);
}

float remaining_of(const Unit& unit) {
  return distance(unit.position, unit.journey.ahead.back().point) + unit.journey.ahead.back().beyond;
}

/// `route` starts at the unit, and goes before what is already ahead.
void put_ahead(Unit& unit, std::span<const Point> route, bool is_detour) {
  Journey& journey = unit.journey;
  for (std::size_t i = route.size() - 1; i > 0; --i) {
    const float beyond =
        journey.ahead.empty() ? 0 : distance(route[i], journey.ahead.back().point) + journey.ahead.back().beyond;
    journey.ahead.push_back({route[i], beyond, is_detour});
  }
  journey.remaining = journey.remaining_at_review = remaining_of(unit);
  journey.steps_since_review = 0;
}

void plan_route(World& world, Unit& unit, Point goal) {
  Journey& journey = unit.journey;
  const bool is_new = journey.ahead.empty() || goal != journey.goal;
  journey.goal = goal;
  journey.ahead.clear();
  if (world.ground) {
    Navigator& navigator = world.ground->navigator;
    if (!navigator.is_pathable(unit.position, unit.mover)) {
      unit.position = free_place(world, unit, unit.position);
      world.neighbours.moved(unit);
    }
    // Of the places that are equally near a blocked goal, this picks the one on the unit's side.
    if (!navigator.is_pathable(goal, unit.mover)) goal = goal + normalised(unit.position - goal, {}) * (kCellSize / 4);
    const Route route = navigator.route(unit.position, goal, unit.mover);
    put_ahead(unit, route.points.empty() ? std::vector{unit.position, unit.position} : route.points, false);
  } else {
    put_ahead(unit, std::array{unit.position, goal}, false);
  }
  if (is_new) journey.least_remaining = journey.remaining;
}

void keep_route_current(World& world, Unit& unit, Point goal) {
  Journey& journey = unit.journey;
  if (journey.ahead.empty()) return plan_route(world, unit, goal);
  if (goal == journey.goal) return;
  const bool heads_straight_for_it = journey.ahead.size() == 1 && journey.ahead.back().point == journey.goal;
  if (heads_straight_for_it && sees(world, unit, goal)) {
    journey.goal = journey.ahead.back().point = goal;
  } else if (distance(goal, journey.goal) > std::max(kCellSize, journey.remaining / 4)) {
    plan_route(world, unit, goal);
  }
}

void pass_waypoints(const World& world, Unit& unit, float step) {
  std::vector<Waypoint>& ahead = unit.journey.ahead;
  for (; ahead.size() > 1; ahead.pop_back()) {
    const float away = distance(unit.position, ahead.back().point);
    const bool is_near = ahead.back().is_detour ? away < kCellSize / 2
                                                : away < 2 * step || (unit.journey.side != 0 && away < 4 * kCellSize);
    if (away > 0.01F && !(is_near && sees(world, unit, ahead[ahead.size() - 2].point))) return;
  }
}

/// Plans a detour and starts on it. Returns false if there is none.
bool take_detour(World& world, Unit& unit, const Destination& destination) {
  Journey& journey = unit.journey;
  std::erase_if(journey.ahead, [](const Waypoint& waypoint) { return waypoint.is_detour; });

  // It aims for the point of its route that is at the edge of its sight.
  Point aim = unit.position;
  float left = kDetourSight;
  while (journey.ahead.size() > 1 && distance(aim, journey.ahead.back().point) <= left) {
    left -= distance(aim, journey.ahead.back().point);
    aim = journey.ahead.back().point;
    journey.ahead.pop_back();
  }
  const Point next = journey.ahead.back().point;
  const bool is_goal = distance(aim, next) <= left;
  const float reach =
      is_goal ? std::max(destination.reach - distance(next, destination.point) - kCellSize / 2, 0.75F * kCellSize)
              : kReachOfRoute;
  const std::vector<Point> detour =
      plan_detour(world, unit, is_goal ? next : aim + normalised(next - aim, {}) * left, reach);
  if (!detour.empty()) put_ahead(unit, detour, true);
  return !detour.empty();
}

Walk review_progress(World& world, Unit& unit, const Destination& destination, float full_step) {
  Journey& journey = unit.journey;
  if (++journey.steps_since_review < kStepsBetweenReviews) return Walk::under_way;
  journey.steps_since_review = 0;
  const float progress = std::exchange(journey.remaining_at_review, journey.remaining) - journey.remaining;
  const bool has_met_standing = std::exchange(journey.has_met_standing, false);
  if (progress >= kPoorProgress * kStepsBetweenReviews * full_step) return Walk::under_way;
  if (!sees(world, unit, journey.ahead.back().point)) plan_route(world, unit, destination.point);
  return !has_met_standing || take_detour(world, unit, destination) ? Walk::under_way : Walk::barred;
}

bool has_tried_enough(Journey& journey, float full_step) {
  journey.effort_since_gain += std::min(full_step, kCellSize);
  if (journey.remaining < journey.least_remaining - kCellSize / 2) {
    journey.least_remaining = journey.remaining;
    journey.effort_since_gain = 0;
    journey.claims_since_gain = 0;
  }
  return (journey.has_met_standing || journey.claims_since_gain > kMostFruitlessClaims) &&
         journey.effort_since_gain > kMostFruitlessEffort;
}

void try_again(World& world, Unit& unit) { world.activate(unit); }

}  // namespace

void turn_towards(Unit& unit, Point direction, Point step) {
  const Point turn = cross(unit.facing, direction) >= 0 ? step : mirrored(step);
  unit.facing = dot(unit.facing, direction) >= turn.x ? direction : normalised(turned(unit.facing, turn), direction);
}

Walk walk(World& world, Unit& unit, const Destination& destination) {
  if (!unit.can_move()) return Walk::ended;
  if (unit.has(status::rooted | status::snared)) {
    halt(unit);
    return Walk::under_way;
  }
  Journey& journey = unit.journey;
  const float full_step = unit.stats.speed * kUpdateSeconds;
  keep_route_current(world, unit, destination.point);
  pass_waypoints(world, unit, full_step);
  const float away = distance(unit.position, journey.ahead.back().point);
  journey.remaining = away + journey.ahead.back().beyond;
  if (journey.ahead.size() == 1 && away <= (destination.reach > 0 ? 1 : kCloseEnough)) return Walk::ended;
  if (!std::exchange(unit.is_moving, true)) rouse_attackers(world, unit);
  if (world.now() < unit.combat.backswing_end) return Walk::under_way;
  if (has_tried_enough(journey, full_step)) return Walk::barred;
  if (journey.yield_steps > 0) {
    make_room(world, unit, full_step);
    return Walk::under_way;
  }

  journey.heading = normalised(journey.ahead.back().point - unit.position, unit.facing);
  const bool may_move = dot(unit.facing, journey.heading) >= unit.stats.window_cosine;
  turn_towards(unit, journey.heading);
  if (!may_move) return Walk::under_way;
  const float step = std::min({full_step, away, distance(unit.position, destination.point) - destination.keep_off});
  if (steer(world, unit, journey.heading, step) == Stride::against_ground) {
    plan_route(world, unit, destination.point);
    return Walk::under_way;
  }
  return review_progress(world, unit, destination, full_step);
}

void halt(Unit& unit) {
  if (!std::exchange(unit.is_moving, false) && unit.journey.ahead.empty()) return;
  unit.journey = {std::move(unit.journey.ahead)};
  unit.journey.ahead.clear();
}

Progress wait(World& world, Unit& unit) {
  halt(unit);
  world.set_alarm<&Unit::action, try_again>(unit, world.now() + kPatience);
  return Progress::rests;
}

bool can_get_near(World& world, const Unit& unit, Point point, float reach) {
  if (!world.ground) return true;
  const auto nearest = world.ground->navigator.nearest_reachable(unit.position, point, unit.mover);
  return nearest && distance(*nearest, point) <= reach;
}

}  // namespace lode::wc3
