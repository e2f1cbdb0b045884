// Experience, levels, skill points and revival. Each function does nothing for a unit that is no hero.
#pragma once

#include <utility>
#include <vector>

#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {

/// Adds experience, up to the highest level's total. Nothing is ever taken away.
void add_experience(World& world, Unit& hero, std::int32_t amount);
/// Grants the experience that `level` needs. A level is never lowered.
void raise_to_level(World& world, Unit& hero, std::int32_t level);
/// Adds or takes away unspent points, never going below 0. Returns whether their number changed.
bool add_skill_points(Unit& hero, std::int32_t points);

/// The heroes who gain by `victim`'s death, and how much.
std::vector<std::pair<UnitId, std::int32_t>> experience_for_kill(const World& world, const Unit& victim,
                                                                 const Culprit& killer);

/// Revives a hero at once, with the life and mana that `place` gives. Returns false unless it is a dead hero.
bool revive(World& world, Unit& hero, Point position, const RevivalConstants& place);

}  // namespace lode::wc3
