// A building, from a worker's order until it is finished. Its job in queue.hpp keeps the time.
#pragma once

#include "wc3/sim/commands.hpp"
#include "wc3/sim/production/placement.hpp"

namespace lode::wc3 {

/// Pays at once, and sends the worker. It is refused, at no cost, unless the worker builds the type, and the player may
/// have it, can pay, and has room for it there.
Answer order_building(World& world, Unit& worker, const UnitType& type, const Command& command, bool keeps_queue);
/// The activities of a worker whose order is `build`.
Activities going_to_build(Point site);
/// Gives back the price of a building that the worker has not started.
void return_deposit(World& world, Unit& worker);

struct NewSite {
  const UnitType* type;
  Payment payment;
  Point position;
  float seconds;  ///< At 0 it is finished with the present moment.
  Raising raising = Raising::alone;
  UnitId builder{};  ///< The one who goes inside.
  UnitId mine{};     ///< The gold mine that it covers.
};
UnitId start_site(World& world, const NewSite& plan);

/// The seconds of work that a site gets in a second.
float pace_of_site(const World& world, const Unit& site);
/// The life that it gains in a second.
float growth_of_site(const Unit& site);
void grow_site_by(World& world, Unit& site, float seconds_of_work);
/// The share that it has of the life that it would have unharmed.
float soundness_of_site(const World& world, const Unit& site);

void complete_site(World& world, Unit& site);
/// For a building that has died or is being removed: its builder and its mine come out.
void clear_site(World& world, Unit& building);

}  // namespace lode::wc3
