// A map's units, items and upgrades as the rules want them: words parsed, and abilities added up.
//
// rules/ holds pure functions of resolved data: damage, stats, heroes, upgrades and random numbers. It reads data/,
// and keeps no state. What changes during a game is in sim/.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include <mutex>
#include "core/id_map.hpp"
#include "core/text.hpp"
#include "wc3/rules/abilities.hpp"
#include "wc3/rules/targets.hpp"
#include "wc3/rules/upgrade.hpp"

namespace lode::wc3 {

struct UnitType {
  const UnitRows* rows = nullptr;
  std::string name;   ///< Without colour codes.
  Traits traits = 0;  ///< The traits that never change.
  std::array<TargetFilter, 2> targets, splash_targets;
  Capabilities abilities;
  std::size_t inventory_slots = 0;
  std::vector<const AbilityData*>
      innate{};                    ///< The abilities that a new unit has, with that to build if it is a worker.
  std::int32_t starting_gold = 0;  ///< For a mine.
  std::array<std::int32_t, 2> weapon_sounds{};  ///< As the game numbers them.
  std::shared_ptr<UnitRows> own_rows{};         ///< Set only in a single unit's own copy, where `rows` points to it.

  Rawcode id() const { return rows->id; }
  std::string name_or_id() const { return name.empty() ? to_string(id()) : name; }
  /// For a message: "hfoo (Footman)".
  std::string title() const { return to_string(id()) + " (" + name + ')'; }
  bool is_hero() const { return rows->is_hero; }
  bool is_building() const { return rows->balance.is_building; }
  bool takes(const Upgrade& upgrade) const { return std::ranges::count(rows->balance.upgrades, upgrade.id) > 0; }
  /// `word` is in lower case: "peon", "townhall".
  bool is_classed(std::string_view word) const;
};

struct ItemType {
  const ItemData* row = nullptr;
};

/// Immutable, so any number of worlds on any threads can share one. What it hands out lives as long as it does.
class Catalogue {
 public:
  explicit Catalogue(const ObjectData& data, const Diagnostics& diagnostics = {});
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  const ObjectData& data() const { return rows_.data(); }
  const Rows& rows() const { return rows_; }
  const Constants& constants() const { return constants_; }

  /// Null for an unknown id.
  const UnitType* find_unit(Rawcode id) const;
  const ItemType* find_item(Rawcode id) const;
  const Upgrade* find_upgrade(Rawcode id) const;

  /// The name that scripts know a type by: "footman", or "custom_h000". Empty for an unknown id.
  std::string internal_name(Rawcode id) const;
  /// The type with that name, or with its own name without spaces, in any letter case. 0 if there is none.
  Rawcode unit_named(std::string_view name) const;

  /// By rawcode or name, as a user gives it. Throws `Error`, with the nearest matches, or if its base is unknown.
  const UnitType& unit(std::string_view id_or_name) const;
  const ItemType& item(std::string_view id_or_name) const;
  const Upgrade& upgrade(std::string_view id_or_name) const;
  const AbilityData& ability(std::string_view id_or_name) const;

  /// The upgrades that make this type available, or take it away.
  std::span<const Upgrade* const> upgrades_that_swap(Rawcode unit) const;

 private:
  Rawcode complete_object(std::string_view id_or_name, ObjectKind kind) const;

  Rows rows_;
  Constants constants_;
  IdMap<std::uint32_t, UnitType> units_;
  IdMap<std::uint32_t, ItemType> items_;
  IdMap<std::uint32_t, Upgrade> upgrades_;
  IdMap<std::uint32_t, std::vector<const Upgrade*>> swaps_;
  mutable std::once_flag names_read_;
  mutable NameMap<Rawcode> unit_names_;
};

}  // namespace lode::wc3
