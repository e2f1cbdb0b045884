#include "wc3/sim/steering.hpp"

#include "wc3/sim/collision.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

/// The turns that a unit tries, in steps of a sixteenth of a circle.
constexpr std::array<Point, 5> kSwerves{
    {{1, 0}, {0.92387953F, 0.38268343F}, {0.70710678F, 0.70710678F}, {0.38268343F, 0.92387953F}, {0, 1}}};
constexpr std::size_t kSlight = 2;
constexpr std::size_t kSharp = 3;
constexpr std::size_t kSideways = 4;

constexpr std::int8_t kYieldSteps = 3;
constexpr std::int8_t kClaimSteps = 40;

Point swerved(Point heading, std::size_t sixteenths, int side) {
  return turned(heading, side > 0 ? kSwerves[sixteenths] : mirrored(kSwerves[sixteenths]));
}

void advance(World& world, Unit& unit, Point move) {
  unit.position = unit.position + move;
  world.neighbours.moved(unit);
  if (unit.type->rows->balance.regen_type == RegenType::blight) refresh_regeneration(world, unit);
}

Precedence precedence_of(const Unit& unit) {
  const Journey& journey = unit.journey;
  if (journey.yield_steps > 0) return journey.yields_to;
  if (journey.claim_steps > 0) return journey.claim;
  // A detour does not cost it its place in the queue.
  const bool is_on_detour = !journey.ahead.empty() && journey.ahead.back().is_detour;
  return {unit.stats.speed, is_on_detour ? journey.least_remaining : journey.remaining, unit.id.slot};
}

/// Asks those in the way to step aside. One who cannot passes the request on, so it reaches the edge of any jam.
void ask_for_room(const Surroundings& around, const Unit& unit, Point heading, float step) {
  const Precedence right = precedence_of(unit);
  around.for_each_in_the_way(heading * step, [&](Unit& other) {
    if (!other.is_moving || precedence_of(other).is_over(right)) return;
    const Point away = normalised(other.position - unit.position, heading);
    const Point aside = turned(heading, {0, cross(heading, away) >= 0 ? 1.0F : -1.0F});
    other.journey.yields_to = right;
    other.journey.yield_heading = normalised(away + aside, aside);
    other.journey.yield_steps = kYieldSteps;
  });
}

/// For a unit that cannot give way: it takes a precedence just ahead of the one who asked.
void claim_right_of_way(Unit& unit) {
  Journey& journey = unit.journey;
  journey.claim = {journey.yields_to.speed, journey.yields_to.remaining - 16 * kCellSize, unit.id.slot};
  journey.claim_steps = kClaimSteps;
  ++journey.claims_since_gain;
  journey.yield_steps = 0;
}

/// Steps past what is in the way. Returns how far the unit had to swerve, or nothing if it could not move.
std::optional<std::size_t> slide(World& world, Unit& unit, const Surroundings& around, Point move, std::size_t widest) {
  for (std::size_t swerve = 1; swerve <= widest; ++swerve) {
    const Point attempt = swerved(move, swerve, unit.journey.side);
    if (!around.allow(attempt)) continue;
    advance(world, unit, attempt);
    return swerve;
  }
  return std::nullopt;
}

}  // namespace

Stride steer(World& world, Unit& unit, Point heading, float step) {
  Journey& journey = unit.journey;
  const Surroundings around(world, unit, step);
  if (journey.claim_steps > 0) --journey.claim_steps;
  const Point move = heading * step;
  const Unit* blocker = around.first_in_the_way(move);
  if (blocker == nullptr && around.ground_allows(move)) {
    journey.side = 0;
    advance(world, unit, move);
    return Stride::straight;
  }

  around.for_each_in_the_way(move, [&](const Unit& other) { journey.has_met_standing |= !other.is_moving; });
  // It keeps to one side until it is past, or it would swing to and fro in a notch. Head on, both keep right.
  if (journey.side == 0)
    journey.side = blocker != nullptr && cross(heading, blocker->position - unit.position) < -1 ? 1 : -1;
  const bool is_faster = blocker != nullptr && unit.stats.speed > blocker->stats.speed;
  const bool is_queueing =
      blocker != nullptr && blocker->is_moving && !is_faster && dot(blocker->journey.heading, heading) > 0.5F;
  auto swerve = slide(world, unit, around, move, is_queueing ? kSlight : kSideways);
  if (!swerve) {
    journey.side = static_cast<std::int8_t>(-journey.side);
    swerve = slide(world, unit, around, move, is_queueing ? kSlight : kSharp);
  }
  if (is_faster || swerve.value_or(kSharp) >= kSharp) ask_for_room(around, unit, heading, step);
  return blocker != nullptr ? Stride::among_units : Stride::against_ground;
}

void make_room(World& world, Unit& unit, float step) {
  Journey& journey = unit.journey;
  const Surroundings around(world, unit, step);
  const auto least_swerve = [&](std::size_t widest, auto accepts) -> std::optional<Point> {
    for (std::size_t swerve = 0; swerve <= widest; ++swerve) {
      for (const int side : {1, -1}) {
        const Point heading = swerved(journey.yield_heading, swerve, side);
        if (around.allow_but_for(heading * step, accepts)) return heading;
      }
    }
    return std::nullopt;
  };
  const auto nobody = [](const Unit& /*other*/) { return false; };
  auto way = least_swerve(kSlight, nobody);
  if (!way) {
    around.for_each_in_the_way(journey.yield_heading * step,
                               [&](const Unit& other) { journey.has_met_standing |= !other.is_moving; });
    const auto hope = least_swerve(kSharp, [](const Unit& other) { return other.is_moving; });
    if (!hope) return claim_right_of_way(unit);
    ask_for_room(around, unit, *hope, step);
    way = least_swerve(kSideways, nobody);
  }
  if (way) advance(world, unit, *way * step);
  --journey.yield_steps;
}

}  // namespace lode::wc3
