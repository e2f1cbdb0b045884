#include "support/testing.hpp"

#include "core/files.hpp"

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
  for (const Member& member : open_folder(folder)->list())
    files.emplace_back(member.path, read_file(folder / to_path(member.path)).bytes);
  return files;
}

}  // namespace lode::test
