//   hash entry   two name hashes, locale and platform, block index
//   block entry  offset, packed size, size, flags
#include "wc3/formats/mpq_tables.hpp"

#include <algorithm>
#include <fstream>

#include "core/reader.hpp"
#include "wc3/formats/mpq_cipher.hpp"

namespace lode::wc3 {
namespace {

constexpr std::size_t kTableEntryBytes = 16;
constexpr std::size_t kLastWord = 12;
constexpr std::string_view kHashTable = "(hash table)";

std::string read_table(const std::filesystem::path& path, std::uint64_t offset, std::uint32_t entries,
                       std::string_view name) {
  std::string table(std::min(entries, kMaxArchiveMembers) * kTableEntryBytes, '\0');
  std::ifstream file(path, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(offset)).read(table.data(), static_cast<std::streamsize>(table.size()));
  mpq_decrypt(table, mpq_key(name));
  return table;
}

/// Where in a decrypted hash table the entries for `member` start.
std::vector<std::size_t> entries_of(std::string_view table, std::string_view member) {
  const MpqNameHash name = mpq_name_hash(member);
  std::vector<std::size_t> found;
  for (std::size_t at = 0; at < table.size(); at += kTableEntryBytes) {
    if (load_u32(table.substr(at)) == name.first && load_u32(table.substr(at + 4)) == name.second) found.push_back(at);
  }
  return found;
}

}  // namespace

std::vector<std::uint32_t> read_live_blocks(const std::filesystem::path& path, const MpqHeader& header) {
  constexpr std::uint32_t kExists = 0x80000000;
  const std::string table = read_table(path, header.blocks_offset, header.blocks_present, "(block table)");
  std::vector<std::uint32_t> live;
  for (std::uint32_t block = 0; block < table.size() / kTableEntryBytes; ++block) {
    const auto word = [&](std::size_t at) { return load_u32({&table[block * kTableEntryBytes + at], 4}); };
    const bool is_possible =
        static_cast<std::uint32_t>(header.offset + word(0)) < header.file_size && word(8) <= INT32_MAX;
    if ((word(kLastWord) & kExists) != 0 && is_possible) live.push_back(block);
  }
  return live;
}

bool names_dead_block(const std::filesystem::path& path, const MpqHeader& header, std::string_view member) {
  const std::string table = read_table(path, header.hashes_offset, header.hashes_present, kHashTable);
  const std::vector<std::size_t> entries = entries_of(table, member);
  const std::vector<std::uint32_t> live =
      entries.empty() ? std::vector<std::uint32_t>() : read_live_blocks(path, header);
  return std::ranges::any_of(entries, [&](std::size_t at) {
    return !std::ranges::binary_search(live, load_u32({&table[at + kLastWord], 4}) & 0x0FFFFFFF);
  });
}

void strike_member(std::string& archive, const MpqHeader& header, std::string_view member) {
  const std::span<char> table =
      std::span(archive).subspan(header.hashes_offset, header.hashes_present * kTableEntryBytes);
  mpq_decrypt(table, mpq_key(kHashTable));
  for (const std::size_t at : entries_of({table.data(), table.size()}, member)) {
    std::ranges::fill(table.subspan(at, kTableEntryBytes), '\xFF');
    table[at + kLastWord] = '\xFE';  // Deleted, not free, so that searches go on past it.
  }
  mpq_encrypt(table, mpq_key(kHashTable));
}

}  // namespace lode::wc3
