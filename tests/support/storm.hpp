// StormLib, as a writer and a reader of MPQ archives that owes nothing to lode's.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "support/testing.hpp"

namespace lode::test {

struct Packing {
  bool listfile = true;
  std::string prefix{};  ///< Bytes before the archive, such as a map's header.
  bool is_encrypted = false;
  std::uint32_t methods = 0x02;  ///< Of compression. 0 is none, and 2 is zlib.
  bool is_one_piece = false;
  bool has_sector_checksums = false;
  std::uint32_t format = 1;
  std::map<std::size_t, std::uint32_t> locales{};  ///< By a file's place in the list.
  bool keeps_slashes = false;
  bool deletes = false;  ///< Whether each member only says that a weaker archive's is gone.
};

void pack(const std::filesystem::path& path, const Files& files, const Packing& packing = {});

/// An archive as StormLib reads it.
class StormArchive {
 public:
  explicit StormArchive(const std::filesystem::path& path);
  StormArchive(const StormArchive&) = delete;
  StormArchive& operator=(const StormArchive&) = delete;
  ~StormArchive();

  bool is_open() const { return handle_ != nullptr; }
  /// Lays an update over it.
  bool patch_with(const std::filesystem::path& path);
  /// Empty if it finds no such member, or cannot unpack it.
  std::optional<std::string> read(const std::string& stored_name, std::uint32_t locale = 0) const;
  /// The size of each member that it finds without any list of names.
  std::multimap<std::uint32_t, std::string> names_by_size() const;

 private:
  void* handle_ = nullptr;
};

}  // namespace lode::test
