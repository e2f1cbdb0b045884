//    0  "MPQ\x1A"        4  header size         8  archive size    12  u16 format, u16 sector shift
//   16  hash table at   20  block table at     24  hash entries    28  block entries
#include "wc3/formats/mpq_header.hpp"

#include <fmt/core.h>

#include <array>

#include "core/files.hpp"
#include "core/reader.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kHeaderSize = 32;
constexpr std::size_t kAlignment = 512;
constexpr std::uint64_t kEntrySize = 16;

MpqHeader check(std::string_view bytes, MpqHeader header, const std::string& name) {
  const std::uint64_t file_size = header.file_size;
  const auto field = [&](std::size_t at) { return load_u32(bytes.substr(at)); };
  const auto fail = [&](std::size_t at, const std::string& problem) {
    throw Error({.source = name, .offset = header.offset + at}, problem);
  };
  // Offsets wrap at 32 bits, which protectors use to put a table before the header.
  const auto table_at = [&](std::size_t at) {
    return std::uint64_t{static_cast<std::uint32_t>(header.offset + field(at))};
  };

  // Only the low byte counts: protectors fill the other with junk.
  if (const std::uint32_t shift = field(12) >> 16 & 0xFF; shift > kMaxSectorShift) {
    fail(14, fmt::format("the archive's sector shift is {}; expected at most {}, for sectors of {} MiB", shift,
                         kMaxSectorShift, (512U << kMaxSectorShift) >> 20));
  }
  header.block_count = field(28);
  header.blocks_offset = table_at(20);
  const std::uint64_t tables_end =
      std::max(field(16) + field(24) * kEntrySize, field(20) + header.block_count * kEntrySize);
  header.is_falsified = field(4) != kHeaderSize || tables_end > field(8);
  const bool is_cut = !header.is_falsified && header.offset + tables_end > file_size;
  if (is_cut || table_at(16) + kEntrySize > file_size || table_at(20) > file_size) {
    fail(16,
         fmt::format("the archive is cut short or damaged: its tables lie past the end of its {} bytes", file_size));
  }
  const auto entries_fitting = [&](std::size_t at) { return (file_size - table_at(at)) / kEntrySize; };
  header.blocks_present = static_cast<std::uint32_t>(std::min<std::uint64_t>(header.block_count, entries_fitting(20)));
  // The top four bits of a count fall away when the game multiplies it by the entry size.
  const std::uint32_t hash_count = field(24) & 0x0FFFFFFF;
  if (hash_count == 0 || hash_count > kMaxArchiveMembers) {
    fail(24, fmt::format("the archive's hash table has {} entries; expected 1 to {}", field(24), kMaxArchiveMembers));
  }
  header.hash_count = hash_count;
  header.hashes_offset = table_at(16);
  header.hashes_present = static_cast<std::uint32_t>(std::min<std::uint64_t>(hash_count, entries_fitting(16)));
  return header;
}

}  // namespace

std::optional<MpqHeader> read_mpq_header(const std::filesystem::path& path, const std::string& name) {
  const FileHandle file = open_for_reading(path);
  std::error_code error;
  const std::uint64_t file_size = std::filesystem::file_size(path, error);
  if (error) throw Error({.source = name}, "an archive must be a regular file");
  MpqHeader header{.file_size = file_size};
  std::array<char, kAlignment> block{};
  for (;; header.offset += kAlignment) {
    const std::string_view bytes(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (header.offset == 0) header.has_map_header = bytes.starts_with("HM3W");
    if (bytes.size() < kHeaderSize) return std::nullopt;
    // The game passes over a header that claims to be too small, and protectors plant such decoys.
    if (bytes.starts_with("MPQ\x1A") && load_u32(bytes.substr(4)) >= kHeaderSize) {
      return check(bytes, header, name);
    }
  }
}

}  // namespace lode::wc3
