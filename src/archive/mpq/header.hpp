// The header of an MPQ archive, found and read as the games do, whatever a protector has done to it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lode::mpq {

/// Sectors are 512 bytes shifted left by this, so at most 16 MiB.
inline constexpr std::uint32_t kMaxSectorShift = 15;
inline constexpr std::uint32_t kMaxArchiveMembers = std::uint32_t{1} << 20;

/// Of the first format's header, and of an entry in either table.
inline constexpr std::uint32_t kHeaderBytes = 32;
inline constexpr std::uint32_t kEntryBytes = 16;

struct TablePlace {
  std::uint64_t offset = 0;  ///< In the file.
  std::uint32_t count = 0;   ///< Of entries, as claimed.
  std::uint64_t size = 0;    ///< In the file. Less than the entries need if it is compressed, or runs past the end.
  bool is_compressed = false;
};

struct Header {
  std::uint64_t offset = 0;  ///< Of the archive in its file: a multiple of 512.
  std::uint64_t size = 0;    ///< As claimed.
  int format = 1;            ///< 1 to 4. Warcraft III reads every archive as 1.
  std::uint32_t sector_shift = 3;
  /// Its sizes do not add up, which is the mark of a protector. The game reads such archives all the same.
  bool is_falsified = false;
  TablePlace hashes{};
  TablePlace blocks{};
  std::uint64_t high_offsets = 0;  ///< Where the top 16 bits of each block's offset are, if the archive is that large.

  std::uint32_t sector_size() const { return 512U << sector_shift; }
  /// In the first format an offset wraps at 32 bits, which protectors use to put things before the header.
  std::uint64_t in_file(std::uint64_t from_header) const {
    return format == 1 ? static_cast<std::uint32_t>(offset + from_header) : offset + from_header;
  }
};

/// Throws `Error`, at `name`, if `file` holds no archive, or one that is cut short or impossible.
Header read_header(std::string_view file, const std::string& name);

}  // namespace lode::mpq
