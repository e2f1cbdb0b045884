// What implementations of `Source` share.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lode/source.hpp"

namespace lode {

/// Lower case with forward slashes: equal for two spellings of one path.
std::string path_key(std::string_view path);

/// By path: a file's new bytes, or nothing to remove it.
using FileChanges = std::map<std::string, std::optional<std::string>>;

/// `base`, which may be null, as it would be after `changes`.
std::shared_ptr<const Source> with_changes(std::shared_ptr<const Source> base, const FileChanges& changes);

/// Sorts into the order that `Source::list` promises.
void sort_members(std::vector<Member>& members);

/// A file that cmake/EmbedFolder.cmake has built into the program.
struct EmbeddedFile {
  std::string_view path;  ///< Within its folder.
  std::string_view bytes;
};

}  // namespace lode
