// What several families of commands share.
#pragma once

#include <algorithm>
#include <array>

#include "core/numbers.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/runtime/geometry.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {

inline constexpr std::size_t kMaxStackDepth = 100;  ///< Of the register's stack and the targets', as in the client.
inline constexpr std::size_t kMaxTargets = 1000;

// Each of these is both a column and a state.
inline constexpr auto kCharacterStates = std::to_array<std::string_view>(
    {"spawning", "living", "incapacitated", "traumatized", "dead", "ghost", "respawning"});
inline constexpr auto kMoveStates = std::to_array<std::string_view>(
    {"standing", "walking", "running", "falling", "sliding", "jetpack", "jetpack_sprint", "gliding", "thruster",
     "stall", "knockdown_onground", "knockdown_falling"});
inline constexpr auto kZoneStates = std::to_array<std::string_view>({"open_world", "adventure", "holmgang", "other"});

inline float amount_of(const Execution& call, EntityId id, Quantity quantity, std::uint32_t key = 0) {
  return to_float(call.world.quantity(id, quantity, key));
}

inline bool succeed(Execution& /*call*/) { return true; }
inline bool unless_negated(const Execution& call, bool holds) { return holds != call.parameters.flag("negate"); }

inline bool is_a(const Execution& call, EntityId id, EntityKind kind) {
  const auto entity = call.world.entity(id);
  return entity && entity->kind == kind;
}
inline bool is_character(const Execution& call, EntityId id) { return is_a(call, id, EntityKind::character); }
inline Entity self_of(const Execution& call) { return call.world.entity(call.context.self).value_or(Entity{}); }
inline Vector position_of(const Execution& call, EntityId id) {
  return call.world.entity(id).value_or(Entity{}).position;
}
inline EntityId last_of(const std::vector<EntityId>& targets) {
  return targets.empty() ? EntityId::none : targets.back();
}
inline EntityId self_or_initiator(const Execution& call) {
  return call.parameters.flag("from_initiator") ? call.context.initiator : call.context.self;
}

/// A copy, since the chains that a command runs may change the list.
inline std::vector<EntityId> targets_or_self(const Execution& call) {
  return call.context.targets.empty() ? std::vector{call.context.self} : call.context.targets;
}

/// Whether `id` is in any of the `states` that the command flags.
inline bool in_flagged_state(const Execution& call, EntityId id, std::span<const std::string_view> states) {
  return std::ranges::any_of(states, [&](std::string_view state) {
    return call.parameters.flag(Name(state)) && call.world.has_state(id, state);
  });
}

/// Whether `id` has the command's `effect_id`, or else an effect with its `tag_id`, at its `stack_count`.
inline bool has_wanted_effect(const Execution& call, EntityId id) {
  const Row& wanted = call.parameters;
  return std::ranges::any_of(call.machine.effects_on(id), [&](const auto& effect) {
    return (effect->id == wanted.id("effect_id") ||
            (wanted.flag("tag_id") && call.machine.catalog.has_tag(effect->id, wanted.id("tag_id")))) &&
           effect->stacks >= wanted.number("stack_count") &&
           (!wanted.flag("same_initiator") || effect->context.initiator == call.context.initiator);
  });
}

/// Whether `id` responds to damage as the command asks.
inline bool has_wanted_response(const Execution& call, EntityId id) {
  const Row& wanted = call.parameters;
  return (!wanted.flag("damageresponse_id") ||
          call.world.quantity(id, Quantity::damage_response, 0) == wanted.number("damageresponse_id")) &&
         !(wanted.flag("not_invulnerable") && call.world.has_state(id, "invulnerable"));
}

inline Vector centre_of_search(const Execution& call) {
  return call.parameters.flag("use_init_pos") ? call.context.init_position : self_of(call).position;
}

inline void add_target(Execution& call, EntityId id) {
  std::vector<EntityId>& targets = call.context.targets;
  if (id != EntityId::none && std::ranges::find(targets, id) == targets.end()) targets.push_back(id);
}

/// A count from a float that may be anything.
inline std::size_t to_count(float value) { return value > 0 ? static_cast<std::size_t>(std::min(value, 1e6F)) : 0; }

inline Time elapsed(const Execution& call) { return call.machine.now() - call.context.init_time; }

}  // namespace lode::firefall
