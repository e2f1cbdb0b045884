// The codes that are simulated. A row says how a code is ordered, names its mechanisms, and says which column feeds
// which parameter. Each row needs a case in tests/corpus/abilities, and docs/wc3/abilities.md is made from the rows.
#pragma once

#include "core/numbers.hpp"
#include "wc3/sim/spells/mechanisms.hpp"

namespace lode::wc3::codes {

using namespace column;
using namespace spells;
using Rules = std::vector<AbilityRule>;

// One function for each file.
Rules bonuses();
Rules auras();
Rules attacks();
Rules defences();
Rules nukes();
Rules areas();
Rules blessings();
Rules curses();
Rules heals();
Rules summons();
Rules morphs();
Rules sight();
Rules travel();
Rules economy();

constexpr Usage no_target(std::string_view order = {}, Pace pace = {}) {
  return {.aim = Aim::none, .order = order, .pace = pace};
}
constexpr Usage at_unit(std::string_view order = {}, Pace pace = {}) {
  return {.aim = Aim::unit, .order = order, .pace = pace};
}
constexpr Usage at_point(std::string_view order = {}, Pace pace = {}) {
  return {.aim = Aim::point, .order = order, .pace = pace};
}
constexpr Usage at_either(std::string_view order) { return {.aim = Aim::unit_or_point, .order = order}; }
constexpr Usage toggle(std::string_view on, std::string_view off, Pace pace) {
  return {.aim = Aim::none, .order = on, .second = off, .pace = pace};
}
constexpr Usage autocast(Usage use) {
  use.autocast = use.order;
  return use;
}

/// 1 if the flag is among those that a column adds up, and otherwise 0.
template <std::int32_t Flag>
float has_flag(float flags) {
  return (whole_part(flags) & Flag) != 0 ? 1.0F : 0.0F;
}

/// Gifts that slow by these shares.
inline Gifts slowed(Number move, Number attack) {
  return {{&Bonuses::haste, -move}, {&Bonuses::attack_speed, -attack}};
}
inline Gifts hastened(Number move, Number attack) {
  return {{&Bonuses::haste, move}, {&Bonuses::attack_speed, attack}};
}
Gifts operator+(Gifts gifts, const Gifts& more);

/// Whether the target is no creep above the level that a column gives.
template <const Number& Level>
bool is_tameable(const Spell& spell, const Unit& target) {
  return target.owner != spell.world->players.neutral_hostile() ||
         target.type->rows->balance.level <= spell.count(Level);
}

/// A patch of ground that burns hard for `HeroDur`, and then gently until `Dur`.
Effect burning_ground();

}  // namespace lode::wc3::codes
