// What refers to an id that no object has. It errs towards finding too much, since it decides whether an edit is safe.
// Beyond a `UseIndex` it reads the map's settings, its triggers, every script, fields that no metadata describes, and a
// campaign's maps.
#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "lode/wc3/object_data.hpp"
#include "wc3/uses/source_code.hpp"

namespace lode::wc3 {

using ObjectKey = std::pair<ObjectKind, Rawcode>;

struct Mention {
  ObjectKey object;
  std::string how;  ///< For people: "Units Trained (utra) of unit hbar (Barracks)", "placed 3 times".
  Location location;
};

/// "CreateUnit in SpawnWave, at Siege.w3x:war3map.j, line 12".
std::string to_string(const Mention& mention);

/// What refers to those of `objects` that `data` lacks. A main script or a campaign's map that cannot be read
/// counts as a use of each. Any other such member is left out, with a warning.
std::vector<Mention> mentions_of_missing(const ObjectData& data, const std::set<ObjectKey>& objects,
                                         const SourceCode& sources = {}, const Diagnostics& diagnostics = {});

/// The ids that a new object must not get, though `data` may have no such object: something refers to them, or one of
/// a campaign's maps has one. Throws `Error` if a main script or one of those maps cannot be read.
std::set<Rawcode> reserved_ids(const ObjectData& data, const Diagnostics& diagnostics = {});

}  // namespace lode::wc3
