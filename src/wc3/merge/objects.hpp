// Merging objects field by field, strings by number and constants by key.
#pragma once

#include "wc3/merge/merge.hpp"
#include "wc3/merge/side.hpp"

namespace lode::wc3 {

/// `into` has the other members' changes already, since an object that they use must stay.
void merge_objects(const MergeSides& sides, const MergeOptions& options, Merged& into);

}  // namespace lode::wc3
