#pragma once

#include <span>
#include <string>
#include <vector>

#include "wc3/balance/omissions.hpp"
#include "wc3/sim/world.hpp"

namespace lode::wc3 {

inline constexpr std::int32_t kLargestArmy = 5000;

struct Skill {
  const AbilityData* ability;
  std::int32_t rank;
};

/// Units that are all alike.
struct Troop {
  const UnitType* type = nullptr;
  std::int32_t count = 1;
  std::int32_t level = 1;
  std::vector<const ItemType*> items{};
  std::vector<Skill> skills{};  ///< What a hero has learnt.

  /// Throws `Error` for a count or level out of range, or items that it has no room for, or skills that it cannot have.
  void check(const Constants& constants) const;
  /// "3 x Footman".
  std::string description() const;
  /// One of them, with its level, skills and items.
  UnitId create(World& world, const NewUnit& settings) const;
};

struct Research {
  const Upgrade* upgrade;
  std::int32_t level;
};

struct Army {
  std::vector<Troop> troops{};
  std::vector<Research> upgrades{};

  std::int32_t size() const;
  /// Gold and lumber together, upgrades aside.
  std::int64_t cost() const;
  /// `casts` says whether its units cast their spells and use their items.
  Omissions omissions(const Catalogue& catalogue, bool casts) const;
  /// The simulated spells that its units have, and that the policy of a duel does not cast.
  std::vector<const AbilityData*> idle_spells(const Catalogue& catalogue) const;
  /// "3 x Footman + Paladin (level 4)".
  std::string description() const;
};

/// From "hfoo", "5xhfoo" or "3xhfoo+Hpal@4". A unit may go by its name. Throws `Error`.
Army parse_army(const Catalogue& catalogue, std::string_view text);
/// From "AHtb=2", or "AHtb" for rank 1.
Skill parse_skill(const Catalogue& catalogue, std::string_view text);
/// Each point goes to an ultimate if one can be learnt, and otherwise to the first of the hero's skills that can.
std::vector<Skill> usual_skills(const Catalogue& catalogue, const Troop& hero);
/// Throws `Error` for a level that the upgrade does not have.
Research make_research(const Upgrade& upgrade, std::int64_t level);
/// From "Rhme=2", or "Rhme" for level 1.
Research parse_research(const Catalogue& catalogue, std::string_view text);
/// Each of `lists` holds one or more of those, with commas. One that none of `troops` takes draws a warning.
std::vector<Research> parse_upgrades(const Catalogue& catalogue, std::span<const std::string> lists,
                                     std::span<const Troop> troops, const Diagnostics& diagnostics);

/// Places for `count` units in ranks, clear of each other. The first rank's middle is `front`, and it looks along
/// `facing`.
std::vector<Point> formation(std::size_t count, float radius, Point front, Point facing,
                             std::size_t most_ranks = SIZE_MAX);

}  // namespace lode::wc3
