// Merging the trigger editor's two files. Each function throws `Error` for a version that it cannot take apart.
#pragma once

#include "wc3/formats/trigger_tree.hpp"
#include "wc3/merge/removals.hpp"

namespace lode::wc3 {

/// By name. The trees must all have their text, or all lack it.
TriggerTree merge_trigger_trees(Sides<TriggerTree> trees, const TriggerData& data, Conflicts& conflicts,
                                std::vector<Removal>& removals);

/// war3map.wct alone, where only its texts tell which slots are the same. Empty if that is not enough.
std::optional<CustomText> merge_custom_text(const Sides<CustomText>& texts, Conflicts& conflicts);

/// Whether `merge_custom_text`, which git runs apart, will put each text in the slot that `merged` has for it.
bool will_texts_fit(const Sides<TriggerTree>& trees, const TriggerTree& merged);

}  // namespace lode::wc3
