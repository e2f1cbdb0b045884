// The kinds of value that a scenario's keys hold.
#pragma once

#include "core/toml_reader.hpp"
#include "wc3/balance/scenario.hpp"

namespace lode::wc3 {

/// Reads values against the map and the groups that are known so far, and notes what they leave out.
struct ScenarioValues {
  const Catalogue& catalogue;
  Scenario& scenario;

  static Time time(const TomlItem& item);
  static std::int32_t count(const TomlItem& item);
  static float amount(const TomlItem& item);
  Point point(const TomlItem& item) const;
  PlayerId player(const TomlItem& item) const;
  std::size_t group(const TomlItem& item) const;
  const ItemType& item_type(const TomlItem& item) const;
  std::vector<Research> upgrades(const TomlItem& item) const;
  const AbilityData& ability(const TomlItem& item) const;
  /// A table of abilities with their levels.
  std::vector<Skill> skills(const TomlItem& item) const;
  const UnitType& unit_type(const TomlItem& item) const;
};

using Deed = decltype(Scenario::Command::carry_out);

/// A verb's own value, and the order's other keys.
struct VerbInput {
  const ScenarioValues& values;
  const TomlItem& item;
  TomlKeys& keys;
};

struct Verb {
  std::string_view key;
  Deed (*read)(const VerbInput& in);
};

/// The verbs for spells and items, and those for training, building and trade.
std::span<const Verb> spell_verbs();
std::span<const Verb> production_verbs();

/// The nearest other living member. Empty if there is none.
UnitId nearest_member(const World& world, const Unit& unit, std::span<const UnitId> group);
/// Says why the unit cannot do as it is told, and returns false.
bool fail(World& world, const Unit& unit, std::string_view cause);
void require_true(const TomlItem& item);

/// Gives any `Error` of `action` the item's place.
template <class Action>
decltype(auto) located(const TomlItem& item, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    if (error.location() != Location{}) throw;
    throw Error(item.location(), error.what(), error.hint());
  }
}

/// One entry of `orders`.
Scenario::Command read_command(const ScenarioValues& values, const TomlItem& table);

}  // namespace lode::wc3
