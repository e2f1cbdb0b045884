#include "archive/casc/storage.hpp"

#include <fmt/format.h>

#include <numeric>

#include "archive/casc/blte.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/random_access.hpp"
#include "core/text.hpp"

namespace lode::casc {
namespace fs = std::filesystem;
namespace {

constexpr const char* kHowToMend =
    "if Battle.net is updating the game, let it finish; otherwise close the game and use Battle.net's Scan and Repair";

/// Adds to an error of `work` which step it was, and what to do.
template <class Work>
auto step(std::string_view doing, std::string_view what, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (error.hint() == kHowToMend) throw;
    throw Error(error.location(), fmt::format("{} {}: {}", doing, what, problem_of(error)), kHowToMend);
  }
}

fs::path subfolder(const fs::path& folder, const char* name) {
  return find_entry(folder, name).value_or(folder / name);
}

/// An older version usually lies beside the newest, and points at space that has since been reused.
File read_newest_index(const fs::path& folder, std::size_t bucket) {
  const std::string start = fmt::format("{:02x}", bucket);
  std::string newest;
  for (const std::string& name : folder_entries(folder)) {
    const bool is_index = name.size() == 14 && starts_ignoring_case(name, start) && ends_ignoring_case(name, ".idx");
    if (is_index && lower(name) > lower(newest)) newest = name;
  }
  if (newest.empty()) throw Error({.file = to_text(folder / (start + "*.idx"))}, "there is no such file");
  return read_file(folder / to_path(newest));
}

Bucket read_bucket(const fs::path& folder, std::size_t bucket) {
  try {
    return Bucket(read_newest_index(folder, bucket));
  } catch (const Error&) {
    // A running game or launcher may have replaced the file since the folder was listed.
    return Bucket(read_newest_index(folder, bucket));
  }
}

std::uint64_t size_of(const std::vector<Span>& spans) {
  return std::transform_reduce(spans.begin(), spans.end(), std::uint64_t{0}, std::plus(),
                               [](const Span& span) { return std::uint64_t{span.size}; });
}

}  // namespace

Storage::Storage(Build build, IsNeeded is_needed)
    : build_(std::move(build)), is_needed_(is_needed), name_(to_text(without_last_slash(build_.folder))) {
  const fs::path data = subfolder(build_.folder, "Data");
  data_folder_ = subfolder(data, "data");
  const std::string& key = build_.config;
  const fs::path config = subfolder(data, "config") / key.substr(0, 2) / key.substr(2, 2) / key;
  listed_ = step("reading", "the build's config", [&] { return read_build_config(read_file(config)); });
  if (manifest(listed_.top.key, "vfs-root") == nullptr)
    throw Error({.file = to_text(config)}, "finding the top manifest: no index has the one that is named here",
                kHowToMend);
}

std::optional<Place> Storage::locate(const Key& key) const {
  const std::scoped_lock lock(mutex_);
  const std::size_t number = bucket_of(key);
  std::optional<Bucket>& bucket = buckets_.at(number);
  if (!bucket) bucket = step("reading", "an index", [&] { return read_bucket(data_folder_, number); });
  return bucket->find(key);
}

std::string Storage::read(const Span& span) const {
  const Place place = locate(span.key).value();
  if (!place.is_whole) throw Error({.file = to_text(data_folder_)}, "it is only partly downloaded");
  check_file_size({.source = name_}, std::max(span.size, place.size), kMaxFileBytes);
  const RandomAccessFile data(data_folder_ / fmt::format("data.{:03}", place.data_file));
  const std::uint64_t start = place.offset + Place::kHeaderBytes;
  const std::string stored = data.read(start, place.size - Place::kHeaderBytes);
  try {
    return decode_blte(stored, span.key, span.size);
  } catch (const Error& error) {
    throw Error({.file = data.name(), .offset = start + error.location().offset.value_or(0)}, problem_of(error));
  }
}

const Manifest* Storage::manifest(const Key& key, const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  if (const auto found = manifests_.find(key); found != manifests_.end()) return &found->second;
  if (!locate(key)) return nullptr;
  return step("reading the manifest", path, [&] {
    return &manifests_.try_emplace(key, File{name_, path, read(Span{key, listed_.sizes.at(key)})}).first->second;
  });
}

bool Storage::is_manifest(const std::vector<Span>& spans) const {
  return spans.size() == 1 && listed_.sizes.contains(spans.front().key);
}

bool Storage::is_installed(const std::vector<Span>& spans) const {
  return std::ranges::all_of(spans, [&](const Span& span) { return locate(span.key).has_value(); });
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
    std::string part = step("reading", file.path, [&] { return read(span); });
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
