#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

float one_if_zero(float value) { return value == 0 ? 1 : 0; }

}  // namespace

Rules travel() {
  const Effect all_out = on_cargo(unload_unit());
  return {
      {.code = "AEbl", .use = at_point("blink"), .effect = after(Dur, blink(A, B))},
      {.code = "AHmt",
       .use = at_unit("massteleport"),
       .element = DamageType::universal,
       .effect = when(B, {}, teleport_group(A)),
       .channel = {.lasts = B, .every = B, .first_after = B, .tick = teleport_group(A)}},
      {.code = "AItp",
       .use = {.aim = Aim::any, .pace = Pace::prompt},
       .element = DamageType::universal,
       .effect = on_caster(buff({.grants = {status::invulnerable}, .lasts = 0})) +
                 when(CastTime, {}, at_nearest_hall(teleport_group(A))),
       .channel = {.lasts = CastTime,
                   .every = CastTime,
                   .first_after = CastTime,
                   .tick = at_nearest_hall(teleport_group(A)),
                   .on_end = on_caster(unbuff())}},
      {.code = "ANpr", .use = at_unit(), .element = DamageType::universal, .effect = send_home()},
      {.code = "Awrp"},
      {.code = "Acar"},
      {.code = "Aenc"},
      {.code = "Abun",
       .grants = {{status::disarmed, Passengers.through(one_if_zero)}, {&Bonuses::attack_speed, Passengers + -1}},
       .evidence = Evidence::guessed},
      {.code = "Aloa", .use = at_unit("load", Pace::at_once), .element = DamageType::universal, .effect = load_unit()},
      {.code = "Adro",
       .use = at_point("unloadall", Pace::at_once),
       .effect = all_out,
       .lacks = "unloading a single unit"},
      {.code = "Adri",
       .use = no_target("unloadall", Pace::at_once),
       .effect = all_out,
       .lacks = "unloading a single unit"},
      {.code = "Abtl", .use = no_target("battlestations", Pace::at_once), .effect = call_aboard()},
      {.code = "Astd", .use = no_target("standdown", Pace::at_once), .effect = all_out},
  };
}

}  // namespace lode::wc3::codes
