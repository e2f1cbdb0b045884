// What stands in for StormLib when it is switched off. Maps and games in folders still work.
#include "core/absent.hpp"

#include "core/files.hpp"
#include "wc3/formats/mpq_writer.hpp"

#ifdef LODE_WITHOUT_STORMLIB
namespace lode::wc3 {

std::shared_ptr<const Archive> open_archive(const std::filesystem::path& path, const Diagnostics&) {
  fail_without("StormLib", "open an archive", {.file = to_text(path)});
}

std::shared_ptr<const Archive> open_archive(const File& member, const Diagnostics&) {
  fail_without("StormLib", "open an archive", member.location());
}

void rewrite_archive(const Archive&, const FileChanges&, const std::filesystem::path& target, std::string_view) {
  fail_without("StormLib", "write an archive", {.file = to_text(target)});
}

void create_archive(const Source&, std::string_view, const std::filesystem::path& target) {
  fail_without("StormLib", "write an archive", {.file = to_text(target)});
}

}  // namespace lode::wc3
#endif
