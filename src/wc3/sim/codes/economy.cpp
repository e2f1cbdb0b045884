#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

constexpr Usage work(Aim aim, std::string_view order, std::optional<float> range = {}) {
  return {.aim = aim, .order = order, .pace = Pace::at_once, .range = range, .is_smart = true};
}

AbilityRule repair(Rawcode code, std::string_view order) {
  return {.code = code,
          .use = autocast(work(Aim::unit, order)),
          .wish = Wish::heal,
          .element = DamageType::universal,
          .allows = needs_repair,
          .effect = join_site(),
          .channel = repairing({.cost = A, .time = B, .help_cost = C}),
          .evidence = Evidence::reported};
}

AbilityRule tome(Rawcode code, const Effect& effect) { return {.code = code, .use = no_target(), .effect = effect}; }

/// A gold mine is invulnerable, and the ability lists no targets.
void admit_mines(Rank& rank) {
  rank.targets = TargetFilter(trait::structure | trait::vulnerable | trait::invulnerable);
}

}  // namespace

Rules economy() {
  const Effect attributes =
      improve({{&Attributes::agility, A}, {&Attributes::intelligence, B}, {&Attributes::strength, C}});
  Rules rules{
      repair("Arep", "repair"),
      repair("Arst", "restoration"),
      repair("Aren", "renew"),
      {.code = "Aaha",
       .use = work(Aim::unit, "harvest"),
       .element = DamageType::universal,
       .allows = has_room_for_miner,
       .channel = {.lasts = kForEver}},
      {.code = "Awha",
       .use = work(Aim::tree, "harvest", 100),
       .channel = {.lasts = kForEver, .every = Dur, .first_after = Dur, .tick = yield_lumber(A)}},
      {.code = "Abgm", .pulse = {B, yield_gold(A, C)}, .evidence = Evidence::guessed},
      {.code = "Aegm", .pulse = {B, yield_gold(A, {})}, .evidence = Evidence::guessed},
      {.code = "Aent",
       .use = {.aim = Aim::unit,
               .order = "entangle",
               .second = "entangleinstant",
               .second_aim = Aim::unit,
               .pace = Pace::at_once,
               .adjust = admit_mines},
       .element = DamageType::universal,
       .allows = is_plain_mine,
       .effect = after(CastTime, when(is_plain_mine, entangle_mine(false))),
       .second_effect = entangle_mine(true),
       .lacks = "the mine's end with its tree"},
      {.code = "AIbl",
       .use = at_point(),
       .allows = has_room_to_build,
       .effect = build_tiny(),
       .evidence = Evidence::reported},
      {.code = "Abli", .on_gain = spread_blight(A, B)},
      {.code = "Ablp", .use = at_point("blight"), .effect = spread_blight(A, B)},

      tome("AIsm", attributes),
      tome("AIam", attributes),
      tome("AIim", attributes),
      tome("AIxm", attributes),
      tome("AImi", improve({{&Bonuses::life, A}})),
      tome("AIaa", improve({{&Bonuses::damage, A}})),
      tome("AIem", grant_experience(A, 0)),
      tome("AIlm", grant_experience(0, A)),
      tome("AIgo", grant_resources(A, 0)),
      tome("AIlu", grant_resources(0, A)),
      tome("Aret", retrain()),
      tome("AIct", false_hour(A, B)),
  };
  // What these make a unit is in rules/abilities.cpp, and what it then does is in harvest.cpp and production/.
  for (const Rawcode code :
       std::to_array<Rawcode>({"Ahar", "Ahrl", "Agld", "Artn", "ARal", "Arev", "Aawa", "Aneu", "Aall", "Apit", "Asid",
                               "Asud", "AHbu", "AObu", "AEbu", "AUbu", "AGbu", "ANbu"}))
    rules.push_back({.code = code});
  return rules;
}

}  // namespace lode::wc3::codes
