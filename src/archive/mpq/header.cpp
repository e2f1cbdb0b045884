//   format 1    0  "MPQ\x1A"        4  header size      8  archive size    12  u16 format - 1, u16 sector shift
//              16  hash table at   20  block table at  24  hash entries    28  block entries
//   format 2   32  u64 high offsets at                 40  u16 and u16: the top bits of the two tables' places
//   format 3   44  u64 archive size                    52  u64 and u64: two newer tables, which repeat the older ones
//   format 4   68  u64 and u64: the stored sizes of the hash and the block table
#include "archive/mpq/header.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "core/reader.hpp"

namespace lode::mpq {
namespace {

constexpr std::size_t kHeaderAlignment = 512;

TablePlace table_at(std::uint64_t offset, std::uint32_t count, std::uint64_t room) {
  return {offset, count, std::min(std::uint64_t{count} * kEntryBytes, room)};
}

/// Empty unless the header is a sound one of format 2 to 4. A protector's junk in those fields then counts for nothing.
std::optional<Header> as_later_format(std::string_view file, Header header) {
  constexpr std::array<std::uint32_t, 4> kSizes{kHeaderBytes, 44, 68, 208};
  const std::string_view bytes = file.substr(header.offset);
  const std::uint32_t size = load_u32(bytes.substr(4));
  const std::uint16_t index = load_u16(bytes.substr(12));
  if (index == 0 || index >= kSizes.size() || size > bytes.size()) return std::nullopt;
  if (size != kSizes.at(index) && (index != 2 || size != kSizes[1])) return std::nullopt;
  header.format = index + 1;

  const auto place = [&](std::size_t low, std::size_t high) {
    return load_u32(bytes.substr(low)) | std::uint64_t{load_u16(bytes.substr(high))} << 32;
  };
  const std::uint64_t hashes = place(16, 40);
  const std::uint64_t blocks = place(20, 42);
  const std::uint64_t high_offsets = load_u64(bytes.substr(32));
  if (std::max({hashes, blocks, high_offsets}) > bytes.size()) return std::nullopt;
  // Before format 4 only what follows a table tells that it is compressed.
  header.size = size >= kSizes[2] ? load_u64(bytes.substr(44)) : load_u32(bytes.substr(8));
  const std::uint64_t blocks_end = high_offsets != 0 ? high_offsets : header.size;
  header.hashes = table_at(header.offset + hashes, load_u32(bytes.substr(24)),
                           header.format == 4 ? load_u64(bytes.substr(68)) : blocks - hashes);
  header.blocks = table_at(header.offset + blocks, load_u32(bytes.substr(28)),
                           header.format == 4 ? load_u64(bytes.substr(76)) : blocks_end - blocks);
  for (TablePlace* table : {&header.hashes, &header.blocks}) {
    if (table->size > file.size() - table->offset) return std::nullopt;
    table->is_compressed = table->size < std::uint64_t{table->count} * kEntryBytes;
  }
  header.high_offsets = high_offsets != 0 ? header.offset + high_offsets : 0;
  return header;
}

/// Empty if the tables lie past the end.
std::optional<Header> as_first_format(std::string_view file, Header& header) {
  const auto field = [&](std::size_t at) { return std::uint64_t{load_u32(file.substr(header.offset + at))}; };
  const std::uint64_t tables_end = std::max(field(16) + field(24) * kEntryBytes, field(20) + field(28) * kEntryBytes);
  header.size = field(8);
  header.is_falsified = field(4) != kHeaderBytes || tables_end > header.size;
  const std::uint64_t hashes = header.in_file(field(16));
  const std::uint64_t blocks = header.in_file(field(20));
  if (hashes + kEntryBytes > file.size() || blocks > file.size()) return std::nullopt;
  if (!header.is_falsified && header.offset + tables_end > file.size()) return std::nullopt;
  // The top four bits of a count fall away when the game multiplies it by the size of an entry.
  header.hashes = table_at(hashes, field(24) & 0x0FFFFFFF, file.size() - hashes);
  header.blocks = table_at(blocks, static_cast<std::uint32_t>(field(28)), file.size() - blocks);
  return header;
}

void check_limits(const Header& header, const std::string& name) {
  const auto fail = [&](std::size_t at, const std::string& problem) {
    throw Error({.source = name, .offset = header.offset + at}, problem);
  };
  if (header.sector_shift > kMaxSectorShift) {
    fail(14, fmt::format("the archive's sector shift is {}; expected at most {}, for sectors of {} MiB",
                         header.sector_shift, kMaxSectorShift, (512U << kMaxSectorShift) >> 20));
  }
  if (header.hashes.count == 0 || header.hashes.count > kMaxArchiveMembers)
    fail(24, fmt::format("the archive's hash table has {} entries; expected 1 to {}", header.hashes.count,
                         kMaxArchiveMembers));
  if (header.blocks.is_compressed && header.blocks.count > kMaxArchiveMembers)
    fail(28, fmt::format("the archive has over the limit of {} members", kMaxArchiveMembers));
}

}  // namespace

Header read_header(std::string_view file, const std::string& name) {
  std::optional<std::uint64_t> first_without_tables;
  for (std::uint64_t at = 0; at + kHeaderBytes <= file.size(); at += kHeaderAlignment) {
    // Protectors plant decoys: headers that claim to be too small, or whose tables lie nowhere.
    if (!file.substr(at).starts_with("MPQ\x1A") || load_u32(file.substr(at + 4)) < kHeaderBytes) continue;
    // Only the low byte of the shift counts, and protectors fill the other with junk.
    Header candidate{.offset = at, .sector_shift = static_cast<std::uint8_t>(file[at + 14])};
    auto header = file.starts_with("HM3W") ? std::nullopt : as_later_format(file, candidate);
    if (!header) header = as_first_format(file, candidate);
    if (header) {
      check_limits(*header, name);
      return *header;
    }
    first_without_tables = first_without_tables.value_or(at);
    if (!candidate.is_falsified) break;
  }
  if (!first_without_tables)
    throw Error({.source = name}, "expected an MPQ archive, but found no MPQ header in the file");
  throw Error(
      {.source = name, .offset = *first_without_tables + 16},
      fmt::format("the archive is cut short or damaged: its tables lie past the end of its {} bytes", file.size()));
}

}  // namespace lode::mpq
