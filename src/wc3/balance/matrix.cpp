#include "wc3/balance/matrix.hpp"

#include <fmt/core.h>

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

std::vector<std::vector<Pairing>> run_matrix(const Catalogue& catalogue, std::span<const Army> armies,
                                             bool at_equal_cost, const Duel& settings, const Runs& runs) {
  if (armies.size() > kMostContenders)
    throw Error(fmt::format("a matrix has at most {} contenders, not {}", kMostContenders, armies.size()));
  std::vector<std::vector<Pairing>> matrix(armies.size(), std::vector<Pairing>(armies.size()));
  std::vector<std::pair<std::size_t, std::size_t>> cells;
  for (std::size_t row = 0; row < armies.size(); ++row) {
    for (std::size_t column = row; column < armies.size(); ++column) {
      cells.emplace_back(row, column);
      if (at_equal_cost) matrix[row][column].multiples = equal_cost_multiples(armies[row], armies[column]);
    }
  }
  parallel_for(cells.size(), runs.threads, {}, [&](std::size_t index, const Diagnostics& /*unused*/) {
    const auto [row, column] = cells[index];
    Pairing& pairing = matrix[row][column];
    Duel duel = settings;
    duel.armies = {multiplied(armies[row], pairing.multiples[0]), multiplied(armies[column], pairing.multiples[1])};
    pairing.result = run_duel(catalogue, duel, {runs.count, runs.seed, 1});
    if (row != column) {
      Pairing& reverse = matrix[column][row] = pairing;
      std::ranges::reverse(reverse.multiples);
      std::ranges::reverse(reverse.result.sides);
    }
    if (runs.on_each) runs.on_each();
  });
  return matrix;
}

}  // namespace lode::wc3
