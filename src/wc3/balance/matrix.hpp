// Every pairing of some armies.
#pragma once

#include <span>
#include <vector>

#include "wc3/balance/duel.hpp"

namespace lode::wc3 {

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
