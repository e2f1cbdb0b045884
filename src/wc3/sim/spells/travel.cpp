// Effects that move units, or a player's sight.
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/cargo.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/vision.hpp"

namespace lode::wc3::spells {
namespace {

void jump(World& world, Unit& unit, Point to) {
  unit.combat.last_dodge = world.now();
  teleport(world, unit, to);
  unit.home = unit.position;
}

const Unit* hall_nearest_to(World& world, Point point, PlayerSet owners) {
  const Unit* nearest = nullptr;
  world.for_each_unit([&](const Unit& unit) {
    if (!unit.is_alive() || (only(unit.owner) & owners) == 0 || !is_of_class(unit, UnitClass::town_hall)) return;
    if (nearest == nullptr || distance(unit.position, point) < distance(nearest->position, point)) nearest = &unit;
  });
  return nearest;
}

/// The living units within a radius, the nearest first, whatever the spell's list of targets says.
std::vector<UnitId> units_near(const World& world, Point centre, float radius, PlayerSet owners) {
  std::vector<UnitId> near = world.neighbours.within(centre, std::clamp(radius, 0.0F, kFarthest), owners);
  std::ranges::stable_sort(near, {}, [&](UnitId id) { return squared_distance(world.find(id)->position, centre); });
  return near;
}

bool is_idle(const Unit& unit) { return unit.order.kind == OrderKind::none && !unit.combat.target && unit.can_act(); }

}  // namespace

Effect blink(Number farthest, Number nearest) {
  return by_caster([=](const Spell& spell, Unit& caster) {
    const float wanted = distance(caster.position, spell.point);
    const float away = std::max(std::min(wanted, spell[farthest]), spell[nearest]);
    jump(*spell.world, caster, caster.position + normalised(spell.point - caster.position, caster.facing) * away);
  });
}

Effect teleport_group(Number most) {
  return by_caster([=](const Spell& spell, Unit& caster) {
    World& world = *spell.world;
    std::vector<UnitId> group = units_near(world, caster.position, spell[column::Area], only(caster.owner));
    std::erase_if(group, [&](UnitId id) {
      return id == caster.id || !world.find(id)->can_move() || world.find(id)->has(status::locust);
    });
    group.insert(group.begin(), caster.id);
    group.resize(std::min(group.size(), static_cast<std::size_t>(std::max(spell.count(most), 1))));
    for (const UnitId id : group) {
      if (Unit* unit = world.find_alive(id)) jump(world, *unit, spell.point);
    }
  });
}

Effect at_nearest_hall(const Effect& effect) {
  return [=](const Spell& spell) {
    const Players& players = spell.world->players;
    const PlayerSet side = ~players.enemies_of(spell.owner()) & ~only(players.neutral_passive());
    if (const Unit* hall = hall_nearest_to(*spell.world, spell.point, side)) effect(spell.at(*hall));
  };
}

Effect send_home() {
  return at_victim([](const Spell& spell, Unit& unit) {
    if (const Unit* hall = hall_nearest_to(*spell.world, unit.position, only(unit.owner)))
      jump(*spell.world, unit, hall->position);
  });
}

Effect wander(Number radius) {
  return by_caster([=](const Spell& spell, Unit& unit) {
    if (!is_idle(unit) || spell.ability()->pulses == 1) return;
    const Point step = direction_of(2 * kPi * spell.world->random.spells.fraction()) * spell[radius];
    give_order(*spell.world, unit, {OrderKind::move, unit.position + step});
  });
}

Effect drift(Number radius) {
  return by_caster([=](const Spell& spell, Unit& unit) {
    World& world = *spell.world;
    const auto enemies = units_near(world, unit.position, spell[radius], world.players.enemies_of(unit.owner));
    if (is_idle(unit) && !enemies.empty())
      give_order(world, unit, {OrderKind::move, world.find(enemies.front())->position});
  });
}

Effect load_unit() {
  return between([](const Spell& spell, Unit& transport, Unit& passenger) {
    if (gap_between(transport, passenger) <= boarding_range(transport))
      return board(*spell.world, passenger, transport);
    issue(*spell.world, passenger, {order_id::kBoard, transport.id});
  });
}

Effect unload_unit() {
  return between([](const Spell& spell, Unit& transport, Unit& passenger) {
    if (passenger.transport == transport.id) disembark(*spell.world, passenger);
  });
}

Effect call_aboard() {
  return by_caster([](const Spell& spell, Unit& shelter) {
    World& world = *spell.world;
    std::int64_t room = shelter.capabilities.cargo_room - std::ssize(shelter.cargo);
    for (const UnitId id : units_near(world, shelter.position, spell[column::Area], only(shelter.owner))) {
      Unit* unit = world.find_alive(id);
      if (room > 0 && unit != nullptr && issue(world, *unit, {order_id::kBoard, shelter.id}) == Answer::accepted)
        --room;
    }
  });
}

Effect reveal(Number radius, Number seconds) {
  return [=](const Spell& spell) {
    World& world = *spell.world;
    const FogPatch patch{spell.owner(), FogState::visible, FogArea::circle(spell.point, spell[radius]), true};
    const FogModifierId id = add_fog_modifier(world, {.patch = patch, .is_started = true, .detects = true});
    world.stir();
    if (const Time span = spell.time(seconds); span > Time{})
      world.at(world.now() + span, [id](World& later) { later.fog.modifiers.erase(id); });
  };
}

}  // namespace lode::wc3::spells
