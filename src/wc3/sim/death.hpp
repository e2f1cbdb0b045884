// Dying, and what is left.
#pragma once

#include "wc3/sim/hits.hpp"

namespace lode::wc3 {

/// Pays the bounty, drops what the unit must drop, publishes `Died`, and shares out the experience. An
/// ability such as Reincarnation may prevent all that.
void kill(World& world, Unit& unit, const Culprit& culprit = {});
/// The unit lies dead, but with no event, no reward and no decay, until it is brought back.
void feign_death(World& world, Unit& unit);
/// Does nothing unless the unit is dead.
void bring_to_life(World& world, Unit& unit, Point position, float life, float mana);
/// A dead unit, for whose death there is no event. Null for a type that leaves no corpse.
UnitId create_corpse(World& world, const UnitType& type, const NewUnit& settings);
/// When decay is no longer suspended, the corpse starts its whole decay time again.
void suspend_decay(World& world, Unit& unit, bool is_suspended);

}  // namespace lode::wc3
