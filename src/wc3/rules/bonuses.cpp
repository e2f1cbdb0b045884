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
                            &Bonuses::lumber_load}) {
    this->*member += other.*member;
  }
  best_item_speed = std::max(best_item_speed, other.best_item_speed);
  if (other.weapons_enabled) weapons_enabled = other.weapons_enabled;
  if (other.defense_type) defense_type = other.defense_type;
  return *this;
}

}  // namespace lode::wc3
