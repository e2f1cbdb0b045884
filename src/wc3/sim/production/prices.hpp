// What things cost, whether a player may have them, and paying.
#pragma once

#include "wc3/sim/tech.hpp"

namespace lode::wc3 {

/// A player who has a hero token gets a hero for that alone.
Price price_of(const Player& player, const UnitType& type);
Price price_of(const ItemType& type);
Price price_of(const Upgrade& upgrade, std::int32_t level);

bool can_pay(const Player& player, const Price& price);
Obstacle obstacle_to_paying(const Player& player, const Price& price);
Payment pay(World& world, PlayerId payer, const Price& price);
/// Gives back a share of it, rounded down.
void refund(World& world, const Payment& payment, float share);
/// For work that is paid as it goes. The ability keeps the fractions, and a negative amount is a gain. False, with
/// nothing charged, if the player cannot pay.
bool charge_gradually(World& world, PlayerId payer, Ability& account, float gold, float lumber);

/// The player must meet the type's requirements, and stay within all limits with one more.
Obstacle obstacle_to_having(const World& world, PlayerId player, const UnitType& type);
Obstacle obstacle_to_research(const World& world, PlayerId player, const Upgrade& upgrade);
/// Whether the food that is in use leaves room for so much more.
bool has_food_for(const Player& player, std::int32_t food);

}  // namespace lode::wc3
