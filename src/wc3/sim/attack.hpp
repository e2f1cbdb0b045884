// An attack from the choice of a target to the damage point.
#pragma once

#include "wc3/sim/movement.hpp"

namespace lode::wc3 {

/// The traits of `target` that a target filter tests. `attacker` and its owner decide whether it is friend or enemy.
Traits traits_of(const World& world, const Unit& target, UnitId attacker, PlayerId attacker_owner);
/// Whether it faces the point closely enough to swing or to cast. One that cannot move need not turn.
bool is_facing(const Unit& unit, Point point);
/// The first weapon that is on and admits `target`. Null if there is none.
const Attack* weapon_for(const World& world, const Unit& unit, const Unit& target);

/// Goes for `target` after a moment's reaction. The order stays as it is.
void engage(World& world, Unit& unit, Unit& target);
/// Like `engage` but without the delay, for a unit that is already on its way to another target.
void switch_target(World& world, Unit& unit, Unit& target);
/// Drops the target. A swing that has not reached its damage point is lost, and costs no cooldown.
void disengage(World& world, Unit& unit);

/// Loses the swing that is under way, and keeps the target.
void interrupt_swing(World& world, Unit& unit);

/// If its attacks have become faster, the wait for the next shrinks in proportion.
void hasten_attack(World& world, Unit& unit, float former_cooldown);

/// The update of a unit that has a target.
Progress pursue(World& world, Unit& unit);

/// `target` has started to move or has changed, so those who wait to strike it must look again.
void rouse_attackers(World& world, const Unit& target);
/// Frees those who were attacking `target`, which is gone.
void release_attackers(World& world, Unit& target);

}  // namespace lode::wc3
