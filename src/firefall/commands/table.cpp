#include "firefall/commands/table.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "firefall/runtime/machine.hpp"

namespace lode::firefall {
namespace {

/// Columns that would change a command's result, through something that lode does not model.
constexpr auto kUnreadColumns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"ApplyImpulse", "alongvelocity"},
    {"Bullrush", "impact_effect"},
    {"ForcePush", "loft falloff impact_position"},
    {"HealDamage", "usedmgdealt weapondamage"},
    {"ImpactToggleEffect", "fail_on_remove"},
    {"InflictDamage", "usedmgdealt weapondamage use_weapon_radius"},
    {"MovementSlide",
     "offset_target along_velocity initiation_position rollback fixed_speed rand_offset_x rand_offset_y rand_offset_z"},
    {"RequireDamageResponse", "vulnerable_damagetype_id use_weapon_damage_type"},
    {"RequireJumped", "timeoffset"},
    {"RequireMoving", "check_aiming"},
    {"RequireResource", "behavior apply_to_army"},
    {"RequireSquadLeader", "fail_none"},
    {"RequireTookDamage", "timeoffset"},
    {"ShootingDuration", "timeoffset inittime ended"},
    {"TargetByDamageResponse", "vulnerable_damagetype_id use_weapon_damage_type"},
    {"TargetConeAE", "aim_radius_bias scale_query_size"},
    {"TargetPBAE", "use_weapon_radius scale_query_size"},
    {"TargetSingle", "static_only"},
});

}  // namespace

Handlers builtin_handlers() {
  Handlers handlers;
  for (const auto family :
       {logic_commands, register_commands, effect_commands, activation_commands, target_list_commands,
        target_search_commands, target_filter_commands, requirement_commands, combat_commands, world_commands}) {
    for (const BuiltinCommand& command : family()) {
      const auto run = [builtin = command.run](Call& call) { return builtin(static_cast<Execution&>(call)); };
      handlers.emplace(command.type, CommandHandler{run, command.needs, command.basis});
    }
  }
  for (const auto& [type, columns] : kUnreadColumns) {
    handlers.find(type)->second.is_partial = [names = split(columns, " ")](const Row& row) {
      return std::ranges::any_of(names, [&](std::string_view name) { return row.flag(Name(name)); });
    };
  }
  handlers.find("StatModifier")->second.is_partial = [](const Row& row) {
    return row.flag("permanent") || row.id("op") < 1 || row.id("op") > 2;
  };
  handlers.find("TargetByHostility")->second.is_partial = [](const Row& row) {
    return row.id("filter_type") > 2 || row.flag("include_normal_only");
  };
  // lode only hands the shot to the world, so it cannot say what comes of it.
  handlers.find("FireProjectile")->second.is_partial = [](const Row&) { return true; };
  return handlers;
}

const CommandHandler* handler_of(const Handlers& handlers, std::string_view type) {
  const auto found = handlers.find(type);
  return found != handlers.end() ? &found->second : nullptr;
}

std::string_view to_string(Basis basis) {
  return basis == Basis::documented           ? "documented"
         : basis == Basis::reverse_engineered ? "reverse-engineered"
                                              : "guessed";
}

}  // namespace lode::firefall
