#include "wc3/data/store.hpp"
#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/inventory.hpp"

namespace lode::wc3::jass {
namespace {

constexpr Word kAnyItemClass = 8;

Word class_of(const ItemData& row) {
  constexpr auto kClasses =
      std::to_array<Text>({"permanent", "charged", "powerup", "artifact", "purchasable", "campaign", "miscellaneous"});
  return static_cast<Word>(std::ranges::find(kClasses, lower(row.item_class)) - kClasses.begin());
}

/// One of the objects that `admits` lets through. 0 if there is none.
template <class Admits>
Rawcode choose(Match& match, ObjectKind kind, Admits admits) {
  std::vector<Rawcode> ids;
  for (const Object& object : match.catalogue.data().objects(kind)) {
    if (admits(object)) ids.push_back(object.id());
    match.machine.spend(20);
  }
  return ids.empty()
             ? Rawcode()
             : ids[static_cast<std::size_t>(match.world.random.script.between(0, static_cast<Word>(ids.size()) - 1))];
}

/// A level of -1 matches any level.
Rawcode random_item(Match& match, Handle item_class, Word level) {
  return choose(match, ObjectKind::item, [&](const Object& item) {
    const ItemData& row = *match.catalogue.find_item(item.id())->row;
    return (level == -1 || row.level == level) && (item_class.id == kAnyItemClass || class_of(row) == item_class.id) &&
           detail::column_value(item, "pickRandom").boolean();
  });
}

Rawcode random_creep(Match& match, Word level) {
  return choose(match, ObjectKind::unit, [&](const Object& unit) {
    const UnitType& type = *match.catalogue.find_unit(unit.id());
    const bool fits = (level == -1 || type.rows->balance.level == level) && !type.is_hero() && !type.is_building();
    return fits && detail::column_value(unit, "hostilePal").boolean() &&
           !detail::column_value(unit, "campaign").boolean() && !detail::column_value(unit, "special").boolean();
  });
}

void put_down(Match& match, ItemObject& object) {
  if (const Unit* carrier = match.world.find(object.item->carrier);
      carrier != nullptr && !std::exchange(object.is_being_dropped, true)) {
    match.listeners.raise(event::kDropItem, *carrier, {.other = object.id});
    object.is_being_dropped = false;
  }
  drop_item(match.world, *object.item);
}

void place(Match& match, ItemObject& object, float x, float y) {
  put_down(match, object);
  object.item->position = in_world({x, y});
  object.is_visible = true;
}

/// A power-up that is used up stays a moment, so that the pick-up's triggers can still ask what it was.
void remove_if_spent(Match& match, ItemObject& object) {
  if (object.item->type == nullptr)
    match.at(match.world.now(), [&match, id = object.id](World& /*world*/) { match.handles.destroy(id); });
}

bool pick_up(Match& match, Unit& unit, ItemObject& object, std::optional<std::size_t> slot = {}) {
  if (object.item->carrier == unit.id) return false;
  put_down(match, object);
  if (unit.condition == Condition::removed || !give_item(match.world, unit, *object.item)) return false;
  if (slot && object.item->carrier == unit.id)
    std::swap(*std::ranges::find(unit.inventory, object.item), unit.inventory[*slot]);
  object.owner = match.player(unit.owner).id;
  match.listeners.raise(event::kPickUpItem, unit, {.other = object.id});
  remove_if_spent(match, object);
  return true;
}

Handle add_by_id(Match& match, Unit& unit, Rawcode id) {
  const Handle made = create_item(match, id, unit.position.x, unit.position.y);
  if (made) pick_up(match, unit, *match.handles.find_as<ItemObject>(made.id));
  return made;
}

bool is_slot(const Unit& unit, Word slot) { return slot >= 0 && std::cmp_less(slot, unit.type->inventory_slots); }
Handle in_slot(Match& match, Unit& unit, Word slot) {
  return is_slot(unit, slot) ? match.handle_of(unit.inventory[static_cast<std::size_t>(slot)]) : Handle{};
}

bool add_to_slot(Match& match, Unit& unit, Rawcode id, Word slot) {
  if (!is_slot(unit, slot) || in_slot(match, unit, slot)) return false;
  const Handle made = create_item(match, id, unit.position.x, unit.position.y);
  return made && pick_up(match, unit, *match.handles.find_as<ItemObject>(made.id), static_cast<std::size_t>(slot));
}

bool has_item(Match& /*match*/, Unit& unit, ItemObject& object) { return object.item->carrier == unit.id; }

Handle remove_from_slot(Match& match, Unit& unit, Word slot) {
  const Handle held = in_slot(match, unit, slot);
  if (auto* object = match.handles.find_as<ItemObject>(held.id)) put_down(match, *object);
  return held;
}

bool use(Match& match, Unit& unit, ItemObject& object) {
  if (!has_item(match, unit, object) || !use_item(match.world, *object.item)) return false;
  match.listeners.raise(event::kUseItem, unit, {.other = object.id});
  remove_if_spent(match, object);
  return true;
}

void enumerate_items(Match& match, RectObject& rect, Handle filter, Code callback) {
  std::erase_if(match.items, [&](Word id) { return match.handles.find(id) == nullptr; });
  match.machine.spend(10 * match.items.size());
  Responses responses = match.responses();
  for (const Word id : std::vector(match.items)) {
    const auto* object = match.handles.find_as<ItemObject>(id);
    if (object == nullptr || object->item->type == nullptr || object->item->carrier ||
        !rect.holds(object->item->position) || !match.passes(filter, id))
      continue;
    responses.enumerated_item = id;
    match.machine.run(callback.number, responses, false);
  }
}

template <bool ItemData::* Flag>
bool type_flag(Match& match, Rawcode id) {
  const ItemType* type = match.catalogue.find_item(id);
  return type != nullptr && type->row->*Flag;
}
template <bool ItemObject::* Flag>
void set_flag(Match& /*match*/, ItemObject& object, bool is_set) {
  object.*Flag = is_set;
}

}  // namespace

Handle create_item(Match& match, Rawcode id, float x, float y) {
  const ItemType* type = match.catalogue.find_item(id);
  if (type == nullptr && id && id.number() != UINT32_MAX) match.log.note_unknown(id);
  match.machine.spend(1000);
  return type != nullptr ? match.handle_of(&match.world.create_item(*type, in_world({x, y}))) : Handle{};
}

void remove_item(Match& match, ItemObject& item) {
  put_down(match, item);
  item.item->type = nullptr;
  destroy(match, item);
}

Natives item_natives() {
  return {
      {"CreateItem", create_item},
      {"BlzCreateItemWithSkin",
       [](Match& match, Rawcode id, float x, float y, Word) { return create_item(match, id, x, y); }},
      {"RemoveItem", remove_item},
      {"GetItemTypeId", [](Match&, ItemObject& item) { return item.item_type->row->id; }},
      {"GetItemName", [](Match&, ItemObject& item) { return item.item_type->row->name; }},
      {"GetItemLevel", [](Match&, ItemObject& item) { return item.item_type->row->level; }},
      {"GetItemType", [](Match&, ItemObject& item) { return Handle{class_of(*item.item_type->row)}; }},
      {"GetItemX", [](Match&, ItemObject& item) { return item.item->position.x; }},
      {"GetItemY", [](Match&, ItemObject& item) { return item.item->position.y; }},
      {"SetItemPosition", place},
      {"GetItemCharges", [](Match&, ItemObject& item) { return item.item->charges; }},
      {"SetItemCharges", [](Match&, ItemObject& item, Word charges) { item.item->charges = std::max(charges, 0); }},
      {"GetItemUserData", [](Match&, ItemObject& item) { return item.user_data; }},
      {"SetItemUserData", [](Match&, ItemObject& item, Word data) { item.user_data = data; }},
      {"GetItemPlayer", [](Match&, ItemObject& item) { return Handle{item.owner}; }},
      {"SetItemPlayer", [](Match&, ItemObject& item, PlayerObject& owner, bool) { item.owner = owner.id; }},
      {"SetItemVisible", set_flag<&ItemObject::is_visible>},
      {"IsItemVisible", [](Match&, ItemObject& item) { return item.is_visible && !item.item->carrier; }},
      {"SetItemInvulnerable", set_flag<&ItemObject::is_invulnerable>},
      {"IsItemInvulnerable", [](Match&, ItemObject& item) { return item.is_invulnerable; }},
      {"SetItemDropOnDeath", set_flag<&ItemObject::drops_on_death>},
      {"SetItemDroppable", set_flag<&ItemObject::is_droppable>},
      {"SetItemPawnable", set_flag<&ItemObject::is_pawnable>},
      {"IsItemPawnable", [](Match&, ItemObject& item) { return item.is_pawnable; }},
      {"IsItemOwned", [](Match&, ItemObject& item) { return static_cast<bool>(item.item->carrier); }},
      {"IsItemPowerup", [](Match&, ItemObject& item) { return item.item_type->row->powerup; }},
      {"IsItemSellable", [](Match&, ItemObject& item) { return item.item_type->row->sellable; }},
      {"IsItemIdPowerup", type_flag<&ItemData::powerup>},
      {"IsItemIdSellable", type_flag<&ItemData::sellable>},
      {"IsItemIdPawnable", type_flag<&ItemData::pawnable>},
      {"EnumItemsInRect", enumerate_items},
      {"ChooseRandomItemEx", random_item},
      {"ChooseRandomItem", [](Match& match, Word level) { return random_item(match, {kAnyItemClass}, level); }},
      {"ChooseRandomCreep", random_creep},
      {"ChooseRandomNPBuilding",
       [](Match& match) {
         return choose(match, ObjectKind::unit,
                       [](const Object& unit) { return detail::column_value(unit, "nbrandom").boolean(); });
       }},

      {"UnitAddItem", [](Match& match, Unit& unit, ItemObject& item) { return pick_up(match, unit, item); }},
      {"UnitAddItemById", add_by_id},
      {"UnitAddItemToSlotById", add_to_slot},
      {"UnitHasItem", has_item},
      {"UnitItemInSlot", in_slot},
      {"UnitInventorySize", [](Match&, Unit& unit) { return static_cast<Word>(unit.type->inventory_slots); }},
      {"UnitRemoveItem", [](Match& match, Unit& unit,
                            ItemObject& item) { has_item(match, unit, item) ? put_down(match, item) : void(); }},
      {"UnitRemoveItemFromSlot", remove_from_slot},
      {"UnitDropItemPoint",
       [](Match& match, Unit& unit, ItemObject& item, float x, float y) {
         const bool can_drop = has_item(match, unit, item) && item.is_droppable;
         if (can_drop) place(match, item, x, y);
         return can_drop;
       }},
      {"UnitUseItem", use},
  };
}

}  // namespace lode::wc3::jass
