// Stats, life and mana, damage and death.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// A unit dies at this much life or less.
inline constexpr float kDeathLife = 0.405F;

/// Sets up the stats, life and mana of a new unit.
void start_vitals(World& world, Unit& unit);
/// Call this after a change to its level, items, upgrades or bonuses. Life and mana follow: by the difference where an
/// attribute caused the change, and otherwise in proportion.
void refresh_stats(World& world, Unit& unit);
/// Call this after the time of day, or the ground beneath the unit, has changed.
void refresh_regeneration(World& world, Unit& unit);

/// The level is held between 0 and the upgrade's highest.
void set_upgrade_level(World& world, PlayerId player, const Upgrade& upgrade, std::int32_t level);

/// Kills at `kDeathLife` or less. Does nothing to the dead.
void set_life(World& world, Unit& unit, float life);
void set_mana(const World& world, Unit& unit, float mana);

/// Who gets the credit for damage. The unit may be gone by the time that its missile lands.
struct Culprit {
  UnitId unit{};
  std::optional<PlayerId> owner{};
  bool is_building = false;

  static Culprit of(const Unit& unit) { return {unit.id, unit.owner, unit.type->is_building()}; }
};

/// Does nothing to the dead or the invulnerable.
void deal_damage(World& world, Unit& victim, const Damage& damage, const Culprit& culprit = {});
void kill(World& world, Unit& unit, const Culprit& culprit = {});
/// When decay is no longer suspended, the corpse starts its whole decay time again.
void suspend_decay(World& world, Unit& unit, bool is_suspended);

}  // namespace lode::wc3
