// Stats and statuses, which are derived from a unit's modifiers, and its life and mana.
#pragma once

#include "wc3/sim/death.hpp"

namespace lode::wc3 {

/// A unit dies at this much life or less.
inline constexpr float kDeathLife = 0.405F;

/// Sets up the stats, life and mana of a new unit.
void start_vitals(World& world, Unit& unit);
/// Call this after a change to its level, rows or modifiers. Life and mana follow: by the difference where an
/// attribute caused the change, and otherwise in proportion.
void refresh_stats(World& world, Unit& unit);
/// Call this after the time of day, or the ground beneath the unit, has changed.
void refresh_regeneration(World& world, Unit& unit);

/// The token revokes the modifier. A unit that is gone needs none revoked.
[[nodiscard]] ModifierToken grant(World& world, Unit& unit, const Modifier& modifier);
void revoke(World& world, Unit& unit, ModifierToken& token);
/// Adds bonuses that stay for good, as a tome's do.
void add_lasting_bonuses(World& world, Unit& unit, const Bonuses& bonuses);
/// A script's own switch for a status. The unit keeps one that anything else grants it.
void set_status(World& world, Unit& unit, Statuses which, bool is_on);
/// As in the game, switching it off also takes away the ability that makes a unit invulnerable.
void set_invulnerable(World& world, Unit& unit, bool is_invulnerable);

/// Kills at `kDeathLife` or less. Does nothing to the dead.
void set_life(World& world, Unit& unit, float life);
/// Adds to both, and publishes `Healed`.
void heal(World& world, Unit& unit, UnitId healer, float life, float mana = 0);
void set_mana(const World& world, Unit& unit, float mana);

}  // namespace lode::wc3
