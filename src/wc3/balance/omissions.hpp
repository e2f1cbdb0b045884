#pragma once

#include <set>
#include <string>
#include <vector>

#include "wc3/path/landscape.hpp"
#include "wc3/rules/catalogue.hpp"

namespace lode::wc3 {

/// What a result leaves out, because lode does not simulate it.
class Omissions {
 public:
  struct Entry {
    ObjectKind kind;  ///< An ability, an unused item, or an upgrade with an effect that is not simulated.
    Rawcode id;
    std::string name;
  };

  void add(const UnitType& type) { add_abilities(type.abilities); }
  void add(const ItemType& type) { add_abilities(type.abilities); }
  void add(const Upgrade& upgrade);
  /// An item that acts when it is used, where nobody will use it.
  void add_unused(const ItemType& type) { ids_.emplace(ObjectKind::item, type.row->id); }
  void add_placed(const Catalogue& catalogue, const Landscape& landscape);
  void add(const Omissions& other) { ids_.insert(other.ids_.begin(), other.ids_.end()); }

  std::vector<Entry> entries(const ObjectData& data) const;

 private:
  void add_abilities(const AbilityEffects& abilities);

  std::set<std::pair<ObjectKind, Rawcode>> ids_;
};

}  // namespace lode::wc3
