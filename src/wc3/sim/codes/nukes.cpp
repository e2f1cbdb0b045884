#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

AbilityRule bolt(Rawcode code, std::string_view order) {
  return {.code = code,
          .use = at_unit(order),
          .wish = Wish::harm,
          .effect = missile(touch() + hurt(A) + stun()),
          .evidence = Evidence::measured};
}

AbilityRule clap(Rawcode code, std::string_view order) {
  return {.code = code,
          .use = no_target(order),
          .wish = Wish::harm_nearby,
          .element = DamageType::sonic,
          .sides = Whom::foes,
          .effect = around(hurt(A) + buff({.grants = slowed(C, D), .is_harmful = true, .is_dispellable = false})),
          .evidence = Evidence::measured};
}

AbilityRule breath(Rawcode code, std::string_view order, DamageType element, const Effect& besides = {}) {
  return {.code = code,
          .use = at_either(order),
          .wish = Wish::harm,
          .element = element,
          .sides = Whom::foes,
          .effect = wave({.length = C, .last_radius = D, .cap = B, .each = A}, hurt(A) + besides),
          .evidence = Evidence::measured};
}

AbilityRule inferno(Rawcode code, std::string_view order) {
  return {.code = code,
          .use = at_point(order),
          .wish = Wish::harm,
          .effect = after(C, around(hurt(A) + stun()) + summon({.lasts = B}))};
}

bool is_hazed(const Spell& /*spell*/, const Unit& target) {
  return std::ranges::any_of(target.buffs, [](const Buff& buff) {
    return buff.rule != nullptr && buff.spell->rank.rule->code == Rawcode("ANdh");
  });
}

}  // namespace

Rules nukes() {
  const Effect blast = rings({{A, B}, {C, D}}, hurt(1));
  const Effect kaboom = rings({{A, B}, {C, D}}, hurt({.amount = 1, .on_buildings = E}));
  const Effect lingering_damage = buff({.is_harmful = true, .tick = hurt(E)});
  const Effect airborne = buff({.grants = {status::stunned}, .lasts = D, .is_harmful = true, .is_dispellable = false});
  return {
      bolt("AHtb", "thunderbolt"),
      bolt("ANfb", "firebolt"),
      bolt("ACtb", "creepthunderbolt"),
      {.code = "ANfd",
       .use = at_unit("fingerofdeath"),
       .wish = Wish::harm,
       .element = DamageType::death,
       .effect = hurt(C),
       .lacks = "the loss of the corpse"},
      {.code = "AEmb",
       .use = at_unit("manaburn"),
       .wish = Wish::harm,
       .allows = has_mana,
       .effect = after(B, burn_mana(A, Number(1))),
       .evidence = Evidence::measured},
      {.code = "AOws",
       .use = no_target("stomp"),
       .wish = Wish::harm_nearby,
       .element = DamageType::sonic,
       .sides = Whom::foes,
       .effect = around(hurt(A) + stun()),
       .evidence = Evidence::measured},
      clap("AHtc", "thunderclap"),
      clap("ACtc", "creepthunderclap"),
      {.code = "AUfn",
       .use = at_unit("frostnova"),
       .wish = Wish::harm,
       .element = DamageType::cold,
       .effect = touch() + around(hurt(A) + frost()) + hurt(B),
       .evidence = Evidence::measured},
      {.code = "AEfk",
       .use = no_target("fanofknives", Pace::at_once),
       .wish = Wish::harm_nearby,
       .element = DamageType::enhanced,
       .effect = around({.most = B / A}, missile(hurt(A))),
       .evidence = Evidence::measured},
      {.code = "ANfl",
       .use = at_unit("forkedlightning"),
       .wish = Wish::harm,
       .element = DamageType::lightning,
       .effect = cone(B, C, D, hurt(A))},
      {.code = "AOcl",
       .use = at_unit("chainlightning"),
       .wish = Wish::harm,
       .element = DamageType::lightning,
       .effect = chain({.targets = B, .loss = C}, hurt(A)),
       .evidence = Evidence::measured},
      breath("AOsh", "shockwave", DamageType::sonic),
      breath("AUcs", "carrionswarm", DamageType::magic),
      breath("ANbf", "breathoffire", DamageType::fire, when(is_hazed, lingering_damage)),
      breath("ACbf", "breathoffrost", DamageType::cold, lingering_damage),
      {.code = "AUim",
       .use = at_either("impale"),
       .wish = Wish::harm,
       .effect = wave({.length = A, .speed = A / B, .start = 0, .first_radius = Area * 0.5},
                      when(D, airborne) + after(D, hurt(C) + stun())),
       .evidence = Evidence::measured},
      inferno("AUin", "dreadlordinferno"),
      inferno("ANin", "inferno"),
      {.code = "Asds",
       .use = autocast(at_either("selfdestruct")),
       .wish = Wish::harm,
       .element = DamageType::demolition,
       .effect = on_caster(when(F, {}, kaboom) + slay(false)),
       .on_death = when(F, after(Dur, kaboom))},
      {.code = "Auco",
       .use = at_unit("unstableconcoction"),
       .wish = Wish::harm,
       .element = DamageType::demolition,
       .effect = hurt(B) + around({.radius = C, .spares_target = true}, hurt(D)) + on_caster(slay(false)),
       .lacks = "the dive"},
      {.code = "Adda", .element = DamageType::demolition, .on_death = after(Dur, blast)},
  };
}

}  // namespace lode::wc3::codes
