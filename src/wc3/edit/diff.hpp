// What differs between two sets of resolved objects, by meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

enum class DiffStatus : std::uint8_t { added, removed, changed };

/// The enumerator's own name.
std::string_view to_string(DiffStatus status);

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

struct MemberDiff {
  std::string path;
  DiffStatus status;
  bool is_itemised = false;  ///< The objects' differences say all that changed in it.
  bool is_map = false;       ///< One of a campaign's maps.
};

/// Sorted by path, and empty if a side is the game alone. `objects` is what `diff` found. The object files, constants,
/// strings and a campaign's maps are compared by meaning, and other members by their bytes. The
/// header before an archive counts as the member "(HM3W header)".
std::vector<MemberDiff> diff_members(const ObjectData& before, const ObjectData& after,
                                     std::span<const ObjectDiff> objects, const Diagnostics& diagnostics = {});

}  // namespace lode::wc3
