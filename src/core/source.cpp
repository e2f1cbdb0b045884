#include "core/source.hpp"

#include <map>

#include "core/files.hpp"
#include "core/text.hpp"

namespace lode {
namespace {

class MemorySource final : public Source {
 public:
  MemorySource(std::string name, std::vector<std::pair<std::string, std::string>> files) : name_(std::move(name)) {
    for (auto& [path, bytes] : files) files_[path_key(path)] = {name_, replace_all(path, "\\", "/"), std::move(bytes)};
  }

  std::string name() const override { return name_; }
  bool contains(std::string_view path) const override { return files_.contains(path_key(path)); }

  std::optional<File> read(std::string_view path) const override {
    const auto found = files_.find(path_key(path));
    if (found == files_.end()) return std::nullopt;
    return found->second;
  }

  std::vector<Member> list() const override {
    std::vector<Member> members;
    members.reserve(files_.size());
    for (const auto& [key, file] : files_) members.push_back({file.path, file.bytes.size()});
    return members;
  }

 private:
  std::string name_;
  std::map<std::string, File> files_;
};

class ChangedSource final : public Source {
 public:
  ChangedSource(std::shared_ptr<const Source> base, const FileChanges& changes) : base_(std::move(base)) {
    for (const auto& [path, bytes] : changes)
      changes_[path_key(path)] = bytes ? std::optional<File>({base_->name(), path, *bytes}) : std::nullopt;
  }

  std::string name() const override { return base_->name(); }

  bool contains(std::string_view path) const override {
    const auto found = changes_.find(path_key(path));
    return found != changes_.end() ? found->second.has_value() : base_->contains(path);
  }

  std::optional<File> read(std::string_view path) const override {
    const auto found = changes_.find(path_key(path));
    return found != changes_.end() ? found->second : base_->read(path);
  }

  std::vector<Member> list() const override {
    std::vector<Member> members = base_->list();
    std::erase_if(members, [&](const Member& member) { return changes_.contains(path_key(member.path)); });
    for (const auto& [key, file] : changes_) {
      if (file) members.push_back({file->path, file->bytes.size()});
    }
    sort_members(members);
    return members;
  }

 private:
  std::shared_ptr<const Source> base_;
  std::map<std::string, std::optional<File>> changes_;
};

std::string inside(const std::string& folder, std::string_view path) {
  return folder.empty() ? std::string(path) : folder + '/' + std::string(path);
}

}  // namespace

std::string path_key(std::string_view path) {
  std::string key(path);
  for (char& c : key) c = c == '\\' ? '/' : lower(c);
  return key;
}

void sort_members(std::vector<Member>& members) {
  std::ranges::sort(members, {}, [](const Member& member) { return std::pair(path_key(member.path), member.path); });
}

Location File::line_at(std::size_t offset) const {
  std::uint64_t line = 1;
  for (std::size_t i = 0; i < std::min(offset, bytes.size()); ++i) {
    if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n')) ++line;
  }
  return {source, path, line};
}

std::shared_ptr<const Source> memory_source(std::string name, std::vector<std::pair<std::string, std::string>> files) {
  return std::make_shared<MemorySource>(std::move(name), std::move(files));
}

std::shared_ptr<const Source> with_changes(std::shared_ptr<const Source> base, const FileChanges& changes) {
  return std::make_shared<ChangedSource>(base ? std::move(base) : memory_source("map", {}), changes);
}

std::optional<File> Source::read_at_most(std::string_view path, std::size_t most_bytes) const {
  auto file = read(path);
  if (file) check_file_size(file->location(), file->bytes.size(), most_bytes);
  return file;
}

bool Layer::contains(std::string_view path) const { return source->contains(inside(folder, path)); }

std::optional<File> Layer::read(std::string_view path) const { return source->read(inside(folder, path)); }

std::optional<File> Layer::read_at_most(std::string_view path, std::size_t most_bytes) const {
  return source->read_at_most(inside(folder, path), most_bytes);
}

std::optional<File> Layers::read(std::string_view path) const { return read_at_most(path, kMaxFileBytes); }

std::optional<File> Layers::read_at_most(std::string_view path, std::size_t most_bytes) const {
  for (const Layer& layer : layers_) {
    if (auto file = layer.read_at_most(path, most_bytes)) return file;
  }
  return std::nullopt;
}

std::vector<const Layer*> Layers::holders(std::string_view path) const {
  std::vector<const Layer*> found;
  for (const Layer& layer : layers_) {
    if (layer.contains(path)) found.push_back(&layer);
  }
  return found;
}

}  // namespace lode
