// The abilities that a unit has: its own, those that it has learnt, and those of its items and spell books.
#pragma once

#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

/// Spell books may hold spell books, so there has to be an end.
inline constexpr std::size_t kMostAbilities = 1000;

/// The newest that has this id, or null. The build abilities of all the races count as one.
Ability* find_ability(Unit& unit, Rawcode id);
Ability* ability_numbered(Unit& unit, std::uint32_t serial);
/// The first that works and has this code, or null.
const Ability* ability_of_code(const Unit& unit, Rawcode code);
/// 0 if the unit lacks it. A buff counts as level 1, and so do `Amov` and `Aatk` if the unit can move and attack.
std::int32_t ability_level(Unit& unit, Rawcode id);

/// The spells of the working abilities whose rule `picks` is true of. They are copies, so acting on one is safe.
template <class Picks>
std::vector<Spell> spells_of(World& world, const Unit& unit, Picks picks) {
  std::vector<Spell> spells;
  for (const Ability& ability : unit.abilities) {
    if (ability.is_working && picks(*ability.rule)) spells.emplace_back(world, unit, ability);
  }
  return spells;
}

/// False if the unit has it already.
bool add_ability(World& world, Unit& unit, const AbilityData& data, std::int32_t level = 1);
/// Also removes a buff, or the power to move or to attack. False if the unit has no such thing.
bool remove_ability(World& world, Unit& unit, Rawcode id);
/// These two return the new level, or 0 if the unit lacks the ability. The first keeps within its levels. The second
/// can go one past them, as in the game, where the ability does nothing.
std::int32_t set_ability_level(World& world, Unit& unit, Rawcode id, std::int32_t level);
std::int32_t step_ability_level(World& world, Unit& unit, Rawcode id, bool is_upwards);
/// It is a counter: an ability that was disabled twice has to be enabled twice.
void disable_ability(World& world, Unit& unit, Rawcode id, bool is_disabled);
/// Gives one instance other rows.
void replace_rows(World& world, Unit& unit, Ability& ability, const SharedAbilityData& rows);
/// Lets one instance work without the research that it needs.
void waive_requirements(World& world, Unit& unit, Ability& ability);

/// What a unit of this type gets from its own abilities, with no research.
Bonuses innate_bonuses(const Catalogue& catalogue, const UnitType& type);
/// Gives a new unit those of its type.
void start_abilities(World& world, Unit& unit);
/// For a unit that has become another type. It keeps its skills, those of its items, and the permanent ones.
void exchange_abilities(World& world, Unit& unit);
/// Gives the unit the item's abilities if it carries the item, and otherwise takes them away.
void match_item_abilities(World& world, Unit& unit, Item& item);

/// Call this after a change to anything that decides whether its abilities work, and after it has come back to life.
void refresh_abilities(World& world, Unit& unit);
/// Call this after the player has researched or built something.
void recheck_requirements(World& world, PlayerId player);

/// A span of 0 ends the cooldown. Does nothing if the unit lacks the ability.
void start_cooldown(const World& world, Unit& unit, Rawcode id, Time span);
Time cooldown_left(const World& world, Unit& unit, Rawcode id);
/// When its cooldown ends, or that which its item shares with others.
Time ready_at(const Unit& unit, const Ability& ability);
/// Ends the cooldowns of all its abilities and items.
void reset_cooldowns(Unit& unit);

}  // namespace lode::wc3
