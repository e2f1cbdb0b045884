#include "wc3/uses/index.hpp"

#include "wc3/data/store.hpp"

namespace lode::wc3 {
namespace {

ObjectSet walk(const UseIndex& index, std::vector<const Object*> open, bool (*follows)(const Use&)) {
  ObjectSet reached;
  while (!open.empty()) {
    const Object* object = open.back();
    open.pop_back();
    if (!reached.insert(object).second) continue;
    for (const Use& use : index.by(*object)) {
      if (follows(use)) open.push_back(use.target);
    }
  }
  return reached;
}

}  // namespace

std::vector<const Object*> starting_objects(const ObjectData& data, const UseIndex& index) {
  // What Blizzard.j's MeleeStartingUnits makes.
  constexpr auto kMeleeUnits =
      std::to_array<Rawcode>({"htow", "hpea", "ogre", "opeo", "unpl", "uaco", "ugho", "ugol", "etol", "ewsp", "egol"});
  std::vector<const Object*> objects;
  for (const Use& use : index.all()) {
    if (use.user == nullptr && use.target != nullptr) objects.push_back(use.target);
  }
  const bool may_be_melee = !data.map().info() || data.map().info()->is_melee();
  if (index.script() == nullptr ? may_be_melee : index.code_has("MeleeStartingUnits")) {
    for (const Rawcode id : kMeleeUnits) {
      if (const Object* unit = data.find(ObjectKind::unit, id)) objects.push_back(unit);
    }
  }
  if (index.code_has("ChooseRandomItem")) {
    for (const Object& item : data.objects(ObjectKind::item)) {
      if (detail::column_value(item, "pickRandom").boolean()) objects.push_back(&item);
    }
  }
  return objects;
}

ObjectSet referred_from(const UseIndex& index, std::vector<const Object*> roots) {
  return walk(index, std::move(roots), [](const Use& use) { return use.target != nullptr && use.via != Via::base; });
}

ObjectSet reached_from(const UseIndex& index, std::vector<const Object*> roots) {
  return walk(index, std::move(roots), brings);
}

}  // namespace lode::wc3
