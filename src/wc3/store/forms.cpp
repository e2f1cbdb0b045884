#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "core/suggest.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/guard.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

/// The first that fits is taken.
constexpr std::array kForms{&kChapterForm, &kBundleForm, &kLooseFileForm,   &kArchiveForm,
                            &kLniForm,     &kTextForm,   &kMemberFolderForm};

/// A folder has no time: its own says nothing of its files, and a save there writes only the files that change.
fs::file_time_type time_of_file(const fs::path& path) {
  std::error_code missing;
  return is_file(path) ? fs::last_write_time(path, missing) : fs::file_time_type();
}

void check_extension(const Destination& to) {
  // Any other is let through, as git and scripts make names such as "Siege.w3x.new".
  constexpr auto kOtherKinds = std::to_array<std::string_view>(
      {".csv", ".tsv", ".xlsx", ".xls",  ".ods",  ".sqlite", ".db",    ".json", ".jsonl",
       ".txt", ".md",  ".xml",  ".html", ".toml", ".ini",    ".slk",   ".j",    ".lua",
       ".wts", ".w3i", ".png",  ".svg",  ".dot",  ".zip",    ".sarif", ".po"});
  const std::string extension = extension_of(to.path);
  if (to.is_forced || to.is_next_version || names_folder(to.path) || std::ranges::count(kOtherKinds, extension) == 0)
    return;
  throw Refusal({.file = to_text(to.path)},
                fmt::format("the result is a map, which a {} file does not hold", extension),
                "write a .w3x or .w3m, an object file, or a folder");
}

}  // namespace

MapStore::MapStore(const Form& form, std::shared_ptr<const Source> members, fs::path place)
    : form_(&form), members_(std::move(members)), place_(std::move(place)), written_at_(time_of_file(place_)) {}

bool MapStore::is_only_objects() const { return is(kLooseFileForm) || is(kBundleForm); }

bool MapStore::is_stale() const { return time_of_file(place_) != written_at_; }
void MapStore::note_saved() const { written_at_ = time_of_file(place_); }

FileChanges MapStore::undoing_earlier_saves(FileChanges changes) const {
  for (const auto& [path, bytes] : changes) {
    if (as_opened_.contains(path)) continue;
    std::optional<File> file;
    if (can_be_read([&] { return (file = read(path)).has_value() || !contains(path); }))
      as_opened_[path] = file ? std::optional(std::move(file->bytes)) : std::nullopt;
  }
  changes.insert(as_opened_.begin(), as_opened_.end());
  return changes;
}

void MapStore::protect(const OldVersion& old) const {
  refuse_to_lose(old, save_count(*this), "edit that map itself, merge the two, or write elsewhere");
}

std::shared_ptr<const MapStore> open_store(const fs::path& path, const Guides& guides, const Diagnostics& diagnostics) {
  for (const Form* form : kForms) {
    if (form->lies_at(path)) return form->open(path, guides, diagnostics);
  }
  Suggestions nearest(to_text(path.filename()));
  for (const std::string& name : folder_entries(path.has_parent_path() ? path.parent_path() : "."))
    nearest.consider(name);
  throw Error({.source = to_text(path)}, "there is no such file or folder", nearest.hint());
}

std::shared_ptr<const MapStore> store_of(std::shared_ptr<const Source> source) {
  if (auto store = std::dynamic_pointer_cast<const MapStore>(source)) return store;
  const fs::path place = source ? to_path(source->name()) : fs::path();
  return std::make_shared<MapStore>(kMemberFolderForm, with_changes(std::move(source), {}), place);
}

void save_version(const NewVersion& version, const Destination& asked, const Form* form) {
  const MapStore& origin = *version.origin;
  const Destination to{asked.path, asked.is_forced, is_same_place(asked.path, origin.place())};
  const auto is_own_kind = [&](const Member& member) {
    return extension_of(to_path(member.path)) == extension_of(to.path);
  };
  if (!origin.is(kLooseFileForm) || std::ranges::none_of(origin.list(), is_own_kind)) check_extension(to);
  if (!to.is_next_version) origin.check_complete(version.diagnostics);
  const WriteLock lock(to.path);
  if (to.is_next_version && !to.is_forced && origin.is_stale()) {
    throw Refusal({.file = to_text(to.path)}, "has been saved since it was opened, and that would be lost",
                  "open it again");
  }
  NewVersion next = version;
  if (to.is_next_version) next.changes = origin.undoing_earlier_saves(version.changes);
  const auto is_asked_for = [&](const Form* each) { return each->is_asked_for(to.path, origin); };
  (form != nullptr ? form : *std::ranges::find_if(kForms, is_asked_for))->save(next, to);
  if (to.is_next_version) origin.note_saved();
}

bool names_folder(const fs::path& target) { return is_folder(target) || !target.has_filename(); }

bool names_archive(const fs::path& target) {
  const std::string extension = extension_of(target);
  return !names_folder(target) && (extension == ".w3x" || extension == ".w3m" || extension == ".w3n");
}

}  // namespace lode::wc3
