// A hash table that is being changed, though the names of some of its entries are lost.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "archive/mpq/archive.hpp"

namespace lode::mpq {

class HashTable {
 public:
  /// Empty, with room for `members`.
  explicit HashTable(std::size_t members);
  /// That of `archive`, less the entries that lead to no block.
  explicit HashTable(const Archive& archive);

  void add(const std::string& stored_name, std::uint32_t audience, std::uint32_t block);
  void remove(const std::string& stored_name, std::uint32_t audience);

  std::vector<bool> blocks_in_use(std::size_t block_count) const;
  /// The names that are known, in order.
  std::vector<std::string> names() const;
  /// Fewer than `claimed_count` if a protector has let the table run past the end of the file.
  const std::vector<HashEntry>& entries() const { return entries_; }
  std::uint32_t claimed_count() const { return claimed_count_; }

 private:
  bool insert(const std::string& stored_name, std::uint32_t audience, std::uint32_t block);
  void grow();

  std::vector<HashEntry> entries_;
  std::uint32_t claimed_count_;
  std::map<std::pair<std::string, std::uint32_t>, std::uint32_t> named_;  // From a name and audience to its block.
};

}  // namespace lode::mpq
