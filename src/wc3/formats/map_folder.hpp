// A map that is kept as a folder, where people and their tools put other things too.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/source.hpp"
#include "core/working_folder.hpp"

namespace lode::wc3 {

/// The files of `folder`, which holds members and lies in `project`. What the map's list of imports names is a member,
/// even if it is named like a backup or another leftover.
WorkingFiles list_members(const std::filesystem::path& folder, const std::filesystem::path& project);

/// Throws `Error` if a map that is made of `files` would be broken, and warns of what it would leave out.
void check_members(const std::filesystem::path& folder, const WorkingFiles& files, const Diagnostics& diagnostics);

/// Throws `Error` if a member that `changes` rewrites is a pointer of Git LFS, or holds conflict markers.
void check_rewritable(const Source& map, const FileChanges& changes);

/// Throws `Error` if `map`, whose members lie in `folder`, lacks any of `names`.
void check_present(const Source& map, const std::filesystem::path& folder, std::vector<std::string> names,
                   const std::string& hint);

/// For a folder that does not list its members: a map that the editor wrote cannot do without some of them.
void check_vital_members(const Source& map, const std::filesystem::path& folder);

}  // namespace lode::wc3
