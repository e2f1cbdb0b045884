// The folders in which Wine keeps a Windows of its own, where people who are not on Windows install these games.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/platform.hpp"

namespace lode {

struct WinePrefix {
  std::filesystem::path folder;

  /// Where a path such as `C:\Games` leads, in any letter case. Empty if nothing is there.
  std::filesystem::path local_path(std::string_view windows_path) const;
  std::optional<std::string> registry_text(const platform::RegistryValue& value) const;
};

/// `WINEPREFIX`, Wine's own, and those of Lutris and Steam.
std::vector<WinePrefix> wine_prefixes();

}  // namespace lode
