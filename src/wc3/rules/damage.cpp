#include <algorithm>

#include "core/numbers.hpp"
#include "lode/wc3/rules.hpp"
#include "wc3/rules/maths.hpp"

namespace lode::wc3 {
namespace {

// The game's curve for negative armour ignores `DefenseArmor`.
constexpr double kNegativeArmorBase = 0.94;
constexpr float kLowestArmorThatCounts = -20;

double exact_armor_factor(const Constants& constants, float armor) {
  // A negative `DefenseArmor` could bring the divisor to 0.
  if (armor >= 0) return 1 / std::max(1 + double{constants.defense_armor} * armor, 1e-6);
  if (constants.rules.smooth_negative_armor) return 2 - power(1 - double{constants.defense_armor}, -armor);
  return 2 - power(kNegativeArmorBase, whole_part(-std::max(armor, kLowestArmorThatCounts)));
}

}  // namespace

float armor_factor(const Constants& constants, float armor) { return to_float(exact_armor_factor(constants, armor)); }

float damage_taken(const Constants& constants, const Damage& damage, DefenseType defense, float armor) {
  const bool is_mitigated = damage.kind == DamageKind::attack ||
                            (damage.kind != DamageKind::direct && !constants.rules.trigger_damage_is_direct);
  if (!is_mitigated) return damage.amount;
  double amount = damage.amount;
  amount *=
      constants.damage_bonus.at(static_cast<std::size_t>(damage.attack_type)).at(static_cast<std::size_t>(defense));
  if (damage.kind != DamageKind::trigger_magic) amount *= exact_armor_factor(constants, armor);
  return std::max(to_float(amount), constants.rules.attacks_deal_at_least_one ? 1 : std::min(damage.amount, 1.0F));
}

float splash_factor(const Weapon& weapon, float distance) {
  if (distance <= weapon.full_area) return 1;
  if (distance <= weapon.medium_area) return weapon.medium_factor;
  return distance <= weapon.small_area ? weapon.small_factor : 0;
}

}  // namespace lode::wc3
