// The rules of combat and heroes, as pure functions. They give the same bits on every platform.
//
//   const auto constants = lode::wc3::Constants::read(data);
//   float lost = damage_taken(constants, {100, AttackType::pierce}, DefenseType::medium, 10);
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lode/wc3/constants.hpp"

namespace lode::wc3 {

enum class DamageKind : std::uint8_t {
  attack,         ///< A weapon's: the table, armour and the minimum apply.
  trigger,        ///< `UnitDamageTarget` with `DAMAGE_TYPE_NORMAL`. In the game it is like an attack.
  trigger_magic,  ///< With any other damage type, so armour does not apply.
  direct,         ///< Nothing applies.
};

struct Damage {
  float amount = 0;
  AttackType attack_type{};
  DamageKind kind{};
};

/// The share of damage that gets through `armor`. Above 1 where that is negative.
float armor_factor(const Constants& constants, float armor);
/// The life that a target loses.
float damage_taken(const Constants& constants, const Damage& damage, DefenseType defense, float armor);
/// The share of a splash that reaches a unit whose centre is `distance` from the impact.
float splash_factor(const Weapon& weapon, float distance);

struct Attributes {
  std::int32_t strength = 0, agility = 0, intelligence = 0;

  bool operator==(const Attributes&) const = default;
};

Attributes attributes_at(const UnitBalance& hero, std::int32_t level);

/// What a hero has on top of its base values.
struct AttributeEffects {
  float life = 0, mana = 0, armor = 0, damage = 0, speed = 0;
  float attack_speed = 0;  ///< 0.26 is 26% faster.
  float life_regen = 0, mana_regen = 0;
};

AttributeEffects attribute_effects(const Constants& constants, const Attributes& attributes, Attribute primary);

/// A living hero's life once strength has changed its maximum by `change`: a gain heals, and a loss never kills.
float life_after_strength_change(float life, float change);

/// The running total. A level above the highest counts as the highest.
std::int32_t experience_for_level(const Constants& constants, std::int32_t level);
/// The level that `experience` takes a hero to from level `from`. A level is never lost.
std::int32_t level_for_experience(const Constants& constants, std::int32_t experience, std::int32_t from = 1);

/// The death of an enemy.
struct Kill {
  std::int32_t level = 0;
  bool is_hero = false;
  bool is_summoned = false;
  bool is_creep = false;  ///< Owned by the neutral hostile player.
  bool is_building = false;
  bool has_attack = false;
  bool by_building = false;
};

/// A living hero of the killer's owner, or of a player with whom that one shares experience.
struct Receiver {
  std::int32_t level = 1;
  float distance = 0;  ///< From the victim.
  float handicap = 1;
  bool is_only_hero = false;
  std::int32_t tier = 1;
};

/// What each of `receivers` gains.
std::vector<std::int32_t> kill_experience(const Constants& constants, const Kill& kill,
                                          std::span<const Receiver> receivers);

struct RevivalCost {
  std::int32_t gold = 0, lumber = 0;
  float seconds = 0;
};

/// `place` is `constants.altar` or `constants.tavern`.
RevivalCost revival_cost(const RevivalConstants& place, const UnitBalance& hero, std::int32_t level);
float revived_life(const RevivalConstants& place, float max_life);
float revived_mana(const RevivalConstants& place, const UnitBalance& hero, float max_mana);

}  // namespace lode::wc3
