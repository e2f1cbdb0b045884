#include "archive/mpq/hash_table.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace lode::mpq {
namespace {

constexpr HashEntry kDeletedEntry{.block = HashEntry::kDeleted};

}  // namespace

HashTable::HashTable(std::size_t members)
    : entries_(std::min<std::size_t>(std::bit_ceil(members + members / 4 + 16), kMaxArchiveMembers)),
      claimed_count_(static_cast<std::uint32_t>(entries_.size())) {}

HashTable::HashTable(const Archive& archive)
    : entries_(archive.hashes()), claimed_count_(archive.header().hashes.count) {
  // A protector's decoy would come to life when a new member takes the block that it points at.
  std::ranges::replace_if(
      entries_, [&](const HashEntry& entry) { return entry.is_used() && !archive.is_live(entry); }, kDeletedEntry);
  for (const Entry& entry : archive.entries()) {
    if (!entry.stored_name.empty()) named_[{entry.stored_name, entry.hash.audience}] = entry.hash.block;
  }
}

void HashTable::add(const std::string& stored_name, std::uint32_t audience, std::uint32_t block) {
  while (!insert(stored_name, audience, block)) grow();
  named_[{stored_name, audience}] = block;
}

void HashTable::remove(const std::string& stored_name, std::uint32_t audience) {
  const NameHash name = name_hash(stored_name);
  const auto is_it = [&](const HashEntry& entry) { return entry.name == name && entry.audience == audience; };
  std::ranges::replace_if(entries_, is_it, kDeletedEntry);
  std::erase_if(named_, [&](const auto& each) {
    return each.first.second == audience && equal_ignoring_case(each.first.first, stored_name);
  });
}

std::vector<bool> HashTable::blocks_in_use(std::size_t block_count) const {
  std::vector<bool> is_in_use(block_count);
  for (const HashEntry& entry : entries_) {
    if (entry.is_used()) is_in_use[entry.block] = true;
  }
  return is_in_use;
}

std::vector<std::string> HashTable::names() const {
  std::vector<std::string> names;
  for (const auto& [key, block] : named_) {
    if (names.empty() || names.back() != key.first) names.push_back(key.first);
  }
  return names;
}

bool HashTable::insert(const std::string& stored_name, std::uint32_t audience, std::uint32_t block) {
  const std::uint32_t home = home_slot(stored_name) & (claimed_count_ - 1);
  // A search passes over the part of a table that the file lacks, and goes on at its start.
  const std::size_t start = home < entries_.size() ? home : 0;
  for (std::size_t step = 0; step < entries_.size(); ++step) {
    HashEntry& entry = entries_[(start + step) % entries_.size()];
    if (entry.is_used()) continue;
    entry = {name_hash(stored_name), audience, block};
    return true;
  }
  return false;
}

// In a table of twice the size a name's home is in one half or the other, and only the name tells which. So an entry
// whose name is lost stands in both halves, and those that have a name are placed anew.
void HashTable::grow() {
  if (claimed_count_ >= kMaxArchiveMembers) throw Error("the archive's hash table is full, and cannot be made larger");
  std::set<std::pair<NameHash, std::uint32_t>> movable;
  for (const auto& [key, block] : named_) movable.emplace(name_hash(key.first), key.second);
  std::ranges::replace_if(
      entries_, [&](const HashEntry& entry) { return movable.contains({entry.name, entry.audience}); }, kDeletedEntry);
  entries_.resize(claimed_count_, kDeletedEntry);
  if (std::ranges::none_of(entries_, &HashEntry::is_used)) std::ranges::fill(entries_, HashEntry{});
  const std::vector<HashEntry> half = entries_;
  entries_.insert(entries_.end(), half.begin(), half.end());
  claimed_count_ *= 2;
  for (const auto& [key, block] : named_) insert(key.first, key.second, block);
}

}  // namespace lode::mpq
