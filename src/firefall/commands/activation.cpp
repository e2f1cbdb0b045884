// Cooldowns, and what an activation costs. A cooldown counts from the time at which its context began.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

std::string cooldown_name(CooldownKey key) {
  if (key.scope == CooldownScope::global) return "the global cooldown";
  return fmt::format("the cooldown of {} {}", key.scope == CooldownScope::local ? "ability" : "category", key.id);
}

bool time_cooldown(Execution& call) {
  const auto& cooldowns = call.machine.state_of(call.context.initiator).cooldowns;
  const auto is_ready = [&](Name check, CooldownKey key) {
    const auto ready = call.parameters.flag(check) ? cooldowns.find(key) : cooldowns.end();
    if (ready == cooldowns.end() || ready->second <= call.context.init_time) return true;
    call.machine.say("{} runs until {} ms", cooldown_name(key), ready->second.count());
    return false;
  };
  const std::uint32_t category = call.parameters.id("category");
  return is_ready("check_global", {CooldownScope::global}) &&
         is_ready("check_local", {CooldownScope::local, call.context.ability}) &&
         (category == 0 || is_ready("check_category", {CooldownScope::category, category}));
}

/// Returns when it ends. Unused time is banked, for up to all but one of the `charges`.
Time start_cooldown(Execution& call, CooldownKey key, Time length, std::int64_t charges) {
  auto& cooldowns = call.machine.state_of(call.context.initiator).cooldowns;
  const Time now = call.context.init_time;
  if (key.scope == CooldownScope::global) return cooldowns[key] = now + length;
  const Time earliest = now - std::max<std::int64_t>(charges - 1, 0) * length;
  const auto [ready, is_first] = cooldowns.try_emplace(key, earliest + length);
  if (!is_first) ready->second = std::max(ready->second, std::max(std::min(ready->second, now), earliest) + length);
  return ready->second;
}

bool start_cooldowns(Execution& call) {
  const auto start = [&](CooldownKey key, float length, float charges) {
    const Time ready = start_cooldown(call, key, to_time(length), static_cast<std::int64_t>(to_count(charges)));
    if (call.machine.is_traced()) call.machine.say("{} is ready at {} ms", cooldown_name(key), ready.count());
  };
  const Row& row = call.parameters;
  if (row.flag("global_cooldown")) start({CooldownScope::global}, row.real("global_cooldown"), 0);
  if (row.flag("local_cooldown")) {
    start({CooldownScope::local, call.context.ability}, call.combined("local_cooldown", "duration_regop"),
          call.combined("local_cooldown_precool_count", "precool_regop"));
  }
  if (row.flag("category_cooldown")) {
    start({CooldownScope::category, row.id("category")}, call.combined("category_cooldown", "duration_regop"),
          call.combined("category_cooldown_precool_count", "category_precool_regop"));
  }
  return true;
}

void spend(Execution& call, EntityId id, Quantity quantity, std::string_view name, float amount) {
  const float left = std::max(amount_of(call, id, quantity, 0) - amount, 0.0F);
  call.world.set_quantity(id, quantity, 0, left);
  call.machine.say("{} has {} {}", call.world.name_of(id), format_real(left), name);
}

bool consume_energy(Execution& call) {
  for (const EntityId id : call.parameters.flag("on_targets") ? call.context.targets : std::vector{call.context.self})
    spend(call, id, Quantity::energy, "energy", call.combined("amount", "amount_regop"));
  return true;
}

bool consume_super_charge(Execution& call) {
  const float charge = amount_of(call, call.context.self, Quantity::super_charge);
  spend(call, call.context.self, Quantity::super_charge, "super charge",
        charge * call.combined("percent", "percent_regop") / 100);
  return true;
}

}  // namespace

std::vector<BuiltinCommand> activation_commands() {
  using enum Basis;
  return {
      // It records the time and place of the activation, which every context here has from its start.
      {"ActiveInitiation", succeed, guessed, Needs::nothing},
      {"ConsumeEnergy", consume_energy},
      {"ConsumeSuperCharge", consume_super_charge},
      {"InflictCooldown", start_cooldowns, reverse_engineered},
      {"InstantActivation", start_cooldowns, reverse_engineered},
      {"TimeCooldown", time_cooldown, reverse_engineered},
  };
}

}  // namespace lode::firefall
