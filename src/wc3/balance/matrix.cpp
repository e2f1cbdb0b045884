#include "wc3/balance/duel.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/parallel.hpp"

namespace lode::wc3 {
namespace {

constexpr double kEqualEnough = 1.05;

Army multiplied(Army army, std::int32_t times) {
  for (Troop& troop : army.troops) troop.count *= times;
  return army;
}

}  // namespace

std::array<std::int32_t, 2> equal_cost_multiples(const Army& a, const Army& b) {
  for (const Army* army : {&a, &b}) {
    if (army->cost() <= 0)
      throw Error(fmt::format("{} costs nothing, so no number of it has an equal cost", army->description()));
  }
  if (a.cost() < b.cost()) {
    const auto reversed = equal_cost_multiples(b, a);
    return {reversed[1], reversed[0]};
  }
  const double ratio = static_cast<double>(a.cost()) / static_cast<double>(b.cost());
  if (ratio * b.size() > kLargestArmy)
    throw Error(
        fmt::format("to cost as much as {} takes more than {} of {}", a.description(), kLargestArmy, b.description()));
  std::array<std::int32_t, 2> best{};
  double best_mismatch = HUGE_VAL;
  for (std::int32_t dear = 1; dear <= kMostMultiples && best_mismatch > kEqualEnough; ++dear) {
    const std::int32_t cheap = whole_part(dear * ratio + 0.5);
    if (dear > 1 && std::max(dear * a.size(), cheap * b.size()) > kLargestArmy) break;
    const double mismatch = std::max(dear * ratio / cheap, cheap / (dear * ratio));
    if (mismatch >= best_mismatch) continue;
    best = {dear, cheap};
    best_mismatch = mismatch;
  }
  return best;
}

std::vector<std::vector<DuelResult>> run_matrix(const Catalogue& catalogue, std::span<const Army> armies,
                                                bool at_equal_cost, const Duel& settings, const Runs& runs) {
  if (armies.size() > kMostContenders)
    throw Error(fmt::format("a matrix has at most {} contenders, not {}", kMostContenders, armies.size()));
  struct Pairing {
    std::size_t row, column;
    std::array<std::int32_t, 2> multiples{1, 1};
  };
  std::vector<Pairing> pairings;
  for (std::size_t row = 0; row < armies.size(); ++row) {
    for (std::size_t column = row; column < armies.size(); ++column) {
      pairings.push_back({row, column});
      if (at_equal_cost) pairings.back().multiples = equal_cost_multiples(armies[row], armies[column]);
    }
  }
  std::vector matrix(armies.size(), std::vector<DuelResult>(armies.size()));
  parallel_for(pairings.size(), runs.threads, {}, [&](std::size_t index, const Diagnostics& /*unused*/) {
    const auto [row, column, multiples] = pairings[index];
    Duel duel = settings;
    duel.armies = {multiplied(armies[row], multiples[0]), multiplied(armies[column], multiples[1])};
    matrix[column][row] = matrix[row][column] = run_duel(catalogue, duel, {runs.count, runs.seed, 1});
    if (row != column) std::ranges::reverse(matrix[column][row].sides);
    if (runs.on_each) runs.on_each();
  });
  return matrix;
}

}  // namespace lode::wc3
