// Applying and removing status effects, how long they last, and the changes that they hold.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

constexpr auto kCombatFlags = std::to_array<std::string_view>(
    {"immune_death", "immune_falldamage", "immune_physics", "knock_down", "move_through_objects", "remove_hitboxes",
     "restrict_abilities", "restrict_interaction", "restrict_melee", "restrict_movement", "restrict_sprint",
     "restrict_stumble", "restrict_weapon", "reversed_controls"});

bool hold(Execution& call, Held change) {
  if (!call.frame.is_applying) {
    call.note("nothing holds this outside an apply chain");
    return false;
  }
  call.frame.effect->held.push_back(std::move(change));
  return true;
}

void hold_flag(Execution& call, std::string_view flag, bool is_set = true) {
  if (hold(call, {.what = Held::What::flag, .amount = is_set ? 1.0F : 0.0F, .flag = std::string(flag)}))
    call.machine.say("{} {} {}", call.world.name_of(call.context.self), is_set ? "has" : "lacks", flag);
}

/// A new effect's context has only the initiator, the ability and whatever the command passes on.
Context context_of_effect(const Execution& call, EntityId carrier) {
  const Row& pass = call.parameters;
  const Context& from = call.context;
  const std::vector<EntityId>& targets = pass.flag("use_former") ? from.former_targets : from.targets;
  Context context = call.machine.context_for(carrier, from.ability);
  context.initiator = pass.flag("override_initiator") ? from.self : from.initiator;
  if (pass.flag("override_initiator_with_target") && !targets.empty()) context.initiator = targets.back();
  if (pass.flag("pass_targets")) context.targets = targets;
  if (pass.flag("pass_register")) context.register_value = from.register_value;
  if (pass.flag("pass_bonus")) context.bonus = from.bonus;
  if (pass.flag("inherit_init_pos")) context.init_position = from.init_position;
  return context;
}

std::vector<EntityId> recipients(Execution& call, Name self_flag) {
  if (call.parameters.flag(self_flag)) return {call.context.self};
  if (call.context.targets.empty()) call.note("has no target");
  return call.context.targets;
}

bool impact_apply_effect(Execution& call) {
  const std::uint32_t effect = call.parameters.id("effect_id");
  for (const EntityId carrier : recipients(call, "apply_to_self")) {
    const auto applied = call.machine.apply_effect(effect, context_of_effect(call, carrier));
    if (applied && call.parameters.flag("remove_on_rollback") && call.frame.is_applying)
      hold(call, {.what = Held::What::effect, .effect = applied});
  }
  return true;
}

bool impact_toggle_effect(Execution& call) {
  const std::uint32_t effect = call.parameters.id("effect_id");
  for (const EntityId carrier : std::vector(call.context.targets)) {
    if (call.machine.find_effect(carrier, effect) != nullptr) {
      call.machine.remove_effect(effect, carrier);
    } else {
      call.run_chain("pre_apply_chain");
      if (call.frame.is_returning) break;
      call.machine.apply_effect(effect, context_of_effect(call, carrier));
    }
  }
  return true;
}

bool impact_remove_effect(Execution& call) {
  for (const EntityId carrier : recipients(call, "remove_from_self"))
    call.machine.remove_effect(call.parameters.id("effect_id"), carrier);
  return true;
}

bool staged_activation(Execution& call) {
  call.machine.apply_effect(call.parameters.id("self_effect_id"), call.context);
  return true;
}

bool time_duration(Execution& call) {
  const Time duration = to_time(call.combined("duration_ms", "duration_regop"));
  call.machine.say("{} of {} ms", elapsed(call).count(), duration.count());
  return unless_negated(call, elapsed(call) <= duration);
}

Behaviour lasts_in_state(std::string_view state) {
  return [=](Execution& call) { return unless_negated(call, call.world.has_state(call.context.self, state)); };
}

bool has_targets_duration(Execution& call) {
  return unless_negated(call, call.context.targets.size() >= call.parameters.id("min_count"));
}

/// Nobody changes frame within a run, so `notchanged` always holds.
bool battleframe_duration(Execution& call) {
  const float wanted = call.parameters.real("classtype");
  return unless_negated(call, wanted == 0 || amount_of(call, call.context.self, Quantity::battleframe) == wanted);
}

bool stat_modifier(Execution& call) {
  const EntityId self = call.context.self;
  const std::uint32_t stat = call.parameters.id("stat");
  const std::uint32_t op = call.parameters.id("op");
  if (op != 1 && op != 2) {
    call.machine.say("op {} is not understood, so stat {} is left alone", op, stat);
    return true;
  }
  const float value = call.combined("value", "value_regop");
  if (hold(call,
           {op == 1 ? Held::What::added_stat : Held::What::multiplied_stat, stat, op == 1 ? value : value / 100}) &&
      call.machine.is_traced()) {
    call.machine.say("stat {} of {} {} {}{} = {}", stat, call.world.name_of(self), op == 1 ? '+' : '*',
                     format_real(value), op == 1 ? "" : "%", format_real(call.machine.stat(self, stat)));
  }
  return true;
}

bool combat_flags(Execution& call) {
  for (const std::string_view flag : kCombatFlags) {
    if (call.parameters.flag(Name(flag))) hold_flag(call, flag);
  }
  return true;
}

/// The community's parameters have a column for each permission that is granted or taken.
bool modify_permission(Execution& call) {
  for (const Field& field : call.parameters.table()->fields()) {
    if (field.name != Name("id") && std::holds_alternative<std::int64_t>(call.parameters.value(field.name)))
      hold_flag(call, call.machine.catalog.database().name_of(field.name), call.parameters.flag(field.name));
  }
  return true;
}

Behaviour holds_flag(std::string_view flag) {
  return [=](Execution& call) {
    hold_flag(call, flag);
    return true;
  };
}

}  // namespace

std::vector<BuiltinCommand> effect_commands() {
  using enum Basis;
  return {
      {"AirborneDuration", lasts_in_state("airborne"), documented},
      {"ApplyFreeze", holds_flag("frozen"), guessed, Needs::nothing},
      {"BattleFrameDuration", battleframe_duration},
      {"CombatFlags", combat_flags},
      {"ForcedMovementDuration", lasts_in_state("forced_movement")},
      {"HasTargetsDuration", has_targets_duration},
      {"ImpactApplyEffect", impact_apply_effect, documented},
      {"ImpactRemoveEffect", impact_remove_effect},
      {"ImpactToggleEffect", impact_toggle_effect},
      {"ModifyPermission", modify_permission},
      {"OrientationLock", holds_flag("orientation_locked"), guessed, Needs::nothing},
      {"ShootingDuration", lasts_in_state("shooting")},
      {"StagedActivation", staged_activation},
      {"StatModifier", stat_modifier},
      {"TimeDuration", time_duration, documented},
  };
}

}  // namespace lode::firefall
