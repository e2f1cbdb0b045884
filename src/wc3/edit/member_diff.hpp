// Which members differ between two maps, whatever form each is kept in.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "wc3/edit/diff.hpp"

namespace lode::wc3 {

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
