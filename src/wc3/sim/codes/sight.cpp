#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

AbilityRule detector(Rawcode code) {
  return {
      .code = code, .grants = {{&Bonuses::detection, Rng.when(A)}}, .lacks = "telling the burrowed from the invisible"};
}

AbilityRule far_sight(Rawcode code, std::string_view order, Number delay = {}) {
  return {.code = code, .use = at_point(order), .effect = after(delay, when(Dur, reveal(Area, Dur)))};
}

}  // namespace

Rules sight() {
  const Gifts faded{status::invisible | status::holds_fire, {&Bonuses::fade_time, A}};
  const Effect veil = buff({.grants = faded, .ending = Ending::by_acting});
  const Gifts always_unseen{status::invisible, {&Bonuses::fade_time, Dur}, {status::holds_fire, Number(1).unless(A)}};
  return {
      {.code = "Aivs", .use = at_unit("invisibility"), .effect = veil},
      {.code = "AIvi", .use = no_target(), .effect = veil},
      {.code = "AOwk",
       .use = no_target("windwalk", Pace::at_once),
       .wish = Wish::survive,
       .element = DamageType::universal,
       .effect = buff({.grants = faded + Gifts{status::passes_units, {&Bonuses::haste, B}},
                       .ending = Ending::by_acting,
                       .strike = {.bonus = C.when(D)}}),
       .evidence = Evidence::reported},
      {.code = "Apiv", .grants = always_unseen, .evidence = Evidence::reported},
      {.code = "Agho", .grants = always_unseen, .evidence = Evidence::reported},
      {.code = "Aeth", .grants = {{status::passes_units, B}}},
      {.code = "Ashm", .grants = {status::melds, {&Bonuses::fade_time, A}}, .lacks = "the order to hide"},
      {.code = "Ault", .grants = {status::night_sight}, .evidence = Evidence::reported},
      detector("Atru"),
      detector("Adet"),
      detector("Adts"),
      detector("Agyv"),
      far_sight("AOfs", "farsight"),
      far_sight("AIta", ""),
      far_sight("Afla", "flare", B),
      far_sight("AIfa", "", B),
      {.code = "AItb",
       .use = no_target(),
       .element = DamageType::universal,
       .effect = around(buff({.is_harmful = true, .reveals = true}))},
      {.code = "Aesn",
       .use = {.aim = Aim::tree, .order = "sentinel"},
       .effect = reveal(B, Dur),
       .lacks = "the owl's end with its tree"},
  };
}

}  // namespace lode::wc3::codes
