#include "wc3/store/archive.hpp"

#include <fmt/format.h>

#include <bit>

#include "archive/mpq/locales.hpp"
#include "archive/mpq/writer.hpp"
#include "core/inputs.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

/// The first file of a map's object data that `(listfile)` names and the archive lacks.
std::string listed_but_missing(const mpq::Archive& archive) {
  constexpr std::size_t kLongestListChecked = std::size_t{1} << 18;  // A game's list is long, and names no map files.
  for (const std::string& name : archive.listed_names(kLongestListChecked)) {
    const std::string key = lower(name);
    const bool is_data =
        kind_of_object_file(key) || key.ends_with(".w3i") || key.ends_with(".wts") || key.ends_with("misc.txt");
    if (key.starts_with("war3") && is_data && !archive.contains(name)) return name;
  }
  return {};
}

/// Damage to the hash table makes members vanish, and a map whose object files vanished would pass for unedited.
/// Tools leave each of these signs behind too, so only two together are an error.
void check_tables(const mpq::Archive& archive, const Diagnostics& diagnostics) {
  const mpq::Header& header = archive.header();
  const Location where{.source = archive.name()};
  if (archive.hashes().size() < header.hashes.count)
    diagnostics.warn(
        where, "the archive's hash table runs past its end: it is protected, or it is damaged and members are missing");
  const std::string missing = listed_but_missing(archive);
  if (header.is_falsified) {
    if (!missing.empty())
      diagnostics.warn({archive.name(), missing},
                       "the archive lists this member but lacks it: its protector lies, or it is damaged");
    return;
  }
  bool has_junk = false;
  std::vector<mpq::Block> orphans = archive.blocks();
  for (const mpq::HashEntry& entry : archive.hashes()) {
    has_junk |= entry.is_used() && entry.block >= header.blocks.count;
    if (archive.is_live(entry)) orphans[entry.block] = {};
  }
  const bool has_orphans =
      std::ranges::any_of(orphans, [](const mpq::Block& block) { return block.has(mpq::Block::exists); });
  const bool is_miscounted = !std::has_single_bit(header.hashes.count);
  if (!missing.empty() &&
      (has_junk || has_orphans || is_miscounted || !std::ranges::all_of(archive.list(), &Member::named))) {
    throw Error({archive.name(), missing},
                "the archive's hash table is damaged: this member is in its list of files, but cannot be found");
  }
  if (has_orphans && (has_junk || is_miscounted))
    throw Error(where, "the archive's hash table is damaged, and members are lost");
  if (has_junk || has_orphans)
    diagnostics.warn(where,
                     "the archive's two tables disagree: it is protected, or it is damaged and members are missing");
}

std::shared_ptr<const mpq::Archive> checked_archive(std::unique_ptr<const MappedFile> file, std::string name,
                                                    const Diagnostics& diagnostics) {
  auto archive = std::make_shared<mpq::Archive>(std::move(file), std::move(name), likely_member_names);
  check_tables(*archive, diagnostics);
  return archive;
}

std::shared_ptr<const MapStore> open_archive_store(const fs::path& path, const Guides& /*guides*/,
                                                   const Diagnostics& diagnostics) {
  // Windows replaces no file that is mapped into memory.
  auto file = platform::kCanReplaceOpenFiles ? std::make_unique<MappedFile>(path)
                                             : std::make_unique<MappedFile>(read_file(path).bytes);
  return std::make_shared<ArchiveStore>(kArchiveForm, checked_archive(std::move(file), to_text(path), diagnostics),
                                        path);
}

/// A player whose game is in another language would not see the change. Translated strings are meant to differ.
void check_languages(const mpq::Archive& archive, const FileChanges& changes) {
  for (const Member& member : archive.list()) {
    const auto [locale, path] = mpq::split_locale(member.path);
    const auto is_it = [key = path_key(path)](const auto& change) { return path_key(change.first) == key; };
    if (locale != 0 && !ends_ignoring_case(path, ".wts") && !changes.contains(member.path) &&
        std::ranges::any_of(changes, is_it)) {
      throw Error({archive.name(), member.path},
                  "this language has its own copy of a file that would change, and would not see it",
                  "unpack the map, and delete that copy or change it too");
    }
  }
}

FileKind kind_of_archive(const MapStore& origin, bool is_campaign) {
  const auto describes = [is_campaign](const fs::path& path) {
    return can_be_read([&] {
      const auto old = open_archive(path, {});
      return holds_campaign(*old) == is_campaign && (is_campaign || holds_map(*old) || mpq::seal_of(old->file()));
    });
  };
  return {is_campaign ? "a campaign" : "a map", describes, [&origin](const fs::path& path, const fs::path& fresh) {
            const auto old = open_archive(path, {});
            protect_version({path, *old, mpq::seal_of(old->file()), {}}, origin, *open_archive(fresh, {}));
          }};
}

std::string header_of(const NewVersion& version) {
  const std::string header = version.origin->header().value_or(version.first_header);
  return version.header.size() == header.size() ? version.header : header;
}

/// An archive of loose members can be far larger than any of them, so it is never held whole.
void write_new_archive(const NewVersion& version, mpq::Seal seal, PendingFile& file) {
  const std::string prefix = header_of(version);
  file.write_at(prefix.size(),
                mpq::create(*version.members(), prefix, [&](std::string_view part) { file.write(part); }));
  const Inspection inspection;
  const std::string last = mpq::seal_for(MappedFile(file.hand_over()), seal);
  file.write(last);
}

void save_archive(const NewVersion& version, const Destination& to) {
  const MapStore& origin = *version.origin;
  const bool is_campaign = holds_campaign(*version.members());
  if (names_archive(to.path) && (extension_of(to.path) == ".w3n") != is_campaign && !to.is_forced &&
      !to.is_next_version) {
    throw Refusal({.file = to_text(to.path)},
                  fmt::format("the result is {}, which a {} file does not hold", is_campaign ? "a campaign" : "a map",
                              extension_of(to.path)),
                  is_campaign ? "write a .w3n, or a folder"
                              : "write a .w3x or .w3m, or a map in a campaign: Tides.w3n/Chapter1.w3x");
  }
  const mpq::Seal seal = to.is_next_version ? mpq::Seal::edited : mpq::Seal::output;
  const std::string bytes = origin.archive() != nullptr ? pack_archive(version, seal) : std::string();
  if (to.is_next_version && origin.archive() != nullptr && bytes == origin.archive()->bytes()) return;
  PendingFile file(to, kind_of_archive(origin, is_campaign));
  origin.archive() != nullptr ? file.write(bytes) : write_new_archive(version, seal, file);
  file.commit();
  if (const Inspection inspection; version.changes.empty()) origin.remember(to.path, *open_archive(to.path, {}));
}

}  // namespace

const Form kArchiveForm{.lies_at = is_file,
                        .open = open_archive_store,
                        .is_asked_for =
                            [](const fs::path& target, const MapStore& origin) {
                              return names_archive(target) || (origin.archive() != nullptr && !names_folder(target));
                            },
                        .save = save_archive};

std::shared_ptr<const mpq::Archive> open_archive(const fs::path& path, const Diagnostics& diagnostics) {
  return checked_archive(std::make_unique<MappedFile>(path), to_text(path), diagnostics);
}

std::shared_ptr<const mpq::Archive> open_archive(File member, const Diagnostics& diagnostics) {
  return checked_archive(std::make_unique<MappedFile>(std::move(member.bytes)), member.source + '/' + member.path,
                         diagnostics);
}

std::string pack_archive(const NewVersion& version, mpq::Seal seal) {
  const mpq::Archive* archive = version.origin->archive();
  const std::string header = header_of(version);
  if (archive == nullptr) return mpq::sealed(mpq::create(*version.members(), header), seal);
  if (version.changes.empty() && header == archive->prefix()) return std::string(archive->bytes());
  check_languages(*archive, version.changes);
  if (archive->is_signed())
    version.diagnostics.warn({.source = archive->name()}, "the edit voids its signature, which is left out");
  return mpq::sealed(
      mpq::rewrite(*archive, version.changes, header) + std::string(mpq::without_seal(archive->suffix())), seal);
}

}  // namespace lode::wc3
