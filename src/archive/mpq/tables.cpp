#include "archive/mpq/tables.hpp"

#include "archive/mpq/codecs.hpp"
#include "core/reader.hpp"

namespace lode::mpq {
namespace {

constexpr std::string_view kHashTableName = "(hash table)";
constexpr std::string_view kBlockTableName = "(block table)";

/// Calls `add` with the four numbers of each entry.
template <class Add>
void read_entries(std::string_view file, const TablePlace& place, std::string_view table, const std::string& name,
                  Add add) {
  std::string bytes(file.substr(place.offset, std::min(place.size, std::uint64_t{kMaxArchiveMembers} * kEntryBytes)));
  decrypt(bytes, key_of(table));
  if (place.is_compressed) {
    std::string unpacked(std::size_t{place.count} * kEntryBytes, '\0');
    if (!Decompressor().decompress(bytes, unpacked))
      throw Error({.source = name, .offset = place.offset}, "the archive is damaged: a table cannot be unpacked");
    bytes = std::move(unpacked);
  }
  for (std::string_view rest = bytes; rest.size() >= kEntryBytes; rest.remove_prefix(kEntryBytes))
    add(load_u32(rest), load_u32(rest.substr(4)), load_u32(rest.substr(8)), load_u32(rest.substr(12)));
}

}  // namespace

std::vector<HashEntry> read_hash_table(std::string_view file, const Header& header, const std::string& name) {
  std::vector<HashEntry> entries;
  read_entries(file, header.hashes, kHashTableName, name, [&](auto first, auto second, auto audience, auto block) {
    // The game ignores the last byte of the audience and the top four bits of a block's number, so protectors fill
    // them.
    entries.push_back(block < HashEntry::kDeleted ? HashEntry{{first, second}, audience & 0xFFFFFF, block & 0x0FFFFFFF}
                                                  : HashEntry{.block = block});
  });
  return entries;
}

std::vector<Block> read_block_table(std::string_view file, const Header& header, const std::string& name) {
  std::vector<Block> blocks;
  Reader high_offsets({.source = name}, file.substr(header.high_offsets));
  read_entries(file, header.blocks, kBlockTableName, name, [&](auto offset, auto packed_size, auto size, auto flags) {
    Block block{offset, packed_size, size, flags};
    if (header.high_offsets != 0) block.offset |= std::uint64_t{high_offsets.u16("a block's offset")} << 32;
    const bool is_live = block.has(Block::exists) && header.in_file(block.offset) < file.size() && size <= INT32_MAX;
    blocks.push_back(is_live ? block : Block{});
  });
  return blocks;
}

std::string write_hash_table(std::span<const HashEntry> entries) {
  std::string bytes;
  for (const HashEntry& entry : entries) {
    for (const std::uint32_t number : {entry.name.first, entry.name.second, entry.audience, entry.block})
      append_u32(bytes, number);
  }
  encrypt(bytes, key_of(kHashTableName));
  return bytes;
}

std::string write_block_table(std::span<const Block> blocks) {
  std::string bytes;
  for (const Block& block : blocks) {
    for (const std::uint32_t number :
         {static_cast<std::uint32_t>(block.offset), block.packed_size, block.size, block.flags})
      append_u32(bytes, number);
  }
  encrypt(bytes, key_of(kBlockTableName));
  return bytes;
}

}  // namespace lode::mpq
