#include "wc3/sim/codes/families.hpp"
#include "wc3/sim/targeting.hpp"

namespace lode::wc3::codes {
namespace {

AbilityRule call(Rawcode code, const Usage& use, const Effect& effect, Evidence evidence = {}) {
  return {.code = code,
          .use = use,
          .wish = Wish::fight,
          .element = DamageType::universal,
          .effect = effect,
          .evidence = evidence};
}

AbilityRule ward(Rawcode code, std::string_view order, const Summon& what) {
  return {.code = code, .use = at_point(order), .element = DamageType::universal, .effect = summon(what)};
}

/// It may be ordered at a corpse, or with no target.
AbilityRule raising(Rawcode code, std::string_view order) {
  const Effect skeletons = summon({.type = C, .count = A, .most = E}) + summon({.type = D, .count = B, .most = E});
  return {.code = code,
          .use = autocast({.aim = Aim::any, .order = order}),
          .wish = Wish::fight,
          .element = DamageType::universal,
          .allows = has_corpse_near,
          .effect = from_corpse(skeletons),
          .on_death = when(F, dismiss())};
}

AbilityRule resurrection(Rawcode code, std::string_view order, const Raise& raise) {
  return {.code = code,
          .use = no_target(order),
          .wish = Wish::fight,
          .element = DamageType::universal,
          .allows = has_corpse_near,
          .effect = raise_dead(raise),
          .evidence = Evidence::reported};
}

bool is_trap_sprung(const Spell& spell, const Unit& /*trap*/) {
  return !units_in_reach(spell, spell.point, spell[B]).empty();
}
}  // namespace

Rules summons() {
  const Effect beasts = summon({.count = A, .ahead = Area});
  const Effect wolves = dismiss() + summon({.count = B, .ahead = Area});
  const Effect unseen = buff({.grants = {status::invisible}, .lasts = 0, .is_dispellable = false});
  const Effect trap = buff({.lasts = 0,
                            .tick = when(is_trap_sprung, around({.radius = C}, stun_for(D)) + slay(false)),
                            .every = 0.25,
                            .first_after = A});
  const Effect assembly =
      buff({.lasts = 0, .tick = summon({.type = B, .lasts = C, .ahead = D}), .every = A, .first_after = A});
  const Effect locust = summon({.then = buff({.lasts = 0, .strike = {.after_hit = steal_life(D)}})});
  const Raise thralls{.most = A, .lasts = Dur, .are_invulnerable = B};
  return {
      call("AHwe", no_target("waterelemental"), beasts, Evidence::measured),
      call("ANsg", no_target("summongrizzly"), dismiss() + beasts),
      call("ANsq", no_target("summonquillbeast"), beasts),
      call("ANsw", no_target("summonwareagle"), dismiss() + beasts),
      call("ANwm", no_target("wateryminion"), beasts),
      call("AEsv", no_target("spiritofvengeance"), beasts),
      call("AHpx", no_target("summonphoenix"), dismiss() + beasts, Evidence::reported),
      call("AOsf", no_target("spiritwolf"), wolves, Evidence::reported),
      call("AIsh", no_target("spiritwolf"), wolves),
      call("AOwd", at_point("ward"), summon({.count = A})),
      call("AIfs", no_target(),
           summon({.type = C, .count = A, .ahead = Area}) + summon({.type = D, .count = B, .ahead = Area})),
      call("ANef", no_target("elementalfury"), split_into(A), Evidence::reported),
      {.code = "AEst", .use = no_target("scout"), .effect = beasts},
      {.code = "ANlm",
       .use = no_target("lavamonster"),
       .wish = Wish::fight,
       .effect = beasts,
       .lacks = "the spawn's splitting"},
      {.code = "ANsy",
       .use = at_point("summonfactory"),
       .wish = Wish::fight,
       .element = DamageType::universal,
       .effect = summon({.then = assembly}),
       .lacks = "the leash"},
      {.code = "AUls",
       .use = no_target("locustswarm"),
       .wish = Wish::harm_nearby,
       .element = DamageType::universal,
       .effect = repeatedly({.every = B, .times = A}, locust),
       .evidence = Evidence::guessed,
       .lacks = "the limit for each victim, and the flight back"},
      {.code = "ANto",
       .use = at_point("tornado"),
       .effect = summon({}),
       .channel = {.lasts = Dur, .on_end = dismiss()}},
      {.code = "AEfn",
       .use = at_point("forceofnature"),
       .wish = Wish::fight,
       .allows = has_trees_near,
       .effect = from_trees(A, summon({}))},
      ward("Ahwd", "healingward", {}),
      ward("Aeye", "evileye", {.then = unseen}),
      ward("AIpm", "", {.lasts = 0}),
      {.code = "Asta", .use = at_point("stasistrap"), .effect = summon({.then = unseen + trap})},
      {.code = "AOmi",
       .use = no_target("mirrorimage"),
       .wish = Wish::survive,
       .effect = mirror_images(A, D, illusion(B, C)),
       .evidence = Evidence::measured},
      {.code = "AIil", .use = at_unit(), .element = DamageType::universal, .effect = illusion(A, B)},

      raising("Arai", "raisedead"),
      raising("AIrd", ""),
      raising("AUcb", "carrionscarabs"),
      raising("Avng", "vengeance"),
      resurrection("AHre", "resurrection", {.most = A, .are_invulnerable = B}),
      resurrection("AUan", "animatedead", thralls),
      resurrection("AIan", "animatedead", thralls),
      resurrection("ACad", "creepanimatedead", thralls),
      {.code = "Agyd", .pulse = {Cool, make_corpse(A, C)}},
      {.code = "AOre", .cheats_death = reincarnate({.delay = A}), .evidence = Evidence::reported},
      {.code = "ACrn", .cheats_death = reincarnate({.delay = A}), .evidence = Evidence::reported},
      {.code = "AIrc", .cheats_death = reincarnate({.delay = A, .life = B, .mana = C})},
      {.code = "Aspd", .on_death = spawn(B, A)},
      {.code = "Assp", .on_death = spawn(B, A)},
  };
}

}  // namespace lode::wc3::codes
