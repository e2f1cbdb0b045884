#include "wc3/rules/bonuses.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace lode::wc3 {

Attributes operator+(const Attributes& a, const Attributes& b) {
  const auto sum = [](double first, double second) { return whole_part(first + second); };
  return {sum(a.strength, b.strength), sum(a.agility, b.agility), sum(a.intelligence, b.intelligence)};
}

Bonuses& Bonuses::operator+=(const Bonuses& other) {
  attributes = attributes + other.attributes;
  for (const auto member : {&Bonuses::life,
                            &Bonuses::life_share,
                            &Bonuses::mana,
                            &Bonuses::mana_share,
                            &Bonuses::life_regen,
                            &Bonuses::life_regen_share,
                            &Bonuses::mana_regen_share,
                            &Bonuses::item_mana_regen_share,
                            &Bonuses::armor,
                            &Bonuses::armor_upgrades,
                            &Bonuses::damage,
                            &Bonuses::damage_upgrades,
                            &Bonuses::dice,
                            &Bonuses::attack_speed,
                            &Bonuses::range,
                            &Bonuses::targets,
                            &Bonuses::damage_loss,
                            &Bonuses::spill_distance,
                            &Bonuses::spill_radius,
                            &Bonuses::speed,
                            &Bonuses::speed_share,
                            &Bonuses::sight,
                            &Bonuses::item_speed,
                            &Bonuses::gold_load,
                            &Bonuses::lumber_load,
                            &Bonuses::mana_regen,
                            &Bonuses::life_regen_of_max,
                            &Bonuses::mana_regen_of_max,
                            &Bonuses::armor_share,
                            &Bonuses::damage_share,
                            &Bonuses::melee_damage,
                            &Bonuses::melee_damage_share,
                            &Bonuses::ranged_damage,
                            &Bonuses::ranged_damage_share,
                            &Bonuses::haste,
                            &Bonuses::drag,
                            &Bonuses::melee_life_steal,
                            &Bonuses::returned_damage,
                            &Bonuses::returned_damage_share}) {
    this->*member += other.*member;
  }
  for (const auto member : {&Bonuses::best_item_speed, &Bonuses::evasion, &Bonuses::miss_chance, &Bonuses::detection,
                            &Bonuses::fade_time, &Bonuses::weapons_added})
    this->*member = std::max(this->*member, other.*member);
  for (const auto member : {&Bonuses::damage_dealt, &Bonuses::damage_taken, &Bonuses::pierce_taken,
                            &Bonuses::melee_taken, &Bonuses::magic_taken})
    this->*member = bounded(this->*member * other.*member);
  if (other.spell_resistance != 0) spell_resistance = other.spell_resistance;
  if (other.fixed_speed != 0) fixed_speed = other.fixed_speed;
  if (other.weapons_enabled) weapons_enabled = other.weapons_enabled;
  if (other.defense_type) defense_type = other.defense_type;
  return *this;
}

}  // namespace lode::wc3
