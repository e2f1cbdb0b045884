// Commands that only test something.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

/// A test of self, which is false unless self is a character.
template <class Test>
Behaviour of_character(Test test) {
  return [test](Execution& call) { return unless_negated(call, is_character(call, call.context.self) && test(call)); };
}

bool self_is(const Execution& call, std::string_view state) { return call.world.has_state(call.context.self, state); }
float own(const Execution& call, Quantity quantity, std::uint32_t key = 0) {
  return amount_of(call, call.context.self, quantity, key);
}

Behaviour is_in_state(std::string_view state) {
  return of_character([=](Execution& call) { return self_is(call, state); });
}

Behaviour has_exactly(Quantity quantity, Name column) {
  return of_character([=](Execution& call) { return own(call, quantity) == call.parameters.real(column); });
}

Behaviour has_at_least(Quantity quantity, Name column) {
  return of_character([=](Execution& call) { return own(call, quantity) >= call.parameters.real(column); });
}

Behaviour has_any(Quantity quantity, Name key_column) {
  return of_character([=](Execution& call) { return own(call, quantity, call.parameters.id(key_column)) != 0; });
}

bool require_effect(Execution& call) {
  return unless_negated(
      call, std::ranges::all_of(targets_or_self(call), [&](EntityId id) { return has_wanted_effect(call, id); }));
}

bool require_character_state(Execution& call) {
  const EntityId subject = self_or_initiator(call);
  return is_character(call, subject) && in_flagged_state(call, subject, kCharacterStates);
}

bool in_move_state(Execution& call) { return in_flagged_state(call, call.context.self, kMoveStates); }
bool has_movement_flag(Execution& call) {
  return in_flagged_state(call, call.context.self, std::array<std::string_view, 2>{"crouch", "sprint"});
}

/// RequireMoving tests for the opposite of its name. The editor calls it "Not Moving".
bool is_still(Execution& call) { return call.parameters.flag("check_velocity") && self_is(call, "standing"); }

bool is_seated(Execution& call) {
  return self_of(call).vehicle != EntityId::none &&
         (self_is(call, "driver") ? call.parameters.flag("driver") : call.parameters.flag("passenger"));
}

bool needs_ammo(Execution& call) {
  return (call.parameters.flag("check_primary") && own(call, Quantity::primary_ammo) == 0) ||
         (call.parameters.flag("check_secondary") && own(call, Quantity::secondary_ammo) == 0);
}

bool has_reloaded(Execution& call) {
  return call.parameters.flag("inittime") && call.world.quantity(call.context.self, Quantity::reloaded_at, 0) >
                                                 static_cast<double>(call.context.init_time.count());
}

bool has_energy(Execution& call) { return own(call, Quantity::energy) >= call.combined("amount", "amount_regop"); }
bool has_super_charge(Execution& call) {
  return own(call, Quantity::super_charge) >= call.combined("percent", "percent_regop");
}
bool has_item(Execution& call) {
  return own(call, Quantity::item, call.parameters.id("item_id")) >= std::max(call.parameters.real("quantity"), 1.0F);
}
bool has_resource(Execution& call) {
  return own(call, Quantity::resource, call.parameters.id("resource_sdb_id")) >= call.parameters.real("amount");
}

bool is_in_zone(Execution& call) {
  const float zone = call.parameters.real("specific_zone_id");
  return (zone != 0 && own(call, Quantity::zone) == zone) || in_flagged_state(call, call.context.self, kZoneStates);
}

bool require_side(Execution& call) {
  const Row& row = call.parameters;
  const Environment side = call.machine.options.side;
  const bool on_client = row.flag("client") || (row.flag("local") && self_is(call, "local_player")) ||
                         (row.flag("local_init") && call.world.has_state(call.context.initiator, "local_player"));
  return (side != Environment::client && row.flag("server")) || (side != Environment::server && on_client);
}

bool require_initiator(Execution& call) { return call.world.entity(call.context.initiator).has_value(); }

bool require_interaction_type(Execution& call) {
  return !call.context.targets.empty() &&
         amount_of(call, call.context.targets.back(), Quantity::interaction_type, 0) == call.parameters.real("type");
}

bool require_range(Execution& call) {
  const auto is_near = [&](EntityId id) {
    return length(position_of(call, id) - self_of(call).position) <= call.parameters.real("range");
  };
  return unless_negated(call, !call.context.targets.empty() && std::ranges::all_of(call.context.targets, is_near));
}

/// Compares `stat1` with `stat2`, or where that is 0 with `value`.
bool require_stat(Execution& call) {
  const Row& test = call.parameters;
  const float stat = call.machine.stat(call.context.self, test.id("stat1"));
  const float other = test.flag("stat2") ? call.machine.stat(call.context.self, test.id("stat2"))
                                         : call.combined("value", "value_regop");
  return (test.flag("lessthan") && stat < other) || (test.flag("greaterthan") && stat > other) ||
         (test.flag("equalto") && stat == other);
}

}  // namespace

std::vector<BuiltinCommand> requirement_commands() {
  using enum Basis;
  return {
      {"InteractionType", require_interaction_type},
      {"RequireAimMode", is_in_state("aim_mode")},
      {"RequireArmy", is_in_state("in_army"), guessed, Needs::nothing},
      {"RequireCState", require_character_state},
      {"RequireEliteLevel", has_at_least(Quantity::elite_level, "level")},
      {"RequireEnergy", of_character(has_energy)},
      {"RequireEquippedItem", has_any(Quantity::equipped, "item_id")},
      {"RequireFriends", has_at_least(Quantity::friends, "friends")},
      {"RequireHasCertificate", has_any(Quantity::certificate, "certificate_id")},
      {"RequireHasEffect", require_effect, documented},
      {"RequireHasEffectTag", require_effect},
      {"RequireHasItem", of_character(has_item)},
      {"RequireInCombat", is_in_state("in_combat")},
      {"RequireInitiatorExists", require_initiator, guessed, Needs::nothing},
      {"RequireInRange", require_range},
      {"RequireInVehicle", of_character(is_seated)},
      {"RequireIsNPC", is_in_state("npc")},
      {"RequireItemAttribute", has_any(Quantity::attribute, "attribute_id")},
      {"RequireLevel", has_at_least(Quantity::level, "level")},
      {"RequirementServer", require_side},
      {"RequireMovementFlags", of_character(has_movement_flag)},
      {"RequireMovestate", of_character(in_move_state)},
      {"RequireMoving", of_character(is_still)},
      {"RequireNeedsAmmo", of_character(needs_ammo)},
      {"RequirePermission", has_any(Quantity::permission, "permission")},
      {"RequireReload", of_character(has_reloaded)},
      {"RequireResource", of_character(has_resource)},
      {"RequireSinAcquired", is_in_state("sin_acquired")},
      {"RequireSprintModifier", is_in_state("sprint")},
      {"RequireSquadLeader", is_in_state("squad_leader")},
      {"RequireSuperCharge", of_character(has_super_charge)},
      {"RequireWeaponArmed", has_exactly(Quantity::weapon_index, "weapon_index")},
      {"RequireWeaponTemplate", has_exactly(Quantity::weapon_template, "weapon_template_id")},
      {"RequireZoneType", of_character(is_in_zone)},
      {"StatRequirement", require_stat},
  };
}

}  // namespace lode::firefall
