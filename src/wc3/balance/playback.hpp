// Running a scenario.
#pragma once

#include "wc3/balance/scenario.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kLongestTrace = 1'000'000;

struct TraceLine {
  Time time;
  std::string unit;
  std::string_view event;
  std::string other{};  ///< Who caused it, or the order's verb.
  std::optional<double> amount{};
  std::optional<double> life{};  ///< What a hit leaves.
  Rawcode what{};                ///< The ability, buff, unit, upgrade or item that it is about.
};

struct Playback {
  struct Group {
    std::string name, description;
    Rawcode type;
    std::int32_t count;
    std::int32_t alive = 0;
    double life = 0, max_life = 0;
    Point position{};
    std::optional<std::int32_t> level{}, experience{};  ///< Of its first hero.
    std::optional<Time> wiped_out{};
    std::vector<double> life_over_time{};  ///< At even steps from the start to the end, both included.
  };
  struct Check {
    Scenario::Expectation expected;
    Time at;
    std::string group;
    std::optional<double> found{};  ///< Empty for a mean, if no unit of the group is left.

    bool holds() const { return found && expected.admits(*found); }
  };
  struct Income {
    std::size_t player;
    std::int32_t gold, lumber;
  };

  std::vector<Group> groups;
  std::vector<Income> incomes;  ///< Of those who have any.
  std::vector<Check> checks;
  std::vector<TraceLine> trace;
  Omissions omissions;  ///< Those that only playing it has shown.
};

struct PlaybackOptions {
  bool traces = false;
  bool samples_life = false;  ///< Whether to fill `life_over_time`.
};

/// An order that no unit of its group can carry out draws a warning, and so does a trace that is cut short.
Playback play(const Catalogue& catalogue, const Scenario& scenario, const PlaybackOptions& options = {},
              const Diagnostics& diagnostics = {});

}  // namespace lode::wc3
