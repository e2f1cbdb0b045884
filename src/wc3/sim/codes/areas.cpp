#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

/// A wave lands this long after it is called down.
constexpr double kFallingSeconds = 0.9;

AbilityRule rain(Rawcode code, std::string_view order, DamageType element) {
  const Effect each_unit = hurt({.amount = B, .on_buildings = D}) +
                           when(E * Dur, buff({.is_harmful = true, .tick = hurt(E), .first_after = 1}));
  return {.code = code,
          .use = at_point(order, Pace::prompt),
          .wish = Wish::harm,
          .element = element,
          .channel = {.ticks = A,
                      .every = CastTime,
                      .tick = after(kFallingSeconds, around({.cap = F, .each = B}, each_unit))},
          .evidence = Evidence::measured};
}

AbilityRule storm(Rawcode code, const Usage& use, Wish wish, DamageType element) {
  return {
      .code = code,
      .use = use,
      .wish = wish,
      .element = element,
      .channel = {.lasts = Dur, .every = B, .first_after = B, .tick = around(hurt({.amount = A, .on_buildings = C}))}};
}

AbilityRule aflame(Rawcode code) {
  return {.code = code, .element = DamageType::fire, .pulse = {Dur, around(hurt(A))}, .evidence = Evidence::reported};
}

bool is_burnt_out(const Spell& spell, const Unit& caster) {
  return caster.mana.at(spell.world->now()) <= std::max(spell[C], 0.0F) && spell[B] > 0;
}
bool is_open_to_disease(const Spell& spell, const Unit& target) {
  return !is_undead(spell, target) && lacks_its_buff(spell, target);
}
float reciprocal(float value) { return value > 0 ? 1 / value : 1e9F; }

}  // namespace

Effect burning_ground() {
  const auto flames = [](Number amount) {
    return around({.cap = F, .each = amount}, hurt({.amount = amount, .on_buildings = E}));
  };
  return at_its_place(repeatedly({.every = B, .until = HeroDur}, flames(A)) +
                      repeatedly({.every = D, .from = HeroDur, .first_after = D, .until = Dur}, flames(C)));
}

Rules areas() {
  const Effect quaking = when(is_building, hurt(B), buff({.grants = slowed(C, 0), .lasts = 1.1, .is_harmful = true}));
  const Wave beast{
      .length = Area * 2, .start = -Area, .first_radius = B, .scatter = Area * 0.5, .stops_at_first = true};
  const Effect disease =
      buff({.grants = {status::plagued}, .lasts = A, .is_harmful = true, .tick = hurt({.amount = B, .kills = 0})});
  const Effect lifted = buff({.grants = {status::stunned | status::invulnerable}, .is_harmful = true});
  return {
      rain("AHbz", "blizzard", DamageType::cold),
      rain("ANrf", "rainoffire", DamageType::fire),
      {.code = "AHfs",
       .use = at_point("flamestrike", Pace::prompt),
       .wish = Wish::harm,
       .element = DamageType::fire,
       .effect = after(CastTime, burning_ground()),
       .evidence = Evidence::measured},
      storm("AEsf", no_target("starfall"), Wish::harm_nearby, DamageType::universal),
      storm("ANmo", at_point("monsoon"), Wish::harm, DamageType::lightning),
      {.code = "AUdd",
       .use = at_point("deathanddecay"),
       .wish = Wish::harm,
       .element = DamageType::universal,
       .channel = {.lasts = Dur,
                   .first_after = 1,
                   .tick = around(hurt({.amount = A, .on_buildings = B, .is_share_of_life = true}))}},
      {.code = "AOeq",
       .use = at_point("earthquake"),
       .element = DamageType::universal,
       .channel = {.lasts = Dur, .first_after = A, .tick = around(quaking)}},
      {.code = "ANst",
       .use = at_point("stampede"),
       .wish = Wish::harm,
       .channel = {.lasts = Dur,
                   .every = A.through(reciprocal),
                   .tick = wave(beast, after(E, around({.radius = D}, hurt(C))))},
       .evidence = Evidence::guessed},
      {.code = "ANvc",
       .use = at_point("volcano"),
       .wish = Wish::harm,
       .element = DamageType::fire,
       .channel = {.ticks = B, .every = C, .tick = around(hurt({.amount = E, .on_buildings = D}) + stun())},
       .lacks = "the mountain, and where each rock falls"},
      {.code = "ANcs",
       .use = at_point("clusterrockets"),
       .wish = Wish::harm,
       .effect = after(B, around(stun())),
       .channel = {.lasts = F,
                   .every = B,
                   .first_after = B,
                   .tick = around({.cap = D, .each = A}, hurt({.amount = A, .on_buildings = E}))}},
      {.code = "AOww",
       .use = no_target("whirlwind"),
       .wish = Wish::harm_nearby,
       .element = DamageType::enhanced,
       .effect = buff({.grants = {status::spell_immune | status::disarmed}, .lasts = Dur, .tick = around(hurt(A))})},
      {.code = "Alsh",
       .use = at_unit("lightningshield"),
       .element = DamageType::lightning,
       .effect = buff({.tick = around({.spares_target = true}, hurt(A))})},
      {.code = "AEim",
       .use = toggle("immolation", "unimmolation", Pace::aside),
       .wish = Wish::harm_nearby,
       .element = DamageType::fire,
       .effect = buff({.grants = {{&Bonuses::mana_regen, -B}},
                       .lasts = 0,
                       .is_dispellable = false,
                       .ending = Ending::with_its_ability,
                       .tick = when(is_burnt_out, unbuff(), around(hurt(A))),
                       .every = Dur}),
       .evidence = Evidence::reported},
      aflame("Apig"),
      aflame("ANpi"),
      aflame("AIcf"),
      {.code = "Apxf",
       .element = DamageType::fire,
       .pulse = {Cool, around({.most = 1, .only = lacks_its_buff},
                              missile(hurt(A) +
                                      when(Lasting,
                                           buff({.is_harmful = true, .tick = when(B, hurt(B)), .first_after = 1}))))},
       .evidence = Evidence::reported},
      {.code = "Aapl",
       .element = DamageType::disease,
       .pulse = {0.5, when(A, around({.only = is_open_to_disease}, disease))},
       .on_death = summon({.lasts = C})},
      {.code = "Atdg", .element = DamageType::universal, .pulse = {1, rings({{D, E}, {B, C}, {Area, A}}, hurt(1))}},
      {.code = "Atsp",
       .pulse = {B, around({.most = 1, .only = lacks_its_buff}, lifted)},
       .evidence = Evidence::reported},
  };
}

}  // namespace lode::wc3::codes
