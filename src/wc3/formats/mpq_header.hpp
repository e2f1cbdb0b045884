// The start of an MPQ archive, checked before StormLib is trusted with it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "lode/error.hpp"

namespace lode::wc3 {

/// Sectors are 512 bytes shifted left by this, so at most 16 MiB.
inline constexpr std::uint32_t kMaxSectorShift = 15;
inline constexpr std::uint32_t kMaxArchiveMembers = std::uint32_t{1} << 20;

struct MpqHeader {
  std::uint64_t file_size = 0;
  std::uint64_t offset = 0;     ///< Of the archive in its file: a multiple of 512.
  bool has_map_header = false;  ///< The file starts with `HM3W`.
  /// Its sizes do not add up, which is the mark of a protector. The game reads such archives all the same.
  bool is_falsified = false;
  std::uint64_t hashes_offset = 0;  ///< Of the hash table in the file.
  std::uint32_t hash_count = 0;
  std::uint32_t hashes_present = 0;
  std::uint64_t blocks_offset = 0;   ///< Of the block table in the file.
  std::uint32_t block_count = 0;     ///< As claimed.
  std::uint32_t blocks_present = 0;  ///< Those of them that the file is long enough to hold.
};

/// Empty if `path` holds no archive. Throws `Error`, at `name`, if it holds one that is cut short or impossible.
std::optional<MpqHeader> read_mpq_header(const std::filesystem::path& path, const std::string& name);

}  // namespace lode::wc3
