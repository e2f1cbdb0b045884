// Commands that only test something.
#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

/// A test of self, which is false unless self is a character.
template <bool (*kTest)(Execution&)>
bool of_character(Execution& call) {
  return unless_negated(call, is_character(call, call.context.self) && kTest(call));
}

bool self_is(const Execution& call, std::string_view state) { return call.world.has_state(call.context.self, state); }
float own(const Execution& call, Quantity quantity, std::uint32_t key = 0) {
  return amount_of(call, call.context.self, quantity, key);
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
bool is_sprinting(Execution& call) { return self_is(call, "sprint"); }
bool is_npc(Execution& call) { return self_is(call, "npc"); }
bool is_in_combat(Execution& call) { return self_is(call, "in_combat"); }
bool is_in_army(Execution& call) { return self_is(call, "in_army"); }
bool is_aiming(Execution& call) { return self_is(call, "aim_mode"); }
bool leads_squad(Execution& call) { return self_is(call, "squad_leader"); }
bool is_sin_acquired(Execution& call) { return self_is(call, "sin_acquired"); }

/// Despite its name: the editor calls it "Not Moving".
bool is_still(Execution& call) { return call.parameters.flag("check_velocity") && self_is(call, "standing"); }

bool is_seated(Execution& call) {
  return self_of(call).vehicle != EntityId::none &&
         (self_is(call, "driver") ? call.parameters.flag("driver") : call.parameters.flag("passenger"));
}

bool has_weapon_armed(Execution& call) {
  return own(call, Quantity::weapon_index) == call.parameters.real("weapon_index");
}

bool has_weapon_template(Execution& call) {
  return own(call, Quantity::weapon_template) == call.parameters.real("weapon_template_id");
}

bool needs_ammo(Execution& call) {
  return (call.parameters.flag("check_primary") && own(call, Quantity::primary_ammo) == 0) ||
         (call.parameters.flag("check_secondary") && own(call, Quantity::secondary_ammo) == 0);
}

bool has_reloaded(Execution& call) {
  return call.parameters.flag("inittime") && call.world.quantity(call.context.self, Quantity::reloaded_at, 0) >
                                                 static_cast<double>(call.context.init_time.count());
}
bool has_permission(Execution& call) { return own(call, Quantity::permission, call.parameters.id("permission")) != 0; }
bool has_friends(Execution& call) { return own(call, Quantity::friends) >= call.parameters.real("friends"); }
bool has_level(Execution& call) { return own(call, Quantity::level) >= call.parameters.real("level"); }
bool has_elite_level(Execution& call) { return own(call, Quantity::elite_level) >= call.parameters.real("level"); }
bool has_energy(Execution& call) { return own(call, Quantity::energy) >= call.combined("amount", "amount_regop"); }
bool has_super_charge(Execution& call) {
  return own(call, Quantity::super_charge) >= call.combined("percent", "percent_regop");
}
bool has_attribute(Execution& call) { return own(call, Quantity::attribute, call.parameters.id("attribute_id")) != 0; }
bool has_certificate(Execution& call) {
  return own(call, Quantity::certificate, call.parameters.id("certificate_id")) != 0;
}
bool has_equipped(Execution& call) { return own(call, Quantity::equipped, call.parameters.id("item_id")) != 0; }
bool has_item(Execution& call) {
  return own(call, Quantity::item, call.parameters.id("item_id")) >= std::max(call.parameters.real("quantity"), 1.0F);
}
bool has_resource(Execution& call) {
  return own(call, Quantity::resource, call.parameters.id("resource_sdb_id")) >= call.parameters.real("amount");
}

bool is_in_zone(Execution& call) {
  const float zone = call.parameters.real("specific_zone_id");
  return (zone != 0 && own(call, Quantity::zone) == zone) ||
         in_flagged_state(call, call.context.self,
                          std::array<std::string_view, 4>{"open_world", "adventure", "holmgang", "other"});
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

std::span<const BuiltinCommand> requirement_commands() {
  using enum Basis;
  static constexpr auto kCommands = std::to_array<BuiltinCommand>({
      {"InteractionType", require_interaction_type},
      {"RequireAimMode", of_character<is_aiming>},
      {"RequireArmy", of_character<is_in_army>, guessed, Needs::nothing},
      {"RequireCState", require_character_state},
      {"RequireEliteLevel", of_character<has_elite_level>},
      {"RequireEnergy", of_character<has_energy>},
      {"RequireEquippedItem", of_character<has_equipped>},
      {"RequireFriends", of_character<has_friends>},
      {"RequireHasCertificate", of_character<has_certificate>},
      {"RequireHasEffect", require_effect, documented},
      {"RequireHasEffectTag", require_effect},
      {"RequireHasItem", of_character<has_item>},
      {"RequireInCombat", of_character<is_in_combat>},
      {"RequireInitiatorExists", require_initiator, guessed, Needs::nothing},
      {"RequireInRange", require_range},
      {"RequireInVehicle", of_character<is_seated>},
      {"RequireIsNPC", of_character<is_npc>},
      {"RequireItemAttribute", of_character<has_attribute>},
      {"RequireLevel", of_character<has_level>},
      {"RequirementServer", require_side},
      {"RequireMovementFlags", of_character<has_movement_flag>},
      {"RequireMovestate", of_character<in_move_state>},
      {"RequireMoving", of_character<is_still>},
      {"RequireNeedsAmmo", of_character<needs_ammo>},
      {"RequirePermission", of_character<has_permission>},
      {"RequireReload", of_character<has_reloaded>},
      {"RequireResource", of_character<has_resource>},
      {"RequireSinAcquired", of_character<is_sin_acquired>},
      {"RequireSprintModifier", of_character<is_sprinting>},
      {"RequireSquadLeader", of_character<leads_squad>},
      {"RequireSuperCharge", of_character<has_super_charge>},
      {"RequireWeaponArmed", of_character<has_weapon_armed>},
      {"RequireWeaponTemplate", of_character<has_weapon_template>},
      {"RequireZoneType", of_character<is_in_zone>},
      {"StatRequirement", require_stat},
  });
  return kCommands;
}

}  // namespace lode::firefall
