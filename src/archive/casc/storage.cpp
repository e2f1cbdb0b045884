#include "archive/casc/storage.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/files.hpp"
#include "core/text.hpp"

namespace lode::casc {
namespace {

std::uint64_t size_of(const std::vector<Span>& spans) {
  return std::transform_reduce(spans.begin(), spans.end(), std::uint64_t{0}, std::plus(),
                               [](const Span& span) { return std::uint64_t{span.size}; });
}

}  // namespace

Storage::Storage(const Build& build, IsNeeded is_needed)
    : is_needed_(is_needed), name_(to_text(without_last_slash(build.folder))), data_(build) {
  listed_ = step("reading", "the build's config", [&] { return read_build_config(read_file(data_.config())); });
  if (manifest(listed_.top.key, "vfs-root") == nullptr)
    throw Error({.file = to_text(data_.config())}, "finding the top manifest: no index has the one that is named here",
                kHowToMend);
}

const Manifest* Storage::manifest(const Key& key, const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  if (const auto found = manifests_.find(key); found != manifests_.end()) return &found->second;
  if (!data_.locate(key)) return nullptr;
  return step("reading the manifest", path, [&] {
    return &manifests_.try_emplace(key, File{name_, path, data_.read(Span{key, listed_.sizes.at(key)})}).first->second;
  });
}

bool Storage::is_manifest(const std::vector<Span>& spans) const {
  return spans.size() == 1 && listed_.sizes.contains(spans.front().key);
}

bool Storage::is_installed(const std::vector<Span>& spans) const {
  return std::ranges::all_of(spans, [&](const Span& span) { return data_.locate(span.key).has_value(); });
}

void Storage::check_absence(const std::string& path) const {
  if (is_needed_ != nullptr && is_needed_(path))
    throw Error({name_, path}, "finding it in the indexes: it is listed, but not installed", kHowToMend);
}

/// `chain` has the keys of the manifests that lead to `folder`, and its own last.
void Storage::walk(std::string_view start, Depth depth, const Manifest::Visit& visit, const std::string& folder,
                   std::vector<Key> chain) const {
  const std::string name = folder.empty() ? "vfs-root" : folder.substr(0, folder.size() - 1);
  if (std::ranges::count(chain, chain.back()) > 1 || chain.size() > kDeepestManifest)
    throw Error({name_, name}, "opening a manifest: it holds itself, or is nested too deep", kHowToMend);
  const Manifest* files = manifest(chain.back(), name);
  if (files == nullptr) return check_absence(name);
  const auto enter = [&](const std::string& file, const std::vector<Span>& spans) {
    const std::string path = folder + file;
    visit(path, spans);
    const bool is_on_the_way = starts_ignoring_case(start, path + '/');
    if (!is_manifest(spans) || !(is_on_the_way || (depth == Depth::all && starts_ignoring_case(path, start)))) return;
    chain.push_back(spans.front().key);
    walk(start, depth, visit, path + '/', chain);
    chain.pop_back();
  };
  step("searching the manifest", name,
       [&] { files->walk(start.substr(std::min(folder.size(), start.size())), enter); });
}

std::optional<Storage::Entry> Storage::find(std::string_view path) const {
  const std::string wanted = replace_all(path_key(path), ":", "/");
  std::optional<Entry> found;
  const auto check = [&](const std::string& name, const std::vector<Span>& spans) {
    if (equal_ignoring_case(name, wanted) && !is_manifest(spans)) found = {name, spans};
  };
  walk(wanted, Depth::as_far_as_start, check, "", {listed_.top.key});
  if (!found || is_installed(found->spans)) return found;
  check_absence(found->path);
  return std::nullopt;
}

std::optional<File> Storage::read(std::string_view path) const { return read_at_most(path, kMaxFileBytes); }

std::optional<File> Storage::read_at_most(std::string_view path, std::size_t most_bytes) const {
  const auto entry = find(path);
  if (!entry) return std::nullopt;
  File file{name_, entry->path, {}};
  check_file_size(file.location(), size_of(entry->spans), most_bytes);
  for (const Span& span : entry->spans) {
    std::string part = step("reading", file.path, [&] { return data_.read(span); });
    file.bytes = file.bytes.empty() ? std::move(part) : file.bytes + part;
  }
  return file;
}

std::vector<Member> Storage::list(std::string_view start) const {
  std::vector<Member> members;
  const auto add = [&](const std::string& path, const std::vector<Span>& spans) {
    if (starts_ignoring_case(path, start) && !is_manifest(spans) && is_installed(spans))
      members.push_back({path, size_of(spans)});
  };
  walk(start, Depth::all, add, "", {listed_.top.key});
  sort_members(members);
  return members;
}

std::vector<std::string> Storage::manifests(std::string_view start) const {
  std::vector<std::string> names;
  const auto add = [&](const std::string& path, const std::vector<Span>& spans) {
    if (starts_ignoring_case(path, start) && is_manifest(spans)) names.push_back(path);
  };
  walk(start, Depth::as_far_as_start, add, "", {listed_.top.key});
  std::ranges::sort(names);
  return names;
}

}  // namespace lode::casc
