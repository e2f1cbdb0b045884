//   member  an offset for each sector and one for the end, then the sectors
//   sector  as it is if that is no longer, else a byte for the method and the compressed bytes
#include "wc3/formats/mpq_sectors.hpp"

#include <zlib.h>

#include <algorithm>
#include <fstream>

#include "core/reader.hpp"
#include "wc3/formats/inflater.hpp"
#include "wc3/formats/mpq_cipher.hpp"

namespace lode::wc3 {
namespace {

constexpr char kZlibMethod = 0x02;
constexpr char kLzmaMethod = 0x12;
constexpr std::size_t kMostBytesTakenOnTrust = std::size_t{16} << 20;

/// The stored bytes of one member that is not empty, decrypted. What it returns lasts until the next call.
class StoredSectors {
 public:
  StoredSectors(const std::filesystem::path& archive, const PackedMember& member, std::size_t size)
      : file_(archive, std::ios::binary), member_(member), size_(size) {}

  std::size_t count() const { return (size_ - 1) / *member_.sector_size + 1; }
  std::size_t table_bytes() const { return 4 * (count() + 1); }
  std::size_t unpacked_start(std::size_t sector) const { return sector * *member_.sector_size; }
  std::size_t unpacked_size(std::size_t sector) const {
    return std::min<std::size_t>(*member_.sector_size, size_ - unpacked_start(sector));
  }

  std::uint32_t first_offset() { return load_u32(read(0, 4, ~0U)); }
  std::string_view whole() { return read(0, member_.size, 0); }
  std::string_view sector(std::size_t index) {
    if (table_.empty()) table_ = read(0, table_bytes(), ~0U);
    const std::uint32_t start = load_u32(std::string_view(table_).substr(4 * index));
    const std::uint32_t size = load_u32(std::string_view(table_).substr(4 * index + 4)) - start;
    is_regular_ &= size <= unpacked_size(index) && std::uint64_t{start} + size <= member_.size;
    return read(start, std::min<std::size_t>(size, unpacked_size(index)), static_cast<std::uint32_t>(index));
  }

  bool is_all_there() const { return static_cast<bool>(file_); }
  /// Whether each sector so far lies within the member, and is no longer than what it holds.
  bool is_regular() const { return is_regular_ && is_all_there(); }

 private:
  // Offsets wrap at 32 bits, so a protector can put the sectors before their table.
  std::string_view read(std::uint32_t from, std::size_t size, std::uint32_t key_step) {
    if (position_ != from) file_.seekg(static_cast<std::uint32_t>(member_.offset + from));
    position_ = static_cast<std::uint32_t>(from + size);
    bytes_.resize(size);
    file_.read(bytes_.data(), static_cast<std::streamsize>(size));
    if (member_.key) mpq_decrypt(bytes_, *member_.key + key_step);
    return bytes_;
  }

  std::ifstream file_;
  PackedMember member_;
  std::size_t size_;
  std::optional<std::uint32_t> position_;
  std::string table_;
  std::string bytes_;
  bool is_regular_ = true;
};

bool is_sound(std::string_view packed, std::string_view unpacked, Inflater& inflater) {
  if (packed.size() == unpacked.size()) return true;
  if (packed.size() < 2 || packed.size() > unpacked.size() || packed[0] == 0) return false;
  if (packed[0] != kZlibMethod) return true;
  const auto sum = adler32(1, reinterpret_cast<const Bytef*>(unpacked.data()), static_cast<uInt>(unpacked.size()));
  const std::string big_endian{static_cast<char>(sum >> 24), static_cast<char>(sum >> 16), static_cast<char>(sum >> 8),
                               static_cast<char>(sum)};
  if (packed.ends_with(big_endian)) return true;
  // A packer may pad the stream, so that its checksum is not last.
  std::string again(unpacked.size(), '\0');
  return inflater.inflate(packed.substr(1), again) && again == unpacked;
}

}  // namespace

std::optional<std::string> unpack_usual_member(const std::filesystem::path& archive, const PackedMember& member,
                                               std::size_t size) {
  if (size == 0 || !member.sector_size) return std::nullopt;
  StoredSectors stored(archive, member, size);
  // The table has one more offset if the sectors have checksums of their own.
  const std::uint32_t first = stored.first_offset();
  if (first != stored.table_bytes() && first != stored.table_bytes() + 4) return std::nullopt;
  Inflater inflater;
  std::string bytes;
  bytes.reserve(std::min(size, kMostBytesTakenOnTrust));
  for (std::size_t sector = 0; sector < stored.count(); ++sector) {
    const std::string_view packed = stored.sector(sector);
    const std::size_t wanted = stored.unpacked_size(sector);
    if (!stored.is_regular()) return std::nullopt;
    if (bytes.size() + wanted > bytes.capacity()) bytes.reserve(size);
    if (packed.size() == wanted) {
      bytes += packed;
      continue;
    }
    bytes.resize(bytes.size() + wanted);
    if (!packed.starts_with(kZlibMethod) || !inflater.inflate(packed.substr(1), std::span(bytes).last(wanted)))
      return std::nullopt;
  }
  return bytes;
}

bool has_crooked_sector_table(const std::filesystem::path& archive, const PackedMember& member, std::size_t size) {
  if (size == 0 || !member.sector_size) return false;
  constexpr std::size_t kLongestGap = 0x404;  // StormLib refuses a longer one itself.
  StoredSectors stored(archive, member, size);
  const std::uint32_t first = stored.first_offset();
  return first % 4 != 0 && first > stored.table_bytes() && first <= stored.table_bytes() + kLongestGap;
}

bool has_lzma_sector(const std::filesystem::path& archive, const PackedMember& member, std::size_t size) {
  // The key of a member with no name is 0 until StormLib has read it.
  if (size == 0 || member.key == 0U) return false;
  StoredSectors stored(archive, member, size);
  if (!member.sector_size) return member.size < size && stored.whole().starts_with(kLzmaMethod);
  for (std::size_t sector = 0; sector < stored.count() && stored.is_all_there(); ++sector) {
    const std::string_view packed = stored.sector(sector);
    if (packed.size() < stored.unpacked_size(sector) && packed.starts_with(kLzmaMethod)) return true;
  }
  return false;
}

std::optional<std::size_t> find_damaged_sector(const std::filesystem::path& archive, const PackedMember& member,
                                               std::string_view unpacked) {
  if (unpacked.empty()) return std::nullopt;
  StoredSectors stored(archive, member, unpacked.size());
  Inflater inflater;
  if (!member.sector_size) {
    const bool sound = member.size >= unpacked.size() || is_sound(stored.whole(), unpacked, inflater);
    return sound ? std::nullopt : std::optional<std::size_t>(0);
  }
  for (std::size_t sector = 0; sector < stored.count(); ++sector) {
    const std::size_t at = stored.unpacked_start(sector);
    if (!is_sound(stored.sector(sector), unpacked.substr(at, *member.sector_size), inflater) || !stored.is_all_there())
      return at;
  }
  return std::nullopt;
}

}  // namespace lode::wc3
