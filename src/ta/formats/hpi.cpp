#include "ta/formats/hpi.hpp"

#include <fmt/format.h>

#include <bit>
#include <unordered_set>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/source.hpp"
#include "core/text.hpp"

namespace lode::ta {
namespace {

constexpr std::uint32_t kKingdomsHpiVersion = 0x20000;
constexpr std::size_t kEntryBytes = 9;
constexpr std::string_view kNoTrailer = "does not end with Cavedog's copyright line, so the game ignores it";

std::optional<std::string> header_fault(const RandomAccessFile& file) {
  if (file.size() == 0) return "is empty";
  const std::string header = file.read(0, std::min<std::uint64_t>(file.size(), kHpiHeaderBytes));
  if (!header.starts_with(kHpiMagic)) return "is no HPI archive: it does not start with HAPI";
  if (header.size() < kHpiHeaderBytes) return "is cut off within its header";
  if (header.substr(4, 4) == "BANK") return "is a saved game, not an archive";
  const std::uint32_t version = load_u32(header.substr(4));
  if (version == kKingdomsHpiVersion) return "is a TA: Kingdoms archive, which lode does not read";
  if (version != kHpiVersion) return fmt::format("has HPI version {:#x}; expected {:#x}", version, kHpiVersion);
  return std::nullopt;
}

bool has_trailer(const RandomAccessFile& file) {
  if (file.size() < kHpiTrailer.size()) return false;
  std::string end = file.read(file.size() - kHpiTrailer.size(), kHpiTrailer.size());
  return end.replace(kHpiTrailer.find("1997"), 4, "1997") == kHpiTrailer;
}

/// Flattens the tree. The game checks none of its offsets.
class DirectoryWalk {
 public:
  DirectoryWalk(const File& directory, const Diagnostics& diagnostics) : file_(directory), diagnostics_(diagnostics) {}

  /// `pointer` is where the offset of the directory's record is stored.
  void walk(std::size_t pointer, const std::string& prefix, std::vector<HpiMember>& members) {
    const std::size_t record = follow(pointer, 8, "a directory record");
    if (!visited_.insert(record).second) {
      throw Error(file_.byte_at(pointer), fmt::format("the directories form a cycle: '{}' was already met", prefix));
    }
    for (const auto& [name, entry] : entries_of(record, prefix)) {
      if ((file_.bytes[entry + 8] & 1) != 0) {
        walk(entry + 4, prefix + name + '/', members);
      } else {
        members.push_back(member_at(follow(entry + 4, kEntryBytes, "a file record"), prefix + name));
      }
    }
  }

 private:
  std::uint32_t u32(std::size_t at) const { return load_u32(std::string_view(file_.bytes).substr(at)); }

  std::size_t follow(std::size_t pointer, std::uint64_t size, std::string_view what) const {
    const std::uint32_t offset = u32(pointer);
    if (offset < kHpiHeaderBytes || offset + size > file_.bytes.size())
      throw Error(file_.byte_at(pointer),
                  fmt::format("{} at offset {} lies outside the directory, which is bytes {} to {}", what, offset,
                              kHpiHeaderBytes, file_.bytes.size()));
    return offset;
  }

  /// Each name, and where its entry is.
  std::vector<std::pair<std::string, std::size_t>> entries_of(std::size_t record, const std::string& prefix) {
    std::vector<std::pair<std::string, std::size_t>> entries;
    const std::uint64_t count = u32(record);
    if (count == 0) return entries;
    const std::size_t first = follow(record + 4, count * kEntryBytes, fmt::format("a list of {} entries", count));
    if ((entries_met_ += count) > kMaxHpiEntries)
      throw Error(file_.byte_at(record), fmt::format("has over the limit of {} entries", kMaxHpiEntries));
    NameMap<std::size_t> places;
    for (std::size_t entry = first; entry < first + count * kEntryBytes; entry += kEntryBytes) {
      std::string name = name_at(follow(entry, 1, "a name"), prefix);
      const auto [place, is_new] = places.try_emplace(name, entries.size());
      if (is_new) {
        entries.emplace_back(std::move(name), entry);
        continue;
      }
      if (!std::exchange(repeats_told_, true))
        diagnostics_.warn(file_.byte_at(entry), fmt::format("'{}{}' is listed twice; the later counts", prefix, name));
      entries[place->second] = {std::move(name), entry};
    }
    return entries;
  }

  std::string name_at(std::size_t offset, const std::string& prefix) const {
    const std::string_view rest = std::string_view(file_.bytes).substr(offset, kMaxHpiPathBytes + 1);
    const std::size_t end = rest.find('\0');
    if (end == std::string_view::npos || prefix.size() + end > kMaxHpiPathBytes) {
      throw Error(file_.byte_at(offset), fmt::format("a path does not end within {} bytes", kMaxHpiPathBytes));
    }
    std::string name = from_windows_1252(rest.substr(0, end));
    if (name.empty() || name == "." || name == ".." || name.find_first_of("/\\") != std::string::npos) {
      throw Error(file_.byte_at(offset), fmt::format("the name '{}' could lead out of its folder", name));
    }
    return name;
  }

  HpiMember member_at(std::size_t record, std::string path) const {
    // Each chunk names its own method, so any value but 0 only means that there are chunks.
    const char method = file_.bytes[record + 8];
    const Packing packing = method == 0 ? Packing::stored : method == 1 ? Packing::lz77 : Packing::zlib;
    return {std::move(path), u32(record), u32(record + 4), packing};
  }

  const File& file_;
  const Diagnostics& diagnostics_;
  std::unordered_set<std::size_t> visited_;
  std::uint64_t entries_met_ = 0;
  bool repeats_told_ = false;
};

}  // namespace

bool starts_like_hpi(const std::filesystem::path& path) {
  const RandomAccessFile file(path);
  return file.size() >= kHpiMagic.size() && file.read(0, kHpiMagic.size()) == kHpiMagic;
}

bool has_hpi_extension(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".hpi" || extension == ".ufo" || extension == ".ccx" || extension == ".gp3";
}

std::optional<std::string> reason_to_skip_archive(const std::filesystem::path& path) {
  const RandomAccessFile file(path);
  if (const auto fault = header_fault(file)) return *fault + "; the game ignores it";
  if (!has_trailer(file)) return std::string(kNoTrailer);
  return std::nullopt;
}

HpiArchive::HpiArchive(const std::filesystem::path& path, const Diagnostics& diagnostics) : file_(path) {
  const Location where{.source = file_.name()};
  if (const auto fault = header_fault(file_)) throw Error(where, *fault);
  File directory{file_.name(), {}, file_.read(0, kHpiHeaderBytes)};
  const std::uint32_t end = load_u32(directory.bytes.substr(8));
  if (end < kHpiHeaderBytes || end > file_.size())
    throw Error(directory.byte_at(8),
                fmt::format("the directory is said to end at byte {}, in a file of {} bytes", end, file_.size()));
  if (end > kMaxHpiDirectoryBytes)
    throw Error(directory.byte_at(8),
                fmt::format("the directory is over the limit of {} bytes", kMaxHpiDirectoryBytes));
  if (const auto key = static_cast<std::uint8_t>(directory.bytes[12]); key != 0 && key != 0xFF)
    cipher_ = std::rotl(key, 2);
  directory.bytes += deciphered(kHpiHeaderBytes, end - kHpiHeaderBytes, where, "the directory");
  DirectoryWalk(directory, diagnostics).walk(16, {}, members_);
  for (std::size_t i = 0; i < members_.size(); ++i) by_path_[path_key(members_[i].path)] = i;
  if (!has_trailer(file_)) diagnostics.warn(where, std::string(kNoTrailer));
}

bool HpiArchive::contains(std::string_view path) const { return by_path_.contains(path_key(path)); }

std::optional<File> HpiArchive::read(std::string_view path) const { return read_at_most(path, kMaxFileBytes); }

std::optional<File> HpiArchive::read_at_most(std::string_view path, std::size_t most_bytes) const {
  const auto found = by_path_.find(path_key(path));
  if (found == by_path_.end()) return std::nullopt;
  const HpiMember& member = members_[found->second];
  check_file_size({name(), member.path}, member.size, most_bytes);
  return File{name(), member.path, unpack(member)};
}

std::vector<Member> HpiArchive::list() const {
  std::vector<Member> members;
  members.reserve(members_.size());
  for (const HpiMember& member : members_) members.push_back({member.path, member.size});
  sort_members(members);
  return members;
}

std::string HpiArchive::deciphered(std::uint64_t offset, std::uint64_t size, const Location& owner,
                                   std::string_view what) const {
  if (offset + size > file_.size()) {
    throw Error(owner, fmt::format("{} needs {} bytes at offset {}, but the archive has only {}", what, size, offset,
                                   file_.size()));
  }
  std::string bytes = file_.read(offset, size);
  if (cipher_) {
    const std::uint8_t key = *cipher_;
    auto position = static_cast<std::uint8_t>(offset);
    for (char& byte : bytes) byte = static_cast<char>(byte ^ key ^ position++);
  }
  return bytes;
}

std::string HpiArchive::unpack(const HpiMember& member) const {
  const Location where{name(), member.path};
  if (member.size == 0) return {};
  if (member.packing == Packing::stored) return deciphered(member.offset, member.size, where, "its data");

  const std::size_t chunks = (member.size + kChunkBytes - 1) / kChunkBytes;
  const std::string lengths = deciphered(member.offset, 4 * chunks, where, "its table of chunks");
  std::string bytes;
  // The stated size may be false, so the size of the archive limits what is reserved.
  bytes.reserve(std::min<std::uint64_t>(member.size, 64 * file_.size()));
  std::uint64_t offset = member.offset + lengths.size();
  for (std::size_t i = 0; i < chunks; ++i) {
    const std::uint32_t length = load_u32(std::string_view(lengths).substr(4 * i));
    std::string chunk = deciphered(offset, length, where, "a chunk");
    const std::size_t size = std::min(kChunkBytes, member.size - bytes.size());
    bytes.resize(bytes.size() + size);
    if (const auto fault = unpack_chunk(chunk, std::span(bytes).last(size))) {
      throw Error(where, fmt::format("chunk {} of {}, at byte {} of the archive, {}", i + 1, chunks, offset, *fault));
    }
    offset += length;
  }
  return bytes;
}

}  // namespace lode::ta
