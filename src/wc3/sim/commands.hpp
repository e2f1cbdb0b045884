// Orders as a player or a script gives them: by the game's number, and with a target.
#pragma once

#include "wc3/sim/casting.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kMostQueuedCommands = 1000;
/// As in the game, an order to a group reaches only this many of its units.
inline constexpr std::size_t kMostOrderedTogether = 12;

enum class Answer : std::uint8_t { accepted, refused, not_simulated };

/// Publishes `Refused`.
Answer refuse(World& world, const Unit& unit, std::string_view cause);
/// Replaces the unit's order and those queued after it, and publishes `Ordered`.
Answer issue(World& world, Unit& unit, const Command& command);
/// Issues the command once the unit's earlier ones are done, as a player does with Shift.
Answer queue(World& world, Unit& unit, const Command& command);
/// Issues the first queued command that the unit accepts.
void issue_next(World& world, Unit& unit);

/// The ability's own order, or that to use the item which has it.
std::int32_t order_to_cast(const Unit& unit, const Ability& ability);
/// A spell for a point that is given a unit is cast where that stands.
OrderTarget aim_for(const World& world, const Ability& ability, const OrderTarget& target);
/// Orders the unit to cast this very ability, even if another has the same order. `check_cast` says why it refuses.
bool cast(World& world, Unit& unit, const Ability& ability, const OrderTarget& target = {});
/// The same for a unit that then goes back to what it was doing.
bool cast_unasked(World& world, Unit& unit, const Ability& ability, const OrderTarget& target);
/// Has its carrier cast the item's first active ability. False if that is refused.
bool use_item(World& world, Item& item, const OrderTarget& target = {});
/// Has the unit take a carried item to a point or a widget. A paused unit refuses.
bool order_drop(World& world, Unit& unit, Item& item, const OrderTarget& target);

/// 0 while the unit is idle or holds its position. A stunned unit has an order that says so.
std::int32_t current_order(const Unit& unit);

}  // namespace lode::wc3
