#include <algorithm>

#include "core/numbers.hpp"
#include "lode/wc3/rules.hpp"

namespace lode::wc3 {
namespace {

std::int32_t attribute_at(std::int32_t base, float per_level, std::int32_t level) {
  // This must be done in float: with 1.8 widened to a double, 1.8 * 5 falls short of 9.
  const float gained = per_level * static_cast<float>(std::max(level, 1) - 1);
  return whole_part(static_cast<double>(base) + whole_part(gained));
}

std::int32_t revival_price(std::int32_t price, float base, float per_level, const RevivalConstants& place, float most,
                           std::int32_t level) {
  const double factor = std::min<double>(base + double{per_level} * (level - 1.0), place.max_factor);
  // As a float, the file's 0.7 is slightly less than 0.7. That must not round an exact price down by one.
  constexpr double kFloatError = 1 + 1e-6;
  return std::max(0, whole_part(std::min<double>(price * factor * kFloatError, most)));
}

}  // namespace

Attributes attributes_at(const UnitBalance& hero, std::int32_t level) {
  return {attribute_at(hero.strength, hero.strength_per_level, level),
          attribute_at(hero.agility, hero.agility_per_level, level),
          attribute_at(hero.intelligence, hero.intelligence_per_level, level)};
}

AttributeEffects attribute_effects(const Constants& constants, const Attributes& attributes, Attribute primary) {
  const auto strength = static_cast<float>(attributes.strength);
  const auto agility = static_cast<float>(attributes.agility);
  const auto intelligence = static_cast<float>(attributes.intelligence);
  const std::array by_attribute{0.0F, strength, agility, intelligence};
  return {.life = constants.life_per_strength * strength,
          .mana = constants.mana_per_intelligence * intelligence,
          .armor = constants.hero_armor + constants.armor_per_agility * agility,
          .damage = constants.damage_per_primary * by_attribute.at(static_cast<std::size_t>(primary)),
          .speed = constants.speed_per_agility * agility,
          .attack_speed = constants.attack_speed_per_agility * agility,
          .life_regen = constants.life_regen_per_strength * strength,
          .mana_regen = constants.mana_regen_per_intelligence * intelligence};
}

float life_after_strength_change(float life, float change) { return std::max(life + change, std::min(life, 1.0F)); }

RevivalCost revival_cost(const RevivalConstants& place, const UnitBalance& hero, std::int32_t level) {
  const float time_factor = std::min(place.time_per_level * static_cast<float>(level), place.max_time_factor);
  return {revival_price(hero.gold_cost, place.gold_base, place.gold_per_level, place, place.max_gold, level),
          revival_price(hero.lumber_cost, place.lumber_base, place.lumber_per_level, place, place.max_lumber, level),
          std::max(0.0F, std::min(static_cast<float>(hero.build_time) * time_factor, place.max_time))};
}

float revived_life(const RevivalConstants& place, float max_life) {
  return std::max(1.0F, std::min(place.life_factor, 1.0F) * max_life);
}

float revived_mana(const RevivalConstants& place, const UnitBalance& hero, float max_mana) {
  return std::max(0.0F,
                  std::min(place.initial_mana_factor * hero.initial_mana + place.mana_factor * max_mana, max_mana));
}

}  // namespace lode::wc3
