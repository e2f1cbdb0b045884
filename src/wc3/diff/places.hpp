// Placed things as a person would tell of them: "3 Footmen added near region Gate".
#pragma once

#include <span>

#include "lode/wc3/object_data.hpp"
#include "wc3/diff/entry.hpp"

namespace lode::wc3 {

/// Gives each entry of a placed thing its type's name, the region that it is near, and its summary.
void name_placed_things(std::span<DiffEntry> entries, const ObjectData& before, const ObjectData& after);

struct Headline {
  std::string text;
  DiffStatus status;
  const DiffEntry* entry;  ///< Null where it stands for several.
};

/// A line for each entry, but one for all the placed things of a type to which the same happened in one place.
std::vector<Headline> headlines(std::span<const DiffEntry> entries);

/// Of a placed thing's type. Empty if nothing knows it.
std::string name_of_type(const ObjectData& data, Rawcode type);

}  // namespace lode::wc3
