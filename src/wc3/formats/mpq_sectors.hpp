// StormLib 9.22 ignores zlib's errors, and hands back whatever a damaged sector inflated to. This checks its work.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace lode::wc3 {

/// How a compressed member is stored.
struct PackedMember {
  std::uint64_t offset = 0;  ///< In the archive's file.
  std::uint32_t size = 0;
  std::optional<std::uint32_t> sector_size{};  ///< Empty if it is stored in one piece.
  std::optional<std::uint32_t> key{};          ///< Empty if it is not encrypted.
};

/// Whether the first sector starts just after the table, at no multiple of four. `size` is the member's, unpacked.
bool has_crooked_sector_table(const std::filesystem::path& archive, const PackedMember& member, std::uint64_t size);

/// Where in `unpacked` the first sector starts that fails its checksum. Only zlib sectors have one.
std::optional<std::size_t> find_damaged_sector(const std::filesystem::path& archive, const PackedMember& member,
                                               std::string_view unpacked);

}  // namespace lode::wc3
