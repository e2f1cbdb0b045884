// Commands that act on the world.
#include <limits>
#include <numbers>

#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

void tell_health(Execution& call, EntityId id, std::string_view verb, float amount) {
  if (!call.machine.is_traced() || !call.world.entity(id)) return;
  call.machine.say("{} {} {}, and has {}", call.world.name_of(id), verb, format_real(amount),
                   format_real(amount_of(call, id, Quantity::health)));
}

bool inflict_damage(Execution& call) {
  const Row& row = call.parameters;
  const std::vector<EntityId> targets = call.context.targets;
  const float amount = call.combined("damagepoints", "damagepoints_regop");
  const auto hit = [&](EntityId id, float points) {
    if (!(points > 0)) return;
    call.world.damage(call.context.initiator, id, points, row.id("damageType"));
    tell_health(call, id, "loses", points);
  };
  const Vector centre = row.flag("frominitiatorpos") ? call.context.init_position : position_of(call, last_of(targets));
  for (const EntityId id : targets) hit(id, amount);

  const float splash = call.combined("splashrange", "splashrange_regop");
  if (!(splash > 0) || (targets.empty() && !row.flag("frominitiatorpos"))) return true;
  const float full = row.real("pointblankrange");
  for (const EntityId id : call.machine.entities_within(centre, splash)) {
    if (id == call.context.self || std::ranges::find(targets, id) != targets.end()) continue;
    const float distance = length(position_of(call, id) - centre);
    hit(id, row.flag("falloff") && distance > full ? amount * (splash - distance) / (splash - full) : amount);
  }
  return true;
}

bool heal_damage(Execution& call) {
  const float amount = call.combined("healpoints", "healpoints_regop");
  if (!(amount > 0)) return true;
  for (const EntityId id : std::vector(call.context.targets)) {
    call.world.heal(call.context.initiator, id, amount);
    tell_health(call, id, "is healed by", amount);
  }
  return true;
}

/// Only the strength is documented. Like the public server, this pushes straight up.
bool force_push(Execution& call) {
  const float strength = call.combined("strength", "strength_regop");
  for (const EntityId id : targets_or_self(call)) {
    call.world.push(id, {0, 0, strength});
    call.machine.say("{} is pushed up at {}", call.world.name_of(id), format_real(strength));
  }
  return true;
}

bool bullrush(Execution& call) {
  const auto self = call.world.entity(call.context.self);
  if (!self || length(self->aim) == 0) return true;
  const float speed = call.combined("speed", "speed_regop");
  call.world.push(call.context.self, self->aim * (speed / length(self->aim)));
  call.machine.say("{} charges at {}", call.world.name_of(call.context.self), format_real(speed));
  return true;
}

/// The level direction that `id` aims in.
Vector heading_of(const Execution& call, EntityId id) {
  const Vector aim = call.world.entity(id).value_or(Entity{}).aim;
  return unit_along({aim.x, aim.y, 0});
}

Vector right_of(Vector heading) { return {heading.y, -heading.x, 0}; }

bool apply_impulse(Execution& call) {
  constexpr float kRadiansInADegree = std::numbers::pi_v<float> / 180;
  const float yaw = call.parameters.real("yawangle") * kRadiansInADegree;
  const float loft = call.parameters.real("loftangle") * kRadiansInADegree;
  const Vector ahead = heading_of(call, call.context.self);
  const Vector level = ahead * std::cos(yaw) + right_of(ahead) * std::sin(yaw);
  const Vector velocity =
      (level * std::cos(loft) + Vector{0, 0, std::sin(loft)}) * call.combined("speed", "speed_regop");
  call.world.push(call.context.self, velocity);
  call.machine.say("{} is pushed along {}", call.world.name_of(call.context.self), to_string(velocity));
  return true;
}

bool slide_self(Execution& call) {
  const Row& row = call.parameters;
  Vector offset{call.combined("offset_x", "offset_regop"), call.combined("offset_y", "offset_regop"),
                call.combined("offset_z", "offset_regop")};
  if (const Vector ahead = heading_of(call, call.context.self); row.flag("offset_aim"))
    offset = right_of(ahead) * offset.x + ahead * offset.y + Vector{0, 0, offset.z};
  call.world.slide(call.context.self, offset, to_time(call.combined("move_duration", "move_duration_regop")));
  call.machine.say("{} slides by {}", call.world.name_of(call.context.self), to_string(offset));
  return true;
}

bool spawn_at(Execution& call, EntityKind kind, Name type_column, Vector position) {
  const std::uint32_t type = call.parameters.id(type_column);
  const EntityId id = call.world.spawn({kind, type, position, call.context.self});
  if (id == EntityId::none) {
    call.note("the world spawns nothing");
    return true;
  }
  call.machine.say("spawned {} at {}", call.world.name_of(id), to_string(position));
  const Row deployable =
      kind == EntityKind::deployable ? call.machine.catalog.database().find("dbcharacter::Deployable", type) : Row();
  if (const std::uint32_t ability = deployable.id("spawn_abilityid"); ability != 0) {
    Context context = call.machine.context_for(id, ability);
    call.machine.run_ability(ability, context);
  }
  return true;
}

/// Spawns at the place that the player chose.
Behaviour call_down(EntityKind kind, Name type_column) {
  return [=](Execution& call) {
    const auto placement = call.world.take_placement(call.context.initiator);
    if (!placement) call.note("no placement was given");
    return placement && spawn_at(call, kind, type_column, *placement);
  };
}

Behaviour spawn_here(EntityKind kind, Name type_column) {
  return [=](Execution& call) { return spawn_at(call, kind, type_column, self_of(call).position); };
}

bool destroy_targets(Execution& call) {
  for (const EntityId id : std::vector(call.context.targets)) {
    call.machine.say("{} is destroyed", call.world.name_of(id));
    call.world.destroy(id);
    call.machine.forget(id);
  }
  return true;
}

/// The target runs its ability on whoever interacts with it.
template <Quantity kAbility>
bool interact(Execution& call) {
  if (call.context.targets.empty()) return false;
  const EntityId other = call.context.targets.back();
  if (const double id = call.world.quantity(other, kAbility, 0);
      id >= 1 && id <= std::numeric_limits<std::uint32_t>::max()) {
    const auto ability = static_cast<std::uint32_t>(id);
    Context context = call.machine.context_for(other, ability);
    context.targets = {call.context.self};
    call.machine.run_ability(ability, context);
  }
  return true;
}

bool notify_world(Execution& call) {
  call.world.notify(call.context.self, call.command.type->name, call.parameters);
  call.note("the world is told");
  return true;
}

bool register_proximity(Execution& call) {
  const float radius = call.combined("radius", "radius_regop");
  call.machine.watch(call.frame, call.command, radius);
  call.machine.say("{} watches for players within {}", call.world.name_of(call.context.self), format_real(radius));
  return true;
}

}  // namespace

std::vector<BuiltinCommand> world_commands() {
  using enum Basis;
  return {
      {"ApplyImpulse", apply_impulse},
      {"ApplySinCard", notify_world},
      {"AttemptToCalldownVehicle", call_down(EntityKind::vehicle, "vehicle_type")},
      {"AuthorizeTerminal", notify_world},
      {"AwardRedBeans", notify_world},
      {"BeginInteraction", interact<Quantity::started_ability>, guessed, Needs::nothing},
      {"CalldownVehicle", spawn_here(EntityKind::vehicle, "vehicle_id")},
      {"CarryableObjectSpawn", spawn_here(EntityKind::carryable, "carryable_type_id"), guessed, Needs::row_or_fails},
      {"DeployableCalldown", call_down(EntityKind::deployable, "deployable_type")},
      {"DeployableSpawn", spawn_here(EntityKind::deployable, "deployable_type_id"), guessed, Needs::row_or_fails},
      {"DestroyAbilityObject", destroy_targets, guessed, Needs::nothing},
      {"EncounterSignal", notify_world, guessed, Needs::nothing},
      {"EndInteraction", interact<Quantity::completed_ability>, guessed, Needs::nothing},
      {"Bullrush", bullrush},
      {"ForcePush", force_push, documented},
      {"HealDamage", heal_damage, reverse_engineered},
      {"InflictDamage", inflict_damage},
      {"MovementSlide", slide_self},
      {"NPCSpawn", spawn_here(EntityKind::character, "monster_id")},
      {"RegisterClientProximity", register_proximity, documented},
      {"RequestBattleFrameList", notify_world, guessed, Needs::nothing},
      {"ResourceNodeBeaconCalldown", call_down(EntityKind::thumper, "resource_node_beacon_id")},
      {"SetGliderParametersDef", notify_world},
      {"VehicleCalldown", call_down(EntityKind::vehicle, "vehicle_type")},
  };
}

}  // namespace lode::firefall
