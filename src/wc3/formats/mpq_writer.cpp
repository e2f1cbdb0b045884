#include "wc3/formats/mpq_writer.hpp"

#include <fmt/core.h>

#include <set>

#include "core/files.hpp"
#include "core/reader.hpp"
#include "wc3/formats/mpq_envelope.hpp"
#include "wc3/formats/mpq_seal.hpp"
#include "wc3/formats/mpq_tables.hpp"
#include "wc3/formats/storm.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kUnpackInstead =
    "lode wc3 unpack, then pack, makes a new archive of the members whose names are known";

bool add_member(HANDLE archive, const std::string& path, std::string_view bytes) {
  HANDLE member = nullptr;
  const auto size = static_cast<DWORD>(bytes.size());
  if (!SFileCreateFile(archive, stored_name(path).c_str(), 0, size, 0, MPQ_FILE_COMPRESS | MPQ_FILE_REPLACEEXISTING,
                       &member))
    return false;
  const bool written = SFileWriteFile(member, bytes.data(), size, MPQ_COMPRESSION_ZLIB);
  return SFileFinishFile(member) && written;
}

[[noreturn]] void fail_writing(const PendingFile& file) {
  throw Error(file.location(), "cannot be written; the disk may be full");
}

struct Contents {
  /// Of each member's bytes. Not by name, because the stand-ins for lost names shift.
  std::multiset<std::size_t> hashes;
  std::set<std::string> names;
  bool has_damage = false;
};

/// Empty if the member is damaged.
std::optional<std::size_t> hash_of(const Source& source, std::string_view path) {
  try {
    return std::hash<std::string>()(source.read(path).value_or(File{}).bytes);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Contents contents_of(const Source& source) {
  Contents contents;
  for (const Member& member : source.list()) {
    if (is_bookkeeping(member.path)) continue;
    const auto hash = hash_of(source, member.path);
    contents.hashes.insert(hash.value_or(member.size));  // A damaged member is copied as it is, and stays so.
    if (member.named) contents.names.insert(path_key(member.path));
    contents.has_damage |= !hash;
  }
  return contents;
}

// StormLib does not report that it failed to write the list of names.
void verify(PendingFile& file, const Contents& expected, bool has_listfile) {
  bool is_same = false;
  try {
    const auto written = open_archive(file.hand_over(), {});
    const Contents found = contents_of(*written);
    is_same = found.hashes == expected.hashes &&
              (!has_listfile || (written->read("(listfile)") && std::ranges::includes(found.names, expected.names)));
  } catch (const Error&) {
    is_same = false;
  }
  if (!is_same) throw Error(file.location(), "the new archive did not read back as it should, so nothing was changed");
}

}  // namespace

void rewrite_archive(const Archive& archive, const FileChanges& changes, PendingFile& file,
                     std::string_view new_prefix) {
  const auto refuse = [&](const std::string& why) {
    throw Error({.source = archive.name()}, "this archive cannot be rewritten safely: " + why,
                std::string(kUnpackInstead));
  };
  std::string bytes = read_file(archive.path()).bytes;
  bytes.resize(without_seal(bytes).size());
  // The game ignores the format number. To write, StormLib must believe it.
  const bool claims_later_format =
      (load_u32(std::string_view(bytes).substr(archive.header().offset + 12)) & 0xFFFF) != 0;
  if (archive.header().is_falsified || claims_later_format) refuse("it is protected, and its header is falsified");
  // StormLib 9.22 crashes signing an archive again, and loading a damaged `(attributes)`, and will remove neither.
  // Both would be stale, so they are struck from the copy before it sees them.
  strike_member(bytes, archive.header(), "(signature)");
  strike_member(bytes, archive.header(), "(attributes)");
  const bool has_listfile = !names_dead_block(archive.path(), archive.header(), "(listfile)") &&
                            archive.contains("(listfile)") && hash_of(archive, "(listfile)");
  if (!has_listfile) strike_member(bytes, archive.header(), "(listfile)");
  if (new_prefix.size() == archive.header().offset) bytes.replace(0, new_prefix.size(), new_prefix);
  file.write(bytes);

  HANDLE opened = nullptr;
  {
    const std::scoped_lock lock(storm_mutex());
    if (!SFileOpenArchive(fs::absolute(file.hand_over()).string<TCHAR>().c_str(), 0, 0, &opened))
      refuse("its tables are not sound");
  }
  ArchiveHandle copy(opened);
  DWORD flags = 0;
  SFileGetFileInfo(opened, SFileMpqFlags, &flags, sizeof flags, nullptr);
  if ((flags & MPQ_FLAG_READ_ONLY) != 0) refuse("it is protected, and its tables are not sound");
  // StormLib aborts on replacing a member whose name it has not seen, and needs every name to enlarge the hash table.
  // Opening a member tells it the name.
  const std::vector<Member> members = archive.list();
  for (const Member& member : members) {
    HANDLE old = nullptr;
    if (member.named && SFileOpenFileEx(opened, stored_name(member.path).c_str(), SFILE_OPEN_FROM_MPQ, &old))
      SFileCloseFile(old);
  }
  for (const auto& [path, content] : changes) {
    if (!content) {
      SFileRemoveFile(opened, stored_name(path).c_str(), 0);
    } else if (!add_member(opened, path, *content)) {
      if (!SFileSetMaxFileCount(opened, 2 * SFileGetMaxFileCount(opened)))
        refuse("it or the disk is full, and it cannot be made larger");
      if (!add_member(opened, path, *content)) fail_writing(file);
    }
  }
  // A replaced member's old bytes stay until the archive is compacted. If that fails they only take up room.
  // Compacting reads every member, and a damaged one can crash it.
  const Contents expected = contents_of(*with_changes({std::shared_ptr<void>(), &archive}, changes));
  if (!expected.has_damage && std::ranges::all_of(members, &Member::named)) {
    const auto held = hold_interruptions();  // StormLib makes a file of its own, and leaves it if it fails.
    std::error_code ignored;
    if (!SFileCompactArchive(opened, nullptr, false)) fs::remove(fs::path(file.hand_over()) += ".tmp", ignored);
  }
  if (!SFileCloseArchive(copy.release())) fail_writing(file);
  verify(file, expected, has_listfile);
}

void create_archive(const Source& members, std::string_view prefix, PendingFile& file) {
  std::vector<Member> listed = members.list();
  std::erase_if(listed, [](const Member& member) { return is_bookkeeping(member.path); });
  file.write(prefix);  // StormLib puts a new archive after what a file already holds.
  SFILE_CREATE_MPQ settings{};
  settings.cbSize = sizeof settings;
  settings.dwFileFlags1 = MPQ_FILE_DEFAULT_INTERNAL;
  settings.dwSectorSize = 4096;
  settings.dwMaxFileCount = static_cast<DWORD>(listed.size() + 16);
  HANDLE created = nullptr;
  {
    const auto held = hold_interruptions();
    const std::scoped_lock lock(storm_mutex());
    if (!SFileCreateArchive2(fs::absolute(file.hand_over()).string<TCHAR>().c_str(), &settings, &created))
      fail_writing(file);
  }
  ArchiveHandle archive(created);
  for (const Member& member : listed) {
    if (!add_member(created, member.path, members.read(member.path).value_or(File{}).bytes)) {
      throw Error(
          file.location(),
          fmt::format("cannot take the member '{}': the name is not allowed, or the disk is full", member.path));
    }
  }
  if (!SFileCloseArchive(archive.release())) fail_writing(file);
  verify(file, contents_of(members), !listed.empty());
}

}  // namespace lode::wc3
