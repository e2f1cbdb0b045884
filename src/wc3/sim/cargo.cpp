#include "wc3/sim/cargo.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

constexpr Rawcode kBurrowHold("Abun"), kLoad("Aloa");

const Ability* hold_of(const Unit& transport) {
  for (const Rawcode code : {Rawcode("Acar"), kBurrowHold, Rawcode("Aenc")}) {
    if (const Ability* hold = ability_of_code(transport, code)) return hold;
  }
  return nullptr;
}

std::int64_t size_of(const Unit& unit) { return std::max(unit.type->rows->data.cargo_size, 1); }

/// A burrow's weapons depend on who is inside.
void note_cargo(World& world, Unit& transport) {
  if (ability_of_code(transport, kBurrowHold) != nullptr) refresh_abilities(world, transport);
}

}  // namespace

bool can_board(World& world, const Unit& passenger, const Unit& transport) {
  const Ability* hold = hold_of(transport);
  if (hold == nullptr || !transport.is_alive() || transport.is_hidden || &passenger == &transport ||
      !passenger.can_move())
    return false;
  // A burrow takes only peons, and a mine only wisps.
  const Ability* load = ability_of_code(transport, kLoad);
  const Rawcode only_type = load != nullptr && !load->row->units.empty() ? load->row->units.front() : Rawcode();
  const bool is_wrong_type = only_type ? only_type != passenger.type->id()
                                       : hold->data->code == kBurrowHold && !passenger.type->is_classed("peon");
  std::int64_t room = transport.capabilities.cargo_room - size_of(passenger);
  for (const UnitId id : transport.cargo) room -= size_of(*world.find(id));
  return room >= 0 && !is_wrong_type && can_affect({world, transport, *hold}, passenger);
}

float boarding_range(const Unit& transport) {
  const Ability* hold = hold_of(transport);
  return hold != nullptr ? bounded(hold->row->range) : 0;
}

void stow(World& world, Unit& passenger, Unit& transport) {
  // A script may have shown it while it was inside another.
  if (Unit* former = world.find(passenger.transport)) std::erase(former->cargo, passenger.id);
  tuck_away(world, passenger);
  passenger.transport = transport.id;
  transport.cargo.push_back(passenger.id);
}

void board(World& world, Unit& passenger, Unit& transport) {
  if (!can_board(world, passenger, transport)) return;
  stow(world, passenger, transport);
  note_cargo(world, transport);
  if (passenger.is_alive()) world.events.publish(Loaded{passenger.id, passenger.transport}, passenger.owner);
}

void disembark(World& world, Unit& passenger) {
  Unit* transport = world.find(std::exchange(passenger.transport, {}));
  if (transport == nullptr) return;
  std::erase(transport->cargo, passenger.id);
  if (passenger.is_alive()) show_at(world, passenger, transport->position);
  note_cargo(world, *transport);
}

void release_cargo(World& world, Unit& unit) {
  disembark(world, unit);
  for (const UnitId id : std::exchange(unit.cargo, {})) {
    Unit* passenger = world.find(id);
    if (passenger == nullptr) continue;
    passenger->transport = {};
    show_at(world, *passenger, unit.position);
  }
}

}  // namespace lode::wc3
