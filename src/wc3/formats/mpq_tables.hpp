// An archive's hash and block tables, read and mended before StormLib meets what it cannot survive.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "wc3/formats/mpq_header.hpp"

namespace lode::wc3 {

/// The indices of the blocks that hold a member, ascending.
std::vector<std::uint32_t> read_live_blocks(const std::filesystem::path& path, const MpqHeader& header);

/// Whether the hash table sends `member` to a block that holds nothing. StormLib aborts on that for its own members.
bool names_dead_block(const std::filesystem::path& path, const MpqHeader& header, std::string_view member);

/// Marks `member` as deleted in the bytes of an archive.
void strike_member(std::string& archive, const MpqHeader& header, std::string_view member);

}  // namespace lode::wc3
