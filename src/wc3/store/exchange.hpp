// What a map held when an unpacked folder last came from it or went into it. That tells which of the two has changed.
//
//   .lode/map-DIGEST   for each map's path
//   .lode/latest       a copy of the newest, for a map that has been renamed or saved under another name
//
// Each has a heading, the map's count of saves, and a digest and a name for each file. Git ignores them, as they speak
// of the maps on one machine.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/source.hpp"

namespace lode::wc3 {

/// A map as text, less what is nobody's work: comments, stored order, the list of files and the count of saves.
struct Snapshot {
  std::int32_t saves = 0;
  std::map<std::string, std::string> digests{};  ///< By path in the folder.
  /// Paths with digests that they had at earlier exchanges, and that an editor which was open then may bring back.
  std::set<std::pair<std::string, std::string>> earlier{};

  /// "0" for a file that it lacks.
  std::string digest(const std::string& name) const;
};

/// In `text` each import is its digest.
Snapshot snapshot_of(const FileChanges& text, std::int32_t saves);
Snapshot snapshot_of(const Source& map, const std::string& prefix = {});

/// The paths whose content differs between the two, or that only one has.
std::vector<std::string> differences(const Snapshot& a, const Snapshot& b);

/// Whether `folder` was ever unpacked from this path or packed to it.
bool has_exchanged(const std::filesystem::path& folder, const std::filesystem::path& map);
/// Empty where the folder does not say, as in a fresh clone.
std::optional<Snapshot> last_exchange(const std::filesystem::path& folder, const std::filesystem::path& map);

FileChanges record_exchange(const std::filesystem::path& folder, const std::filesystem::path& map,
                            const Snapshot& snapshot);

}  // namespace lode::wc3
