// What differs within the members that are neither object files nor constants.
#pragma once

#include <map>

#include "wc3/diff/entry.hpp"
#include "wc3/diff/renumbering.hpp"
#include "wc3/formats/trigger_actions.hpp"

namespace lode::wc3 {

struct ContentDiff {
  std::vector<DiffEntry> entries;
  /// The members that were compared by meaning, by `path_key`, and whether any entry stems from each.
  std::map<std::string, bool> compared;
  /// Why others could not be.
  std::map<std::string, std::string> unread;
};

/// One version. `strings` are those that more than an object uses.
struct Content {
  MapMembers& members;
  StringTexts strings;
  std::string strings_name;
};

/// It rewrites both versions, so that what the editor renumbered is alike in them.
ContentDiff diff_content(Content before, Content after, const std::function<TriggerData()>& trigger_data);

}  // namespace lode::wc3
