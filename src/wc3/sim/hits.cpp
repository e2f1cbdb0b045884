#include "wc3/sim/hits.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/destructables.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

enum class Next : std::uint8_t { go_on, land, drop };

Next apply_handicap(World& world, Unit& /*victim*/, Hit& hit) {
  if (hit.is_attack && hit.source.owner)
    hit.damage.amount = bounded(hit.damage.amount * world.players[*hit.source.owner].damage_handicap);
  return Next::go_on;
}

Next announce_damaging(World& world, Unit& victim, Hit& hit) {
  const float before = hit.damage.amount;
  world.events.publish(Damaging{victim.id, hit}, victim.owner);
  // A hit that an observer has brought to nothing is not reduced, and has no second event.
  return hit.damage.amount <= 0 && hit.damage.amount != before ? Next::land : Next::go_on;
}

Next apply_immunities(World& world, Unit& victim, Hit& hit) {
  const Nature nature = hit.nature();
  const bool is_magic =
      nature == Nature::magical || (nature == Nature::physical && hit.damage.attack_type == AttackType::magic);
  if (is_magic && victim.has(status::spell_immune)) return Next::drop;
  if (!victim.has(status::ethereal) || nature == Nature::universal) return Next::go_on;
  const float factor = world.constants().ethereal_damage_bonus[static_cast<std::size_t>(hit.damage.attack_type)];
  hit.damage.amount = bounded(hit.damage.amount * factor);
  return nature == Nature::physical || factor == 0 ? Next::drop : Next::go_on;
}

Next apply_guards(World& world, Unit& victim, Hit& hit) {
  if (hit.damage.kind == DamageKind::direct || hit.damage.amount <= 0) return Next::go_on;
  // Shields, which are buffs, come before skins, which are abilities.
  std::vector<std::pair<Spell, const Guard*>> guards;
  for (const Buff& buff : victim.buffs) {
    if (buff.rule != nullptr && buff.rule->guard) guards.emplace_back(buff.spell->at(victim), &buff.rule->guard);
  }
  for (const Ability& ability : victim.abilities) {
    if (ability.is_working && ability.rule->guard)
      guards.emplace_back(Spell(world, victim, ability), &ability.rule->guard);
  }
  for (const auto& [spell, guard] : guards) {
    if (victim.is_alive()) (*guard)(spell, victim, hit);
  }
  return Next::go_on;
}

float resistance_factor(const Bonuses& bonuses, const Hit& hit) {
  const AttackType type = hit.damage.attack_type;
  return bonuses.damage_taken * (type == AttackType::pierce ? bonuses.pierce_taken : 1) *
         (type == AttackType::spells || type == AttackType::magic ? bonuses.magic_taken : 1) *
         (type == AttackType::spells ? 1 - bonuses.spell_resistance : 1) * (hit.is_melee() ? bonuses.melee_taken : 1);
}

Next reduce(World& world, Unit& victim, Hit& hit) {
  if (hit.damage.kind != DamageKind::direct)
    hit.damage.amount = bounded(hit.damage.amount * resistance_factor(victim.stats.bonuses, hit));
  hit.damage.amount =
      bounded(damage_taken(world.constants(), hit.damage, victim.stats.defense_type, victim.stats.armor));
  return Next::go_on;
}

Next announce_damaged(World& world, Unit& victim, Hit& hit) {
  world.events.publish(Damaged{victim.id, hit}, victim.owner);
  return Next::go_on;
}

constexpr std::array kStages{apply_handicap, announce_damaging, apply_immunities, apply_guards,
                             reduce,         announce_damaged};

/// `amount` is that of the hit before anything reduced it.
void return_damage(World& world, const Unit& victim, const Hit& hit, float amount) {
  const Bonuses& bonuses = victim.stats.bonuses;
  const float returned = bonuses.returned_damage + amount * bonuses.returned_damage_share;
  Unit* attacker = returned > 0 && hit.is_melee() ? world.find_alive(hit.source.unit) : nullptr;
  if (attacker != nullptr) strike(world, *attacker, spell_hit(returned, Culprit::of(victim), DamageType::defensive));
}

void take_life(World& world, Unit& victim, const Hit& hit) {
  const float life = victim.life.at(world.now()) - bounded(hit.damage.amount);
  if (life <= kDeathLife) return kill(world, victim, hit.source);
  set_life(world, victim, life);
  if (hit.damage.amount > 0) end_buffs_that_end(world, victim, Ending::by_damage);
  if (Unit* attacker = world.find_alive(hit.source.unit); attacker != nullptr && victim.is_alive())
    answer_attack(world, victim, *attacker);
}

}  // namespace

void Hit::set_damage_type(DamageType type) {
  damage_type = type;
  if (type != DamageType::normal) damage.kind = DamageKind::trigger_magic;
  if (type == DamageType::normal && damage.kind == DamageKind::trigger_magic) damage.kind = DamageKind::trigger;
}

Nature Hit::nature() const {
  // Returned damage gets through to the immune, as `MagicImmunesResistThorns` has it.
  if (damage.kind == DamageKind::direct || damage_type == DamageType::defensive) return Nature::universal;
  const bool is_magic_weapon = damage.kind == DamageKind::attack && damage.attack_type == AttackType::magic;
  return is_magic_weapon ? Nature::magical : nature_of(damage_type);
}

Hit spell_hit(float amount, const Culprit& source, DamageType type) {
  return {{bounded(amount), AttackType::spells, DamageKind::trigger_magic}, source, type};
}

float strike(World& world, Unit& victim, Hit hit) {
  if (victim.has(status::invulnerable)) return 0;
  const float unreduced = hit.damage.amount;
  Next next = Next::go_on;
  for (const auto stage : kStages) {
    if (victim.is_alive() && next == Next::go_on) next = stage(world, victim, hit);
  }
  if (next == Next::drop || !victim.is_alive()) return 0;
  return_damage(world, victim, hit, unreduced);
  if (victim.is_alive()) take_life(world, victim, hit);
  return hit.damage.amount;
}

void strike(World& world, const OrderTarget& widget, const Hit& hit) {
  if (const auto* id = std::get_if<UnitId>(&widget); id != nullptr && world.find(*id) != nullptr)
    strike(world, *world.find(*id), hit);
  if (const auto* item = std::get_if<Item*>(&widget); item != nullptr && !(*item)->is_invulnerable)
    set_life(world, **item, (*item)->life - hit.damage.amount);
  if (const auto* prop = std::get_if<Destructable*>(&widget); prop != nullptr && !(*prop)->is_invulnerable)
    set_life(world, **prop, (*prop)->life - hit.damage.amount);
}

std::size_t strike_area(World& world, Point centre, float radius, const Hit& hit) {
  const std::vector<UnitId> victims = world.neighbours.within(in_world(centre), std::clamp(radius, 0.0F, kFarthest));
  for (const UnitId id : victims) {
    if (Unit* victim = world.find_alive(id); victim != nullptr && !victim->has(status::locust))
      strike(world, *victim, hit);
  }
  return victims.size();
}

}  // namespace lode::wc3
