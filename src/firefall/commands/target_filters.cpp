// Commands that keep only some of the targets.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

template <class Test>
bool keep_those(Execution& call, Test test) {
  std::erase_if(call.context.targets, [&](EntityId id) { return !unless_negated(call, test(id)); });
  return !call.context.targets.empty() || !call.parameters.flag("fail_no_targets");
}

/// Self, the initiator and the owner stay only if they are included.
template <class Test>
bool keep_others(Execution& call, Test test) {
  const EntityId owner = self_of(call).owner;
  return keep_those(call, [&](EntityId id) {
    if (id == call.context.self) return call.parameters.flag("include_self");
    if (id == call.context.initiator) return call.parameters.flag("include_initiator");
    if (id == owner) return call.parameters.flag("include_owner");
    return test(id);
  });
}

template <Stance kWanted>
bool keep_stance(Execution& call) {
  return keep_others(call, [&](EntityId id) { return call.world.stance(id, call.context.self) == kWanted; });
}

/// The types are as two forks of PIN read them from the abilities that heal and harm.
bool keep_by_hostility(Execution& call) {
  const Row& row = call.parameters;
  const std::uint32_t type = row.id("filter_type");
  return keep_others(call, [&](EntityId id) {
    const Stance stance =
        call.world.stance(id, row.flag("compare_from_initiator") ? call.context.initiator : call.context.self);
    const bool matches = type == 0   ? stance == Stance::friendly
                         : type == 1 ? stance == Stance::hostile
                                     : stance != Stance::friendly;
    return type > 2 || matches != row.flag("exclude_mode");
  });
}

bool keep_by_response(Execution& call) {
  return keep_those(call, [&](EntityId id) { return has_wanted_response(call, id); });
}

bool keep_by_tag(Execution& call) {
  return keep_those(call, [&](EntityId id) { return has_wanted_effect(call, id); });
}

/// Without `filter_list` it tests the targets, and leaves the list as it is.
bool keep_by_effect(Execution& call) {
  if (call.parameters.flag("filter_list")) return keep_by_tag(call);
  return std::ranges::any_of(call.context.targets,
                             [&](EntityId id) { return unless_negated(call, has_wanted_effect(call, id)); });
}

bool keep_by_health(Execution& call) {
  const float least = call.combined("health_pct", "health_regop");
  return keep_those(call, [&](EntityId id) {
    return 100 * amount_of(call, id, Quantity::health) >= least * amount_of(call, id, Quantity::max_health);
  });
}

bool keep_by_object_type(Execution& call) {
  constexpr auto kColumns = std::to_array<std::pair<Name, EntityKind>>({{Name("character"), EntityKind::character},
                                                                        {Name("vehicle"), EntityKind::vehicle},
                                                                        {Name("deployable"), EntityKind::deployable},
                                                                        {Name("projectile"), EntityKind::projectile},
                                                                        {Name("tinyobject"), EntityKind::tiny_object}});
  return keep_those(call, [&](EntityId id) {
    return std::ranges::any_of(kColumns, [&](const auto& column) {
      return call.parameters.flag(column.first) && is_a(call, id, column.second);
    });
  });
}

/// Keeps the characters that are in any of the `states` that the command flags.
Behaviour keep_by_flagged_state(std::span<const std::string_view> states) {
  return [=](Execution& call) {
    return keep_those(call, [&](EntityId id) { return is_character(call, id) && in_flagged_state(call, id, states); });
  };
}

bool keep_by_range(Execution& call) {
  const float range = call.combined("range", "range_regop");
  return keep_those(call, [&](EntityId id) {
    return is_character(call, id) && length(position_of(call, id) - self_of(call).position) <= range;
  });
}

Behaviour keep_in_state(std::string_view state) {
  return
      [=](Execution& call) { return keep_those(call, [&](EntityId id) { return call.world.has_state(id, state); }); };
}

bool keep_by_battleframe(Execution& call) {
  return keep_those(call, [&](EntityId id) {
    return is_character(call, id) && amount_of(call, id, Quantity::battleframe) == call.parameters.real("classtype");
  });
}

}  // namespace

std::vector<BuiltinCommand> target_filter_commands() {
  using enum Basis;
  return {
      {"TargetByCharacterState", keep_by_flagged_state(kCharacterStates)},
      {"TargetByDamageResponse", keep_by_response},
      {"TargetByEffect", keep_by_effect, reverse_engineered},
      {"TargetByEffectTag", keep_by_tag},
      {"TargetByHealth", keep_by_health, reverse_engineered},
      {"TargetByHostility", keep_by_hostility},
      {"TargetByObjectType", keep_by_object_type},
      {"TargetClassType", keep_by_battleframe},
      {"TargetFilterByRange", keep_by_range},
      {"TargetFilterBySinAcquired", keep_in_state("sin_acquired")},
      {"TargetFilterMovestate", keep_by_flagged_state(kMoveStates)},
      {"TargetFriendlies", keep_stance<Stance::friendly>},
      {"TargetHostiles", keep_stance<Stance::hostile>},
      {"TargetInteractives", keep_in_state("interactive")},
  };
}

}  // namespace lode::firefall
