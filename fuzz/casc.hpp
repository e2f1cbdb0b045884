// Writes CASC storages, for tests, benchmarks and the fuzzer's seeds.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace lode::fuzz {

/// Frames of `frame_size` bytes, compressed and plain by turns if `mixes`. With a size of 0 there is no frame table.
std::string write_blte(std::string_view bytes, std::size_t frame_size, bool mixes = false);

/// An entry of an index: the key's nine bytes, and where its record is.
std::string index_entry(std::string_view key, std::uint32_t data_file, std::uint32_t offset, std::uint32_t size);
/// Each of `updates` is an entry and then its status.
std::string write_index(std::vector<std::string> entries, const std::vector<std::string>& updates = {});

struct StoragePlan {
  /// By path, with `:` after each nested manifest.
  std::map<std::string, std::string> files;
  /// Listed, but installed only if an equal file is.
  std::map<std::string, std::string> absent{};
  std::string product = "w3";
  std::string version = "2.0.3.23101";
  std::string language = "enUS";
  std::uint32_t data_file = 0;
  /// By FileDataID, as World of Warcraft has them. One that is in `absent` too is listed, and not installed.
  std::map<std::uint32_t, std::string> numbered{};
  int root_version = 2;
};

/// The files of an install, by their paths.
std::map<std::string, std::string> write_storage(const StoragePlan& plan);
/// One block for enUS, and before it one for deDE with other files. `version` is 0, 1 or 2.
std::string write_root(const std::map<std::uint32_t, std::string>& files, int version);
/// With one file on each page.
std::string write_encoding(const std::vector<std::string>& files);
/// The manifest of `files`, which have no nested ones.
std::string write_manifest(const std::map<std::string, std::string>& files);

}  // namespace lode::fuzz
