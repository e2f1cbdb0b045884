#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lode {

/// The names of what is directly in `folder`, sorted. None if it is not a folder that can be read.
std::vector<std::string> folder_entries(const std::filesystem::path& folder);

/// The file or folder in `folder` that has this name in any letter case.
std::optional<std::filesystem::path> find_entry(const std::filesystem::path& folder, std::string_view name);

}  // namespace lode
