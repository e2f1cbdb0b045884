// A folder that people work in, told apart from what their tools leave there.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "lode/source.hpp"

namespace lode {

/// Paths are relative to the folder, and sorted.
struct WorkingFiles {
  std::vector<Member> members;
  std::vector<std::string> leftovers;       ///< A folder's ends in a slash.
  std::vector<std::string> outside_links;   ///< Links to nothing, to a leftover, or to a file outside the project.
  std::vector<std::string> linked_folders;  ///< They are not followed.
};

/// `folder` is `project` or lies in it. Empty if there is no such folder.
WorkingFiles list_working_files(const std::filesystem::path& folder, const std::filesystem::path& project);

/// Throws `Error` if `file` is a pointer of Git LFS, or holds the markers of an unfinished merge.
void check_checked_out(const File& file);

}  // namespace lode
