// The hash and the cipher of MPQ archives.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace lode::mpq {

/// The two hashes under which an archive files a member, since it stores no names. They ignore letter case, and tell
/// the two slashes apart.
struct NameHash {
  std::uint32_t first = 0;
  std::uint32_t second = 0;

  auto operator<=>(const NameHash&) const = default;
};

NameHash name_hash(std::string_view name);
/// Where the search for `name` starts in a hash table, before it is cut to the table's size.
std::uint32_t home_slot(std::string_view name);
/// The key of a table, or of a member whose path ends in this name.
std::uint32_t key_of(std::string_view name);

/// In place. Bytes past the last whole four are not encrypted.
void decrypt(std::span<char> bytes, std::uint32_t key);
void encrypt(std::span<char> bytes, std::uint32_t key);

/// The few keys under which the first four bytes of a text, `plain`, become `encrypted`.
std::vector<std::uint32_t> keys_that_give(std::uint32_t plain, std::uint32_t encrypted);

}  // namespace lode::mpq
