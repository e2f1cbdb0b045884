// A team's repository, whose map lies somewhere below its top folder.
#pragma once

#include <filesystem>
#include <vector>

#include "lode/source.hpp"

namespace lode::wc3 {

inline constexpr int kDeepestMapInProject = 6;
inline constexpr std::size_t kMostProjectEntries = 200'000;

/// `path` itself, unless it is a folder that is no map. Then it is the map that the folder's lode.toml names, or else
/// the only one below it. Throws `Error`, listing them, if there are several.
std::filesystem::path locate_map(const std::filesystem::path& path);

/// The maps of a project, without those that a build made.
std::vector<std::filesystem::path> maps_below(const std::filesystem::path& top);

/// The files of a project's folder, sorted, without what a build made, libraries, `map` and other maps.
std::vector<std::filesystem::path> files_below(const std::filesystem::path& top, const std::filesystem::path& map);

/// Whether `files` have any of the game's tables, as a data mod or an optimised map does.
bool holds_tables(const Source& files);

/// Whether `folder` is a map or a campaign as the editor saves one.
bool is_folder_map(const std::filesystem::path& folder);

/// Whether `folder` is a project of w3x2lni, which keeps its objects as text in table/ and its other files in map/.
bool is_lni_project(const std::filesystem::path& folder);

}  // namespace lode::wc3
