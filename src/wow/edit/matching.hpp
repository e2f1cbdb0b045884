// Which row of one version of a table is which row of another.
#pragma once

#include "wow/edit/draft.hpp"

namespace lode::wow {

/// For each row of `fresh`, that of `old`, or `kNoRow`. Rows go by id, and those of one id from the last, which is the
/// one that counts. Without an id they are aligned as the lines of a text are.
std::vector<std::size_t> match_rows(const Draft& old, const Draft& fresh);

/// The same the other way round: for each of `old_rows` rows, the one that matches it.
std::vector<std::size_t> inverse_of(std::span<const std::size_t> matches, std::size_t old_rows);

/// Whether the rows that both have are in another order.
bool is_reordered(std::span<const std::size_t> matches);

/// The rows of `wanted`, kept as the file of `old` keeps them, so that little of it changes. Their layouts are alike.
Draft revised(Draft old, const Draft& wanted);

}  // namespace lode::wow
