// An archive's two tables. The hash table sends a name to a block, and the block table says where that block's bytes
// are.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "archive/mpq/cipher.hpp"
#include "archive/mpq/header.hpp"

namespace lode::mpq {

struct HashEntry {
  static constexpr std::uint32_t kFree = 0xFFFFFFFF;     ///< A search ends here.
  static constexpr std::uint32_t kDeleted = 0xFFFFFFFE;  ///< A search goes on past it.

  NameHash name{kFree, kFree};
  std::uint32_t audience = kFree;  ///< A Windows locale in the low half, and a platform above it. 0 serves everyone.
  std::uint32_t block = kFree;

  bool is_used() const { return block < kDeleted; }
};

struct Block {
  enum Flag : std::uint32_t {
    imploded = 0x100,
    compressed = 0x200,
    encrypted = 0x10000,
    keyed_by_place = 0x20000,  ///< Its key depends on its offset, so it cannot be moved.
    patch = 0x100000,          ///< It changes the member of an earlier archive.
    one_piece = 0x1000000,
    removal = 0x2000000,  ///< It hides the member of an earlier archive.
    exists = 0x80000000,
  };

  std::uint64_t offset = 0;  ///< From the header.
  std::uint32_t packed_size = 0;
  std::uint32_t size = 0;
  std::uint32_t flags = 0;

  bool has(Flag flag) const { return (flags & flag) != 0; }
};

/// Only the entries that the file is long enough to hold.
std::vector<HashEntry> read_hash_table(std::string_view file, const Header& header, const std::string& name);
/// An entry that cannot hold a member is left empty.
std::vector<Block> read_block_table(std::string_view file, const Header& header, const std::string& name);

std::string write_hash_table(std::span<const HashEntry> entries);
std::string write_block_table(std::span<const Block> blocks);

}  // namespace lode::mpq
