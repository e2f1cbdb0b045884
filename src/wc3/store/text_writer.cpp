#include "wc3/store/text_writer.hpp"

#include <fmt/format.h>

#include "core/digest.hpp"
#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/leftovers.hpp"
#include "core/text.hpp"
#include "core/toml_comments.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/store/exchange.hpp"
#include "wc3/store/guard.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr auto kGitAttributes = std::to_array<std::string_view>(
    {"# A map's members must keep their bytes, line ends included.\n"
     "files/** -text\n"
     "*.toml text eol=lf\n"
     "files/**/*.toml -text\n",
     "world/triggers/** -text\n"
     "# The editor changes these at each save, and lode makes sense of both sides' lines.\n"
     "world/*.stored text eol=lf merge=union linguist-generated\n"});

/// The team may have lines of its own there.
std::string git_attributes(const fs::path& folder) {
  std::string text = is_file(folder / ".gitattributes") ? read_file(folder / ".gitattributes").bytes : "";
  const auto add = [&](std::string_view sign, std::string_view lines) {
    if (text.find(sign) == std::string::npos) (text += text.empty() ? "" : "\n") += lines;
  };
  add("files/** -text", kGitAttributes.front());
  add("world/*.stored", kGitAttributes.back());
  return text;
}

/// `chosen_names` are those that people gave to objects' files. Each import is its digest.
FileChanges text_of_map(const NewVersion& version, const std::shared_ptr<const Source>& members,
                        const std::string& prefix, const FileNames& chosen_names, int format = kUnpackedVersion) {
  UnpackSettings settings = version.describe(members);
  settings.prefix = prefix;
  settings.version = format;
  settings.digests_imports = true;
  FileChanges text = unpack(*members, settings);
  for (const auto& [usual, chosen] : chosen_names) {
    if (text.contains(usual) && !text.contains(chosen)) text[chosen] = std::move(text.extract(usual).mapped());
  }
  return text;
}

/// Reads each import of `changes` again, one at a time.
void apply_text(FolderUpdate& update, const FileChanges& changes, const Source& map) {
  update.apply(changes, [&](const std::string& name) -> std::optional<std::string> {
    if (!is_import(name)) return std::nullopt;
    std::optional<File> file = map.read(percent_decode(name.substr(name.find('/') + 1)));
    if (!file || digest_of(file->bytes) != changes.at(name))
      throw Error({map.name(), name.substr(name.find('/') + 1)}, "changed while it was being read", "try again");
    return std::move(file->bytes);
  });
}

void spell_out(const NewVersion& version, const std::shared_ptr<const Source>& members, WorldVersion old,
               FileChanges& changes, FileChanges& before) {
  const UnpackSettings settings = version.describe(members);
  const auto name_of_type = [&](Rawcode type) {
    for (const ObjectKind kind : {ObjectKind::unit, ObjectKind::item, ObjectKind::destructable, ObjectKind::doodad}) {
      if (std::string name = settings.title(kind, type); !name.empty()) return name;
    }
    return std::string();
  };
  spell_out_world(changes, before, *members, old, {name_of_type, settings.trigger_data, version.diagnostics});
}

/// Gives the files of `changes` the comments that they have in `folder`, whose own text would be `before`.
void keep_comments(const fs::path& folder, const FileChanges& before, FileChanges& changes) {
  for (auto& [name, bytes] : changes) {
    const fs::path path = folder / to_path(name);
    if (!bytes || !takes_comments(name) || !is_file(path)) continue;
    const auto own = before.find(name);
    const std::string edited = read_file(path).bytes;
    if (own != before.end() && own->second == edited) continue;
    if (edited != *bytes) bytes = with_comments(edited, own != before.end() ? own->second.value_or("") : "", *bytes);
  }
}

/// After a rename each folder has at most one file that is gone and one that is new. The new one gets the old one's
/// comments, and its name too if people chose that.
void follow_moved_files(const UnpackedMap& folder, const FileChanges& before, FileChanges& changes) {
  const auto is_new = [&](const std::string& name) {
    return changes.at(name) && !is_file(folder.folder() / to_path(name));
  };
  std::map<fs::path, std::string> added;
  std::vector<std::string> gone;
  for (const auto& [name, bytes] : changes) {
    if (!takes_comments(name)) continue;
    if (is_new(name)) added[to_path(name).parent_path()] = name;
    if (!bytes && is_file(folder.folder() / to_path(name))) gone.push_back(name);
  }
  for (const std::string& name : gone) {
    const auto heir = added.find(to_path(name).parent_path());
    if (heir == added.end()) continue;
    FileChanges moved{{name, changes.at(heir->second)}};
    keep_comments(folder.folder(), before, moved);
    const bool is_chosen =
        std::ranges::any_of(folder.chosen_names(), [&](const auto& each) { return each.second == name; });
    if (is_chosen) changes.erase(heir->second);
    changes[is_chosen ? name : heir->second] = std::move(moved.at(name));
  }
}

/// An unpacked folder that a map is about to be unpacked over.
struct OldText {
  std::shared_ptr<const UnpackedMap> map{};  ///< Null if it cannot be read.
  FileChanges as_written{};                  ///< As lode would write it.
  FileNames chosen_names{};
  std::shared_ptr<const WorldText> world{};  ///< It may be there though `map` is not.

  std::string path_of(const std::string& usual) const {
    return chosen_names.contains(usual) ? chosen_names.at(usual) : usual;
  }
  std::string listed(std::vector<std::string> usual) const {
    for (std::string& name : usual) {
      const WorldMember* member =
          world && name.starts_with("files/") ? world->find(name.substr(name.find('/') + 1)) : nullptr;
      name = member != nullptr ? member->stem : path_of(name);
    }
    return some_of(usual);
  }
};

OldText read_old_text(const NewVersion& version, const fs::path& folder) {
  const Inspection inspection;
  OldText old;
  // If it cannot be read its files are weighed as they stand, and a forced unpack can mend it.
  can_be_read([&] {
    const UnpackSettings settings = version.describe(version.origin);
    const auto map = std::make_shared<UnpackedMap>(folder, settings.guide, Diagnostics(), settings.trigger_data);
    old = {map,
           text_of_map(version, map, map->prefix(), map->chosen_names(), map->version()),
           map->chosen_names(),
           {map, map->world()}};
    return true;
  });
  if (!old.map && !can_be_read([&] { return read_manifest(folder).version == 1; }))
    old.world = std::make_shared<WorldText>(folder);
  return old;
}

/// A folder that has no text of the map's world may have a world/ of the team's own.
void check_world_is_free(const fs::path& folder, const FileChanges& text) {
  for (const Member& file : list_working_files(folder / kWorldFolder, folder).members) {
    const auto own = text.find(fmt::format("{}/{}", kWorldFolder, file.path));
    const fs::path path = folder / kWorldFolder / to_path(file.path);
    if (own == text.end() || !has_bytes(path, own->second.value_or("")))
      throw Error({.file = to_text(path)},
                  "lode keeps a map's text in world/, so this file would be lost or taken into the map",
                  "rename that folder");
  }
}

/// Throws `Refusal` if `map` is another map than the one that the folder last met, or an older save of it.
void check_succession(const fs::path& folder, const OldText& old, const Snapshot& last, const Snapshot& theirs,
                      const Source& map) {
  const auto is_object = [](const auto& file) { return file.first.starts_with("objects/"); };
  const auto is_dropped = [&](const auto& file) { return is_object(file) && !theirs.digests.contains(file.first); };
  const bool drops_most =
      2 * std::ranges::count_if(last.digests, is_dropped) > std::ranges::count_if(last.digests, is_object);
  const bool is_new_path = !has_exchanged(folder, to_path(map.name()));
  if (is_new_path && (drops_most || (old.map && is_another_map(*old.map, map))))
    throw Refusal({.file = to_text(folder)}, "holds another map than " + map.name(), "choose another folder");
  if (theirs.saves < last.saves) {
    throw Refusal({.file = to_text(folder)}, "holds a later save than " + map.name() + ", which would be lost",
                  "choose another folder");
  }
}

/// The files that the folder has changed and the map has not. Throws `Refusal` unless the map's changes can join them.
std::vector<std::string> work_to_keep(const fs::path& folder, const OldText& old, const Snapshot& ours,
                                      const Snapshot& theirs, const Source& map) {
  const std::vector<std::string> differing = differences(ours, theirs);
  if (differing.empty()) return {};
  const Location where{.file = to_text(folder)};
  const std::string to_keep_both = "to keep both, unpack into another folder and merge that with this one";
  const auto last = last_exchange(folder, to_path(map.name()));
  if (!last)
    throw Refusal(where, "it differs from the map, and what it has now would be lost: " + old.listed(differing),
                  to_keep_both);
  check_succession(folder, old, *last, theirs, map);

  const bool is_saved_since = theirs.saves > last->saves;
  std::vector<std::string> kept;
  std::vector<std::string> clashing;
  for (const std::string& name : differing) {
    // An editor that was open during a pack saves what it had loaded before.
    const bool is_stale = is_saved_since && last->earlier.contains({name, theirs.digest(name)});
    if (is_stale || theirs.digest(name) == last->digest(name)) {
      kept.push_back(name);
    } else if (ours.digest(name) != last->digest(name)) {
      clashing.push_back(name);
    }
  }
  if (!clashing.empty())
    throw Refusal(where,
                  "the map has changed the same files, and the edits here would be lost: " + old.listed(clashing),
                  to_keep_both);
  const auto was_kept = [&](const std::string& name) { return last->earlier.contains({name, ours.digest(name)}); };
  if (!is_saved_since && differences(theirs, *last).empty() && !std::ranges::all_of(kept, was_kept))
    throw Refusal(where, "it has edits that the map lacks, which would be lost: " + old.listed(kept),
                  fmt::format("put them into the map: lode wc3 pack {} -o {}", to_text(folder), map.name()));
  return kept;
}

/// A folder that is no unpacked map may gain files, but never loses or changes one, even by force.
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

/// Whatever the folder has, as `files` or as the text of world/, goes unless `changes` has it too.
void remove_all_others(const FileChanges& files, const OldText& old, FileChanges& changes) {
  for (const auto& [name, bytes] : files) changes.try_emplace(name);
  if (!old.world) return;
  for (const WorldMember* member : old.world->members())
    changes.try_emplace("files/" + (old.map ? old.world->read(*member).path : std::string(member->member)));
}

}  // namespace

void write_text(const NewVersion& version, const Destination& to) {
  const std::shared_ptr<const Source> members = version.changes.empty() ? version.origin : version.members();
  const Source& map = *members;
  FolderUpdate update(to);
  const bool is_new = !is_unpacked_map(to.path);
  OldText old = is_new ? OldText() : read_old_text(version, to.path);
  const std::string prefix = version.origin->header().value_or(old.map ? old.map->prefix() : "");
  FileChanges changes = text_of_map(version, members, prefix, old.chosen_names);

  const Inspection inspection;
  Snapshot theirs = old.chosen_names.empty() ? snapshot_of(changes, save_count(map)) : snapshot_of(map, prefix);
  std::vector<std::string> kept;
  if (is_new) {
    spell_out(version, members, {}, changes, old.as_written);
    check_world_is_free(to.path, changes);
    check_foreign_folder(to, changes);
  } else {
    const FileChanges files = read_text_files(to.path);
    remove_all_others(files, old, changes);
    const Snapshot ours = old.map ? snapshot_of(*old.map, old.map->prefix()) : snapshot_of(files, 0);
    if (!to.is_forced && !to.is_next_version) kept = work_to_keep(to.path, old, ours, theirs, map);
    for (const std::string& name : kept) {
      changes.erase(old.path_of(name));
      theirs.earlier.emplace(name, ours.digest(name));
    }
    // A teammate's saves may have come into the folder.
    for (auto& [name, bytes] : changes) {
      if (bytes && counts_saves(name) && !to.is_forced)
        bytes = with_save_count(*bytes, std::max(ours.saves, theirs.saves));
    }
    spell_out(version, members, {old.map.get(), old.world.get()}, changes, old.as_written);
    if (old.map || !to.is_forced) keep_comments(to.path, old.as_written, changes);
    if (!old.world) check_world_is_free(to.path, changes);
  }
  changes[".gitattributes"] = git_attributes(to.path);
  changes.merge(record_exchange(to.path, to_path(map.name()), theirs));
  apply_text(update, changes, map);
  update.commit();
  if (!kept.empty())
    version.diagnostics.warn({.source = to_text(to.path)},
                             "kept its own edits, which the map lacks until it is packed: " + old.listed(kept));
}

void update_text(const UnpackedMap& folder, const NewVersion& version) {
  const auto members = version.members();
  FileChanges old = text_of_map(version, version.origin, folder.prefix(), folder.chosen_names(), folder.version());
  FileChanges changes = text_of_map(version, members, folder.prefix(), folder.chosen_names(), folder.version());
  for (const auto& [name, bytes] : old) changes.try_emplace(name);
  std::erase_if(changes,
                [&](const auto& file) { return old.contains(file.first) && old.at(file.first) == file.second; });
  if (folder.world() != nullptr) spell_out(version, members, {&folder, folder.world()}, changes, old);
  keep_comments(folder.folder(), old, changes);
  if (version.renamed) follow_moved_files(folder, old, changes);
  FolderUpdate update({.path = folder.folder(), .is_next_version = true});
  apply_text(update, changes, *members);
  update.commit();
}

}  // namespace lode::wc3
