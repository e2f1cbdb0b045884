#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

constexpr Usage arrow(std::string_view order, std::string_view switch_order) {
  return {.aim = Aim::unit, .order = order, .autocast = switch_order, .pace = Pace::at_once};
}

bool is_lightly_armored(const Spell& /*spell*/, const Unit& target) {
  return target.stats.defense_type == DefenseType::none || target.stats.defense_type == DefenseType::medium;
}

bool is_no_hero(const Spell& /*spell*/, const Unit& target) { return !target.is_hero() && !target.type->is_building(); }

/// `flags` has 1 if each attacker's damage counts, and 8 if it can kill.
Effect poison(Number damage, Number move, Number attack, Number flags) {
  return buff({.grants = slowed(move, attack) + Gifts{status::poisoned},
               .is_harmful = true,
               .stacks = flags.through(has_flag<1>),
               .tick = hurt({.amount = damage, .kills = flags.through(has_flag<8>)})});
}

AbilityRule critical(Rawcode code, const Effect& before_hit = {}) {
  return {.code = code,
          .element = DamageType::universal,
          .grants = {{&Bonuses::evasion, D}},
          .strike = {.chance = A,
                     .multiplier = B,
                     .bonus = before_hit ? Number() : C,
                     .never_misses = E,
                     .before_hit = before_hit},
          .evidence = Evidence::measured};
}

AbilityRule passive_orb(Rawcode code, DamageType element, const Effect& on_hit,
                        Evidence evidence = Evidence::reported) {
  return {.code = code, .element = element, .strike = {.orb = Orb::passive, .after_hit = on_hit}, .evidence = evidence};
}

/// On an item A is damage, and E switches a weapon on.
AbilityRule item_orb(Rawcode code, DamageType element, const Strike& strike) {
  return {.code = code,
          .element = element,
          .grants = {{&Bonuses::damage, A}, {&Bonuses::weapons_added, E}},
          .strike = strike};
}

AbilityRule arrows(Rawcode code, const Usage& use, DamageType element, const Strike& strike) {
  return {.code = code, .use = use, .element = element, .effect = shoot(), .strike = strike};
}

}  // namespace

Rules attacks() {
  const Effect venom = poison(A, C, B, D);
  const Effect flak = rings({{Area, C}, {A, D}, {B, E}}, hurt(1));
  const Effect dark_mark =
      when(is_no_hero, buff({.lasts = Dur, .is_harmful = true, .on_death = summon({.count = B, .lasts = C})}));
  const Effect embers =
      buff({.is_harmful = true, .on_death = after(F, rings({{C, B}, {E, D}}, hurt(1)))}) + stacked(hurt(A));
  return {
      critical("AOcr"),
      critical("ANdb"),
      critical("AHbh", hurt({.amount = C, .type = DamageType::magic}) + stun()),
      {.code = "ANde",
       .element = DamageType::universal,
       .strike = {.chance = A, .multiplier = ByTarget(C).on_buildings(B).on_heroes(D)}},
      {.code = "ANca",
       .element = DamageType::enhanced,
       .strike = {.after_hit = cleave(A)},
       .evidence = Evidence::reported},
      {.code = "Awar",
       .element = DamageType::enhanced,
       .strike = {.chance = A, .after_hit = on_caster(rings({{C, B}, {D, B * 0.5}}, hurt(1)))},
       .evidence = Evidence::reported},
      {.code = "Aroc",
       .element = DamageType::universal,
       .strike = {.on_launch = volley(C)},
       .evidence = Evidence::reported},
      {.code = "Aflk", .element = DamageType::enhanced, .strike = {.after_hit = flak}},
      {.code = "Afsh",
       .element = DamageType::enhanced,
       .strike = {.after_hit = rings({{Area, C}, {B, E}, {A, D}}, when(is_lightly_armored, hurt(1)))},
       .evidence = Evidence::reported},
      {.code = "Abof",
       .element = DamageType::fire,
       .strike = {.after_hit = burning_ground()},
       .evidence = Evidence::reported},
      {.code = "Apts",
       .element = DamageType::universal,
       .strike = {.after_hit = summon({})},
       .evidence = Evidence::reported},
      {.code = "Asal",
       .element = DamageType::universal,
       .strike = {.after_hit = pillage(A)},
       .evidence = Evidence::reported},

      passive_orb("Aven", DamageType::poison, venom),
      passive_orb("Apoi", DamageType::poison, venom),
      // It is the second ability of the Orb of Venom, whose own orb leaves room for it.
      {.code = "Apo2", .element = DamageType::poison, .strike = {.after_hit = venom}, .evidence = Evidence::reported},
      passive_orb("Aspo", DamageType::slow_poison, poison(A, B, C, D)),
      passive_orb("Afra", DamageType::cold, frost(), Evidence::tables),
      passive_orb("Afrb", DamageType::cold, frost(), Evidence::tables),
      passive_orb("Afrz", DamageType::cold, buff({.grants = {status::disarmed}, .is_harmful = true}),
                  Evidence::guessed),
      passive_orb("Acor", DamageType::acid, buff({.is_harmful = true, .tick = hurt(A)}), Evidence::tables),
      passive_orb("Aliq", DamageType::fire, buff({.grants = slowed(B, C), .is_harmful = true, .tick = hurt(A)}),
                  Evidence::tables),
      passive_orb("Afbk", DamageType::magic,
                  burn_mana(ByTarget(A).on_heroes(C), ByTarget(B).on_heroes(D)) + when(E, when(is_summon, hurt(E))),
                  Evidence::tables),
      {.code = "ANic", .element = DamageType::fire, .strike = {.orb = Orb::passive, .before_hit = embers}},
      {.code = "ANbs", .grants = {{&Bonuses::damage, A}}, .strike = {.orb = Orb::item, .before_hit = dark_mark}},
      {.code = "AIva",
       .element = DamageType::universal,
       .strike = {.orb = Orb::life_steal, .after_hit = steal_life(A)}},

      item_orb("AIcb", DamageType::universal,
               {.orb = Orb::item, .before_hit = buff({.grants = {{&Bonuses::armor, -B}}, .is_harmful = true})}),
      item_orb("AIpb", DamageType::poison, {.orb = Orb::item}),
      item_orb("AIob", DamageType::cold, {.orb = Orb::item, .after_hit = frost()}),
      item_orb("AIfb", DamageType::enhanced,
               {.orb = Orb::item, .after_hit = around({.spares_target = true, .only = is_enemy}, hurt(A))}),
      item_orb("AIsb", DamageType::universal,
               {.orb = Orb::item, .chance = ByTarget(B).on_heroes(C).on_summons(D), .after_hit = effect_of(UnitID)}),

      arrows("AHfa", arrow("flamingarrowstarg", "flamingarrows"), DamageType::universal,
             {.orb = Orb::arrow, .bonus = A}),
      arrows("AHca", arrow("coldarrowstarg", "coldarrows"), DamageType::cold,
             {.orb = Orb::arrow, .bonus = A, .after_hit = buff({.grants = slowed(B, C), .is_harmful = true})}),
      arrows("AEpa", arrow("poisonarrowstarg", "poisonarrows"), DamageType::poison,
             {.orb = Orb::arrow, .bonus = A, .after_hit = poison(B, D, C, E)}),
      arrows("ANba", arrow("blackarrow", "blackarrow"), DamageType::magic,
             {.orb = Orb::arrow, .bonus = A, .before_hit = dark_mark}),
      arrows("ANia", arrow("incineratearrow", "incineratearrow"), DamageType::fire,
             {.orb = Orb::arrow, .before_hit = embers}),
      arrows("Afak", arrow("flamingattacktarg", "flamingattack"), DamageType::universal,
             {.orb = Orb::arrow, .bonus = A, .after_hit = splash_blow({{D, 1}, {E, B}, {Area, C}})}),
  };
}

}  // namespace lode::wc3::codes
