#pragma once

#include "core/ranges.hpp"
#include "support/editor_map.hpp"
#include "wc3/diff/diff.hpp"
#include "wc3/merge/merge.hpp"

namespace lode::test {

/// Three versions of `small_map`, to change and then merge.
struct ThreeMaps {
  EditorMap base = small_map();
  EditorMap ours = small_map();
  EditorMap theirs = small_map();
  wc3::Game game = game_with_triggers();
  wc3::Merged merged{};
  std::shared_ptr<const Source> result{};

  /// Call it after changing the base.
  void branch() { ours = theirs = base; }

  /// Returns each conflict as "label, field: problem".
  std::vector<std::string> merge() {
    merged = wc3::merge(base.map(), ours.map(), theirs.map(), {game});
    result = with_changes(ours.map().files(), merged.changes);
    return collect(merged.conflicts, [](const wc3::Conflict& each) {
      return (each.label.empty() ? each.id : each.label) + (each.field.empty() ? "" : ", " + each.field) + ": " +
             each.problem;
    });
  }

  std::string member(const char* path) const { return result->read(path).value().bytes; }

  /// What a diff says between the result and `expected`, but for the script.
  std::vector<std::string> differences_from(const EditorMap& expected) const {
    auto entries = wc3::diff_members(wc3::ObjectData::resolve(game, expected.map()),
                                     wc3::ObjectData::resolve(game, wc3::Map(result)), {})
                       .entries;
    std::erase_if(entries, [](const wc3::DiffEntry& entry) { return entry.kind == "script"; });
    return collect(entries, &wc3::DiffEntry::summary);
  }
};

}  // namespace lode::test
