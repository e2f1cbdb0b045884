// A player's resources, and the other numbers that the game keeps for one.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

std::int32_t player_state(const Player& player, PlayerState state);
/// Gold and lumber stay between 0 and a million. Publishes `PlayerStateChanged` if the value has changed.
void set_player_state(World& world, Player& player, PlayerState state, std::int32_t value);
void add_to_player_state(World& world, Player& player, PlayerState state, double amount);

/// The share of gathered gold that the player loses for the food in use.
std::int32_t upkeep_percent(const World& world, const Player& player);
/// Pays its owner what a worker or a mine has gathered, less upkeep, and publishes `Delivered`.
void gather(World& world, const Unit& gatherer, std::int32_t gold, std::int32_t lumber);

/// Publishes `PlayerStateChanged` for the food that units have changed since it was last called. Food is counted in
/// the middle of other changes, where no observer may run, so this is called once such a change is complete.
void announce_food(World& world, Player& player);

/// Only gold and lumber are taxed. The rate is held between 0 and 100.
void set_tax_rate(Player& payer, PlayerId to, PlayerState resource, std::int32_t percent);
std::int32_t tax_rate(const Player& payer, PlayerId to, PlayerState resource);

}  // namespace lode::wc3
