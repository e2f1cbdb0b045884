#include "lode/firefall/runtime.hpp"

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {

float combine(std::uint32_t regop, float parameter, float register_value) {
  if (std::isnan(register_value)) return parameter;
  switch (regop) {
    case 1:
    case 6:
      return parameter + register_value;
    case 2:
    case 7:
      return parameter * register_value;
    case 3:
      return std::pow(parameter, register_value);
    case 4:
      return parameter - register_value;
    case 5:
      return parameter / register_value;
    case 8:
      return std::min(parameter, register_value);
    case 9:
      return std::max(parameter, register_value);
    default:
      return parameter;
  }
}

Runtime::Runtime(const Database& database, World& world, const RuntimeOptions& options)
    : machine_(std::make_unique<Machine>(database, world, options)) {}
Runtime::Runtime(Runtime&&) noexcept = default;
Runtime& Runtime::operator=(Runtime&&) noexcept = default;
Runtime::~Runtime() = default;

void Runtime::register_command(std::string_view type, CommandHandler handler) {
  machine_->register_command(type, std::move(handler));
}

Activation Runtime::activate(std::uint32_t ability, EntityId user, std::vector<EntityId> targets) {
  machine_->begin();
  Activation result{false, machine_->context_for(user, ability)};
  result.context.targets = std::move(targets);
  result.success = machine_->run_ability(ability, result.context);
  return result;
}

Activation Runtime::run_chain(std::uint32_t chain, EntityId user, std::vector<EntityId> targets) {
  Context context = machine_->context_for(user, 0);
  context.targets = std::move(targets);
  return run_chain(chain, std::move(context));
}

Activation Runtime::run_chain(std::uint32_t chain, Context context) {
  machine_->begin();
  Activation result{false, std::move(context)};
  Frame frame{result.context};
  result.success = machine_->run_chain(chain, frame, [&] { return fmt::format("chain {}", chain); });
  return result;
}

bool Runtime::report_proximity(EntityId owner, std::uint32_t command, std::vector<EntityId> players) {
  machine_->begin();
  return machine_->report_proximity(owner, command, std::move(players));
}

void Runtime::apply_effect(std::uint32_t effect, EntityId carrier, EntityId initiator) {
  machine_->begin();
  Context context = machine_->context_for(carrier, 0);
  context.initiator = initiator;
  machine_->apply_effect(effect, std::move(context));
}

void Runtime::remove_effect(std::uint32_t effect, EntityId carrier) {
  machine_->begin();
  machine_->remove_effect(effect, carrier);
}

void Runtime::advance_to(Time time) {
  machine_->begin();
  machine_->advance_to(time);
}

void Runtime::forget(EntityId id) { machine_->forget(id); }
Time Runtime::now() const { return machine_->now(); }
std::uint64_t Runtime::commands_run() const { return machine_->commands_run(); }

std::map<std::uint32_t, std::uint32_t> Runtime::effects_on(EntityId id) const {
  std::map<std::uint32_t, std::uint32_t> stacks;
  for (const auto& effect : machine_->effects_on(id)) stacks[effect->id] = effect->stacks;
  return stacks;
}

std::vector<Cooldown> Runtime::cooldowns(EntityId id) const {
  const EntityState* state = machine_->find_state(id);
  if (state == nullptr) return {};
  return collect(state->cooldowns,
                 [&](const auto& entry) { return Cooldown{entry.first.scope, entry.first.id, entry.second - now()}; });
}

void Runtime::restore_cooldowns(EntityId id, const std::vector<Cooldown>& cooldowns) {
  constexpr Time kLongest = std::chrono::years(100);
  auto& own = machine_->state_of(id).cooldowns;
  own.clear();
  for (const auto& [scope, key, left] : cooldowns)
    own[{scope, scope == CooldownScope::global ? 0 : key}] = now() + std::clamp(left, -kLongest, kLongest);
}

std::optional<float> Runtime::variable(EntityId id, std::uint32_t name, const std::string& member) const {
  const EntityState* state = machine_->find_state(id);
  if (state == nullptr || !state->variables.contains({name, member})) return std::nullopt;
  return state->variables.at({name, member});
}

void Runtime::set_variable(EntityId id, std::uint32_t name, float value, const std::string& member) {
  machine_->state_of(id).variables[{name, member}] = value;
}

float Runtime::stat(EntityId id, std::uint32_t stat) const { return machine_->stat(id, stat); }
bool Runtime::holds_flag(EntityId id, std::string_view flag) const { return machine_->holds_flag(id, flag); }

}  // namespace lode::firefall
