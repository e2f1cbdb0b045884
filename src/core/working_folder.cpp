#include "core/working_folder.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/platform.hpp"
#include "core/source.hpp"
#include "core/temporary.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

bool is_work_in(const fs::path& real_project, const fs::path& path) {
  std::error_code error;
  const fs::path relative = platform::canonical(path, error).lexically_relative(real_project);
  // ".." starts with a dot, so it counts as a leftover.
  return !error && !relative.empty() && (relative == "." || std::ranges::none_of(relative, [](const fs::path& part) {
                                           return is_leftover(to_text(part));
                                         }));
}

}  // namespace

WorkingFiles list_working_files(const fs::path& folder, const fs::path& project) {
  WorkingFiles files;
  if (!is_folder(folder)) return files;
  std::error_code error;
  const fs::path real_project = platform::canonical(project, error);
  if (!is_work_in(real_project, folder)) {
    files.linked_folders.emplace_back();
    return files;
  }
  for (fs::recursive_directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    const fs::path& path = it->path();
    std::string name = to_text(path.lexically_relative(folder));
    std::error_code ignored;
    const bool is_link = platform::is_link(path);
    if (is_leftover(to_text(path.filename()))) {
      it.disable_recursion_pending();
      if (!is_temporary(path)) files.leftovers.push_back(is_folder(path) ? name + '/' : name);
    } else if (is_folder(path)) {
      if (!is_link && is_work_in(real_project, path)) continue;
      it.disable_recursion_pending();
      files.linked_folders.push_back(std::move(name));
    } else if (is_link && !is_work_in(real_project, path)) {
      files.outside_links.push_back(std::move(name));
    } else if (is_file(path)) {
      files.members.push_back({std::move(name), it->file_size(ignored)});
    }
  }
  if (error) throw Error({.source = to_text(folder)}, "cannot be listed: " + error.message());
  sort_members(files.members);
  for (auto* names : {&files.leftovers, &files.outside_links, &files.linked_folders}) std::ranges::sort(*names);
  return files;
}

void check_checked_out(const File& file) {
  if (is_lfs_pointer(file.bytes))
    throw Error(file.location(), "is a pointer of Git LFS, and not the file itself", "git lfs pull fetches it");
  if (const auto line = find_conflict_marker(file.bytes))
    throw Error({file.source, file.path, line}, "holds the conflict markers of an unfinished merge",
                "resolve it first");
}

}  // namespace lode
