// A three-way merge of maps, by meaning.
#pragma once

#include <string>
#include <vector>

#include "core/source.hpp"
#include "lode/wc3/game.hpp"
#include "lode/wc3/map.hpp"
#include "wc3/formats/script_names.hpp"
#include "wc3/merge/conflict.hpp"

namespace lode::wc3 {

struct MergeOptions {
  /// It says which fields hold ids, and how a trigger's actions are stored. Without one, any text that reads as an id
  /// counts as a use.
  Game game{};
  Options options{};
  /// Whether the versions are one member of a folder, which git merges apart from the rest.
  bool is_alone = false;
  /// For such a member: what the rest of our map names. It gives nothing where that is not known.
  std::function<std::optional<UsedNames>()> used_beside{};
  bool has_triggers_beside = false;  ///< And whether it has the triggers from which the editor makes its script.
};

struct Merged {
  FileChanges changes;  ///< To our map. In a conflict ours stays, and so does an object that is in use.
  Conflicts conflicts;
  std::string header;  ///< The `HM3W` header to save with. Empty to keep ours.
  /// Why the map, or each of a campaign's, must be saved once in the editor before it is played.
  std::vector<std::string> stale_scripts;
};

Merged merge(const Map& base, const Map& ours, const Map& theirs, const MergeOptions& options = {});

}  // namespace lode::wc3
