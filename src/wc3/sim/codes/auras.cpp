#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

AbilityRule aura_of(Rawcode code, const Gifts& gifts, Evidence evidence = {}, bool is_harmful = false) {
  return {.code = code, .element = DamageType::universal, .pulse = aura(gifts, is_harmful), .evidence = evidence};
}

}  // namespace

Rules auras() {
  const Gifts damage{{&Bonuses::melee_damage_share, A.when(B).unless(D)},
                     {&Bonuses::melee_damage, (A * D).when(B)},
                     {&Bonuses::ranged_damage_share, A.when(C).unless(D)},
                     {&Bonuses::ranged_damage, (A * D).when(C)}};
  const Gifts mana{{&Bonuses::mana_regen, A.unless(B)}, {&Bonuses::mana_regen_of_max, A.when(B)}};
  return {
      aura_of("AHad", {{&Bonuses::armor, A.unless(B)}, {&Bonuses::armor_share, A.when(B)}}, Evidence::measured),
      aura_of("AHab", mana, Evidence::measured),
      aura_of("Aarm", mana),
      aura_of("AOae", hastened(A, B), Evidence::measured),
      aura_of("Aasl", hastened(A, B), Evidence::tables, true),
      aura_of("AUau",
              {{&Bonuses::haste, A}, {&Bonuses::life_regen, B.unless(C)}, {&Bonuses::life_regen_of_max, B.when(C)}},
              Evidence::measured),
      aura_of("Aoar", {{&Bonuses::life_regen, A.unless(B)}, {&Bonuses::life_regen_of_max, A.when(B)}}),
      aura_of("AUav", {{&Bonuses::melee_life_steal, A}}, Evidence::reported),
      aura_of("AEah", {{&Bonuses::returned_damage, A.unless(B)}, {&Bonuses::returned_damage_share, A.when(B)}},
              Evidence::reported),
      aura_of("AEar", damage),
      aura_of("AOac", damage),
      aura_of("Aakb", damage),
  };
}

}  // namespace lode::wc3::codes
