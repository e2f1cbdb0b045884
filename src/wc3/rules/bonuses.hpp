#pragma once

#include <cstdint>
#include <optional>

#include "lode/wc3/rules.hpp"

namespace lode::wc3 {

/// What abilities, buffs, upgrades and scripts add to a unit. A `share` is a fraction of the type's own value.
struct Bonuses {
  Attributes attributes{};
  float life = 0, life_share = 0, mana = 0, mana_share = 0;
  float life_regen = 0, life_regen_share = 0, mana_regen_share = 0;
  float item_mana_regen_share = 0;  ///< A share of all mana regeneration, including what intelligence gives.
  float armor = 0, armor_upgrades = 0;
  float damage = 0, damage_upgrades = 0, dice = 0, attack_speed = 0, range = 0;
  float targets = 0, damage_loss = 0, spill_distance = 0, spill_radius = 0;
  float speed = 0, speed_share = 0, sight = 0;
  float item_speed = 0, best_item_speed = 0;
  float gold_load = 0, lumber_load = 0;
  float mana_regen = 0;
  float life_regen_of_max = 0, mana_regen_of_max = 0;  ///< The share of the maximum that comes back in a second.
  float armor_share = 0;
  float damage_share = 0, melee_damage = 0, melee_damage_share = 0, ranged_damage = 0, ranged_damage_share = 0;
  float haste = 0;  ///< A share of the speed with all flat bonuses. Below 0 it slows, but not past the least speed.
  float drag = 0;   ///< The share of the final speed that is lost, even past the least speed.
  float melee_life_steal = 0;
  float returned_damage = 0, returned_damage_share = 0;  ///< What a melee attacker takes for each hit.

  // Of each of these, the highest counts.
  float evasion = 0, miss_chance = 0;
  float detection = 0;      ///< The range within which it shows invisible units.
  float fade_time = 0;      ///< How long an invisible unit shows after it has acted.
  float weapons_added = 0;  ///< As `weapons_enabled`, but on top of those that are on.

  // These are factors, and multiply.
  float damage_dealt = 1, damage_taken = 1, pierce_taken = 1, melee_taken = 1, magic_taken = 1;

  // Of each of these, the last that is set counts.
  float spell_resistance = 0;  ///< The share of a spell's damage that it is spared.
  float fixed_speed = 0;       ///< In place of all else that decides its speed.
  std::optional<std::int32_t> weapons_enabled{};
  std::optional<DefenseType> defense_type{};

  Bonuses& operator+=(const Bonuses& other);
  bool operator==(const Bonuses&) const = default;
};

/// A bit set of the states that a unit is in for as long as anything grants them.
using Statuses = std::uint32_t;

namespace status {
inline constexpr Statuses invulnerable = 1U << 0;
inline constexpr Statuses paused = 1U << 1;
inline constexpr Statuses held = 1U << 2;    ///< As if paused, but a script that asks is told that it is not.
inline constexpr Statuses rooted = 1U << 3;  ///< It turns and fights, but takes no step.
inline constexpr Statuses immobile = 1U << 4;
inline constexpr Statuses disarmed = 1U << 5;
inline constexpr Statuses no_pathing = 1U << 6;
inline constexpr Statuses locust = 1U << 7;  ///< It cannot be hit, and collides with nothing.
inline constexpr Statuses stunned = 1U << 8;
inline constexpr Statuses silenced = 1U << 9;
inline constexpr Statuses no_melee = 1U << 10;
inline constexpr Statuses no_ranged = 1U << 11;
inline constexpr Statuses spell_immune = 1U << 12;
inline constexpr Statuses ethereal = 1U << 13;
inline constexpr Statuses resistant = 1U << 14;  ///< Spells treat it as a hero.
inline constexpr Statuses invisible = 1U << 15;
inline constexpr Statuses melds = 1U << 16;       ///< It is invisible while it stands still at night.
inline constexpr Statuses holds_fire = 1U << 17;  ///< It chooses no target by itself.
inline constexpr Statuses passes_units = 1U << 18;
inline constexpr Statuses snared = 1U << 19;  ///< Rooted, and a flyer counts as on the ground.
inline constexpr Statuses sleeping = 1U << 20;
inline constexpr Statuses polymorphed = 1U << 21;  ///< None of its abilities works.
inline constexpr Statuses poisoned = 1U << 22;
inline constexpr Statuses plagued = 1U << 23;
inline constexpr Statuses illusion = 1U << 24;
inline constexpr Statuses night_sight = 1U << 25;
inline constexpr Statuses unfinished = 1U << 26;  ///< A building site. It has no weapons or abilities yet.
inline constexpr Statuses night_well = 1U << 27;  ///< Its mana comes back only at night.
}  // namespace status

Attributes operator+(const Attributes& a, const Attributes& b);

}  // namespace lode::wc3
