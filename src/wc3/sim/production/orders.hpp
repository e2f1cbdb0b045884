// The orders that a building, a shop or a builder takes. Most are the rawcode of what is wanted.
#pragma once

#include "wc3/sim/commands.hpp"

namespace lode::wc3 {

/// Empty unless the command is one of those. A refused one costs nothing.
std::optional<Answer> order_production(World& world, Unit& unit, const Command& command, bool keeps_queue);
/// What a player asks of a shop that need not be theirs: a ware, whom to serve, a hero's return, or one of its spells.
Answer issue_for(World& world, PlayerId player, Unit& shop, const Command& command);

}  // namespace lode::wc3
