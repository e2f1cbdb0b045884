// Status effects: applying and removing them, and the changes that they hold.
#include <algorithm>
#include <ranges>

#include "core/numbers.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {

const EntityState* Machine::find_state(EntityId id) const {
  const auto found = entities_.find(id);
  return found != entities_.end() ? &found->second : nullptr;
}

std::span<const std::shared_ptr<EffectInstance>> Machine::effects_on(EntityId id) const {
  const EntityState* state = find_state(id);
  if (state == nullptr) return {};
  return state->effects;
}

void Machine::announce(const EffectInstance& effect, EffectChange::Kind kind) {
  world.effect_changed({kind, effect.context.self, effect.context.initiator, effect.id,
                        effect.is_removed ? 0 : effect.stacks, effect.slot, now_});
}

EffectInstance* Machine::find_effect(EntityId carrier, std::uint32_t effect) const {
  const auto effects = effects_on(carrier);
  const auto found = std::ranges::find(effects, effect, &EffectInstance::id);
  return found == effects.end() ? nullptr : found->get();
}

bool Machine::run_effect_chain(const std::shared_ptr<EffectInstance>& effect, Name column) {
  Frame frame{effect->context, effect, column == Name("apply_chain")};
  return run_chain(effect->row.id(column), frame, [&] {
    return fmt::format("{} of effect {} on {}", catalog.database().name_of(column), effect->id,
                       world.name_of(effect->context.self));
  });
}

std::shared_ptr<EffectInstance> Machine::apply_effect(std::uint32_t effect, Context context) {
  const auto refuse = [&](std::string_view why) {
    say("{} does not get effect {}: {}", world.name_of(context.self), effect, why);
    return nullptr;
  };
  if (effect == 0) return refuse("0 is no effect");
  const Row row = require({Kind::effect, effect});
  const EntityId carrier = context.self;
  if (!world.entity(carrier)) return refuse("it is gone");
  auto& effects = state_of(carrier).effects;
  std::shared_ptr<EffectInstance> instance;
  if (const auto found = std::ranges::find(effects, effect, &EffectInstance::id); found != effects.end()) {
    instance = *found;
    if (instance->stacks >= row.id("max_stack_count")) return refuse("it has the most stacks already");
    ++instance->stacks;
    say("{} has {} stacks of effect {}", world.name_of(carrier), instance->stacks, effect);
  } else if (effects.size() == kEffectSlots) {
    return refuse("it has no free slot");
  } else {
    context.init_time = now_;
    std::uint32_t slot = 0;
    while (std::ranges::count(effects, slot, &EffectInstance::slot) > 0) ++slot;
    instance = effects.emplace_back(
        std::make_shared<EffectInstance>(EffectInstance{effect, row, std::move(context), ++applications_, slot}));
    say("{} gains effect {}", world.name_of(carrier), effect);
    schedule_check(instance);
  }
  announce(*instance, instance->stacks == 1 ? EffectChange::Kind::applied : EffectChange::Kind::stacked);
  if (!instance->is_removed) run_effect_chain(instance, "apply_chain");
  return instance;
}

void Machine::remove_effect(std::uint32_t effect, EntityId carrier) {
  if (find_effect(carrier, effect) == nullptr) return;
  auto& effects = state_of(carrier).effects;
  const auto found = std::ranges::find(effects, effect, &EffectInstance::id);
  const std::shared_ptr<EffectInstance> instance = std::move(*found);
  effects.erase(found);
  instance->is_removed = true;
  say("{} loses effect {}", world.name_of(carrier), effect);

  // Its stats and flags are already gone. The effects that it holds end here, before its remove chain runs.
  struct Deeper {
    std::size_t& depth;
    ~Deeper() { --depth; }
  } const deeper{++removal_depth_};
  if (removal_depth_ > kMaxChainDepth)
    fault(fmt::format("effect {} is removed by a run of over {} others", effect, kMaxChainDepth));
  announce(*instance, EffectChange::Kind::removed);
  const std::vector<Held> held = std::move(instance->held);
  for (const Held& change : held | std::views::reverse) {
    if (change.what == Held::What::weapon) world.set_quantity(carrier, Quantity::weapon_index, 0, change.amount);
    if (const auto applied = change.effect.lock(); applied && !applied->is_removed)
      remove_effect(applied->id, applied->context.self);
  }
  run_effect_chain(instance, "remove_chain");
}

float Machine::stat(EntityId id, std::uint32_t stat) const {
  float sum = to_float(world.quantity(id, Quantity::stat, stat));
  float factor = 1;
  for (const auto& effect : effects_on(id)) {
    for (const Held& change : effect->held) {
      if (change.id == stat && change.what == Held::What::added_stat) sum += change.amount;
      if (change.id == stat && change.what == Held::What::multiplied_stat) factor *= change.amount;
    }
  }
  return sum * factor;
}

bool Machine::holds_flag(EntityId id, std::string_view flag) const {
  bool latest = false;
  for (const auto& effect : effects_on(id)) {
    for (const Held& change : effect->held) {
      if (change.what == Held::What::flag && change.flag == flag) latest = change.amount != 0;
    }
  }
  return latest;
}

void Machine::forget(EntityId id) {
  for (const auto& effect : effects_on(id)) effect->is_removed = true;
  entities_.erase(id);
}

}  // namespace lode::firefall
