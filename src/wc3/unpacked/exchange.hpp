// What an unpacked folder held when it last came from a map or went into one. That tells which of the two has changed.
//
//   .lode/unpacked        the text of the map that was last unpacked
//   .lode/packed-DIGEST   the folder as it was packed since, for each map's path
//
// Each has a heading, the map's count of saves, and a digest and a name for each file. Git ignores them, as they speak
// of the maps on one machine.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "core/source.hpp"

namespace lode::wc3 {

struct Snapshot {
  std::int32_t saves = 0;
  std::map<std::string, std::string> digests{};  ///< By path in the folder. Comments do not count.

  /// Empty for a file that it lacks.
  std::string digest(const std::string& name) const;
  bool operator==(const Snapshot&) const = default;
};

Snapshot snapshot_of(const FileChanges& text, std::int32_t saves);

/// The paths whose content differs between the two, or that only one has.
std::vector<std::string> differences(const Snapshot& a, const Snapshot& b);

/// Empty where the folder does not say, as in a fresh clone.
std::optional<Snapshot> last_exchange(const std::filesystem::path& folder, const std::filesystem::path& map);

FileChanges record_unpacking(const std::filesystem::path& folder, const Snapshot& map);
FileChanges record_packing(const std::filesystem::path& folder, const std::filesystem::path& map,
                           const Snapshot& packed);

}  // namespace lode::wc3
