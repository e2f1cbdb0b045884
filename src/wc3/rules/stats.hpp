// A unit's numbers as they stand: its type's rows, with attributes and bonuses on top. All are finite and in range,
// whatever the map says.
#pragma once

#include <array>

#include "wc3/rules/catalogue.hpp"
#include "wc3/rules/maths.hpp"

namespace lode::wc3 {

inline bool is_ranged(const Weapon& weapon) {
  return weapon.weapon_type != WeaponType::none && weapon.weapon_type != WeaponType::normal;
}

/// A weapon. Its times have attack speed applied.
struct Attack {
  const Weapon* row = nullptr;
  TargetFilter targets{};  ///< Empty while the weapon is off.
  TargetFilter splash_targets{};
  float base_damage = 0;
  std::int32_t dice = 0, sides = 0;
  float cooldown = 0, damage_point = 0, backswing = 0;
  float range = 0;
  std::int32_t max_targets = 0;
  float damage_loss = 0, spill_distance = 0, spill_radius = 0;
  float missile_speed = 0;
  bool homing = false;

  bool is_on() const { return !targets.is_empty(); }
  bool is_ranged() const { return wc3::is_ranged(*row); }
  float least_damage() const { return base_damage + static_cast<float>(dice); }
  float most_damage() const { return base_damage + static_cast<float>(dice) * static_cast<float>(sides); }
};

struct Stats {
  // These two come first, so that a scan over many units touches little memory.
  float radius = 0;
  float speed = 0;  ///< 0 for a unit that cannot move.
  Attributes attributes{};
  float max_life = 1, max_mana = 0;
  float life_from_strength = 0, mana_from_intelligence = 0;
  float life_regen = 0;        ///< At all times.
  float typed_life_regen = 0;  ///< While the type's `regen_type` holds.
  float mana_regen = 0;
  float armor = 0;
  DefenseType defense_type{};
  std::array<Attack, 2> attacks{};
  float acquire_range = 0, min_range = 0;
  float sight_day = 0, sight_night = 0;

  float extra_gold_load = 0, extra_lumber_load = 0;
  Point turn{};             ///< The most that it turns in one update.
  float window_cosine = 0;  ///< A unit moves only while it faces its way within the angle that has this cosine.
  Bonuses bonuses{};        ///< All that it has, for the rules that read one when a hit lands.

  bool is_armed() const { return attacks[0].is_on() || attacks[1].is_on(); }
};

inline constexpr float kLargestRadius = 1024;
/// No weapon strikes more often than the world updates.
inline constexpr float kShortestCooldown = 0.03F;

/// Circles cannot overlap, so a weapon with less range could never strike.
inline constexpr float kShortestRange = 8;

/// `level` means nothing unless the type is a hero.
Stats compute_stats(const Constants& constants, const UnitType& type, std::int32_t level, const Bonuses& bonuses);

}  // namespace lode::wc3
