// A scenario places units, gives timed orders, and states what must hold. docs/wc3/scenarios.md has the format.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "wc3/balance/army.hpp"

namespace lode::wc3 {

inline constexpr std::uint32_t kScenarioVersion = 1;
inline constexpr std::int32_t kLargestScenario = 10'000;

/// The units of each group, in the order of `Scenario::groups`.
using Cast = std::vector<std::vector<UnitId>>;

/// A number about a unit that can be expected.
struct Measure {
  enum class OverGroup : std::uint8_t { sum, mean };

  std::string_view name;
  OverGroup over_group;
  double (*read)(const World& world, const Unit& unit);
};

std::span<const Measure> measures();
/// A unit that has decayed counts as 0 in a sum, and not at all in a mean. Empty for a mean of none.
std::optional<double> measure_group(const World& world, std::span<const UnitId> group, const Measure& measure);

struct Scenario {
  struct Side {
    PlayerId player{};
    std::optional<std::uint32_t> team{};
    std::vector<Research> upgrades{};
    float handicap = 1;
    std::int32_t tier = 1;
    std::int32_t gold = 0, lumber = 0, hero_tokens = 0;
    bool casts = false;  ///< Whether its units cast their spells by themselves, as in a duel.
  };
  struct Group {
    std::string name;
    Troop troop{};
    NewUnit settings{};
    std::optional<float> life{}, mana{};
    std::optional<std::int32_t> gold{};  ///< In a mine.
    std::vector<Skill> abilities{};      ///< Besides those of its type.
  };
  struct Command {
    Location location;
    Time at{};
    std::size_t group = 0;
    std::string verb{};
    /// For each unit of the group. False if the unit cannot do as it is told.
    std::function<bool(World&, Unit&, const Cast&)> carry_out{};
  };
  struct Expectation {
    Location location;
    std::optional<Time> at;  ///< Empty: at the end.
    std::size_t group;
    const Measure* measure;
    double low, high;

    /// A single number has a tolerance of 0.01.
    bool admits(double value) const;
  };

  Time length{};
  std::uint32_t seed = 1;
  double hour = 8;
  bool is_blighted = false;
  std::shared_ptr<const Landscape> landscape;  ///< Null for open ground.
  bool has_placed_units = false;
  std::array<float, 3> single_hero_factors{1, 1, 1};
  std::vector<Side> sides;
  std::vector<Group> groups;
  std::vector<Command> commands;
  std::vector<Expectation> expectations;
  Omissions omissions;
};

/// Throws `Error`, with the line.
Scenario read_scenario(const Catalogue& catalogue, File file, const Diagnostics& diagnostics = {});

}  // namespace lode::wc3
