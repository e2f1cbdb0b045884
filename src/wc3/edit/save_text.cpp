#include "wc3/edit/save_text.hpp"

#include <fmt/core.h>

#include "core/folder.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/leftovers.hpp"
#include "core/text.hpp"
#include "core/toml_comments.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/unpacked/exchange.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kGitAttributes =
    "# A map's members must keep their bytes, line ends included.\n"
    "files/** -text\n"
    "*.toml text eol=lf\n"
    "files/**/*.toml -text\n";

/// The team may have lines of its own there.
std::string git_attributes(const fs::path& folder) {
  if (!is_file(folder / ".gitattributes")) return std::string(kGitAttributes);
  const std::string own = read_file(folder / ".gitattributes").bytes;
  return own.find("files/** -text") != std::string::npos ? own : own + '\n' + std::string(kGitAttributes);
}

/// `chosen_names` are those that people gave to objects' files.
FileChanges text_of_map(const ObjectData& data, const std::string& prefix, const FileNames& chosen_names) {
  UnpackSettings settings = unpack_settings(data);
  settings.prefix = prefix;
  FileChanges text = unpack(*edited_source(data.map()), settings);
  for (const auto& [usual, chosen] : chosen_names) {
    if (text.contains(usual) && !text.contains(chosen)) text[chosen] = std::move(text.extract(usual).mapped());
  }
  return text;
}

/// Gives the files of `changes` the comments that they have in `folder`, whose own text would be `before`.
void keep_comments(const fs::path& folder, const FileChanges& before, FileChanges& changes) {
  for (auto& [name, bytes] : changes) {
    const fs::path path = folder / to_path(name);
    if (!bytes || !takes_comments(name) || !is_file(path)) continue;
    const auto own = before.find(name);
    const std::string edited = read_file(path).bytes;
    if (edited != *bytes) bytes = with_comments(edited, own != before.end() ? own->second.value_or("") : "", *bytes);
  }
}

/// An unpacked folder that a map is about to be unpacked over.
struct OldText {
  FileChanges as_written{};  ///< As lode would write it. Empty if it cannot be read.
  FileNames chosen_names{};
};

OldText read_old_text(const ObjectData& data, const fs::path& folder) {
  try {
    const auto old = std::make_shared<UnpackedMap>(folder, unpack_settings(data).guide, Diagnostics());
    const Map map = old->is_campaign() ? Map(nullptr, old) : Map(old, nullptr);
    return {text_of_map(ObjectData::resolve(data.game(), map, data.options()), old->prefix(), old->chosen_names()),
            old->chosen_names()};
  } catch (const Error&) {
    return {};  // Its files are then weighed as they stand, and a forced unpack can mend it.
  }
}

/// The files that the folder has changed and the map has not. Throws `Refusal` unless the map's changes can join them.
std::vector<std::string> work_to_keep(const fs::path& folder, const Snapshot& ours, const Snapshot& theirs,
                                      const Source& map) {
  const auto last = last_exchange(folder, to_path(map.name()));
  std::vector<std::string> kept;
  std::vector<std::string> clashing;
  bool has_news = false;
  for (std::string& name : differences(ours, theirs)) {
    // A folder that does not list its files yet is no less the map's for that.
    if (!last && name == kManifestFile && !read_manifest(folder).files) continue;
    if (last && ours.digest(name) == last->digest(name)) {
      has_news = true;
    } else {
      (last && theirs.digest(name) == last->digest(name) ? kept : clashing).push_back(std::move(name));
    }
  }
  const Location where{.file = to_text(folder)};
  if (!clashing.empty()) {
    throw Refusal(where,
                  fmt::format("{} would be lost: {}",
                              last ? "the map has changed the same files, and the edits here"
                                   : "it differs from the map, and what it has now",
                              some_of(clashing)),
                  fmt::format("to keep both, unpack into another folder and merge that with this one"));
  }
  if (!kept.empty() && !has_news) {
    throw Refusal(where, "it has edits that the map lacks, which would be lost: " + some_of(kept),
                  fmt::format("put them into the map: lode wc3 pack {} -o {}", to_text(folder), map.name()));
  }
  return kept;
}

/// Even by force, a folder that is no unpacked map only gains files.
void check_foreign_folder(const Destination& to, const FileChanges& text) {
  for (const auto& [name, bytes] : read_text_files(to.path)) {
    if (text.contains(name) && text.at(name) == bytes) continue;
    throw Error({.file = to_text(to.path / to_path(name))},
                "this folder is no unpacked map, and this file of its own would be lost or taken into the map",
                "choose another folder, or move the file");
  }
  const auto is_work = [](const std::string& name) { return !is_leftover(name); };
  if (!to.is_forced && std::ranges::any_of(folder_entries(to.path), is_work))
    throw Refusal({.file = to_text(to.path)}, "this folder holds other work, and is no unpacked map",
                  "choose another folder");
}

}  // namespace

void write_as_text(const ObjectData& data, const std::string& prefix, const Destination& to,
                   const Diagnostics& diagnostics) {
  const Source& map = *edited_source(data.map());
  FolderUpdate update(to);
  const bool is_new = !is_unpacked_map(to.path);
  const OldText old = is_new ? OldText() : [&] {
    const Inspection inspection;
    return read_old_text(data, to.path);
  }();
  FileChanges changes = text_of_map(data, prefix, old.chosen_names);

  const Inspection inspection;
  const Snapshot theirs = snapshot_of(changes, save_count(map));
  std::vector<std::string> kept;
  if (is_new) {
    check_foreign_folder(to, changes);
  } else {
    const Snapshot ours = snapshot_of(read_text_files(to.path), 0);
    for (const auto& [name, digest] : ours.digests) changes.try_emplace(name);
    // A value that someone has only spelt differently is no edit.
    Snapshot meant = ours;
    for (const auto& [name, digest] : snapshot_of(old.as_written, 0).digests) {
      if (digest == theirs.digest(name) && ours.digests.contains(name)) meant.digests[name] = digest;
    }
    if (!to.is_forced && !to.is_next_version) kept = work_to_keep(to.path, meant, theirs, map);
    for (const std::string& name : kept) changes.erase(name);
    if (!old.as_written.empty() || !to.is_forced) keep_comments(to.path, old.as_written, changes);
  }
  changes[".gitattributes"] = git_attributes(to.path);
  changes.merge(record_unpacking(to.path, theirs));
  update.apply(changes);
  update.commit();
  if (!kept.empty())
    diagnostics.warn({.source = to_text(to.path)},
                     "kept its own edits, which the map lacks until it is packed: " + some_of(kept));
}

void update_text(const UnpackedMap& folder, const ObjectData& before, const ObjectData& after) {
  const FileChanges old = text_of_map(before, folder.prefix(), folder.chosen_names());
  FileChanges changes = text_of_map(after, folder.prefix(), folder.chosen_names());
  for (const auto& [name, bytes] : old) changes.try_emplace(name);
  std::erase_if(changes,
                [&](const auto& file) { return old.contains(file.first) && old.at(file.first) == file.second; });
  keep_comments(folder.folder(), old, changes);
  update_folder({.path = folder.folder(), .is_next_version = true}, changes);
}

void note_packing(const UnpackedMap& folder, const fs::path& map) {
  try {
    const FileChanges record =
        record_packing(folder.folder(), map, snapshot_of(read_text_files(folder.folder()), save_count(folder)));
    if (!record.empty()) update_folder({.path = folder.folder(), .is_next_version = true}, record);
  } catch (const Error&) {
    return;  // A read-only folder can be packed, and nothing will be unpacked over it.
  }
}

}  // namespace lode::wc3
