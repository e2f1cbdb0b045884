#include "wc3/edit/indexed_objects.hpp"

namespace lode::wc3 {

IndexedObjects::IndexedObjects(ObjectFile file) : file_(std::move(file)) {
  for (const bool is_custom : {false, true}) {
    for (std::size_t index = 0; index < table(is_custom).size(); ++index)
      spots_[table(is_custom)[index].id()].push_back({is_custom, index});
  }
}

ObjectFile IndexedObjects::content() const {
  ObjectFile kept{.version = file_.version, .trailing = file_.trailing};
  for (const bool is_custom : {false, true}) {
    std::vector<bool> is_kept(table(is_custom).size());
    for (const auto& [id, spots] : spots_) {
      for (const Spot spot : spots) {
        if (spot.is_custom == is_custom) is_kept[spot.index] = true;
      }
    }
    for (std::size_t index = 0; index < is_kept.size(); ++index) {
      if (is_kept[index]) (is_custom ? kept.custom : kept.original).push_back(table(is_custom)[index]);
    }
  }
  return kept;
}

const ObjectEdit* IndexedObjects::find(Rawcode id) const {
  const auto found = spots_.find(id);
  return found != spots_.end() ? &table(found->second.back().is_custom)[found->second.back().index] : nullptr;
}

std::vector<ObjectEdit*> IndexedObjects::all(Rawcode id) {
  std::vector<ObjectEdit*> objects;
  if (const auto found = spots_.find(id); found != spots_.end()) {
    for (const Spot spot : found->second) objects.push_back(&table(spot.is_custom)[spot.index]);
  }
  return objects;
}

ObjectEdit& IndexedObjects::add(ObjectEdit object) {
  const auto is_custom = static_cast<bool>(object.copy);
  spots_[object.id()].push_back({is_custom, table(is_custom).size()});
  return table(is_custom).emplace_back(std::move(object));
}

}  // namespace lode::wc3
