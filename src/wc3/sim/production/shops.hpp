// Shops: their stock, buying and pawning.
#pragma once

#include "wc3/sim/tech.hpp"

namespace lode::wc3 {

/// Its wares, with their counts brought up to the present.
std::vector<Ware>& stock_of(World& world, Unit& shop);
/// Does nothing unless the shop has the ability to take such stock, and a slot is free.
void add_to_stock(World& world, Unit& shop, Rawcode id, bool is_item, std::int32_t count, std::int32_t most);
/// It leaves alone what the shop's type lists.
void remove_from_stock(Unit& shop, Rawcode id, bool is_item);

/// The player's unit that the shop would serve: the chosen one if that is in range, or else the nearest.
Unit* buyer_at(World& world, const Unit& shop, PlayerId player, bool needs_inventory);
/// False unless the unit is the player's, and in range.
bool choose_buyer(World& world, Unit& shop, PlayerId player, const Unit& buyer);

/// Changes nothing if there is an obstacle.
Obstacle buy(World& world, PlayerId player, Unit& shop, Rawcode id);
/// These two return false, with nothing changed, if the deal cannot be made.
bool pawn(World& world, Unit& seller, Item& item, Unit& shop);
/// Brings a dead hero back at once, at a tavern's price.
bool awaken(World& world, PlayerId player, Unit& tavern, Unit& hero);

}  // namespace lode::wc3
