#include "wc3/rules/stats.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace lode::wc3 {
namespace {

constexpr float kSlowestAttacks = 0.2F;
constexpr float kFastestAttacks = 5;
constexpr float kSlowestTurn = 0.001F;
constexpr float kNarrowestWindow = 0.01F;
/// A unit with no speed at all would refuse to be sent anywhere.
constexpr float kMostDrag = 0.99F;

float from_zero(float value) { return std::max(0.0F, bounded(value)); }

Attack compute_attack(const UnitType& type, std::size_t index, const AttributeEffects& effects,
                      const Bonuses& bonuses) {
  const Weapon& row = type.rows->weapons.weapons[index];
  const Missile& missile = type.rows->profile.missiles[index];
  const std::int32_t enabled =
      bonuses.weapons_enabled.value_or(type.rows->weapons.enabled) | whole_part(bonuses.weapons_added);
  const bool is_on = (enabled >> index & 1) != 0;
  const float pace =
      std::clamp(bounded(1 + effects.attack_speed + bonuses.attack_speed), kSlowestAttacks, kFastestAttacks);
  const float upgraded = static_cast<float>(row.damage_per_upgrade) * bonuses.damage_upgrades;
  const std::int32_t dice = row.sides > 0 ? std::max(0, whole_part(row.dice + double{bonuses.dice})) : 0;
  const float own = static_cast<float>(row.damage_base) + effects.damage + upgraded;
  // A share is one of the mean damage, without what other bonuses add.
  const float mean = own + static_cast<float>(dice) * (static_cast<float>(row.sides) + 1) / 2;
  const float added = is_ranged(row)
                          ? bonuses.ranged_damage + mean * (bonuses.damage_share + bonuses.ranged_damage_share)
                          : bonuses.melee_damage + mean * (bonuses.damage_share + bonuses.melee_damage_share);
  return {.row = &row,
          .targets = is_on ? type.targets[index] : TargetFilter(),
          .splash_targets = type.splash_targets[index],
          .base_damage = bounded(own + bonuses.damage + added),
          .dice = dice,
          .sides = row.sides,
          .cooldown = std::max(from_zero(row.cooldown) / pace, kShortestCooldown),
          .damage_point = from_zero(row.damage_point) / pace,
          .backswing = from_zero(row.backswing) / pace,
          .range = std::max(bounded(row.range + bonuses.range), kShortestRange),
          .max_targets = whole_part(row.max_targets + double{bonuses.targets}),
          .damage_loss = std::min(from_zero(row.damage_loss + bonuses.damage_loss), 1.0F),
          .spill_distance = from_zero(row.spill_distance + bonuses.spill_distance),
          .spill_radius = from_zero(row.spill_radius + bonuses.spill_radius),
          .missile_speed = from_zero(missile.speed),
          .homing = missile.homing};
}

float compute_speed(const Constants& constants, const UnitType& type, const AttributeEffects& effects,
                    const Bonuses& bonuses) {
  const UnitBalance& row = type.rows->balance;
  const float base = from_zero(row.speed);
  // An ancient has a speed, but walks only once an ability uproots it.
  if (base == 0 || type.is_building()) return 0;
  if (bonuses.fixed_speed > 0) return bonuses.fixed_speed;
  const float items = constants.speed_bonuses_stack ? bonuses.item_speed : bonuses.best_item_speed;
  const float speed =
      bounded((base * (1 + bonuses.speed_share) + bonuses.speed + effects.speed + items) * (1 + bonuses.haste));
  const float least = std::min(base, row.min_speed > 0 ? row.min_speed : constants.min_unit_speed);
  const float most = row.max_speed > 0 ? std::min(row.max_speed, constants.max_unit_speed) : constants.max_unit_speed;
  return from_zero(std::min(std::max(speed, least), most)) * (1 - std::clamp(bonuses.drag, 0.0F, kMostDrag));
}

}  // namespace

Stats compute_stats(const Constants& constants, const UnitType& type, std::int32_t level, const Bonuses& bonuses) {
  const UnitBalance& row = type.rows->balance;
  Stats stats{.bonuses = bonuses};
  AttributeEffects effects;
  if (type.is_hero()) {
    const Attributes sum = attributes_at(row, level) + bonuses.attributes;
    stats.attributes = {std::max(sum.strength, 0), std::max(sum.agility, 0), std::max(sum.intelligence, 0)};
    effects = attribute_effects(constants, stats.attributes, row.primary);
  }
  stats.life_from_strength = bounded(effects.life);
  stats.mana_from_intelligence = bounded(effects.mana);
  stats.max_life =
      std::max(1.0F, bounded(row.base_life + row.base_life * bonuses.life_share + bonuses.life + effects.life));
  stats.max_mana = from_zero(row.base_mana + row.base_mana * bonuses.mana_share + bonuses.mana + effects.mana);
  stats.life_regen = bounded(effects.life_regen + bonuses.life_regen + stats.max_life * bonuses.life_regen_of_max);
  stats.typed_life_regen =
      row.regen_type == RegenType::none ? 0 : bounded(row.life_regen * (1 + bonuses.life_regen_share));
  // As measured, a hero's own `regenMana` does not count.
  const float mana_regen = type.is_hero() ? effects.mana_regen : row.mana_regen * (1 + bonuses.mana_regen_share);
  stats.mana_regen = bounded(mana_regen * (1 + bonuses.item_mana_regen_share) + bonuses.mana_regen +
                             stats.max_mana * bonuses.mana_regen_of_max);
  const float own_armor = row.base_armor + effects.armor + row.armor_per_upgrade * bonuses.armor_upgrades;
  stats.armor = bounded(own_armor * (1 + bonuses.armor_share) + bonuses.armor);
  stats.defense_type = bonuses.defense_type.value_or(row.defense_type);

  stats.acquire_range = from_zero(type.rows->weapons.acquire_range);
  for (std::size_t i = 0; i < stats.attacks.size(); ++i) {
    stats.attacks[i] = compute_attack(type, i, effects, bonuses);
    if (stats.attacks[i].is_on() && bonuses.range > 0)
      stats.acquire_range = std::max(stats.acquire_range, stats.attacks[i].range);
  }
  stats.min_range = from_zero(type.rows->weapons.min_range);
  stats.sight_day = from_zero(row.sight_day + bonuses.sight);
  stats.sight_night = from_zero(row.sight_night + bonuses.sight);

  stats.extra_gold_load = bounded(bonuses.gold_load);
  stats.extra_lumber_load = bounded(bonuses.lumber_load);
  stats.speed = compute_speed(constants, type, effects, bonuses);
  stats.radius = std::min(from_zero(row.collision), kLargestRadius);
  const float turn_rate = from_zero(type.rows->data.turn_rate);
  stats.turn = direction_of(turn_rate > 0 ? std::clamp<double>(turn_rate, kSlowestTurn, kPi) : kPi);
  stats.window_cosine =
      direction_of(std::clamp<double>(to_radians(from_zero(type.rows->data.propulsion_window)), kNarrowestWindow, kPi))
          .x;
  return stats;
}

}  // namespace lode::wc3
