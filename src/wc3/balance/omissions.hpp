#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/doubt.hpp"
#include "wc3/path/landscape.hpp"
#include "wc3/rules/catalogue.hpp"

namespace lode::wc3 {

class World;
struct Unit;
struct Caveats;

/// What a result leaves out, because lode does not simulate it.
class Omissions {
 public:
  struct Entry {
    ObjectKind kind;  ///< An ability, an unused item, or an upgrade with an effect that is not simulated.
    Rawcode id;
    std::string name;

    /// "Devotion Aura (AHad)".
    std::string title() const { return name.empty() ? to_string(id) : name + " (" + to_string(id) + ')'; }
  };

  void add(const UnitType& type);
  /// A unit that has `carried` in place of its type's abilities.
  void add(const UnitType& type, std::span<const Rawcode> carried);
  void add(const AbilityData& ability);
  void add(const ItemType& type);
  void add(const Upgrade& upgrade);
  /// An item that acts when it is used, where nobody will use it.
  void add_unused(const ItemType& type) { ids_.emplace(ObjectKind::item, type.row->id); }
  void add_placed(const Catalogue& catalogue, const Landscape& landscape);
  void add(const Omissions& other);
  /// A spell that was cast, or would have been if it were simulated.
  void add_cast(const AbilityData& ability);
  /// An ability that a unit has besides its type's.
  void add_carried(const AbilityData& ability);
  /// A unit that has dealt or taken damage, or null. If it is a creep, it would have cast what it has the mana for.
  void add_fighter(const World& world, const Unit* unit);
  /// From now on, every spell that is carried counts as one that would have been cast.
  void expect_casts() { casts_freely_ = true; }

  std::vector<Entry> entries(const ObjectData& data) const;

  /// Those that act in the game without an order, and so may have changed a fight: passives, auras, the spell that a
  /// unit casts by itself, and upgrades. Spells that wait for a player count only if they were cast.
  std::vector<Doubt> doubts(const Catalogue& catalogue) const;
  /// The entries, and the doubts that `accepted` does not name.
  Caveats caveats(const Catalogue& catalogue, std::span<const std::string> accepted) const;

 private:
  void add_abilities(std::span<const Rawcode> ids);
  bool acts_unasked(const Catalogue& catalogue, Rawcode ability) const;
  bool lacks_research(const Object& ability, const Catalogue& catalogue) const;

  std::set<std::pair<ObjectKind, Rawcode>> ids_;  // Also the abilities that are simulated.
  std::set<Rawcode> cast_;
  std::set<Rawcode> of_fighting_creeps_;
  std::set<Rawcode> carried_;                       // The abilities that are there without being learnt or used.
  std::set<std::pair<Rawcode, Rawcode>> autocast_;  // An ability, and what a unit that has it casts by itself.
  std::set<Rawcode> researched_;
  bool casts_freely_ = false;
};

struct Caveats {
  std::vector<Omissions::Entry> ignored;
  std::vector<Doubt> doubts{};
};

void write_members(Json& json, const Omissions::Entry& entry);
void write_members(Json& json, const Caveats& caveats);

}  // namespace lode::wc3
