// The flight of a missile, whether a weapon's or a spell's.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// A missile that has not landed by then is lost.
inline constexpr Time kLongestFlight = std::chrono::seconds(60);

struct Flight {
  Point position;
  UnitId target;
  Point aim;    ///< Where the target was when last seen.
  float speed;  ///< At 0 it lands at once.
  bool homes;
  Time launched;
};

/// Flies `missile.flight`, and then calls `missile.land(world)`, which returns whether it flies on to another aim.
template <class Missile>
void fly(World& world, Missile missile) {
  constexpr float kHomingSeconds = 0.1F;
  Flight& flight = missile.flight;
  const auto fly_for = [&](double seconds, bool lands) {
    if (world.now() + to_time(seconds) > flight.launched + kLongestFlight) return;
    ++world.missiles_in_flight;
    world.at(world.now() + to_time(seconds), [flying = std::move(missile), lands](World& later) mutable {
      --later.missiles_in_flight;
      if (!lands || flying.land(later)) fly(later, std::move(flying));
    });
  };
  do {
    if (const Unit* target = world.find(flight.target); flight.homes && target != nullptr)
      flight.aim = target->position;
    const float left = distance(flight.position, flight.aim);
    if (flight.speed <= 0 || left < flight.speed * kHomingSeconds) continue;
    if (!flight.homes) return fly_for(double{left} / flight.speed, true);
    flight.position = flight.position + normalised(flight.aim - flight.position, {}) * (flight.speed * kHomingSeconds);
    return fly_for(kHomingSeconds, false);
  } while (missile.land(world));
}

/// Whether the unit has blinked away from a missile that was launched at that time.
inline bool has_dodged(const Unit& unit, const Flight& flight) { return unit.combat.last_dodge > flight.launched; }

}  // namespace lode::wc3
