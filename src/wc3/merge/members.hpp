// Merging the members that are neither object files, strings nor constants, and keeping them true to each other.
#pragma once

#include "wc3/diff/members.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/formats/trigger_actions.hpp"
#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

struct MemberMergeSettings {
  std::set<std::string> left_out;  ///< By `path_key`.
  std::function<TriggerData()> trigger_data;
  bool is_alone = false;  ///< As in `MergeOptions`, like the next two.
  std::function<std::optional<UsedNames>()> used_beside{};
  bool has_triggers_beside = false;
};

struct MergedMembers {
  Conflicts conflicts;
  /// Why the map must be saved once in the editor before it is played. Empty if it need not be.
  std::string stale_script;
};

/// Changes `maps.ours` into the result. The other two are rewritten on the way.
MergedMembers merge_members(const Sides<MapMembers*>& maps, const MemberMergeSettings& settings);

}  // namespace lode::wc3
