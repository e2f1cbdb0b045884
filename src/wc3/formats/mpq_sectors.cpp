//   member  an offset for each sector and one for the end, then the sectors
//   sector  as it is if that is no longer, else a byte for the method and the compressed bytes
#include "wc3/formats/mpq_sectors.hpp"

#include <zlib.h>

#include <fstream>
#include <string>

#include "core/reader.hpp"
#include "wc3/formats/mpq_cipher.hpp"

namespace lode::wc3 {
namespace {

constexpr char kZlibMethod = 0x02;

const Bytef* as_zlib(std::string_view bytes) { return reinterpret_cast<const Bytef*>(bytes.data()); }

bool is_sound(std::string_view packed, std::string_view unpacked) {
  if (packed.size() == unpacked.size()) return true;
  if (packed.size() < 2 || packed.size() > unpacked.size() || packed[0] == 0) return false;
  if (packed[0] != kZlibMethod) return true;
  packed.remove_prefix(1);
  const auto sum = static_cast<std::uint32_t>(adler32(1, as_zlib(unpacked), static_cast<uInt>(unpacked.size())));
  const std::string big_endian{static_cast<char>(sum >> 24), static_cast<char>(sum >> 16), static_cast<char>(sum >> 8),
                               static_cast<char>(sum)};
  if (packed.ends_with(big_endian)) return true;
  // A packer may pad the stream, so that its checksum is not last.
  std::string again(unpacked.size(), '\0');
  auto size = static_cast<uLongf>(again.size());
  return uncompress(reinterpret_cast<Bytef*>(again.data()), &size, as_zlib(packed),
                    static_cast<uLong>(packed.size())) == Z_OK &&
         size == again.size() && again == unpacked;
}

}  // namespace

bool has_crooked_sector_table(const std::filesystem::path& archive, const PackedMember& member, std::uint64_t size) {
  if (size == 0 || !member.sector_size) return false;
  std::string word(4, '\0');
  std::ifstream(archive, std::ios::binary).seekg(static_cast<std::uint32_t>(member.offset)).read(word.data(), 4);
  if (member.key) mpq_decrypt(word, *member.key - 1);
  constexpr std::uint64_t kLongestGap = 0x404;  // StormLib refuses a longer one itself.
  const std::uint64_t table_bytes = 4 * ((size - 1) / *member.sector_size + 2);
  const std::uint32_t first = load_u32(word);
  return first % 4 != 0 && first > table_bytes && first <= table_bytes + kLongestGap;
}

std::optional<std::size_t> find_damaged_sector(const std::filesystem::path& archive, const PackedMember& member,
                                               std::string_view unpacked) {
  if (unpacked.empty()) return std::nullopt;
  std::ifstream file(archive, std::ios::binary);
  std::optional<std::uint32_t> position;
  // Offsets wrap at 32 bits, so a protector can put the sectors before their table.
  const auto read = [&](std::uint32_t from, std::size_t size, std::uint32_t key_step) {
    if (position != from) file.seekg(static_cast<std::uint32_t>(member.offset + from));
    position = static_cast<std::uint32_t>(from + size);
    std::string bytes(size, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(size));
    if (member.key) mpq_decrypt(bytes, *member.key + key_step);
    return bytes;
  };
  if (!member.sector_size) {
    const bool sound = member.size >= unpacked.size() || is_sound(read(0, member.size, 0), unpacked);
    return sound ? std::nullopt : std::optional<std::size_t>(0);
  }
  const auto sectors = static_cast<std::uint32_t>((unpacked.size() - 1) / *member.sector_size + 1);
  const std::string table = read(0, 4 * (std::size_t{sectors} + 1), ~0U);
  const auto start_of = [&](std::size_t sector) { return load_u32(std::string_view(table).substr(4 * sector)); };
  for (std::uint32_t sector = 0; sector < sectors; ++sector) {
    const std::size_t at = std::size_t{sector} * *member.sector_size;
    const std::string_view expected = unpacked.substr(at, *member.sector_size);
    const std::size_t size = std::min<std::size_t>(start_of(sector + 1) - start_of(sector), expected.size());
    if (!is_sound(read(start_of(sector), size, sector), expected) || !file) return at;
  }
  return std::nullopt;
}

}  // namespace lode::wc3
