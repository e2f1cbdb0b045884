#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

AbilityRule roar(Rawcode code, std::string_view order, const Gift& damage, bool is_harmful = false) {
  const double sign = is_harmful ? -1 : 1;
  const Gifts gifts{
      damage, {&Bonuses::armor, B * sign}, {&Bonuses::life_regen, C * sign}, {&Bonuses::mana_regen, D * sign}};
  return {.code = code,
          .use = no_target(order),
          .wish = is_harmful ? Wish::harm_nearby : Wish::fight,
          .effect = around(buff({.grants = gifts, .is_harmful = is_harmful}))};
}

AbilityRule frost_armor(Rawcode code, const Usage& use) {
  return {.code = code,
          .use = use,
          .wish = Wish::protect,
          .effect = buff({.grants = {{&Bonuses::armor, B}}, .lasts = A, .guard = on_melee_attacker(frost())})};
}

AbilityRule shell(Rawcode code, const Usage& use) {
  return {
      .code = code,
      .use = use,
      .effect = buff({.grants = {{status::spell_immune, Number(1).unless(C)}}, .pool = C, .guard = absorb_spells()}),
      .evidence = Evidence::reported};
}

}  // namespace

Rules blessings() {
  const Effect invulnerable = buff({.grants = {status::invulnerable}, .is_dispellable = false});
  const Effect warded = buff({.grants = {status::invulnerable}, .lasts = 0.6});
  return {
      {.code = "Ainf",
       .use = autocast(at_unit("innerfire")),
       .wish = Wish::protect,
       .effect = buff({.grants = {{&Bonuses::damage_share, A}, {&Bonuses::armor, B}, {&Bonuses::life_regen, D}}})},
      {.code = "Ablo",
       .use = autocast(at_unit("bloodlust")),
       .wish = Wish::aid,
       .effect = buff({.grants = hastened(B, A)})},
      {.code = "Afzy",
       .use = autocast(no_target("frenzy")),
       .wish = Wish::fight,
       .effect = buff({.grants = hastened(B, A)})},
      {.code = "Absk",
       .use = no_target("berserk", Pace::aside),
       .wish = Wish::fight,
       .effect = buff({.grants = hastened(A, B) + Gifts{{&Bonuses::damage_taken, C + 1}}, .is_dispellable = false})},
      {.code = "Auhf",
       .use = at_unit("unholyfrenzy"),
       .wish = Wish::aid,
       .effect = buff({.grants = {{&Bonuses::attack_speed, A}}, .tick = when(B, hurt(B))})},
      roar("Aroa", "roar", {&Bonuses::damage_share, A}),
      roar("ANbr", "battleroar", {&Bonuses::damage, A}),
      roar("ANht", "howlofterror", {&Bonuses::damage_share, -A}, true),
      frost_armor("AUfu", autocast(at_unit("frostarmor"))),
      frost_armor("AUfa", at_unit("frostarmor")),
      {.code = "AHav",
       .use = no_target("avatar"),
       .wish = Wish::fight,
       .effect =
           buff({.grants = {{&Bonuses::armor, A}, {&Bonuses::life, B}, {&Bonuses::damage, C}, status::spell_immune},
                 .is_dispellable = false})},
      {.code = "AHds",
       .use = no_target("divineshield", Pace::at_once),
       .wish = Wish::survive,
       .effect = invulnerable,
       .evidence = Evidence::measured},
      {.code = "AIvu", .use = no_target(), .wish = Wish::survive, .effect = invulnerable},
      {.code = "AOvd",
       .use = no_target("voodoo"),
       .wish = Wish::fight,
       .element = DamageType::universal,
       .channel = {.lasts = Dur, .every = 0.5, .tick = around({.spares_target = true}, warded)}},
      {.code = "AIda",
       .use = no_target(),
       .wish = Wish::fight,
       .effect = around(buff({.grants = {{&Bonuses::armor, A}}}) + restore(B, C))},
      {.code = "AIsa", .use = no_target(), .effect = around(buff({.grants = hastened(A, 0)}))},
      {.code = "AIsp", .use = no_target(), .effect = buff({.grants = hastened(A, 0)})},
      shell("Aams", at_unit("antimagicshell")),
      shell("Aami", no_target()),
      {.code = "Aspl",
       .use = at_unit("spiritlink"),
       .wish = Wish::protect,
       .effect = around({.most = B}, buff({.guard = share_damage(A)}))},
      {.code = "Apsh",
       .use = autocast(no_target("phaseshift", Pace::at_once)),
       .wish = Wish::survive,
       .effect = when(Lasting, vanish(Lasting)),
       .lacks = "casting itself at each hit"},
  };
}

}  // namespace lode::wc3::codes
