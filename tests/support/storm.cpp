#include "support/storm.hpp"

#include <StormLib.h>

#include "core/text.hpp"

namespace lode::test {

void pack(const std::filesystem::path& path, const Files& files, const Packing& packing) {
  make_folder(path.parent_path());
  std::filesystem::remove(path);
  SFILE_CREATE_MPQ settings{};
  settings.cbSize = sizeof settings;
  settings.dwMpqVersion = packing.format - 1;
  settings.dwFileFlags1 = packing.listfile ? MPQ_FILE_DEFAULT_INTERNAL : 0;
  settings.dwSectorSize = 4096;
  settings.dwRawChunkSize = packing.format == 4 ? 0x4000 : 0;
  settings.dwMaxFileCount = static_cast<DWORD>(files.size() + 1);
  HANDLE archive = nullptr;
  ASSERT_TRUE(SFileCreateArchive2(path.string<TCHAR>().c_str(), &settings, &archive));
  const DWORD flags = (packing.methods != 0 ? MPQ_FILE_COMPRESS : 0U) |
                      (packing.is_encrypted ? MPQ_FILE_ENCRYPTED | MPQ_FILE_FIX_KEY : 0U) |
                      (packing.is_one_piece ? MPQ_FILE_SINGLE_UNIT : 0U) |
                      (packing.has_sector_checksums ? MPQ_FILE_SECTOR_CRC : 0U) |
                      (packing.deletes ? MPQ_FILE_DELETE_MARKER : 0U);
  for (std::size_t index = 0; index < files.size(); ++index) {
    const auto& [name, bytes] = files[index];
    const std::string stored_name = packing.keeps_slashes ? name : replace_all(name, "/", "\\");
    const LCID locale = packing.locales.contains(index) ? packing.locales.at(index) : 0;
    const auto size = static_cast<DWORD>(bytes.size());
    HANDLE member = nullptr;
    ASSERT_TRUE(SFileCreateFile(archive, stored_name.c_str(), 0, size, locale, flags, &member)) << name;
    ASSERT_TRUE(SFileWriteFile(member, bytes.data(), size, packing.methods));
    ASSERT_TRUE(SFileFinishFile(member));
  }
  ASSERT_TRUE(SFileCloseArchive(archive));
  if (!packing.prefix.empty()) write_file(path, packing.prefix + read_file(path).bytes);
}

StormArchive::StormArchive(const std::filesystem::path& path) {
  const DWORD as_map = extension_of(path).starts_with(".w3") ? MPQ_OPEN_FORCE_MPQ_V1 : 0;
  const DWORD flags = MPQ_OPEN_READ_ONLY | MPQ_OPEN_NO_LISTFILE | MPQ_OPEN_NO_ATTRIBUTES | as_map;
  if (!SFileOpenArchive(path.string<TCHAR>().c_str(), 0, flags, &handle_)) handle_ = nullptr;
}

StormArchive::~StormArchive() {
  if (is_open()) SFileCloseArchive(handle_);
}

bool StormArchive::patch_with(const std::filesystem::path& path) {
  return SFileOpenPatchArchive(handle_, path.string<TCHAR>().c_str(), "", 0);
}

std::optional<std::string> StormArchive::read(const std::string& stored_name, std::uint32_t locale) const {
  SFileSetLocale(locale);
  HANDLE member = nullptr;
  const bool is_found = SFileOpenFileEx(handle_, stored_name.c_str(), SFILE_OPEN_FROM_MPQ, &member);
  SFileSetLocale(0);
  if (!is_found) return std::nullopt;
  std::string bytes(SFileGetFileSize(member, nullptr), '\0');
  DWORD got = 0;
  const bool is_read =
      bytes.empty() || SFileReadFile(member, bytes.data(), static_cast<DWORD>(bytes.size()), &got, nullptr);
  SFileCloseFile(member);
  return is_read ? std::optional(std::move(bytes)) : std::nullopt;
}

std::multimap<std::uint32_t, std::string> StormArchive::names_by_size() const {
  std::multimap<std::uint32_t, std::string> names;
  SFILE_FIND_DATA found{};
  HANDLE search = SFileFindFirstFile(handle_, "*", &found, nullptr);
  if (search == nullptr) return names;
  for (bool has_next = true; has_next; has_next = SFileFindNextFile(search, &found))
    names.emplace(found.dwFileSize, static_cast<const char*>(found.cFileName));
  SFileFindClose(search);
  return names;
}

}  // namespace lode::test
