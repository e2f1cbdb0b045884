#include "archive/mpq/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "archive/mpq/block.hpp"
#include "archive/mpq/locales.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"

namespace lode::mpq {
namespace {

constexpr std::uint32_t kEnglish = 0x409;
constexpr std::size_t kStrongSignatureBytes = 260;
constexpr std::size_t kMostBytesHeld = std::size_t{8} << 20;

bool ends_in_signature(std::string_view bytes) {
  return bytes.size() >= kStrongSignatureBytes &&
         bytes.substr(bytes.size() - kStrongSignatureBytes).starts_with("NGIS");
}

/// `path` with backslashes, as nearly all names are hashed, and then with each other choice of slashes.
std::vector<std::string> spellings_of(std::string_view path) {
  constexpr std::size_t kMostSlashesMixed = 4;
  std::vector<std::string> spellings{replace_all(path, "/", "\\")};
  std::size_t slashes = 0;
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (spellings.front()[at] != '\\') continue;
    if (++slashes > kMostSlashesMixed) return {spellings.front(), replace_all(path, "\\", "/")};
    for (std::size_t index = 0, count = spellings.size(); index < count; ++index) {
      spellings.push_back(spellings[index]);
      spellings.back()[at] = '/';
    }
  }
  return spellings;
}

}  // namespace

bool is_bookkeeping(std::string_view member) {
  const std::string name = lower(member);
  return name == kListfile || name == "(attributes)" || name == "(signature)";
}

Archive::Archive(std::unique_ptr<const MappedFile> file, std::string name, NameGuesser guess_names)
    : file_(std::move(file)),
      name_(std::move(name)),
      guess_names_(std::move(guess_names)),
      header_(read_header(bytes(), name_)),
      hashes_(read_hash_table(bytes(), header_, name_)),
      blocks_(read_block_table(bytes(), header_, name_)) {
  for (std::uint32_t slot = 0; slot < hashes_.size(); ++slot) {
    if (hashes_[slot].block == HashEntry::kFree) free_slots_.push_back(slot);
    if (hashes_[slot].is_used()) slots_by_name_.push_back(slot);
  }
  // Warcraft III ignores this flag, so protectors set it. Only a compressed block shows by itself whether it is true.
  const auto is_called = [&](const char* extension) { return ends_ignoring_case(name_, extension); };
  if (bytes().starts_with("HM3W") || is_called(".w3x") || is_called(".w3m") || is_called(".w3n")) {
    for (Block& block : blocks_) {
      if (!block.has(Block::compressed) && !block.has(Block::imploded)) block.flags &= ~Block::one_piece;
    }
  }
  std::ranges::sort(slots_by_name_, {}, [&](std::uint32_t slot) { return hashes_[slot].name; });
}

Archive::Search Archive::search(std::string_view stored_name) const {
  const auto matches = std::ranges::equal_range(slots_by_name_, name_hash(stored_name), {},
                                                [&](std::uint32_t slot) { return hashes_[slot].name; });
  if (matches.empty()) return {};
  // The game walks from the name's home slot to the next free one, around the end of the table.
  const std::uint32_t count = header_.hashes.count;
  const std::uint32_t home = home_slot(stored_name) & (count - 1);
  const auto steps_to = [&](std::uint32_t slot) { return (slot + count - home) % count; };
  const auto next_free = std::ranges::lower_bound(free_slots_, home);
  const std::uint32_t reach =
      free_slots_.empty() ? count : steps_to(next_free != free_slots_.end() ? *next_free : free_slots_.front());
  std::vector<std::uint32_t> slots(matches.begin(), matches.end());
  // Of two entries for one audience the game takes the later, and protectors plant a decoy before it.
  std::ranges::sort(slots, std::greater(), steps_to);

  Search found;
  for (const std::uint32_t slot : slots) {
    const HashEntry& entry = hashes_[slot];
    if (steps_to(slot) >= reach || !is_live(entry)) {
      // A protector's entries may point nowhere, so there only a block that was cut off counts.
      found.is_lost |= !header_.is_falsified || (entry.block >= blocks_.size() && entry.block < header_.blocks.count);
    } else if ((entry.audience == 0 || language_of(entry.audience)) &&
               std::ranges::count(found.versions, entry.audience, &HashEntry::audience) == 0) {
      found.versions.push_back(entry);
    }
  }
  std::ranges::sort(found.versions, {}, [](const HashEntry& entry) {
    return std::tuple(entry.audience != 0, entry.audience != kEnglish, entry.audience);
  });
  found.is_lost &= found.versions.empty();
  if (header_.format > 1)
    found.is_deleted = std::erase_if(found.versions, [&](const HashEntry& entry) {
                         return blocks_[entry.block].has(Block::removal);
                       }) > 0;
  return found;
}

std::optional<Entry> Archive::find(std::string_view path) const {
  const auto [locale, plain_path] = split_locale(path);
  for (std::string& spelling : spellings_of(plain_path)) {
    const Search found = search(spelling);
    if (found.is_lost) {
      throw Error({name_, std::string(path)},
                  "the archive is cut short or damaged: it lists this member, but has no data for it");
    }
    const auto version =
        locale == 0 ? found.versions.begin() : std::ranges::find(found.versions, locale, &HashEntry::audience);
    // The first version has no folder, so that a change to it under its plain name is not hidden.
    if (version != found.versions.end() && (locale == 0 || version != found.versions.begin()))
      return Entry{replace_all(path, "\\", "/"), std::move(spelling), *version};
  }
  return find_unnamed(path);
}

std::optional<Entry> Archive::find_unnamed(std::string_view stand_in) const {
  constexpr std::size_t kDigits = 8;
  if (!starts_ignoring_case(stand_in, "File") || stand_in.find('.') != 4 + kDigits) return std::nullopt;
  const HashEntry entry{.block = parse_integer<std::uint32_t>(stand_in.substr(4, kDigits)).value_or(HashEntry::kFree)};
  return is_live(entry) ? std::optional(Entry{std::string(stand_in), {}, entry}) : std::nullopt;
}

std::optional<File> Archive::read(std::string_view path) const { return read_at_most(path, kMaxFileBytes); }

std::optional<File> Archive::read_at_most(std::string_view path, std::size_t most_bytes) const {
  const auto entry = find(path);
  if (!entry) return std::nullopt;
  File file{name_, entry->path, {}};
  const Block& block = blocks_[entry->hash.block];
  check_file_size(file.location(), block.size, most_bytes);
  file.bytes = unpack_block(bytes(), header_, block, entry->stored_name, file.location());
  if ((bytes_held_ += block.packed_size) > kMostBytesHeld) {
    bytes_held_ = 0;
    file_->forget();
  }
  return file;
}

bool Archive::deletes(std::string_view path) const {
  const Search found = search(spellings_of(path).front());
  return found.is_deleted && found.versions.empty();
}

bool Archive::is_delta(std::string_view path) const {
  const auto entry = find(path);
  return entry && header_.format > 1 && blocks_[entry->hash.block].has(Block::patch);
}

File Archive::read_delta(std::string_view path) const {
  const auto entry = find(path);
  if (!entry) throw Error({name_, std::string(path)}, "there is no such member");
  File file{name_, entry->path, {}};
  // A few words say how long they are, and how long the delta is. The rest is stored as any member is.
  Block block = blocks_[entry->hash.block];
  Reader in(file.location(), bytes().substr(std::min<std::uint64_t>(header_.in_file(block.offset), bytes().size())));
  const std::uint32_t skipped = in.u32("a delta's heading");
  in.take(4, "a delta's heading");
  block.size = in.u32("a delta's size");
  if (skipped > block.packed_size) in.fail(0, "the member is damaged: its heading is longer than it is");
  check_file_size(file.location(), block.size, kMaxFileBytes);
  block = {block.offset + skipped, block.packed_size - skipped, block.size, block.flags & ~Block::patch};
  file.bytes = unpack_block(bytes(), header_, block, entry->stored_name, file.location());
  return file;
}

std::vector<std::string> Archive::listed_names(std::size_t most_bytes) const {
  try {
    const std::string text = read_at_most(kListfile, most_bytes).value_or(File{}).bytes;
    std::vector<std::string> names;
    Lines lines(text);
    for (std::string_view line; lines.next(line);) {
      if (!line.empty()) names.emplace_back(line);
      // A semicolon separates names too, and spaces may pad them, but a name may hold either.
      if (line.find(';') == std::string_view::npos && trim(line) == line) continue;
      for (const std::string_view part : split(line, ";")) names.emplace_back(part);
    }
    return names;
  } catch (const Error&) {
    return {};  // Protectors plant broken lists. Members that stay unnamed are still listed.
  }
}

std::vector<Entry> Archive::entries() const {
  std::vector<std::string> names = listed_names();
  names.insert(names.end(), {kListfile, "(attributes)", "(signature)"});
  if (guess_names_) std::ranges::move(guess_names_(*this), std::back_inserter(names));

  std::vector<Entry> entries;
  std::set<std::string> paths_seen;
  std::vector<bool> is_listed(blocks_.size());
  for (const std::string& name : names) {
    if (!paths_seen.insert(path_key(name)).second) continue;
    for (const std::string& spelling : spellings_of(name)) {
      const std::vector<HashEntry> versions = search(spelling).versions;
      if (versions.empty()) continue;
      for (const HashEntry& version : versions) {
        const std::string folder =
            &version == &versions.front() ? "" : locale_folder(language_of(version.audience).value_or("")) + '/';
        entries.push_back({folder + replace_all(name, "\\", "/"), spelling, version});
        is_listed[version.block] = true;
      }
      break;
    }
  }
  for (const HashEntry& hash : hashes_) {
    if (!is_live(hash) || is_listed[hash.block] || (header_.format > 1 && blocks_[hash.block].has(Block::removal)))
      continue;
    is_listed[hash.block] = true;
    // A member may really have the usual stand-in's name.
    const std::string stem = fmt::format("File{:08}", hash.block);
    entries.push_back({stem + (search(stem + ".xxx").versions.empty() ? ".xxx" : ".unnamed"), {}, hash});
  }
  return entries;
}

std::vector<Member> Archive::list() const {
  std::vector<Member> members;
  for (Entry& entry : entries())
    members.push_back({std::move(entry.path), blocks_[entry.hash.block].size, !entry.stored_name.empty()});
  sort_members(members);
  return members;
}

std::string_view Archive::suffix() const {
  const std::uint64_t size = bytes().size();
  std::uint64_t end =
      std::max({header_.hashes.offset + header_.hashes.size, header_.blocks.offset + header_.blocks.size,
                header_.is_falsified ? 0 : header_.offset + std::min(size, header_.size)});
  for (const Block& block : blocks_) {
    if (const std::uint64_t last = header_.in_file(block.offset) + block.packed_size; last <= size)
      end = std::max(end, last);
  }
  const std::string_view rest = bytes().substr(std::min(size, end));
  return rest.substr(0, rest.size() - (ends_in_signature(rest) ? kStrongSignatureBytes : 0));
}

bool Archive::is_signed() const { return ends_in_signature(bytes()) || !search("(signature)").versions.empty(); }

}  // namespace lode::mpq
