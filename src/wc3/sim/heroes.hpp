// Experience, levels, skill points and revival. Each function does nothing for a unit that is no hero.
#pragma once

#include <utility>
#include <vector>

#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {

/// It stops at the highest level's total. Nothing is ever taken away.
void add_experience(World& world, Unit& hero, std::int32_t amount);
/// Grants the experience that `level` needs. A level is never lowered.
void raise_to_level(World& world, Unit& hero, std::int32_t level);
/// The pool never goes below 0. Whether it changed.
bool add_skill_points(Unit& hero, std::int32_t points);

/// The heroes who gain by `victim`'s death, and how much.
std::vector<std::pair<UnitId, std::int32_t>> experience_for_kill(const World& world, const Unit& victim,
                                                                 const Culprit& killer);

/// At once. `place` gives its life and mana. False unless it is a dead hero.
bool revive(World& world, Unit& hero, Point position, const RevivalConstants& place);

}  // namespace lode::wc3
