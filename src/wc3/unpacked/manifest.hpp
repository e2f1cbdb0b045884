// lode-map.toml: the format's version, and what belongs to the map as a whole.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lode::wc3 {

inline constexpr int kUnpackedVersion = 1;
inline constexpr std::string_view kManifestFile = "lode-map.toml";

struct Manifest {
  bool in_campaign = false;
  std::string_view line_end;  ///< Of the string file.
  std::string prefix;         ///< What stood before the archive.
  /// What must be under files/, so that one that was never committed is missed. A folder need not say.
  std::optional<std::vector<std::string>> files{};
};

Manifest read_manifest(const std::filesystem::path& folder);
std::string write_manifest(const Manifest& manifest);

}  // namespace lode::wc3
