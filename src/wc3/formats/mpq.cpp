// StormLib 9.22 crashes on some damaged archives, so each known way has a guard:
// the header is checked first, `(attributes)` is never loaded, and opening is serialised.
#include "wc3/formats/mpq.hpp"

#include <fmt/core.h>

#include <bit>
#include <mutex>
#include <set>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "core/source.hpp"
#include "core/text.hpp"
#include "core/writing.hpp"
#include "wc3/formats/member_names.hpp"
#include "wc3/formats/mpq_cipher.hpp"
#include "wc3/formats/mpq_sectors.hpp"
#include "wc3/formats/mpq_tables.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/storm.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr DWORD kReadFlags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_FORCE_MPQ_V1 | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES;
constexpr std::size_t kLongestName = 259;
constexpr std::size_t kBlockCountAt = 28;
constexpr std::uint32_t kMostBlocksTakenOnTrust = std::uint32_t{1} << 17;
constexpr std::size_t kMostUnnamedMembers = 65'536;                // For each, StormLib searches the whole hash table.
constexpr std::size_t kLongestListChecked = std::size_t{1} << 18;  // A game's list is long, and names no map files.
// Only this much of a member is unpacked at first, so one that lies about its size fails before it costs memory.
constexpr std::size_t kPieceBytes = std::size_t{16} << 20;

ArchiveHandle open_handle(const fs::path& path, const std::string& name) {
  const std::scoped_lock lock(storm_mutex());
  HANDLE handle = nullptr;
  if (!SFileOpenArchive(path.string<TCHAR>().c_str(), 0, kReadFlags, &handle)) {
    throw Error({.source = name}, "the archive is damaged: its hash and block tables cannot be read");
  }
  return ArchiveHandle(handle);
}

DWORD number(HANDLE handle, SFileInfoClass what) {
  DWORD value = 0;
  SFileGetFileInfo(handle, what, &value, sizeof value, nullptr);
  return value;
}

std::vector<TMPQHash> hash_table(HANDLE archive) {
  std::vector<TMPQHash> table(number(archive, SFileMpqHashTableSize));
  const auto size = static_cast<DWORD>(table.size() * sizeof(TMPQHash));
  if (!SFileGetFileInfo(archive, SFileMpqHashTable, table.data(), size, nullptr)) table.clear();
  return table;
}

bool is_used(const TMPQHash& entry) { return entry.dwBlockIndex < HASH_ENTRY_DELETED; }
DWORD block_of(const TMPQHash& entry) { return entry.dwBlockIndex & 0x0FFFFFFF; }

MemberHandle open_member(HANDLE archive, std::string_view path) {
  if (path.empty() || path.size() > kLongestName) return nullptr;
  HANDLE member = nullptr;
  if (!SFileOpenFileEx(archive, stored_name(path).c_str(), SFILE_OPEN_FROM_MPQ, &member)) return nullptr;
  return MemberHandle(member);
}

class StormArchive final : public Archive {
 public:
  StormArchive(const fs::path& path, std::string name, std::unique_ptr<TemporaryFolder> owned_copy,
               const Diagnostics& diagnostics)
      // StormLib takes a name such as "http:x" for a URL. An absolute path never looks like one.
      : owned_copy_(std::move(owned_copy)), path_(fs::absolute(path)), name_(std::move(name)) {
    const auto header = read_mpq_header(path, name_);
    if (!header) throw Error({.source = name_}, "expected an MPQ archive, but found no MPQ header in the file");
    header_ = *header;
    choose_what_storm_opens();
    idle_.push_back(open_handle(opened_path_, name_));
    hashes_ = hash_table(idle_.back().get());
    if (header_.hashes_present < header_.hash_count) {
      diagnostics.warn(
          {.source = name_},
          "the archive's hash table runs past its end: it is protected, or it is damaged and members are missing");
    }
    if (!header_.is_falsified) {
      check_tables(diagnostics);
    } else if (const std::string missing = listed_but_missing(); !missing.empty()) {
      diagnostics.warn({name_, missing},
                       "the archive lists this member but lacks it: its protector lies, or it is damaged");
    }
  }

  std::string name() const override { return name_; }
  const MpqHeader& header() const override { return header_; }
  const fs::path& path() const override { return path_; }

  void close() const override {
    const std::scoped_lock lock(mutex_);
    idle_.clear();
  }

  bool contains(std::string_view path) const override {
    const Lease archive(*this);
    return open(archive, path) != nullptr;
  }

  std::optional<File> read(std::string_view path) const override { return read_at_most(path, kMaxFileBytes); }

  std::optional<File> read_at_most(std::string_view path, std::size_t most_bytes) const override {
    const Lease archive(*this);
    const MemberHandle member = open(archive, path);
    if (!member) return std::nullopt;
    File file{name_, replace_all(path, "\\", "/"), {}};
    const std::size_t size = number(member.get(), SFileInfoFileSize);
    check_file_size(file.location(), size, most_bytes);
    check_packed_size(member.get(), file);
    constexpr DWORD kMethodFlags = MPQ_FILE_COMPRESS_MASK | MPQ_FILE_PATCH_FILE;
    if ((number(member.get(), SFileInfoFlags) & kMethodFlags) == MPQ_FILE_COMPRESS) {
      if (auto bytes = unpack_usual_member(path_, packing_of(archive, member.get()), size)) {
        file.bytes = std::move(*bytes);
        return file;
      }
    }
    if (!is_safe_to_read(archive, member.get()))
      throw Error(file.location(),
                  "the member is damaged: its flags, its compression or its table of sectors are not sound");
    while (file.bytes.size() < size) {
      const std::size_t done = file.bytes.size();
      const auto wanted = static_cast<DWORD>(std::min(kPieceBytes, size - done));
      if (done == kPieceBytes) file.bytes.reserve(size);
      file.bytes.resize(done + wanted);
      DWORD got = 0;
      if (!SFileReadFile(member.get(), file.bytes.data() + done, wanted, &got, nullptr) || got != wanted) {
        throw Error(file.byte_at(done + got),
                    fmt::format("the member is damaged: its {} bytes cannot be unpacked", size));
      }
    }
    check_sectors(archive, member.get(), file);
    return file;
  }

  std::vector<Member> list() const override {
    const std::vector<std::string> names = likely_member_names(*this);
    const Lease archive(*this);
    std::vector<Member> members;
    std::set<std::string> paths_seen;
    std::set<DWORD> blocks_seen;
    const auto add = [&](const std::string& path, bool named) {
      const MemberHandle member = open_member(archive.get(), path);
      if (!member || !paths_seen.insert(path_key(path)).second) return;
      blocks_seen.insert(number(member.get(), SFileInfoFileIndex));
      members.push_back({replace_all(path, "\\", "/"), number(member.get(), SFileInfoFileSize), named});
    };
    for (const std::string& name : names) add(name, true);
    std::set<DWORD> unnamed;
    for (const TMPQHash& entry : hashes_) {
      if (is_used(entry) && !blocks_seen.contains(block_of(entry)) && block_of(entry) < header_.blocks_present)
        unnamed.insert(block_of(entry));
    }
    if (unnamed.size() > kMostUnnamedMembers)
      throw Error({.source = name_}, fmt::format("has over the limit of {} members with no name", kMostUnnamedMembers));
    // StormLib opens a member by its block under a name of this form.
    for (const DWORD block : unnamed) add(fmt::format("File{:08}.xxx", block), false);
    sort_members(members);
    return members;
  }

 private:
  /// A handle serves one thread at a time, so each reader borrows one, and another is opened if none is idle.
  class Lease {
   public:
    explicit Lease(const StormArchive& owner) : owner_(owner) {
      const std::scoped_lock lock(owner_.mutex_);
      if (owner_.idle_.empty()) owner_.idle_.push_back(open_handle(owner_.opened_path_, owner_.name_));
      handle_ = std::move(owner_.idle_.back());
      owner_.idle_.pop_back();
    }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    ~Lease() {
      const std::scoped_lock lock(owner_.mutex_);
      owner_.idle_.push_back(std::move(handle_));
    }
    HANDLE get() const { return handle_.get(); }

   private:
    const StormArchive& owner_;
    ArchiveHandle handle_;
  };

  /// StormLib allocates for every block that the header claims, and aborts on a `(signature)` with no data. The game
  /// minds neither, so such an archive is read from a mended copy.
  void choose_what_storm_opens() {
    const bool claims_too_many = header_.block_count > std::max(header_.blocks_present, kMostBlocksTakenOnTrust);
    if (!claims_too_many && !names_dead_block(path_, header_, "(signature)")) {
      opened_path_ = path_;
      return;
    }
    std::string bytes = read_file(path_).bytes;
    strike_member(bytes, header_, "(signature)");
    std::string count;
    append_u32(count, header_.blocks_present);
    bytes.replace(header_.offset + kBlockCountAt, count.size(), count);
    if (!owned_copy_) owned_copy_ = std::make_unique<TemporaryFolder>();
    opened_path_ = fs::absolute(owned_copy_->path() / "mended.w3x");
    write_scratch_file(opened_path_, bytes);
  }

  /// Damage to the hash table makes members vanish, and a map whose object files vanished would pass for unedited.
  /// Tools leave each of these signs behind too, so only two together are an error.
  void check_tables(const Diagnostics& diagnostics) const {
    std::set<DWORD> named_blocks;
    for (const TMPQHash& entry : hashes_) {
      if (is_used(entry)) named_blocks.insert(block_of(entry));
    }
    const bool has_junk = !named_blocks.empty() && *named_blocks.rbegin() >= header_.block_count;
    const bool has_orphans = std::ranges::any_of(read_live_blocks(path_, header_),
                                                 [&](DWORD block) { return !named_blocks.contains(block); });
    const bool is_miscounted = !std::has_single_bit(hashes_.size());
    const std::string missing = listed_but_missing();
    if (!missing.empty() &&
        (has_junk || has_orphans || is_miscounted || !std::ranges::all_of(list(), &Member::named))) {
      throw Error({name_, missing},
                  "the archive's hash table is damaged: this member is in its list of files, but cannot be found");
    }
    if (has_orphans && (has_junk || is_miscounted))
      throw Error({.source = name_}, "the archive's hash table is damaged, and members are lost");
    if (has_junk || has_orphans) {
      diagnostics.warn({.source = name_},
                       "the archive's two tables disagree: it is protected, or it is damaged and members are missing");
    }
  }

  /// The first file of a map's object data that `(listfile)` names and the archive lacks.
  std::string listed_but_missing() const {
    const Lease archive(*this);
    const MemberHandle listfile = open_member(archive.get(), "(listfile)");
    if (!listfile || !is_safe_to_read(archive, listfile.get())) return {};
    std::string names(std::min<std::size_t>(number(listfile.get(), SFileInfoFileSize), kLongestListChecked), '\0');
    DWORD got = 0;
    if ((number(listfile.get(), SFileInfoFlags) & MPQ_FILE_SINGLE_UNIT) != 0 ||
        !SFileReadFile(listfile.get(), names.data(), static_cast<DWORD>(names.size()), &got, nullptr)) {
      return {};
    }
    for (const std::string_view name : split(names, "\r\n;")) {
      const std::string key = lower(name);
      const bool is_data =
          kind_of_object_file(key) || key.ends_with(".w3i") || key.ends_with(".wts") || key.ends_with("misc.txt");
      if (key.starts_with("war3") && is_data && !open_member(archive.get(), name)) return std::string(name);
    }
    return {};
  }

  /// Tells a member that is not there from one whose block was lost, which must not pass for "no edits".
  MemberHandle open(const Lease& archive, std::string_view path) const {
    if (MemberHandle member = open_member(archive.get(), path)) return member;
    const MpqNameHash hash = mpq_name_hash(stored_name(path));
    const auto is_lost = [&](const TMPQHash& entry) {
      if (entry.dwName1 != hash.first || entry.dwName2 != hash.second || !is_used(entry)) return false;
      // Protectors plant entries that point nowhere, so in their archives only a block that was cut off counts.
      return !header_.is_falsified ||
             (block_of(entry) >= header_.blocks_present && block_of(entry) < header_.block_count);
    };
    if (std::ranges::none_of(hashes_, is_lost)) return nullptr;
    throw Error({name_, std::string(path)},
                "the archive is cut short or damaged: it lists this member, but has no data for it");
  }

  void check_packed_size(HANDLE member, const File& file) const {
    // StormLib allocates a member that is not split into sectors whole, before it looks at it.
    const bool is_one_piece = (number(member, SFileInfoFlags) & MPQ_FILE_SINGLE_UNIT) != 0;
    if (is_one_piece && number(member, SFileInfoCompressedSize) > header_.file_size) {
      throw Error(file.location(), "the member is damaged: it claims more bytes than the archive has");
    }
  }

  PackedMember packing_of(const Lease& archive, HANDLE member) const {
    const DWORD flags = number(member, SFileInfoFlags);
    PackedMember packed{.size = number(member, SFileInfoCompressedSize)};
    SFileGetFileInfo(member, SFileInfoByteOffset, &packed.offset, sizeof packed.offset, nullptr);
    packed.offset += header_.offset;
    if ((flags & MPQ_FILE_SINGLE_UNIT) == 0) packed.sector_size = number(archive.get(), SFileMpqSectorSize);
    if ((flags & MPQ_FILE_ENCRYPTED) != 0) packed.key = number(member, SFileInfoEncryptionKey);
    return packed;
  }

  /// StormLib overruns its heap on a crooked table of sectors, aborts on LZMA, and trusts the size of a patch, which
  /// only later games have.
  bool is_safe_to_read(const Lease& archive, HANDLE member) const {
    const DWORD flags = number(member, SFileInfoFlags);
    if ((flags & MPQ_FILE_PATCH_FILE) != 0) return false;
    if ((flags & MPQ_FILE_COMPRESS_MASK) == 0) return true;
    const PackedMember packed = packing_of(archive, member);
    const std::size_t size = number(member, SFileInfoFileSize);
    return !has_crooked_sector_table(path_, packed, size) &&
           ((flags & MPQ_FILE_COMPRESS) == 0 || !has_lzma_sector(path_, packed, size));
  }

  void check_sectors(const Lease& archive, HANDLE member, const File& file) const {
    if ((number(member, SFileInfoFlags) & MPQ_FILE_COMPRESS) == 0) return;
    const PackedMember packed = packing_of(archive, member);
    if (const auto at = find_damaged_sector(path_, packed, file.bytes)) {
      throw Error(file.byte_at(*at), "the member is damaged: the part that starts here fails its checksum");
    }
  }

  std::unique_ptr<TemporaryFolder> owned_copy_;  // First, so that it outlives the handles.
  fs::path path_;
  fs::path opened_path_;
  std::string name_;
  MpqHeader header_;
  std::vector<TMPQHash> hashes_;
  mutable std::mutex mutex_;
  mutable std::vector<ArchiveHandle> idle_;
};

}  // namespace

std::shared_ptr<const Archive> open_archive(const fs::path& path, const Diagnostics& diagnostics) {
  return std::make_shared<StormArchive>(path, to_text(path), nullptr, diagnostics);
}

std::shared_ptr<const Archive> open_archive(const File& member, const Diagnostics& diagnostics) {
  auto folder = std::make_unique<TemporaryFolder>();  // StormLib opens only paths.
  const fs::path copy = folder->path() / "nested.w3x";
  write_scratch_file(copy, member.bytes);
  return std::make_shared<StormArchive>(copy, member.source + '/' + member.path, std::move(folder), diagnostics);
}

}  // namespace lode::wc3
