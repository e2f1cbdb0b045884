#include "archive/mpq/writer.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "archive/mpq/block.hpp"
#include "archive/mpq/hash_table.hpp"
#include "archive/mpq/locales.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::mpq {
namespace {

/// Adds members at the end of `bytes`, and then the tables.
struct Builder {
  std::string bytes;  ///< From the start of the file, less what has been handed on.
  std::uint64_t header_offset = 0;
  std::uint32_t sector_shift = 3;
  HashTable hashes;
  std::vector<Block> blocks{};
  std::size_t first_empty_block = 0;
  std::uint64_t handed_on = 0;

  std::uint64_t end() const { return handed_on + bytes.size() - header_offset; }

  void hand_on(const std::function<void(std::string_view)>& append) {
    append(bytes);
    handed_on += std::exchange(bytes, {}).size();
  }

  void add(const std::string& stored_name, std::uint32_t audience, std::string_view member) {
    while (first_empty_block < blocks.size() && blocks[first_empty_block].has(Block::exists)) ++first_empty_block;
    blocks.resize(std::max(blocks.size(), first_empty_block + 1));
    std::string packed = pack_block(member, 512U << sector_shift);
    blocks[first_empty_block] = {end(), static_cast<std::uint32_t>(packed.size()),
                                 static_cast<std::uint32_t>(member.size()), Block::exists | Block::compressed};
    bytes.empty() ? bytes.swap(packed) : void(bytes += packed);
    hashes.add(stored_name, audience, static_cast<std::uint32_t>(first_empty_block));
  }

  void add_new(std::string_view path, std::string_view member) {
    const auto [locale, plain_path] = split_locale(path);
    add(replace_all(plain_path, "/", "\\"), locale, member);
  }

  void add_listfile() {
    std::string names;
    for (const std::string& name : hashes.names()) {
      if (!is_bookkeeping(name)) names += name + "\r\n";
    }
    add(kListfile, 0, names);
  }

  /// Returns the header.
  std::string add_tables(const std::string& name) {
    while (!blocks.empty() && !blocks.back().has(Block::exists)) blocks.pop_back();
    const std::string hash_table = write_hash_table(hashes.entries());
    const std::string block_table = write_block_table(blocks);
    // A table that runs past the end of the file must stay last.
    const bool is_cut = hashes.entries().size() < hashes.claimed_count();
    const std::uint64_t hashes_at = end() + (is_cut ? block_table.size() : 0);
    const std::uint64_t blocks_at = end() + (is_cut ? 0 : hash_table.size());
    bytes += is_cut ? block_table + hash_table : hash_table + block_table;
    if (header_offset + end() > UINT32_MAX)
      throw Error({.source = name}, "would be over the limit of 4 GiB for an archive");
    std::string header = "MPQ\x1A";
    for (const std::uint64_t field : std::initializer_list<std::uint64_t>{
             kHeaderBytes, end(), sector_shift << 16, hashes_at, blocks_at, hashes.claimed_count(), blocks.size()})
      append_u32(header, static_cast<std::uint32_t>(field));
    return header;
  }
};

using StoredSizes = std::vector<std::optional<std::uint32_t>>;

bool must_stay(const Block& block) { return block.has(Block::encrypted) && block.has(Block::keyed_by_place); }

/// Where some blocks' bytes could be anywhere, only the run of known blocks and tables that ends the file can be cut
/// off. That is what an earlier edit added, so editing again does not make the file grow.
std::uint64_t end_of_unknown_part(const Archive& archive, const StoredSizes& sizes) {
  const Header& header = archive.header();
  std::map<std::uint64_t, std::uint64_t> start_by_end;
  std::uint64_t least = header.offset + kHeaderBytes;
  for (std::size_t index = 0; index < sizes.size(); ++index) {
    const Block& block = archive.blocks()[index];
    const std::uint64_t start = header.in_file(block.offset);
    if (sizes[index] > 0U && !must_stay(block)) start_by_end[start + sizes[index].value_or(0)] = start;
    if (!sizes[index] || must_stay(block)) least = std::max(least, start + std::max(1U, sizes[index].value_or(0)));
  }
  std::uint64_t end = header.hashes.offset + header.hashes.size;
  const bool ends_in_tables = header.blocks.offset == end;
  if (!ends_in_tables || header.hashes.offset < least) return archive.bytes().size();
  end = header.hashes.offset;
  for (auto last = start_by_end.find(end); last != start_by_end.end() && last->second >= least;
       last = start_by_end.find(end))
    end = last->second;
  return end;
}

/// Fills `builder.bytes` with the blocks that it has kept of `archive`, as tightly as they allow.
void copy_blocks(const Archive& archive, Builder& builder) {
  const Header& header = archive.header();
  StoredSizes sizes;
  for (const Block& block : archive.blocks()) sizes.push_back(stored_size(archive.bytes(), header, block));
  std::vector<std::size_t> kept;
  std::uint64_t fixed_end = header.offset + kHeaderBytes;
  for (std::size_t index = 0; index < builder.blocks.size(); ++index) {
    const Block& block = builder.blocks[index];
    if (block.has(Block::exists)) kept.push_back(index);
    if (must_stay(block) && sizes[index] > 0U)
      fixed_end = std::max(fixed_end, header.offset + block.offset + sizes[index].value_or(0));
  }
  std::uint64_t total = 0;
  for (const std::size_t index : kept) total += sizes[index].value_or(0);
  if (total > archive.bytes().size()) {
    fixed_end = archive.bytes().size();  // Decoys overlap, and apart they would fill the disk.
    builder.bytes += archive.bytes().substr(header.offset, fixed_end - header.offset);
  } else if (std::ranges::all_of(kept, [&](std::size_t index) { return sizes[index].has_value(); })) {
    builder.bytes.resize(fixed_end);  // What lay between the blocks that stay is gone, removed members too.
  } else {
    fixed_end = end_of_unknown_part(archive, sizes);
    builder.bytes += archive.bytes().substr(header.offset, fixed_end - header.offset);
  }
  for (const std::size_t index : kept) {
    Block& block = builder.blocks[index];
    if (!sizes[index]) continue;
    const std::string_view stored = archive.bytes().substr(header.in_file(block.offset), sizes[index].value_or(0));
    if (!stored.empty() && header.offset + block.offset + stored.size() <= fixed_end) {
      stored.copy(&builder.bytes[header.offset + block.offset], stored.size());
      continue;
    }
    block.offset = builder.end();
    builder.bytes += stored;
  }
}

/// Empty if the member is missing or damaged.
std::optional<std::string> bytes_of(const Source& source, std::string_view path) {
  try {
    auto file = source.read(path);
    return file ? std::optional(std::move(file->bytes)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// A protector may have hidden a member where no rule here expects one.
void read_back(const std::string& bytes, const Archive& old, std::span<const Entry> kept, const FileChanges& changes) {
  const Archive fresh(std::make_unique<MappedFile>(bytes), old.name());
  const auto is_kept = [&](const Entry& entry) {
    const auto before = bytes_of(old, entry.path);
    return !before || before == bytes_of(fresh, entry.path);
  };
  const auto is_made = [&](const auto& change) {
    return !change.second || change.second == bytes_of(fresh, change.first);
  };
  if (!std::ranges::all_of(kept, is_kept) || !std::ranges::all_of(changes, is_made))
    throw Error({.source = old.name()}, "the new archive did not read back as it should, so nothing was changed");
}

}  // namespace

std::string create(const Source& members, std::string_view prefix,
                   const std::function<void(std::string_view)>& append) {
  const std::vector<Member> listed = members.list();
  Builder builder{std::string(prefix) + std::string(kHeaderBytes, '\0'), prefix.size(), 3, HashTable(listed.size())};
  for (const Member& member : listed) {
    builder.hand_on(append);
    if (!is_bookkeeping(member.path)) builder.add_new(member.path, members.read(member.path).value_or(File{}).bytes);
  }
  builder.add_listfile();
  std::string header = builder.add_tables(members.name());
  builder.hand_on(append);
  return header;
}

std::string create(const Source& members, std::string_view prefix) {
  std::string bytes;
  const std::string header = create(members, prefix, [&](std::string_view part) { bytes += part; });
  return std::move(bytes.replace(prefix.size(), header.size(), header));
}

std::string rewrite(const Archive& archive, const FileChanges& changes, std::string_view prefix) {
  Builder builder{std::string(prefix), prefix.size(), archive.header().sector_shift, HashTable(archive),
                  archive.blocks()};
  const bool has_listfile = !archive.listed_names().empty();

  std::vector<Entry> entries = archive.entries();
  std::vector<Entry> leaving;
  std::ranges::copy_if(entries, std::back_inserter(leaving),
                       [](const Entry& entry) { return is_bookkeeping(entry.stored_name); });
  for (const auto& [path, bytes] : changes) {
    const auto entry = archive.find(path);
    if (entry && !entry->stored_name.empty()) leaving.push_back(*entry);
  }
  // Two names may share a block, and a block that never had one is kept.
  const std::vector<bool> was_in_use = builder.hashes.blocks_in_use(builder.blocks.size());
  for (const Entry& entry : leaving) builder.hashes.remove(entry.stored_name, entry.hash.audience);
  const std::vector<bool> is_in_use = builder.hashes.blocks_in_use(builder.blocks.size());
  for (std::size_t index = 0; index < builder.blocks.size(); ++index) {
    if (was_in_use[index] && !is_in_use[index]) builder.blocks[index] = {};
  }

  copy_blocks(archive, builder);
  for (const auto& [path, member] : changes) {
    const auto old = archive.find(path);
    if (!member) continue;
    old && !old->stored_name.empty() ? builder.add(old->stored_name, old->hash.audience, *member)
                                     : builder.add_new(path, *member);
  }
  if (has_listfile) builder.add_listfile();
  const std::string header = builder.add_tables(archive.name());
  std::string bytes = std::move(builder.bytes.replace(prefix.size(), header.size(), header));
  // A protector's decoys pass for damage under a sound header, so its false sizes and format stay.
  constexpr std::size_t kFalseFieldsAt = 4;
  constexpr std::size_t kFalseFieldsBytes = 10;
  if (const std::size_t at = prefix.size() + kFalseFieldsAt; archive.header().is_falsified)
    bytes.replace(at, kFalseFieldsBytes, archive.bytes().substr(at, kFalseFieldsBytes));
  std::erase_if(entries, [&](const Entry& entry) {
    return std::ranges::count(leaving, entry.hash.name, [](const Entry& each) { return each.hash.name; }) > 0;
  });
  read_back(bytes, archive, entries, changes);
  return bytes;
}

}  // namespace lode::mpq
