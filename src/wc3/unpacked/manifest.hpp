// lode-map.toml: the format's version, and what belongs to the map as a whole.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/source.hpp"

namespace lode::wc3 {

inline constexpr int kUnpackedVersion = 2;
inline constexpr std::string_view kManifestFile = "lode-map.toml";

struct Manifest {
  int version = kUnpackedVersion;  ///< Version 1 has no world/, and lists its `files` itself.
  bool in_campaign = false;
  std::string_view line_end;  ///< Of the string file.
  std::string prefix;         ///< What stood before the archive.
  /// The members that the map must have, so that one that was never committed is missed. A folder need not say.
  std::optional<std::vector<std::string>> files{};
};

Manifest read_manifest(const std::filesystem::path& folder);
FileChanges write_manifest(const Manifest& manifest);

}  // namespace lode::wc3
