// The gameplay constants as a plain struct: the game's MiscGame.txt and MiscData.txt, under the map's war3mapMisc.txt.
// Times are seconds and distances are world units. Members are only ever added.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "lode/wc3/rows.hpp"

namespace lode::wc3 {

/// The highest level that the editor allows. A higher `MaxHeroLevel` or unit level counts as this one.
inline constexpr std::int32_t kHighestLevel = 10'000;

/// What it takes to bring a hero back, and what it comes back with.
struct RevivalConstants {
  float gold_base = 0, gold_per_level = 0, lumber_base = 0, lumber_per_level = 0;  ///< Factors of the hero's cost.
  float max_factor = 0;
  float time_per_level = 0, max_time_factor = 0;  ///< Factors of its build time.
  float max_gold = 0, max_lumber = 0, max_time = 0;
  float life_factor = 0, mana_factor = 0, initial_mana_factor = 0;
};

struct Constants {
  /// A key that no file sets has its stock value. So does one that holds no number, which draws a warning.
  static Constants read(const ObjectData& data, const Diagnostics& diagnostics = {});

  Rules rules{};

  std::array<std::array<float, 8>, 8> damage_bonus{};  ///< By `AttackType`, then by `DefenseType`.
  float defense_armor = 0;

  float life_per_strength = 0, life_regen_per_strength = 0;
  float mana_per_intelligence = 0, mana_regen_per_intelligence = 0;
  float hero_armor = 0, armor_per_agility = 0, attack_speed_per_agility = 0, speed_per_agility = 0;
  float damage_per_primary = 0;

  std::int32_t max_hero_level = 1;
  /// Each is indexed by level, with its formula already applied. `experience_needed` holds running totals.
  std::vector<std::int32_t> experience_needed, experience_for_hero, experience_for_unit;
  std::vector<float> creep_percent;  ///< From level 1. Its last entry holds for all higher levels.
  float experience_range = 0, summoned_kill_factor = 0;
  bool global_experience = false, top_level_heroes_drain = false, building_kills_give_experience = false;
  /// For a player's only hero, at tier 1, 2 and 3. No file sets this: change it to opt in.
  std::array<float, 3> single_hero_factors{1, 1, 1};

  RevivalConstants altar, tavern;

  float min_unit_speed = 0, max_unit_speed = 0;
  bool speed_bonuses_stack = false;
  float reaction_delay = 0, call_for_help = 0, creep_call_for_help = 0;
  float guard_distance = 0, max_guard_distance = 0, guard_return_time = 0;
  float day_length = 0, day_hours = 0, dawn = 0, dusk = 0;
  float flesh_decay_time = 0, bone_decay_time = 0, structure_decay_time = 0;

  float cast_range_buffer = 0;  ///< How far past its range a spell's target may get before the effect.
  float frost_move_loss = 0, frost_attack_loss = 0;
  std::array<float, 8> ethereal_damage_bonus{};  ///< By `AttackType`.
  float ethereal_heal_bonus = 0;

  /// The share of the price that cancelling gives back.
  float construction_refund = 0, upgrade_refund = 0, training_refund = 0, research_refund = 0, revival_refund = 0;
  bool upgrades_cost_in_full = false;  ///< `RelativeUpgradeCost`. Otherwise an upgrade in place costs the difference.
  float pawn_range = 0, pawn_rate = 0;
  float food_ceiling = 0;
  /// A player who uses more food than the first limit loses the second share of gold, and so on.
  std::vector<float> upkeep_limits, upkeep_gold_tax;
};

}  // namespace lode::wc3
