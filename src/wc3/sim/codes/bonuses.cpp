#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/codes/families.hpp"

namespace lode::wc3::codes {
namespace {

/// Channel's columns say what it is aimed at, by which order, and who is immune to it.
void adjust_channel(Rank& rank) {
  constexpr std::array kAims{Aim::none, Aim::unit, Aim::point, Aim::unit_or_point};
  constexpr std::int32_t kVisible = 1, kPhysical = 4, kUniversal = 8;
  const std::vector<Value>& data = rank.row->data;
  rank.orders.aim = kAims[static_cast<std::size_t>(std::clamp(data[1].integer(), 0, 3))];
  if (const std::int32_t order = order_named(data[5].text()); order != 0) rank.orders.cast = order;
  const std::int32_t flags = data[2].integer();
  rank.has_button = (flags & kVisible) != 0;
  rank.nature = (flags & kUniversal) != 0  ? Nature::universal
                : (flags & kPhysical) != 0 ? Nature::physical
                                           : Nature::magical;
}

}  // namespace

Rules bonuses() {
  const Gifts attributes{{&Attributes::agility, A}, {&Attributes::intelligence, B}, {&Attributes::strength, C}};
  Rules rules{
      {.code = "ANcl",
       .use = {.aim = Aim::none, .order = "channel", .adjust = adjust_channel},
       .channel = {.lasts = A, .bars_others = E}},
      // What a book holds and what an upgrade replaces is the business of sim/abilities.cpp.
      {.code = "Aspb", .evidence = Evidence::guessed},
      {.code = "ANeg", .grants = {{&Bonuses::haste, A}, {&Bonuses::damage, B}}, .evidence = Evidence::reported},
      {.code = "AIde", .grants = {{&Bonuses::armor, A}}},
      {.code = "AIat", .grants = {{&Bonuses::damage, A}}},
      {.code = "AIas", .grants = {{&Bonuses::attack_speed, A}}},
      {.code = "AIms", .grants = {{&Bonuses::item_speed, A}, {&Bonuses::best_item_speed, A}}},
      {.code = "AIrm", .grants = {{&Bonuses::item_mana_regen_share, A}}},
      {.code = "AIsi", .grants = {{&Bonuses::sight, A}}},
      {.code = "Aamk", .grants = attributes},
      {.code = "AIab", .grants = attributes, .ignores_levels = true},
      {.code = "AIml", .grants = {{&Bonuses::life, A}}, .ignores_levels = true},
      {.code = "AImm", .grants = {{&Bonuses::mana, A}}, .ignores_levels = true},
      {.code = "Arel", .grants = {{&Bonuses::life_regen, A}}, .ignores_levels = true},
      {.code = "Avul", .grants = {status::invulnerable}},
      {.code = "Aloc", .grants = {status::locust}},
      {.code = "Amim", .grants = {status::spell_immune}},
      {.code = "Arsk", .grants = {status::resistant}, .evidence = Evidence::reported},
      {.code = "Aetl", .grants = {status::ethereal}},
      {.code = "Awan", .pulse = {7, wander(200)}, .evidence = Evidence::guessed},
      {.code = "Atwa", .pulse = {Dur, drift(Area)}, .evidence = Evidence::guessed},
      {.code = "AInv", .lacks = "its flags for using, taking and dropping items"},
  };
  // These are art or an icon. Where they seem to do more, that is an upgrade's effect or a weapon's.
  for (const Rawcode code :
       std::to_array<Rawcode>({"Asph", "APai", "Alit", "Aspa", "Amgl", "Asth", "Aimp", "Agyb", "Arbr", "Atol", "Aspi"}))
    rules.push_back({.code = code, .evidence = Evidence::reported});
  return rules;
}

}  // namespace lode::wc3::codes
