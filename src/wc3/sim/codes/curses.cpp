#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

/// A forbids melee with 1, missiles with 2 and spells with 8.
Gifts hindrances() {
  return slowed(C, D) + Gifts{{status::no_melee, A.through(has_flag<1>)},
                              {status::no_ranged, A.through(has_flag<2>)},
                              {status::silenced, A.through(has_flag<8>)},
                              {&Bonuses::miss_chance, B}};
}

AbilityRule curse(Rawcode code, const Usage& use, BuffRule rule, Evidence evidence = {}) {
  rule.is_harmful = true;
  return {.code = code, .use = use, .wish = Wish::harm, .effect = touch() + buff(rule), .evidence = evidence};
}

AbilityRule net(Rawcode code, const Usage& use) {
  return {.code = code,
          .use = use,
          .wish = Wish::harm,
          .element = DamageType::normal,
          .effect = missile(buff({.grants = {status::snared}, .is_harmful = true, .id = 1}))};
}

AbilityRule hex(Rawcode code, std::string_view order) {
  constexpr double kCritterSpeed = 100;
  return {.code = code,
          .use = at_unit(order),
          .wish = Wish::harm,
          .allows = is_tameable<A>,
          .effect = touch() +
                    buff({.grants = {status::polymorphed, {&Bonuses::fixed_speed, kCritterSpeed}},
                          .is_harmful = true,
                          .on_end = recheck_abilities()}) +
                    recheck_abilities(),
          .evidence = Evidence::reported};
}

AbilityRule charm(Rawcode code, const Usage& use) {
  return {.code = code, .use = use, .wish = Wish::harm, .allows = is_tameable<A>, .effect = take_control()};
}

AbilityRule devour(Rawcode code, std::string_view order) {
  const Test is_hungry = [](const Spell& spell, const Unit& target) {
    return spell.caster()->cargo.empty() && is_tameable<A>(spell, target);
  };
  return {.code = code,
          .use = at_unit(order),
          .wish = Wish::harm,
          .element = DamageType::normal,
          .allows = is_hungry,
          .effect = swallow()};
}

/// Purge divides the speed by its column.
float lost_by_dividing(float divisor) { return divisor > 1 ? 1 - 1 / divisor : 0; }

}  // namespace

Rules curses() {
  const Effect held = buff({.grants = {status::stunned}, .lasts = 0, .is_harmful = true, .id = 1});
  const Effect purged = buff(
      {.grants = {{&Bonuses::drag, A.through(lost_by_dividing)}}, .is_harmful = true, .fading = 1, .first_after = 1});
  const Effect pinned = when(is_hero_like, when(E, buff({.grants = {status::rooted}, .lasts = E, .is_harmful = true})),
                             when(D, buff({.grants = {status::rooted}, .lasts = D, .is_harmful = true})));
  const Effect acid = buff({.grants = hastened(A, B) + Gifts{{&Bonuses::armor, -C}},
                            .is_harmful = true,
                            .is_dispellable = false,
                            .tick = when(is_marked, hurt(D), hurt(E)),
                            .every = F});
  const Effect possess = take_control() + on_caster(slay(false));
  return {
      curse("Aslo", autocast(at_unit("slow")), {.grants = slowed(A, B)}),
      curse("Acri", at_unit("cripple"), {.grants = slowed(A, B) + Gifts{{&Bonuses::damage_share, -C}}}),
      curse("Acrs", autocast(at_unit("curse")), {.grants = {{&Bonuses::miss_chance, A}}}),
      curse("Afae", autocast(at_unit("faeriefire")), {.grants = {{&Bonuses::armor, -A}}, .reveals = true}),
      curse("AHbn", at_unit("banish"), {.grants = slowed(A, B) + Gifts{status::ethereal}}),
      curse("Acyc", at_unit("cyclone"), {.grants = {status::stunned | status::invulnerable}}),
      curse("ANso", at_unit("soulburn"),
            {.grants = slowed(D, E) + Gifts{status::silenced, {&Bonuses::damage_share, -C}},
             .tick = hurt(A),
             .every = B}),
      {.code = "ANdo",
       .use = at_unit("doom"),
       .wish = Wish::harm,
       .element = DamageType::universal,
       .effect = buff({.grants = {status::silenced},
                       .is_harmful = true,
                       .tick = hurt(A),
                       .on_death = summon({.count = B, .lasts = C})})},
      {.code = "AEer",
       .use = at_unit("entanglingroots"),
       .wish = Wish::harm,
       .element = DamageType::plant,
       .effect = buff(
           {.grants = {status::rooted | status::disarmed}, .is_harmful = true, .tick = hurt(A), .on_end = touch()}),
       .evidence = Evidence::measured},
      {.code = "AUsl",
       .use = at_unit("sleep"),
       .wish = Wish::harm,
       .effect =
           buff({.grants = {status::stunned | status::sleeping}, .is_harmful = true, .ending = Ending::by_damage}) +
           when(A, buff({.grants = {status::invulnerable}, .lasts = A, .is_harmful = true, .id = 1})),
       .evidence = Evidence::reported},
      {.code = "AEsh",
       .use = at_unit("shadowstrike", Pace::prompt),
       .wish = Wish::harm,
       .element = DamageType::shadow_strike,
       .effect = missile(hurt(E) + buff({.grants = slowed(B, C),
                                         .is_harmful = true,
                                         .fading = D,
                                         .tick = hurt(A),
                                         .every = CastTime,
                                         .first_after = CastTime})),
       .evidence = Evidence::reported},
      {.code = "ANab",
       .use = at_unit("acidbomb"),
       .wish = Wish::harm,
       .element = DamageType::acid,
       .effect = missile(marking(at_target_and_around(acid)))},
      {.code = "ANsi",
       .use = at_point("silence"),
       .wish = Wish::harm,
       .effect = around(buff({.grants = hindrances(), .is_harmful = true}))},
      {.code = "ANdh",
       .use = at_unit("drunkenhaze"),
       .wish = Wish::harm,
       .effect = missile(at_target_and_around(buff({.grants = hindrances(), .is_harmful = true})))},
      {.code = "Aclf",
       .use = at_point("cloudoffog"),
       .element = DamageType::universal,
       .channel = {.lasts = Dur,
                   .every = 0.5,
                   .tick = around(buff({.grants = hindrances(), .lasts = 0.6, .is_harmful = true}))}},
      net("Aens", at_unit("ensnare")),
      net("Aweb", autocast(at_unit("web"))),
      {.code = "Amls",
       .use = at_unit("magicleash"),
       .wish = Wish::harm,
       .effect = held,
       .channel = {.lasts = Lasting, .first_after = 1, .tick = hurt(A), .on_end = unbuff()}},
      hex("Aply", "polymorph"),
      hex("AOhx", "hex"),
      {.code = "Atau",
       .use = no_target("taunt"),
       .wish = Wish::harm_nearby,
       .element = DamageType::universal,
       .effect = around({.most = A}, taunt()),
       .evidence = Evidence::reported},

      {.code = "Adis", .use = at_point("dispel"), .wish = Wish::dispel, .effect = around(dispel(B, A))},
      {.code = "AIdi", .use = at_point(), .wish = Wish::dispel, .effect = around(dispel(B, A))},
      {.code = "Aadm", .use = autocast(at_unit("autodispel")), .wish = Wish::dispel, .effect = dispel(B, A, true)},
      {.code = "Adtn",
       .use = at_point("detonate"),
       .effect = on_caster(around({.spares_target = true}, dispel(B, A)) + slay(false))},
      {.code = "Aprg",
       .use = at_unit("purge"),
       .wish = Wish::dispel,
       .effect = dispel(C, F) + when(is_enemy, purged + pinned)},
      {.code = "Advm",
       .use = at_point("devourmagic"),
       .wish = Wish::dispel,
       .effect = around(when(has_magic, on_caster(restore(A, B))) + dispel(E, 0, true))},
      {.code = "Asps",
       .use = autocast(at_unit("spellsteal")),
       .wish = Wish::dispel,
       .allows = has_magic,
       .effect = steal_buff()},

      charm("ANch", at_unit("charm")),
      charm("AIco", at_unit()),
      {.code = "Apos", .use = at_unit("possession"), .allows = is_tameable<A>, .effect = possess},
      {.code = "Aps2",
       .use = at_unit("possession"),
       .allows = is_tameable<A>,
       .effect = buff({.grants = {status::stunned, {status::invulnerable, C}},
                       .lasts = 0,
                       .is_harmful = true,
                       .is_dispellable = false}),
       .channel = {.lasts = Dur, .every = Dur, .first_after = Dur, .tick = possess, .on_end = unbuff()},
       .lacks = "the caster's weakness meanwhile"},
      {.code = "ANtm",
       .use = at_unit("transmute"),
       .wish = Wish::harm,
       .allows = is_tameable<C>,
       .effect = missile(sell(A, B) + slay(false))},
      devour("Adev", "devour"),
      devour("ACdv", "creepdevour"),
      {.code = "Advc", .element = DamageType::acid, .pulse = {1, on_cargo(hurt(B))}},
  };
}

}  // namespace lode::wc3::codes
