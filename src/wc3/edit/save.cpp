#include "wc3/edit/save.hpp"

#include <fmt/core.h>

#include <set>

#include "core/files.hpp"
#include "core/folder_update.hpp"
#include "core/inputs.hpp"
#include "core/platform.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/map_guard.hpp"
#include "wc3/edit/save_text.hpp"
#include "wc3/formats/loose_file.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/member_names.hpp"
#include "wc3/formats/mpq_envelope.hpp"
#include "wc3/formats/mpq_seal.hpp"
#include "wc3/formats/mpq_writer.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

bool lies_at(const fs::path& path, const Source& source) { return is_same_place(path, to_path(source.name())); }

std::string prefix_of(const Source& source) {
  if (const auto* archive = dynamic_cast<const Archive*>(&source)) return archive_prefix(*archive);
  const auto* unpacked = dynamic_cast<const UnpackedMap*>(&source);
  return unpacked != nullptr ? unpacked->prefix() : "";
}

/// The game before 1.31 lists no map without this header.
std::string new_map_header(const ObjectData& data) {
  const auto& info = data.map().info();
  if (!info) return {};
  std::string header = std::string("HM3W\0\0\0\0", 8) + data.text(info->name).substr(0, 400) + '\0';
  append_u32(header, info->flags);
  append_u32(header, static_cast<std::uint32_t>(info->players.value_or(1)));
  header.resize(512);
  return header;
}

/// `header`, if there is one, replaces the archive's own.
void save_archive(const Archive& archive, const FileChanges& changes, const Destination& to,
                  const Diagnostics& diagnostics, std::string_view header = {}) {
  const bool is_copy = changes.empty() && (header.empty() || header == archive_prefix(archive));
  if (is_copy && to.is_next_version) return;
  check_extension(to, holds_campaign(archive));
  PendingFile file(to, archive_made_from(archive));
  const bool loses_signature = !is_copy && is_signed(archive);
  is_copy ? file.write(read_file(archive.path()).bytes) : rewrite_archive(archive, changes, file, header);
  if (!is_copy) seal(file, to.is_next_version ? Seal::edited : Seal::output);
  file.prepare();
  if (!platform::kCanReplaceOpenFiles) archive.close();
  file.commit();
  if (loses_signature) diagnostics.warn({.source = archive.name()}, "the edit voids its signature, which is left out");
}

void save_chapter(const Archive& chapter, const Archive& campaign, const FileChanges& changes, const Destination& to,
                  const Diagnostics& diagnostics) {
  if (changes.empty()) return save_archive(campaign, {}, to, diagnostics);
  const TemporaryFolder work;
  const fs::path edited = work.path() / "chapter.w3x";
  save_archive(chapter, changes, {.path = edited, .is_next_version = true}, diagnostics);
  const std::string member = chapter.name().substr(campaign.name().size() + 1);
  save_archive(campaign, {{member, read_file(edited).bytes}}, to, diagnostics);
}

void save_new_archive(const ObjectData& data, const FileChanges& changes, const Destination& to) {
  const auto source = edited_source(data.map());
  const auto after = with_changes(source, changes);
  check_extension(to, holds_campaign(*after));
  PendingFile file(to, archive_made_from(source ? *source : *after));
  const auto* unpacked = dynamic_cast<const UnpackedMap*>(source.get());
  create_archive(*after, unpacked != nullptr ? unpacked->prefix() : new_map_header(data), file);
  seal(file, Seal::output);
  file.commit();
}

void save_loose(const std::shared_ptr<const Source>& source, const FileChanges& changes, ObjectKind kind,
                const Destination& to) {
  const auto after = with_changes(source, changes);
  const std::string wanted = object_file_name(kind, false, false);
  std::vector<std::string> others;
  for (const Member& member : after->list()) {
    if (path_key(member.path) != wanted) others.push_back(member.path);
  }
  if (!others.empty() || !after->contains(wanted)) {
    throw Error({.file = to_text(to.path)},
                fmt::format("this file can hold only {}, but the result has {}", wanted,
                            others.empty() ? "none" : some_of(others)),
                "write a .w3x, or a folder");
  }
  write_file(to, object_file_made_from(source.get(), kind), after->read(wanted).value_or(File{}).bytes);
}

/// Into a folder that is not the map's own.
void save_members(const Source& map, const Destination& to) {
  FolderUpdate update(to);
  std::set<std::string> written;
  for (const Member& member : map.list()) {
    if (!member.named)
      throw Error({.source = map.name()}, "the archive has lost members' names, so it cannot become a folder");
    if (is_bookkeeping(member.path)) continue;
    update.write(member.path, map.read(member.path).value_or(File{}).bytes);
    written.insert(path_key(member.path));
  }
  const Inspection inspection;
  const auto old = open_map_folder(to.path);
  const bool is_map = !is_unpacked_map(to.path) && (holds_map(*old) || holds_campaign(*old));
  std::set<std::string> imports;
  for (const std::string& name : imported_names(*old)) imports.insert(path_key(name));
  for (const Member& member : old->list()) {
    if (written.contains(path_key(member.path))) continue;
    if (is_map && (starts_ignoring_case(member.path, "war3") || imports.contains(path_key(member.path)))) {
      update.remove(member.path);
    } else if (!to.is_forced) {
      throw Refusal({.file = to_text(to.path)}, "this folder is not the map's own, as it holds " + member.path,
                    "choose another folder");
    }
  }
  update.protect_differing_files("the result");
  update.commit();
}

void save_folder(const ObjectData& data, const FileChanges& changes, const Destination& to,
                 const Diagnostics& diagnostics) {
  const auto source = edited_source(data.map());
  const auto* unpacked = dynamic_cast<const UnpackedMap*>(source.get());
  if (unpacked == nullptr)
    return to.is_next_version ? update_folder(to, changes) : save_members(*with_changes(source, changes), to);
  const auto after = ObjectData::resolve(data.game(), changed_map(data.map(), changes), data.options());
  to.is_next_version ? update_text(*unpacked, data, after) : write_as_text(after, unpacked->prefix(), to, diagnostics);
}

/// In place, nothing is left out of a folder, so only what is about to be rewritten matters.
void check_folder(const Source* source, const FileChanges& changes, bool in_place, const Diagnostics& diagnostics) {
  const auto* folder = dynamic_cast<const MapFolder*>(source);
  if (folder == nullptr) return;
  if (!in_place) return folder->check_complete(diagnostics);
  if (const auto* unpacked = dynamic_cast<const UnpackedMap*>(folder)) unpacked->check_types();
  for (const auto& [name, bytes] : changes) {
    if (const auto file = folder->read(name)) check_checked_out(*file);
  }
}

void save_in_form(const ObjectData& data, const FileChanges& changes, Destination to, const Diagnostics& diagnostics,
                  std::string_view header) {
  const Map& map = data.map();
  const auto source = edited_source(map);
  const std::string extension = is_folder(to.path) ? "" : extension_of(to.path);

  if (const auto kind = kind_of_object_file(extension)) return save_loose(source, changes, *kind, to);
  if (is_folder(to.path) || !to.path.has_filename()) return save_folder(data, changes, to, diagnostics);
  if (const auto* archive = dynamic_cast<const Archive*>(source.get())) {
    const auto* campaign = map.files() ? dynamic_cast<const Archive*>(map.campaign().get()) : nullptr;
    if (campaign == nullptr || (extension != ".w3n" && !lies_at(to.path, *campaign)))
      return save_archive(*archive, changes, to, diagnostics, header);
    to.is_next_version = lies_at(to.path, *campaign);
    return save_chapter(*archive, *campaign, changes, to, diagnostics);
  }
  if (extension == ".w3x" || extension == ".w3m" || extension == ".w3n") return save_new_archive(data, changes, to);
  check_extension(to, false);
  if (const auto* loose = dynamic_cast<const LooseFile*>(source.get()))
    return save_loose(source, changes, loose->kind(), to);
  save_folder(data, changes, to, diagnostics);
}

/// `to`, knowing whether it is where `source` lies.
Destination aimed_from(const Source* source, Destination to) {
  to.is_next_version = source != nullptr && lies_at(to.path, *source);
  return to;
}

}  // namespace

Map changed_map(const Map& map, const FileChanges& changes) {
  if (!map.files() && map.campaign()) return Map(nullptr, with_changes(map.campaign(), changes));
  return Map(with_changes(map.files(), changes), map.campaign());
}

void check_complete(const Map& map, const Diagnostics& diagnostics) {
  check_folder(edited_source(map).get(), {}, false, diagnostics);
}

void save_map(const ObjectData& data, const FileChanges& changes, const Destination& to, const Diagnostics& diagnostics,
              std::string_view header) {
  const auto source = edited_source(data.map());
  const Destination target = aimed_from(source.get(), to);
  check_folder(source.get(), changes, target.is_next_version, diagnostics);
  save_in_form(data, changes, target, diagnostics, header);
  const auto* unpacked = dynamic_cast<const UnpackedMap*>(source.get());
  if (unpacked != nullptr && changes.empty() && is_file(to.path))
    note_packing(*unpacked, to.path, *edited_source(Map::open(to.path)));
}

void unpack_map(const ObjectData& data, const Destination& to, bool skip_unnamed, const Diagnostics& diagnostics) {
  const auto source = edited_source(data.map());
  if (!source) throw Error("there is no map to unpack");
  const std::vector<Member> members = source->list();
  if (const auto unnamed = static_cast<std::size_t>(std::ranges::count(members, false, &Member::named)); unnamed > 0) {
    const std::string problem =
        fmt::format("the archive has lost the names of {}, which cannot be unpacked", counted(unnamed, "member"));
    if (!skip_unnamed) throw UnnamedMembers({.source = source->name()}, problem);
    diagnostics.warn({.source = source->name()}, problem);
  }
  check_complete(data.map(), diagnostics);
  write_as_text(data, prefix_of(*source), aimed_from(source.get(), to), diagnostics);
  const auto* archive = dynamic_cast<const Archive*>(source.get());
  if (archive != nullptr && is_signed(*archive))
    diagnostics.warn({.source = source->name()}, "its signature is not kept, since packing would void it");
}

}  // namespace lode::wc3
