#include "support/testing.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

namespace lode::test {

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what() + (error.hint().empty() ? "" : '\n' + error.hint());
  }
  return "no error";
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  lode::write_file(Destination{path, true}, {}, bytes);
}

void write_files(const std::filesystem::path& folder, const Files& files) {
  for (const auto& [path, bytes] : files) {
    make_folder((folder / to_path(path)).parent_path());
    write_file(folder / to_path(path), bytes);
  }
}

Files files_in(const std::filesystem::path& folder) {
  Files files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    // A lock's file is empty, and Windows lets nobody open it.
    files.emplace_back(to_text(entry.path().lexically_relative(folder)),
                       entry.file_size() == 0 ? "" : read_file(entry.path()).bytes);
  }
  std::ranges::sort(files, {}, [](const auto& file) { return std::pair(lower(file.first), file.first); });
  return files;
}

}  // namespace lode::test
