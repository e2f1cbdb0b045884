#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

/// Holy Light heals living friends and burns undead enemies. Death Coil does the reverse.
template <bool HealsTheUndead>
bool suits_holy_or_unholy(const Spell& spell, const Unit& target) {
  if (!spell.is_enemy(target)) return is_undead(spell, target) == HealsTheUndead && is_wounded(spell, target);
  return is_undead(spell, target) != HealsTheUndead && !target.has(status::invulnerable | status::spell_immune);
}

void adjust_regeneration(Rank& rank) {
  if (rank.row->data[3].boolean()) rank.orders.aim = Aim::none;
}

AbilityRule heal_of(Rawcode code, const Usage& use, Wish wish, Test allows, const Effect& effect,
                    Evidence evidence = {}) {
  return {.code = code,
          .use = use,
          .wish = wish,
          .element = DamageType::universal,
          .allows = allows,
          .effect = effect,
          .evidence = evidence};
}

}  // namespace

Rules heals() {
  const auto mend_or_harm = [](DamageType type) {
    return when(is_enemy, hurt({.amount = A * 0.5, .type = type}), restore(A));
  };
  const Gifts regrowth{{&Bonuses::life_regen, A / Dur}, {&Bonuses::mana_regen, B / Dur}};
  const Effect salve = when(E, buff({.grants = regrowth, .lasts = Dur, .ending = Ending::by_damage}),
                            buff({.grants = regrowth, .lasts = Dur}));
  const Effect sacrifice = feed_on(B, A) + when(E, {}, slay());
  return {
      heal_of("AHhb", at_unit("holybolt"), Wish::heal_or_harm, suits_holy_or_unholy<false>,
              mend_or_harm(DamageType::divine), Evidence::measured),
      heal_of("AUdc", at_unit("deathcoil"), Wish::heal_or_harm, suits_holy_or_unholy<true>,
              missile(mend_or_harm(DamageType::death)), Evidence::measured),
      heal_of("Ahea", autocast(at_unit("heal")), Wish::heal, is_wounded, restore(A)),
      heal_of("Anhe", autocast(at_unit("heal")), Wish::heal, is_wounded, restore(A)),
      heal_of("AOhw", at_unit("healingwave"), Wish::heal, nullptr,
              chain({.targets = B, .loss = C, .seeks_the_wounded = true}, restore(A)), Evidence::measured),
      heal_of("AIhe", no_target(), Wish::heal, is_wounded, restore(A)),
      heal_of("AIma", no_target(), Wish::refresh, is_drained, restore(0, A)),
      heal_of("AIre", no_target(), Wish::heal, is_wounded_or_drained, restore(A, B)),
      heal_of("AIha", no_target(), Wish::heal, nullptr, around(restore(A))),
      heal_of("AImr", no_target(), Wish::refresh, nullptr, around(restore(0, A))),
      heal_of("AIra", no_target(), Wish::heal, nullptr, around(restore(A, B))),
      heal_of("AIrg", {.aim = Aim::unit, .adjust = adjust_regeneration}, Wish::never, nullptr,
              at_target_and_around(salve)),
      {.code = "Arej",
       .use = at_unit("rejuvination"),
       .wish = Wish::heal,
       .effect = buff({.grants = regrowth, .lasts = Dur})},
      // For these two, `Cast` is taken to be how many they reach.
      heal_of("Arpl", autocast(no_target("replenishlife", Pace::prompt)), Wish::heal, nullptr,
              around({.most = CastTime, .only = is_wounded}, restore(A)), Evidence::guessed),
      heal_of("Arpm", autocast(no_target("replenishmana", Pace::prompt)), Wish::fight, nullptr,
              around({.most = CastTime, .spares_target = true, .only = is_drained}, restore(0, B)), Evidence::guessed),
      {.code = "Ambt",
       .use = {.aim = Aim::unit, .order = "recharge", .autocast = "recharge", .pace = Pace::at_once, .range = 400},
       .wish = Wish::heal,
       .element = DamageType::universal,
       .allows = is_wounded_or_drained,
       .effect = replenish(B, A),
       .grants = {{status::night_well, E}},
       .evidence = Evidence::guessed},
      {.code = "AEtq",
       .use = no_target("tranquility"),
       .wish = Wish::heal,
       .element = DamageType::universal,
       .channel = {.lasts = Dur, .every = B, .first_after = B, .tick = around(restore(A, 0, C))}},
      {.code = "ANhs",
       .use = at_point("healingspray"),
       .wish = Wish::heal,
       .element = DamageType::universal,
       .channel = {.ticks = F, .every = B, .tick = around({.cap = D, .each = A}, restore(A))}},
      {.code = "AHdr",
       .use = at_unit("drain"),
       .wish = Wish::harm,
       .allows = [](const Spell& spell,
                    const Unit& target) { return spell[A] > 0 || spell[B] <= 0 || target.stats.max_mana > 0; },
       .channel = {.lasts = Lasting,
                   .every = C,
                   .first_after = C,
                   .tick = drain({.life = A, .mana = B, .life_given = D, .mana_given = E})},
       .evidence = Evidence::guessed,
       .lacks = "life and mana beyond the maximum"},
      heal_of("AUdp", at_unit("deathpact"), Wish::never, is_undead, sacrifice),
      heal_of("AUdr", at_unit("darkritual"), Wish::never, is_undead, sacrifice),
      heal_of("Aabs", at_unit("absorb"), Wish::never, has_mana, absorb_mana(B)),
      heal_of("Aeat", {.aim = Aim::tree, .order = "eattree"}, Wish::never, nullptr,
              after(A, fell_tree() + on_caster(buff({.grants = {{&Bonuses::life_regen, C / Dur}}, .lasts = Dur})))),
      {.code = "Acan",
       .use = no_target("cannibalize"),
       .element = DamageType::universal,
       .allows = has_corpse_near,
       .effect = from_corpse({}),
       .channel = {.lasts = Dur, .first_after = 1, .tick = restore(A)},
       .lacks = "the walk to a corpse"},
  };
}

}  // namespace lode::wc3::codes
