#include "wc3/sim/missiles.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/stealth.hpp"

namespace lode::wc3 {
namespace {

struct Shot {
  Attack attack;
  Blow blow;
  Flight flight;
  std::shared_ptr<const UnitRows> own_rows;  ///< Keeps `attack.row` alive.
  std::vector<UnitId> victims{};

  WeaponType type() const { return attack.row->weapon_type; }
  bool is_lobbed() const { return type() == WeaponType::artillery || type() == WeaponType::aline; }
  /// Lands it on its target. Returns whether it flies on to another.
  bool land(World& world);
};

/// Only the first victim gets what rides on the blow.
void hit(World& world, Shot& shot, UnitId id, float share) {
  shot.victims.push_back(id);
  Blow part{shot.blow.hit, std::exchange(shot.blow.riders, {})};
  part.hit.damage.amount *= share;
  if (Unit* victim = world.find_alive(id); victim != nullptr && !victim->is_hidden) land_blow(world, *victim, part);
}

struct Bystander {
  float distance;
  UnitId id;
  Point offset;
};

/// Those within `radius` of the aim whom the splash admits and the shot has not hit yet, the nearest first.
std::vector<Bystander> bystanders(const World& world, const Shot& shot, float radius) {
  std::vector<UnitId> spared = shot.victims;
  std::ranges::sort(spared, {}, &UnitId::number);
  std::vector<Bystander> found;
  world.neighbours.for_each(shot.flight.aim, std::max(bounded(radius), 0.0F), kAllPlayers, [&](const Unit& unit) {
    const bool is_admitted =
        unit.id == shot.flight.target || shot.attack.splash_targets.admits(traits_of(
                                             world, unit, shot.blow.hit.source.unit, *shot.blow.hit.source.owner));
    if (is_admitted && !std::ranges::binary_search(spared, unit.id.number(), {}, &UnitId::number))
      found.push_back({distance(unit.position, shot.flight.aim), unit.id, unit.position - shot.flight.aim});
  });
  std::ranges::sort(found, {}, [](const Bystander& each) { return std::pair(each.distance, each.id.slot); });
  return found;
}

void splash(World& world, Shot& shot) {
  const Weapon& rings = *shot.attack.row;
  for (const Bystander& each :
       bystanders(world, shot, std::max({rings.full_area, rings.medium_area, rings.small_area}))) {
    if (const float share = bounded(splash_factor(rings, each.distance)); share > 0) hit(world, shot, each.id, share);
  }
}

void spill(World& world, Shot& shot) {
  const Attack& attack = shot.attack;
  if (attack.spill_distance == 0) return;
  const Point along = normalised(shot.flight.aim - shot.flight.position, {1, 0});
  float share = 1;
  for (const Bystander& each : bystanders(world, shot, attack.spill_distance + attack.spill_radius)) {
    const float behind = dot(each.offset, along);
    if (behind < 0 || behind > attack.spill_distance || std::abs(cross(along, each.offset)) > attack.spill_radius)
      continue;
    share *= 1 - attack.damage_loss;
    if (share > 0) hit(world, shot, each.id, share);
  }
}

/// Points the shot at its next victim. False if it has none.
bool rebound(const World& world, Shot& shot) {
  shot.blow.hit.damage.amount *= 1 - shot.attack.damage_loss;
  if (std::ssize(shot.victims) >= shot.attack.max_targets || shot.blow.hit.damage.amount <= 0) return false;
  const auto near = bystanders(world, shot, shot.attack.row->full_area);
  if (near.empty()) return false;
  shot.flight.position = shot.flight.aim;
  shot.flight.target = near.front().id;
  shot.flight.aim = shot.flight.aim + near.front().offset;
  return true;
}

bool Shot::land(World& world) {
  if (!is_lobbed()) {
    const Unit* target = world.find_alive(flight.target);
    if (target == nullptr || has_dodged(*target, flight)) return false;
    flight.aim = target->position;
    hit(world, *this, flight.target, 1);
  }
  if (is_lobbed() || type() == WeaponType::msplash) splash(world, *this);
  if (type() == WeaponType::mline || type() == WeaponType::aline) spill(world, *this);
  return type() == WeaponType::mbounce && rebound(world, *this);
}

}  // namespace

void deliver(World& world, Unit& attacker, Unit& target, std::size_t weapon, const Spell* arrow) {
  Blow blow = make_blow(world, attacker, target, weapon, arrow);
  const std::vector<Blow::Rider> riders = blow.riders;
  give_itself_away(world, attacker);
  if (!blow.misses) launch(world, attacker, target, weapon, std::move(blow));
  for (const auto& [spell, strike] : riders) strike->on_launch(spell);
}

void launch(World& world, const Unit& attacker, Unit& target, std::size_t weapon, Blow blow) {
  const Attack& attack = attacker.stats.attacks[weapon];
  if (!attack.is_ranged() || attack.row->weapon_type == WeaponType::instant) return land_blow(world, target, blow);
  // The game spends one draw on each launch.
  world.random.attacks.next();
  const UnitWeapons& weapons = attacker.type->rows->weapons;
  const Point ahead =
      attacker.can_move() ? attacker.facing : normalised(target.position - attacker.position, attacker.facing);
  const Point muzzle = attacker.position + turned(in_world({weapons.launch_y, -weapons.launch_x}), ahead);
  Shot shot{attack,
            std::move(blow),
            {muzzle, target.id, target.position, attack.missile_speed, attack.homing, world.now()},
            attacker.type->own_rows};
  shot.flight.homes &= !shot.is_lobbed();
  fly(world, std::move(shot));
}

}  // namespace lode::wc3
