// Merging the maps within a campaign.
#pragma once

#include "wc3/merge/merge.hpp"
#include "wc3/merge/side.hpp"

namespace lode::wc3 {

/// Merges, as maps, those that all three have and that both sides changed, and takes them out of the sides' members.
void merge_chapters(MergeSides& sides, const MergeOptions& options, Merged& into);

}  // namespace lode::wc3
