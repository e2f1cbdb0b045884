#include "archive/mpq/block.hpp"

#include <algorithm>
#include <vector>

#include "archive/mpq/codecs.hpp"
#include "core/parallel.hpp"
#include "core/reader.hpp"

namespace lode::mpq {
namespace {

/// Memory is taken as sectors prove sound, so that a member which lies about its size costs little.
constexpr std::size_t kMostBytesTakenOnTrust = std::size_t{16} << 20;
/// Deflate shrinks nothing further than this, and a member in one piece has no sectors to prove it.
constexpr std::size_t kBestDeflateRatio = 1032;

/// Finds the key and the sectors of a block that is not empty.
class StoredBlock {
 public:
  StoredBlock(std::string_view file, const Header& header, const Block& block, std::string_view stored_name)
      : file_(file), header_(header), block_(block), sector_size_(header.sector_size()) {
    if (block.has(Block::encrypted) && !stored_name.empty()) {
      key_ = key_of(stored_name);
      if (block.has(Block::keyed_by_place)) key_ = (*key_ + static_cast<std::uint32_t>(block.offset)) ^ block.size;
    }
    if (is_compressed()) find_sector_table();
    // Warcraft III ignores this flag, so a block that has a table of sectors is read by it.
    if (offsets_.empty() && block.has(Block::one_piece)) {
      sector_size_ = block.size;
      if (is_compressed()) offsets_ = {0, std::min(block.packed_size, block.size)};
    }
    if (block.has(Block::encrypted) && !key_ && !is_compressed()) find_key_from_content();
  }

  bool is_compressed() const { return block_.has(Block::compressed) || block_.has(Block::imploded); }
  bool lacks_key() const { return block_.has(Block::encrypted) && !key_; }
  /// Of each sector and of the end. Empty if the block is not compressed, or its table is not sound.
  const std::vector<std::uint32_t>& offsets() const { return offsets_; }
  std::uint32_t sector_count() const { return (block_.size - 1) / sector_size_ + 1; }
  std::uint32_t unpacked_size(std::uint32_t sector) const {
    return std::min(sector_size_, block_.size - sector * sector_size_);
  }

  /// Decrypted. Empty if it lies past the end of the file.
  std::string sector(std::uint32_t index) const {
    const std::uint32_t start = is_compressed() ? offsets_[index] : index * sector_size_;
    return bytes_at(start, is_compressed() ? offsets_[index + 1] - start : unpacked_size(index), key_, index);
  }

 private:
  std::string bytes_at(std::uint32_t start, std::uint64_t size, std::optional<std::uint32_t> key,
                       std::uint32_t key_step) const {
    const std::uint64_t at = header_.in_file(block_.offset + start);
    if (at > file_.size() || size > file_.size() - at) return {};
    std::string bytes(file_.substr(at, size));
    if (key) decrypt(bytes, *key + key_step);
    return bytes;
  }

  std::uint64_t table_bytes() const { return (std::uint64_t{sector_count()} + 1) * 4; }

  /// The table is encrypted as if it were the sector before the first.
  bool read_sector_table(std::optional<std::uint32_t> key) {
    // Most keys fail at the first sector, and a decoy's table may be as long as the file.
    return read_offsets(bytes_at(0, 8, key, ~0U)) && read_offsets(bytes_at(0, table_bytes(), key, ~0U));
  }

  bool read_offsets(std::string_view table) {
    offsets_.clear();
    for (; !table.empty(); table.remove_prefix(4)) {
      const std::uint32_t offset = load_u32(table);
      if (!offsets_.empty() && !can_end_sector(offset)) {
        offsets_.clear();
        break;
      }
      offsets_.push_back(offset);
    }
    return !offsets_.empty();
  }

  /// A packer may pad the last sector. Damage looks the same, but then the size of the block disagrees.
  bool can_end_sector(std::uint32_t end) const {
    const std::uint32_t size = end - offsets_.back();
    const auto sector = static_cast<std::uint32_t>(offsets_.size() - 1);
    return size > 0 && size <= (end == block_.packed_size ? sector_size_ : unpacked_size(sector));
  }

  void find_sector_table() {
    if (!lacks_key() && read_sector_table(key_)) return;
    const std::string start = bytes_at(0, 4, std::nullopt, 0);
    if (!block_.has(Block::encrypted) || start.empty()) return;
    // The first offset is the table's own size, or one more entry if the sectors have checksums.
    for (const std::uint64_t first : {table_bytes(), table_bytes() + 4}) {
      for (const std::uint32_t key : keys_that_give(static_cast<std::uint32_t>(first), load_u32(start))) {
        if (!read_sector_table(key + 1)) continue;
        key_ = key + 1;
        return;
      }
    }
  }

  /// Sounds, programs and XML are stored as they are, and start with eight known bytes.
  void find_key_from_content() {
    std::string sound = "RIFF";
    append_u32(sound, block_.size - 8);
    const std::string start = bytes_at(0, 8, std::nullopt, 0);
    if (start.empty()) return;
    for (const std::string& known : {sound, std::string("MZ\x90\0\3\0\0\0", 8), std::string("<?xml ve")}) {
      for (const std::uint32_t key : keys_that_give(load_u32(known), load_u32(start))) {
        if (bytes_at(0, 8, key, 0) == known) key_ = key;
      }
    }
  }

  std::string_view file_;
  const Header& header_;
  const Block& block_;
  std::uint32_t sector_size_;
  std::optional<std::uint32_t> key_;
  std::vector<std::uint32_t> offsets_;
};

}  // namespace

std::string unpack_block(std::string_view file, const Header& header, const Block& block, std::string_view stored_name,
                         const Location& where) {
  if (block.size == 0) return {};
  if (block.has(Block::patch) && header.format > 1)
    throw Error(where, "the member is a patch to one of an earlier archive, and cannot be read by itself");
  const StoredBlock stored(file, header, block, stored_name);
  if (stored.lacks_key()) throw Error(where, "the member is encrypted, and its key was lost with its name");
  if (stored.is_compressed() && stored.offsets().empty())
    throw Error(where, "the member is damaged: its table of sectors is not sound");

  Decompressor decompressor;
  std::string bytes;
  bytes.reserve(std::min<std::size_t>(block.size, kMostBytesTakenOnTrust));
  for (std::uint32_t index = 0; index < stored.sector_count(); ++index) {
    const std::string packed = stored.sector(index);
    const std::size_t done = bytes.size();
    const std::size_t wanted = stored.unpacked_size(index);
    if (wanted > std::max(kMostBytesTakenOnTrust, packed.size() * kBestDeflateRatio))
      throw Error(where, "the member is damaged: it claims more bytes than its packed form can hold");
    if (done + wanted > bytes.capacity()) bytes.reserve(std::min<std::size_t>(block.size, 4 * (done + wanted)));
    if (packed.size() >= wanted) {
      bytes.append(packed, 0, wanted);
      continue;
    }
    if (!packed.empty()) bytes.resize(done + wanted);
    const std::span<char> sector = std::span(bytes).subspan(done);
    if (!(block.has(Block::compressed) ? decompressor.decompress(packed, sector)
                                       : Decompressor::explode(packed, sector)))
      throw Error({where.source, where.file, std::nullopt, done},
                  "the member is damaged: the part that starts here cannot be unpacked");
  }
  return bytes;
}

std::optional<std::uint32_t> stored_size(std::string_view file, const Header& header, const Block& block) {
  if (block.size == 0) return 0;
  const StoredBlock stored(file, header, block, {});
  const std::vector<std::uint32_t>& offsets = stored.offsets();
  const std::uint32_t size = stored.is_compressed() ? block.packed_size : block.size;
  const bool holds_sectors = !offsets.empty() && std::ranges::is_sorted(offsets) && offsets.back() <= size;
  if (stored.is_compressed() && !holds_sectors) return std::nullopt;
  if (block.offset < kHeaderBytes || header.offset + block.offset + size > file.size()) return std::nullopt;
  return size;
}

std::string pack_block(std::string_view member, std::uint32_t sector_size) {
  if (member.empty()) return {};
  const std::size_t sectors = (member.size() - 1) / sector_size + 1;
  // A small member is one task, and so starts no thread.
  constexpr std::size_t kSectorsInATask = 32;
  std::vector<std::string> packed(sectors);
  parallel_for((sectors - 1) / kSectorsInATask + 1, 0, {}, [&](std::size_t task, const Diagnostics&) {
    for (std::size_t index = task * kSectorsInATask; index < std::min(sectors, (task + 1) * kSectorsInATask); ++index)
      packed[index] = compress_sector(member.substr(index * sector_size, sector_size));
  });
  std::string block((sectors + 1) * 4, '\0');
  for (std::size_t index = 0; index <= sectors; ++index) {
    store_u32(&block[index * 4], static_cast<std::uint32_t>(block.size()));
    if (index < sectors) block += packed[index];
  }
  return block;
}

}  // namespace lode::mpq
