#include "archive/casc/data_files.hpp"

#include <algorithm>

#include "core/files.hpp"
#include "core/random_access.hpp"
#include "core/text.hpp"

namespace lode::casc {
namespace fs = std::filesystem;
namespace {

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

fs::path data_file(const fs::path& folder, const Place& place) {
  return folder / fmt::format("data.{:03}", place.data_file);
}

}  // namespace

DataFiles::DataFiles(const Build& build) {
  const fs::path data = subfolder(build.folder, "Data");
  folder_ = subfolder(data, "data");
  config_ = subfolder(data, "config") / build.config.substr(0, 2) / build.config.substr(2, 2) / build.config;
}

std::optional<Place> DataFiles::locate(const Key& key) const {
  const std::scoped_lock lock(mutex_);
  const std::size_t number = bucket_of(key);
  std::optional<Bucket>& bucket = buckets_.at(number);
  if (!bucket) bucket = step("reading", "an index", [&] { return read_bucket(folder_, number); });
  return bucket->find(key);
}

Place DataFiles::whole_place(const Key& key) const {
  const std::optional<Place> place = locate(key);
  if (!place) throw Error({.file = to_text(folder_)}, "no index has it");
  if (!place->is_whole) throw Error({.file = to_text(folder_)}, "it is only partly downloaded");
  return *place;
}

std::string DataFiles::read(const Span& span, Encrypted encrypted) const {
  const Place place = whole_place(span.key);
  check_file_size({.file = to_text(folder_)}, std::max(span.size, place.size), kMaxFileBytes);
  const RandomAccessFile data(data_file(folder_, place));
  const std::uint64_t start = place.offset + Place::kHeaderBytes;
  const std::string stored = data.read(start, place.size - Place::kHeaderBytes);
  try {
    return decode_blte(stored, span.key, span.size, encrypted);
  } catch (const Error& error) {
    throw Error({.file = data.name(), .offset = start + error.location().offset.value_or(0)}, problem_of(error));
  }
}

BlteParts DataFiles::read_in_parts(const Span& span) const {
  const Place place = whole_place(span.key);
  const auto read_stored = [data = RandomAccessFile(data_file(folder_, place)),
                            start = place.offset + Place::kHeaderBytes](std::size_t offset, std::size_t size) {
    return data.read(start + offset, size);
  };
  return {read_stored, place.size - Place::kHeaderBytes, span.key, span.size};
}

}  // namespace lode::casc
