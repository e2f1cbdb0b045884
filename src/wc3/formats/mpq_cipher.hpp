// The hash and the cipher of MPQ archives, for the checks that lode makes beside StormLib.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace lode::wc3 {

/// The two hashes under which an archive files a member. It stores no names.
struct MpqNameHash {
  std::uint32_t first;
  std::uint32_t second;
};
MpqNameHash mpq_name_hash(std::string_view name);

/// In place. Bytes past the last whole four are not encrypted.
void mpq_decrypt(std::span<char> bytes, std::uint32_t key);
void mpq_encrypt(std::span<char> bytes, std::uint32_t key);

/// The key that a member or table of this name is encrypted with.
std::uint32_t mpq_key(std::string_view name);

}  // namespace lode::wc3
