#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

Gifts shielded() { return {{&Bonuses::pierce_taken, A}, {&Bonuses::damage_dealt, B}, {&Bonuses::magic_taken, E}}; }

AbilityRule stance(Rawcode code, std::string_view on, std::string_view off) {
  return {.code = code,
          .use = toggle(on, off, Pace::aside),
          .element = DamageType::universal,
          .effect = buff({.grants = shielded() + slowed(C, D),
                          .lasts = 0,
                          .ending = Ending::with_its_ability,
                          .guard = deflect(F, G, H)})};
}

}  // namespace

Rules defences() {
  return {
      {.code = "AEev", .grants = {{&Bonuses::evasion, A}}, .evidence = Evidence::measured},
      {.code = "AIdd", .grants = shielded(), .guard = deflect(F, G, H)},
      stance("Adef", "defend", "undefend"),
      stance("Amdf", "magicdefense", "magicundefense"),
      {.code = "Assk",
       .guard = block({.percent = A, .amount = C, .least_left = B, .of_ranged = D, .of_melee = E}),
       .evidence = Evidence::reported},
      {.code = "AIsr", .grants = {{&Bonuses::spell_resistance, B}}},
      {.code = "AUts",
       .grants = {{&Bonuses::returned_damage_share, A}, {&Bonuses::melee_taken, B}, {&Bonuses::armor, C}}},
      {.code = "ANss", .blocks_spells = true},
      {.code = "ANms",
       .use = toggle("manashieldon", "manashieldoff", Pace::aside),
       .wish = Wish::survive,
       .element = DamageType::universal,
       .effect = buff({.lasts = 0, .ending = Ending::with_its_ability, .guard = mana_shield(A, B)})},
  };
}

}  // namespace lode::wc3::codes
