// Which things of three versions are the same ones, and the order that they have after a merge.
#pragma once

#include "wc3/merge/things.hpp"

namespace lode::wc3 {

/// In our order, or in theirs if only they have changed it. What one side alone has follows the thing that it follows
/// there, and where both added something ours comes first.
std::vector<ThingRow> rows_of(const ThingKind& kind, Sides<std::vector<Thing>>& things);

}  // namespace lode::wc3
