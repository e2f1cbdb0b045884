// Which things of three versions are the same ones, and the order and numbers that they have after a merge.
#pragma once

#include "wc3/merge/things.hpp"

namespace lode::wc3 {

/// In our order, or in theirs if only they have changed it. What one side alone has follows the thing that it follows
/// there, and where both added something ours comes first.
std::vector<ThingRow> rows_of(const ThingKind& kind, Sides<std::vector<Thing>>& things);

/// Gives each row a serial number, as `ThingMerge` describes. Returns those of their new things that a pinned one
/// displaced.
std::vector<std::size_t> number_rows(const ThingKind& kind, std::span<ThingRow> rows, const IsPinned& is_pinned);

}  // namespace lode::wc3
