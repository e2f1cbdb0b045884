// A member's sectors. The usual kind is unpacked here, and StormLib does the rest. Version 9.22 ignores zlib's errors,
// and hands back whatever a damaged sector inflated to, so its work is checked.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace lode::wc3 {

/// How a compressed member is stored.
struct PackedMember {
  std::uint64_t offset = 0;  ///< In the archive's file.
  std::uint32_t size = 0;
  std::optional<std::uint32_t> sector_size{};  ///< Empty if it is stored in one piece.
  std::optional<std::uint32_t> key{};          ///< Empty if it is not encrypted.
};

/// Empty unless the sectors follow their table, and each is stored as it is or is sound zlib. `size` is the member's,
/// unpacked.
std::optional<std::string> unpack_usual_member(const std::filesystem::path& archive, const PackedMember& member,
                                               std::size_t size);

/// Whether the first sector starts just after the table, at no multiple of four.
bool has_crooked_sector_table(const std::filesystem::path& archive, const PackedMember& member, std::size_t size);

/// Whether a sector claims LZMA, which only later games have. One flipped bit makes that of zlib's mark.
bool has_lzma_sector(const std::filesystem::path& archive, const PackedMember& member, std::size_t size);

/// Where in `unpacked` the first sector starts that fails its checksum. Only zlib sectors have one.
std::optional<std::size_t> find_damaged_sector(const std::filesystem::path& archive, const PackedMember& member,
                                               std::string_view unpacked);

}  // namespace lode::wc3
