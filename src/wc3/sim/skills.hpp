// A hero's skills, and the points that buy them.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// 0 if a hero of this level cannot learn it at all.
std::int32_t highest_rank_at(const AbilityData& skill, std::int32_t hero_level);
/// Spends a point on the next rank. False, with nothing spent, unless the hero is offered it and has the level.
bool learn_skill(World& world, Unit& hero, Rawcode id);
/// How many ranks of its skills the hero has yet to learn, whatever level they need.
std::int32_t ranks_left(const World& world, Unit& hero);
/// One call adds at most `ranks_left`, and leaves at least 0. False if it is no hero, or there was nothing to do.
bool add_skill_points(const World& world, Unit& hero, std::int32_t points);
/// Takes all its skills away, and gives their points back.
void unlearn_all(World& world, Unit& hero);
/// For a hero that has lost these levels: takes their points back, and the ranks that it may no longer have.
void unlearn_for_lost_levels(World& world, Unit& hero, std::int32_t levels);

}  // namespace lode::wc3
