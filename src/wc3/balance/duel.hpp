// Two armies fight until one is gone, many times over.
//
// balance/ holds armies, duels and scenarios. Each sets up a world of sim/, runs it and sums up what happened. It
// runs no script, and opens no map.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "wc3/balance/army.hpp"

namespace lode::wc3 {

inline constexpr std::int32_t kMostRuns = 1'000'000;
/// Runs times units.
inline constexpr std::int64_t kMostUnitRuns = 5'000'000;
inline constexpr Time kLongestRun = std::chrono::hours(24);

struct Duel {
  std::array<Army, 2> armies;
  std::optional<float> gap{};            ///< Between the front ranks. Empty: the longest range of any weapon.
  const Landscape* landscape = nullptr;  ///< Null for open ground.
  std::array<Point, 2> fronts{};         ///< On a landscape, where each army's first rank stands.
  bool has_placed_units = false;
  bool casts = true;  ///< Whether units cast all their spells, and not only their autocasts.
  double hour = 8;
  Time limit = std::chrono::hours(1);
};

enum class Draw : std::uint8_t { both_died, harmless, stalemate, out_of_time, cut_off };

struct Fight {
  std::optional<std::size_t> winner{};
  Time length{};
  Draw draw{};                      ///< Without a winner.
  std::array<bool, 2> could_hit{};  ///< At the start.
  std::array<std::int32_t, 2> survivors{};
  std::array<double, 2> life{}, full_life{};
};

/// The side that is created first acts first in each update, so callers take turns with `first`.
Fight fight(const Catalogue& catalogue, const Duel& duel, std::uint32_t seed, std::size_t first = 0);

struct DuelResult {
  struct Side {
    std::string army;  ///< Its description.
    std::int64_t size = 0, cost = 0;
    std::int32_t wins = 0;
    std::pair<double, double> interval;  ///< The `confidence_interval` of its chance to win.
    bool could_hit = false;
    double mean_survivors = 0, mean_life = 0, mean_life_share = 0;  ///< Over the runs that it won.
  };

  std::int32_t runs = 0;
  std::int32_t draws = 0;
  std::array<std::int32_t, 5> draws_by_cause{};
  std::array<Side, 2> sides{};
  double mean_seconds = 0;
};

struct Runs {
  std::int32_t count = 1;
  std::uint32_t seed = 1;
  unsigned threads = 0;
  std::function<void()> on_each{};  ///< Called from any thread.
};

/// About as many as take a second, and at most 1,000.
std::int32_t usual_runs(const Duel& duel);
/// The same for any number of threads. Throws `Error` past the limits above.
DuelResult run_duel(const Catalogue& catalogue, const Duel& duel, const Runs& runs);

/// Wilson's 95% interval for the chance of what happened `times` in `runs`.
std::pair<double, double> confidence_interval(std::int32_t times, std::int32_t runs);

inline constexpr std::size_t kMostContenders = 100;
/// At equal cost, the dearer side is at most this many times its army.
inline constexpr std::int32_t kMostMultiples = 12;

/// The smallest multiples whose costs are within 5% of each other, or else the closest. Throws `Error` if one is free.
std::array<std::int32_t, 2> equal_cost_multiples(const Army& a, const Army& b);

/// By row, then by column. A pairing is fought once, and appears from both sides.
/// `settings` gives all but the armies; `runs.on_each` is called for each pairing.
std::vector<std::vector<DuelResult>> run_matrix(const Catalogue& catalogue, std::span<const Army> armies,
                                                bool at_equal_cost, const Duel& settings, const Runs& runs);

}  // namespace lode::wc3
