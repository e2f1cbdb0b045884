#include "wc3/balance/omissions.hpp"

#include "wc3/data/markup.hpp"

namespace lode::wc3 {

void Omissions::add(const Upgrade& upgrade) {
  if (upgrade.effects.empty() || !upgrade.ignored_effects().empty()) ids_.emplace(ObjectKind::upgrade, upgrade.id);
}

void Omissions::add_placed(const Catalogue& catalogue, const Landscape& landscape) {
  for (const PlacedObject& placed : landscape.units()) add(*catalogue.find_unit(placed.type));
}

void Omissions::add_abilities(const AbilityEffects& abilities) {
  for (const Rawcode id : abilities.ignored) ids_.emplace(ObjectKind::ability, id);
}

std::vector<Omissions::Entry> Omissions::entries(const ObjectData& data) const {
  std::vector<Entry> entries;
  for (const auto& [kind, id] : ids_) {
    const Object* object = data.find(kind, id);
    entries.push_back({kind, id, object != nullptr ? plain_text(object->name()) : ""});
  }
  return entries;
}

}  // namespace lode::wc3
