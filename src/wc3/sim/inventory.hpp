// Items: on the ground, in an inventory, and in use.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Puts the item into `slot`, or else into the first that is free. A power-up is used at once, and takes no slot.
/// False if the unit is dead or has no room. As in the game it is true for an item that the unit holds already, and
/// for a power-up that a paused unit leaves lying.
bool give_item(World& world, Unit& unit, Item& item, std::optional<std::size_t> slot = {});
/// Leaves the item where its carrier stands. Does nothing if nobody carries it.
void drop_item(World& world, Item& item);
/// Lays it on the ground, and shows it if it was hidden.
void place_item(World& world, Item& item, Point position);
/// Swaps it with whatever is in that slot. False unless the unit carries it and has such a slot.
bool move_item(Unit& unit, Item& item, std::size_t slot);
/// Gives one item other abilities than its type's.
void change_abilities(World& world, Item& item, std::vector<SharedAbilityData> abilities);

// The parts of using an item. `use_item` in commands.hpp does the whole.
/// The ability that is cast. Null if the item has only passives.
const Ability* active_ability(const Unit& carrier, const Item& item);
/// Items with one `cooldownID` share a cooldown on their carrier.
Time usable_from(const Unit& carrier, const Item& item);
void set_item_cooldown(Unit& carrier, Item& item, Time ready_at);
/// An item with no charges is never used up.
void spend_charge(World& world, Item& item);
/// Publishes `UsedItem`, and takes away an item that is used up.
void announce_use(World& world, Unit& user, Item& item);
/// For an item that has nothing to cast. False while it is cooling down.
bool use_plain_item(World& world, Unit& user, Item& item);

/// At `kDeathLife` or less the item is destroyed.
void set_life(World& world, Item& item, float life);
void remove_item(World& world, Item& item);

}  // namespace lode::wc3
