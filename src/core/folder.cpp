#include "core/files.hpp"

#include <map>
#include <mutex>

#include "core/source.hpp"
#include "core/text.hpp"

namespace lode {
namespace fs = std::filesystem;
namespace {

// An extracted game has over 100,000 files, so a folder is listed only when a path leads through it.
class FolderSource final : public Source {
 public:
  explicit FolderSource(fs::path root) : root_(std::move(root)), name_(to_text(root_)) {
    while (name_.size() > 1 && name_.ends_with('/')) name_.pop_back();
  }

  std::string name() const override { return name_; }
  bool contains(std::string_view path) const override { return find(path).has_value(); }

  std::optional<File> read(std::string_view path) const override { return read_at_most(path, kMaxFileBytes); }

  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const override {
    auto stored = find(path);
    if (!stored) return std::nullopt;
    File file = read_file(root_ / to_path(*stored), most_bytes);
    return File{name_, std::move(*stored), std::move(file.bytes)};
  }

  std::vector<Member> list() const override {
    std::vector<Member> members;
    std::error_code error;
    for (fs::recursive_directory_iterator it(root_, error), end; !error && it != end; it.increment(error)) {
      if (is_temporary(it->path())) {
        it.disable_recursion_pending();
      } else if (is_file(it->path())) {
        members.push_back({to_text(it->path().lexically_relative(root_)), it->file_size()});
      }
    }
    if (error) throw Error({.source = name_}, "cannot be listed: " + error.message());
    sort_members(members);
    return members;
  }

 private:
  // From a name in any case to its spellings on disk: `Units` and `units` can stand side by side.
  using Listing = NameMap<std::vector<std::string>>;

  std::optional<std::string> find(std::string_view path) const {
    const std::string wanted = replace_all(path, "\\", "/");
    const std::scoped_lock lock(mutex_);
    return find_below("", wanted);
  }

  std::optional<std::string> find_below(const std::string& folder, std::string_view path) const {
    const std::size_t slash = path.find('/');
    const Listing& names = listing(folder);
    const auto found = names.find(path.substr(0, slash));
    if (found == names.end()) return std::nullopt;
    for (const std::string& name : found->second) {
      if (slash == std::string_view::npos) {
        if (is_file(root_ / to_path(folder + name))) return folder + name;
      } else if (auto stored = find_below(folder + name + '/', path.substr(slash + 1))) {
        return stored;
      }
    }
    return std::nullopt;
  }

  const Listing& listing(const std::string& folder) const {
    const auto [it, is_new] = listings_.try_emplace(folder);
    if (is_new) {
      for (const std::string& name : folder_entries(root_ / to_path(folder))) it->second[name].push_back(name);
    }
    return it->second;
  }

  fs::path root_;
  std::string name_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Listing> listings_;
};

}  // namespace

std::vector<std::string> folder_entries(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    names.push_back(to_text(it->path().filename()));
  }
  std::ranges::sort(names);
  return names;
}

std::optional<fs::path> find_entry(const fs::path& folder, std::string_view name) {
  for (const std::string& entry : folder_entries(folder)) {
    if (equal_ignoring_case(entry, name)) return folder / to_path(entry);
  }
  return std::nullopt;
}

std::shared_ptr<const Source> open_folder(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator probe(folder, error);
  if (error) throw Error({.source = to_text(folder)}, "cannot be opened as a folder: " + error.message());
  return std::make_shared<FolderSource>(folder);
}

}  // namespace lode
