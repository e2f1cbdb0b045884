// Choosing how war3map.wtg and war3map.wct merge. The texts go by the triggers' places, so the two must stay in step.
#include <fmt/format.h>

#include "core/error.hpp"
#include "wc3/merge/member_merge.hpp"
#include "wc3/merge/triggers.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace {

void merge_trees(MemberMerge& merge) {
  const bool has_text = merge.is_in_all(kCustomTextMember);
  const auto trees = merge.maps.map([&](const MapMembers* map) {
    return TriggerTree::read(*map->find(kTriggersMember), has_text ? map->find(kCustomTextMember).get() : nullptr,
                             merge.trigger_data());
  });
  const TriggerTree merged = merge_trigger_trees(trees, merge.trigger_data(), merge.result.conflicts, merge.removals);
  if (merge.settings.is_alone && !will_texts_fit(trees, merged)) {
    return merge.merge_whole(
        kTriggersMember, fmt::format("{}, merged alone, would not have its texts in the order of these triggers; {}",
                                     kCustomTextMember, kMergeTheWhole));
  }
  merge.put(kTriggersMember, write_triggers(merged.triggers));
  merged.text ? merge.put(kCustomTextMember, write_custom_text(*merged.text)) : merge.merge_whole(kCustomTextMember);
}

/// For triggers that cannot be taken apart, for the reason `why`.
void merge_apart(MemberMerge& merge, const std::string& why) {
  const auto texts = merge.hashes(kCustomTextMember);
  if (merge.hashes(kTriggersMember).clash())
    return merge.merge_whole(kTriggersMember, why + (texts.theirs != texts.base ? "; war3map.wct is ours too" : ""));
  std::optional<CustomText> merged;
  if (texts.clash()) {
    const auto read = [](const MapMembers* map) { return read_custom_text(*map->find(kCustomTextMember)); };
    const bool is_merged =
        merge.is_in_all(kCustomTextMember) && can_be_read([&] {
          return (merged = merge_custom_text(merge.maps.map(read), merge.result.conflicts)).has_value();
        });
    if (!is_merged) {
      return merge.merge_whole(kCustomTextMember,
                               fmt::format("its texts cannot be told apart without {}; {}", kTriggersMember,
                                           merge.settings.is_alone ? kMergeTheWhole : "that is ours too"));
    }
  }
  merge.merge_whole(kTriggersMember);
  merged ? merge.put(kCustomTextMember, write_custom_text(*merged)) : merge.merge_whole(kCustomTextMember);
}

}  // namespace

void merge_trigger_members(MemberMerge& merge) {
  const auto both = merge.maps.map(
      [](const MapMembers* map) { return std::pair(map->hash_of(kTriggersMember), map->hash_of(kCustomTextMember)); });
  if (!both.clash()) return;
  merge.start(kTriggersMember);
  merge.start(kCustomTextMember);
  std::string why = "a version lacks it";
  try {
    if (merge.is_in_all(kTriggersMember)) return merge_trees(merge);
  } catch (const Error& error) {
    why = problem_of(error);
  }
  merge_apart(merge, why);
}

}  // namespace lode::wc3
