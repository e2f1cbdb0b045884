#include "wc3/script/natives/interface/families.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/random_types.hpp"

namespace lode::wc3::script {
namespace {

Item* create_item(Match& match, Rawcode id, float x, float y) {
  const ItemType* type = match.catalogue.find_item(id);
  if (type == nullptr && id && id.number() != UINT32_MAX) match.log.note_unknown(id);
  match.engine.spend(1000);
  return type != nullptr ? &match.world.create_item(*type, {x, y}) : nullptr;
}

Item* create_item_with_skin(Match& match, Rawcode id, float x, float y, Rawcode skin) {
  Item* made = create_item(match, id, x, y);
  if (made != nullptr && skin != id && match.catalogue.find_item(skin) != nullptr)
    set_skin(match, match.handle_of(made), skin);
  return made;
}

/// Takes the cost of looking at every type of this kind from the allowance.
World& world_for_choice(Match& match, ObjectKind kind) {
  match.engine.spend(20 * match.catalogue.data().objects(kind).size());
  return match.world;
}

/// A negative slot becomes one that no unit has.
std::size_t slot_of(Word slot) { return static_cast<std::uint32_t>(slot); }

/// The item stays on the ground if the unit cannot take it, and the result is then null.
Item* create_for(Match& match, Unit& unit, Rawcode id, std::optional<std::size_t> slot) {
  Item* item = create_item(match, id, unit.position.x, unit.position.y);
  return item != nullptr && give_item(match.world, unit, *item, slot) ? item : nullptr;
}

Item* in_slot(Match& /*match*/, Unit& unit, Word slot) {
  return slot_of(slot) < unit.inventory_slots ? unit.inventory[slot_of(slot)] : nullptr;
}

bool has_item(Match& /*match*/, Unit& unit, Item& item) { return item.carrier == unit.id; }

Item* remove_from_slot(Match& match, Unit& unit, Word slot) {
  Item* held = in_slot(match, unit, slot);
  if (held != nullptr) drop_item(match.world, *held);
  return held;
}

bool use_on(Match& match, Unit& unit, Item& item, const OrderTarget& target) {
  match.engine.spend(1000);
  return has_item(match, unit, item) && use_item(match.world, item, target);
}

void enumerate_items(Match& match, RectObject& rect, Handle filter, Code callback) {
  Responses responses = match.threads.responses();
  for (Item* item : match.world.items()) {
    match.engine.spend(10);
    if (!item->is_on_the_ground() || !rect.holds(item->position)) continue;
    responses.enumerated_item = match.handle_of(item).id;
    if (match.listeners.passes(filter, responses.enumerated_item)) match.threads.run(callback, responses);
  }
}

template <bool ItemData::* Flag>
bool type_flag(Match& match, Rawcode id) {
  const ItemType* type = match.catalogue.find_item(id);
  return type != nullptr && type->row->*Flag;
}
template <bool Item::* Flag>
void set_flag(Match& /*match*/, Item& item, bool is_set) {
  item.*Flag = is_set;
}

}  // namespace

Natives item_natives() {
  return {
      {"CreateItem", create_item},
      {"BlzCreateItemWithSkin", create_item_with_skin},
      {"RemoveItem", [](Match& match, Item& item) { remove_item(match.world, item); }},
      {"GetItemTypeId", [](Match&, Item& item) { return item.type->row->id; }},
      {"GetItemName", [](Match&, Item& item) { return item.type->row->name; }},
      {"GetItemLevel", [](Match&, Item& item) { return item.type->row->level; }},
      {"GetItemType", [](Match&, Item& item) { return Handle{static_cast<Word>(class_of(*item.type))}; }},
      {"GetItemX", [](Match&, Item& item) { return item.position.x; }},
      {"GetItemY", [](Match&, Item& item) { return item.position.y; }},
      {"SetItemPosition", [](Match& match, Item& item, float x, float y) { place_item(match.world, item, {x, y}); }},
      {"GetItemCharges", [](Match&, Item& item) { return item.charges; }},
      {"SetItemCharges", [](Match&, Item& item, Word charges) { item.charges = std::max(charges, 0); }},
      {"GetItemUserData", [](Match&, ItemObject& item) { return item.user_data; }},
      {"SetItemUserData", [](Match&, ItemObject& item, Word data) { item.user_data = data; }},
      {"GetItemPlayer", [](Match&, Item& item) { return item.owner; }},
      {"SetItemPlayer", [](Match&, Item& item, Player& owner, bool) { item.owner = owner.id; }},
      {"SetItemVisible", [](Match&, Item& item, bool is_shown) { item.is_hidden = !is_shown; }},
      {"IsItemVisible", [](Match&, Item& item) { return item.lies_in_sight(); }},
      {"SetItemInvulnerable", set_flag<&Item::is_invulnerable>},
      {"IsItemInvulnerable", [](Match&, Item& item) { return item.is_invulnerable; }},
      {"SetItemDropOnDeath", set_flag<&Item::drops_on_death>},
      {"SetItemDroppable", set_flag<&Item::is_droppable>},
      {"SetItemPawnable", set_flag<&Item::is_pawnable>},
      {"IsItemPawnable", [](Match&, Item& item) { return item.is_pawnable; }},
      {"IsItemOwned", [](Match&, Item& item) { return static_cast<bool>(item.carrier); }},
      {"IsItemPowerup", [](Match&, Item& item) { return item.type->row->powerup; }},
      {"IsItemSellable", [](Match&, Item& item) { return item.type->row->sellable; }},
      {"IsItemIdPowerup", type_flag<&ItemData::powerup>},
      {"IsItemIdSellable", type_flag<&ItemData::sellable>},
      {"IsItemIdPawnable", type_flag<&ItemData::pawnable>},
      {"EnumItemsInRect", enumerate_items},
      {"ChooseRandomItemEx",
       [](Match& match, Handle wanted, Word level) {
         return random_item(world_for_choice(match, ObjectKind::item), enumerator<ItemClass>(wanted), level);
       }},
      {"ChooseRandomItem",
       [](Match& match, Word level) {
         return random_item(world_for_choice(match, ObjectKind::item), ItemClass::any, level);
       }},
      {"ChooseRandomCreep",
       [](Match& match, Word level) { return random_creep(world_for_choice(match, ObjectKind::unit), level); }},
      {"ChooseRandomNPBuilding",
       [](Match& match) { return random_neutral_building(world_for_choice(match, ObjectKind::unit)); }},

      {"UnitAddItem", [](Match& match, Unit& unit, Item& item) { return give_item(match.world, unit, item); }},
      {"UnitAddItemById", [](Match& match, Unit& unit, Rawcode id) { return create_for(match, unit, id, {}); }},
      {"UnitAddItemToSlotById", [](Match& match, Unit& unit, Rawcode id,
                                   Word slot) { return create_for(match, unit, id, slot_of(slot)) != nullptr; }},
      {"UnitHasItem", has_item},
      {"UnitItemInSlot", in_slot},
      {"UnitInventorySize", [](Match&, Unit& unit) { return static_cast<Word>(unit.inventory_slots); }},
      {"UnitRemoveItem", [](Match& match, Unit& unit,
                            Item& item) { has_item(match, unit, item) ? drop_item(match.world, item) : void(); }},
      {"UnitRemoveItemFromSlot", remove_from_slot},
      {"UnitDropItemPoint", [](Match& match, Unit& unit, Item& item, float x,
                               float y) { return order_drop(match.world, unit, item, Point{x, y}); }},
      {"UnitDropItemTarget", [](Match& match, Unit& unit, Item& item,
                                WidgetObject& to) { return order_drop(match.world, unit, item, to.target()); }},
      {"UnitDropItemSlot",
       [](Match&, Unit& unit, Item& item, Word slot) { return move_item(unit, item, slot_of(slot)); }},
      {"UnitUseItem", [](Match& match, Unit& unit, Item& item) { return use_on(match, unit, item, {}); }},
      {"UnitUseItemPoint",
       [](Match& match, Unit& unit, Item& item, float x, float y) { return use_on(match, unit, item, Point{x, y}); }},
      {"UnitUseItemTarget",
       [](Match& match, Unit& unit, Item& item, WidgetObject& at) { return use_on(match, unit, item, at.target()); }},
  };
}

}  // namespace lode::wc3::script
