#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

/// A is the normal type and `UnitID` the other. The change takes `Dur`, and lasts `HeroDur` unless that is 0.
AbilityRule morph(Rawcode code, std::string_view order, std::string_view back, const Gifts& while_morphed = {},
                  Wish wish = {}) {
  const Effect for_a_while =
      buff({.lasts = HeroDur, .is_dispellable = false, .on_end = become(A), .on_death = become(A)});
  return {.code = code,
          .use = toggle(order, back, Pace::usual),
          .wish = wish,
          .element = DamageType::universal,
          .allows = [](const Spell& spell,
                       const Unit& /*caster*/) { return spell.rank.orders.second != 0 || spell[Morphed] == 0; },
          .effect = after(Dur, when(is_living, become(UnitID) + when(HeroDur, for_a_while))),
          .second_effect = after(Dur, unbuff() + become(A)),
          .channel = {.lasts = Dur},
          .grants = while_morphed,
          // Maps turn a unit into another by adding and removing a morph whose other form is the unit's own.
          .on_loss = when(Morphed, become(A)),
          .evidence = Evidence::reported};
}

}  // namespace

Rules morphs() {
  return {
      morph("Abrf", "bearform", "unbearform"),
      morph("Arav", "ravenform", "unravenform"),
      morph("Aave", "avengerform", ""),
      morph("Abur", "burrow", "unburrow", {{status::invisible, Morphed}}),
      morph("Astn", "stoneform", "unstoneform", {{&Bonuses::life_regen, E.when(Morphed)}}),
      morph("Acpf", "corporealform", "uncorporealform", {{status::ethereal, Number(1).unless(Morphed)}}),
      morph("ANrg", "robogoblin", "unrobogoblin",
            {{&Attributes::strength, E.when(Morphed)}, {&Bonuses::armor, F.when(Morphed)}}, Wish::fight),
      morph("AEme", "metamorphosis", "", {{&Bonuses::life, E.when(Morphed)}}, Wish::fight),
      morph("ANcr", "chemicalrage", "", {}, Wish::fight),
      {.code = "Acha", .on_gain = become(UnitID, false), .evidence = Evidence::guessed},
      {.code = "Aphx", .cheats_death = hatch_again(A)},
      {.code = "Amil",
       .use = toggle("militia", "militiaoff", Pace::at_once),
       .element = DamageType::universal,
       .effect = become(B) + buff({.on_end = become(A)}),
       .lacks = "the walk to a hall"},
      {.code = "Aroo",
       .use = {.aim = Aim::none, .order = "unroot", .second = "root", .second_aim = Aim::point, .pace = Pace::at_once},
       .element = DamageType::universal,
       .effect = buff({.lasts = 0}) + after(Dur, uproot(B, D)),
       .second_effect = after(Dur, take_root(A) + on_caster(unbuff())),
       .channel = {.lasts = Dur},
       .on_gain = take_root(A),
       .lacks = "the check of the ground, and the pause in its queue"},
      {.code = "Acoi",
       .use = no_target("coupleinstant"),
       .element = DamageType::universal,
       .effect = mount(A),
       .lacks = "the walk to its partner"},
      {.code = "Adec", .use = no_target("decouple"), .effect = dismount(A, B)},
  };
}

}  // namespace lode::wc3::codes
