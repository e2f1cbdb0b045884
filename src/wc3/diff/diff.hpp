// What differs between two maps, by meaning.
//
// diff/ only reads. It may use data/ and edit/.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/diff/entry.hpp"

namespace lode::wc3 {

struct Change {
  const Field* field;
  std::int32_t level;           ///< 0 for a field without levels.
  std::optional<Value> before;  ///< Each is empty where its side does not know the value.
  std::optional<Value> after;
  bool is_reset = false;  ///< An edit was removed, and `after` is what lay beneath it.
};

/// It points into the data that was compared.
struct ObjectDiff {
  const Object* before;  ///< Null for an object that was added. Its changes are then from its base.
  const Object* after;   ///< Null for one that was removed.
  std::vector<Change> changes{};

  const Object& object() const { return after != nullptr ? *after : *before; }
  DiffStatus status() const {
    return before == nullptr ? DiffStatus::added : after == nullptr ? DiffStatus::removed : DiffStatus::changed;
  }
};

/// Computed values are left out, since a change to their inputs is listed.
std::vector<ObjectDiff> diff(const ObjectData& before, const ObjectData& after);

/// The same for two objects of one kind, whatever their ids.
ObjectDiff diff(const Object& before, const Object& after);

struct MemberDiff {
  std::string path;
  DiffStatus status;
  bool is_itemised = false;  ///< The objects' differences or the entries say all that changed in it.
  bool is_map = false;       ///< One of a campaign's maps.
  std::string unread{};      ///< Why it was compared only by its bytes, though lode knows its format.
};

struct MembersDiff {
  std::vector<MemberDiff> members;  ///< Sorted by path. The header before an archive counts as "(HM3W header)".
  std::vector<DiffEntry> entries;
};

/// Empty if a side is the game alone. `objects` is what `diff` found. A member that the editor has only renumbered or
/// reordered is left out.
MembersDiff diff_members(const ObjectData& before, const ObjectData& after, std::span<const ObjectDiff> objects,
                         const Diagnostics& diagnostics = {});

}  // namespace lode::wc3
