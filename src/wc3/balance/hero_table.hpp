#pragma once

#include <vector>

#include "wc3/balance/army.hpp"

namespace lode::wc3 {

struct HeroLevel {
  std::int32_t level;
  std::int32_t experience;
  Stats stats;
  RevivalCost altar, tavern;

  /// The first weapon that is on, or else the first.
  const Attack& attack() const { return stats.attacks[!stats.attacks[0].is_on() && stats.attacks[1].is_on() ? 1 : 0]; }
};

/// `hero` with its items, from its level up to `last`.
std::vector<HeroLevel> hero_table(const Catalogue& catalogue, const Troop& hero, std::span<const Research> upgrades,
                                  std::int32_t last);

}  // namespace lode::wc3
