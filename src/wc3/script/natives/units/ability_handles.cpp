#include "wc3/script/natives/units/ability_handles.hpp"

#include "wc3/sim/abilities.hpp"

namespace lode::wc3::script {
namespace {

struct AbilityHandles {
  std::map<std::pair<std::uint64_t, std::uint32_t>, Word> by_unit_and_serial;
  std::map<std::pair<const Item*, Rawcode>, Word> by_item_and_id;
  bool is_watching = false;
};

/// Destroys the handles of all that the unit no longer has.
void drop_stale_handles(Match& match, UnitId id) {
  auto& known = match.state<AbilityHandles>().by_unit_and_serial;
  const Unit* unit = match.world.find(id);
  for (auto each = known.lower_bound({id.number(), 0}); each != known.end() && each->first.first == id.number();) {
    const std::uint32_t serial = each->first.second;
    if (unit != nullptr && !unit->is_leaving &&
        std::ranges::count(unit->abilities, serial, &Ability::serial) +
                std::ranges::count(unit->buffs, serial, &Buff::serial) >
            0) {
      ++each;
    } else {
      match.handles.destroy(each->second);
      each = known.erase(each);
    }
  }
}

void drop_item_handles(Match& match, const Item* item) {
  auto& known = match.state<AbilityHandles>().by_item_and_id;
  for (auto each = known.lower_bound({item, {}}); each != known.end() && each->first.first == item;
       each = known.erase(each))
    match.handles.destroy(each->second);
}

AbilityHandles& watched_handles(Match& match) {
  auto& handles = match.state<AbilityHandles>();
  if (std::exchange(handles.is_watching, true)) return handles;
  const auto drop = [&match](const auto& event) { drop_stale_handles(match, event.unit); };
  match.world.events.subscribe<AbilitiesChanged>(Subject::anyone(), drop);
  match.world.events.subscribe<Removed>(Subject::anyone(), drop);
  match.world.events.subscribe<ItemRemoved>(
      Subject::anyone(), [&match](const ItemRemoved& event) { drop_item_handles(match, event.item); });
  return handles;
}

Ability* instance_of(Match& match, const AbilityObject& object) {
  Unit* unit = match.world.find(object.item != nullptr ? object.item->carrier : object.unit);
  if (unit == nullptr) return nullptr;
  const auto found = std::ranges::find_if(unit->abilities, [&](const Ability& each) {
    return object.item != nullptr ? each.item == object.item && each.given->id == object.ability
                                  : each.serial == object.serial;
  });
  return found != unit->abilities.end() ? &*found : nullptr;
}

SharedAbilityData* rows_in_item(const AbilityObject& object) {
  if (object.item == nullptr) return nullptr;
  const auto found =
      std::ranges::find(object.item->abilities, object.ability, [](const auto& data) { return data->id; });
  return found != object.item->abilities.end() ? &*found : nullptr;
}

}  // namespace

Handle handle_of_ability(Match& match, Unit& unit, std::uint32_t serial, Rawcode id) {
  if (const Ability* ability = ability_numbered(unit, serial); ability != nullptr && ability->item != nullptr)
    return handle_of_ability(match, *ability->item, ability->given->id);
  Word& known = watched_handles(match).by_unit_and_serial[{unit.id.number(), serial}];
  if (known != 0) return {known};
  auto& made = match.make<AbilityObject>();
  made.ability = id;
  made.unit = unit.id;
  made.serial = serial;
  return {known = made.id};
}

Handle handle_of_ability(Match& match, Item& item, Rawcode id) {
  Word& known = watched_handles(match).by_item_and_id[{&item, id}];
  if (known != 0) return {known};
  auto& made = match.make<AbilityObject>();
  made.ability = id;
  made.item = &item;
  return {known = made.id};
}

SharedAbilityData rows_of(Match& match, const AbilityObject& object) {
  if (const Ability* instance = instance_of(match, object)) return instance->data;
  const SharedAbilityData* rows = rows_in_item(object);
  return rows != nullptr ? *rows : nullptr;
}

void give_rows(Match& match, const AbilityObject& object, const SharedAbilityData& rows) {
  if (SharedAbilityData* kept = rows_in_item(object); kept != nullptr && rows->id == object.ability) *kept = rows;
  if (Ability* instance = instance_of(match, object))
    replace_rows(match.world, *match.world.find(object.item != nullptr ? object.item->carrier : object.unit), *instance,
                 rows);
}

}  // namespace lode::wc3::script
