// Weapons, and what has been done to an entity.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

/// An entity is taken to be this wide on each side of its position, in metres.
constexpr float kBodyRadius = 1;

bool fire_projectile(Execution& call) {
  const Row& row = call.parameters;
  const Entity self = self_of(call);
  const EntityId last = last_of(call.context.targets);
  const bool aims = row.flag("aim_at_target") && call.world.entity(last);
  const Shot shot{.shooter = call.context.self,
                  .initiator = call.context.initiator,
                  .target = aims || row.flag("use_homing_target") ? last : EntityId::none,
                  .ammo_type = row.id("ammotype"),
                  .origin = self.position,
                  .direction = unit_along(aims ? position_of(call, last) - self.position : self.aim),
                  .damage = call.combined("damage", "damage_regop"),
                  .range = call.combined("range", "range_regop"),
                  .spread = row.real("spread"),
                  .count = std::max(row.id("burstcount"), 1U),
                  .parameters = row};
  call.world.fire(shot);
  call.machine.say("{} fires {} of ammo {} along {}", call.world.name_of(shot.shooter), shot.count, shot.ammo_type,
                   to_string(shot.direction));
  return true;
}

bool switch_weapon(Execution& call) {
  const EntityId self = call.context.self;
  if (call.parameters.flag("restore_on_rollback") && call.frame.is_applying)
    call.frame.effect->held.push_back(
        {.what = Held::What::weapon, .amount = amount_of(call, self, Quantity::weapon_index)});
  call.world.set_quantity(self, Quantity::weapon_index, 0, call.parameters.number("target_weapon_slot"));
  return true;
}

bool target_single(Execution& call) {
  const Vector start = centre_of_search(call), aim = unit_along(self_of(call).aim);
  for (const EntityId id : call.machine.entities_within(start, call.parameters.real("range"))) {
    const Vector way = position_of(call, id) - start;
    if (id == call.context.self || dot(way, aim) <= 0 || length(way - aim * dot(way, aim)) > kBodyRadius) continue;
    if (call.parameters.flag("ignore_walls") || call.world.can_see(start, id)) add_target(call, id);
    break;
  }
  return true;
}

bool require_line_of_sight(Execution& call) {
  return std::ranges::all_of(call.context.targets,
                             [&](EntityId id) { return call.world.can_see(centre_of_search(call), id); });
}

bool require_damage_response(Execution& call) {
  return unless_negated(call, has_wanted_response(call, call.context.self));
}

bool require_damage_type(Execution& call) {
  return unless_negated(
      call, amount_of(call, call.context.self, Quantity::last_damage_type) == call.parameters.real("damagetype"));
}

bool load_damage(Execution& call) {
  const float damage = amount_of(call, call.context.self, Quantity::last_damage) * call.parameters.real("multiplier");
  call.context.register_value = combine(call.parameters.id("regop"), damage, call.context.register_value);
  return true;
}

bool has_happened(const Execution& call, Quantity time) {
  return call.world.quantity(call.context.self, time, 0) > static_cast<double>(call.context.init_time.count());
}

Behaviour require_since_init(Quantity time) {
  return [=](Execution& call) {
    return unless_negated(call, call.parameters.flag("inittime") && has_happened(call, time));
  };
}

bool require_not_respawned(Execution& call) {
  return unless_negated(call, !has_happened(call, Quantity::respawned_at));
}

}  // namespace

std::vector<BuiltinCommand> combat_commands() {
  return {
      {"FireProjectile", fire_projectile},
      {"LoadRegisterFromDamage", load_damage},
      {"RequireDamageResponse", require_damage_response},
      {"RequireDamageType", require_damage_type},
      {"RequireJumped", require_since_init(Quantity::jumped_at)},
      {"RequireLineOfSight", require_line_of_sight},
      {"RequireNotRespawned", require_not_respawned},
      {"RequireTookDamage", require_since_init(Quantity::damaged_at)},
      {"SwitchWeapon", switch_weapon},
      {"TargetSingle", target_single},
  };
}

}  // namespace lode::firefall
