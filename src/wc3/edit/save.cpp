#include "wc3/edit/save.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/folder.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/edit/field_rules.hpp"
#include "wc3/formats/loose_file.hpp"
#include "wc3/formats/mpq_envelope.hpp"
#include "wc3/formats/mpq_writer.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

bool lies_at(const fs::path& path, const Source& source) { return is_same_place(path, to_path(source.name())); }

bool holds_work(const fs::path& folder) {
  return std::ranges::any_of(folder_entries(folder),
                             [](const std::string& name) { return name != ".git" && !is_temporary(to_path(name)); });
}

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

void save_archive(const Archive& archive, const FileChanges& changes, const fs::path& path,
                  const Diagnostics& diagnostics, std::string_view header = {}) {
  if (changes.empty() && (header.empty() || header == archive_prefix(archive)))
    return write_file(path, read_file(archive.path()).bytes);
  const bool was_signed = is_signed(archive);
  rewrite_archive(archive, changes, path, header);
  if (was_signed) diagnostics.warn({.source = archive.name()}, "the edit voids its signature, which is left out");
}

void save_chapter(const Archive& chapter, const Archive& campaign, const FileChanges& changes, const fs::path& path,
                  const Diagnostics& diagnostics) {
  const TemporaryFolder work;
  save_archive(chapter, changes, work.path() / "chapter.w3x", diagnostics);
  const std::string member = chapter.name().substr(campaign.name().size() + 1);
  save_archive(campaign, {{member, read_file(work.path() / "chapter.w3x").bytes}}, path, diagnostics);
}

void save_loose(const Source& after, ObjectKind kind, const fs::path& path) {
  const std::string wanted = object_file_name(kind, false, false);
  std::vector<std::string> others;
  for (const Member& member : after.list()) {
    if (path_key(member.path) != wanted) others.push_back(member.path);
  }
  if (!others.empty() || !after.contains(wanted)) {
    throw Error({.file = to_text(path)},
                fmt::format("this file can hold only {}, but the result has {}", wanted,
                            others.empty() ? "none" : some_of(others)),
                "write a .w3x, or a folder");
  }
  write_file(path, after.read(wanted).value_or(File{}).bytes);
}

/// In place, only the files whose text changes are written, so that comments in the others survive.
FileChanges as_text(const ObjectData& data, const FileChanges& changes, const fs::path& folder, bool in_place) {
  const auto text_of = [&](const ObjectData& version) {
    UnpackSettings settings = unpack_settings(version);
    settings.prefix = prefix_of(*edited_source(data.map()));
    return unpack(*edited_source(version.map()), settings, folder);
  };
  FileChanges after = text_of(ObjectData::resolve(data.game(), changed_map(data.map(), changes), data.options()));
  if (!in_place) return after;
  const FileChanges before = text_of(data);
  // A file under a name of someone's own choosing would be left beside its replacement.
  if (std::ranges::any_of(before, [](const auto& file) { return !file.second; })) return after;
  std::erase_if(after,
                [&](const auto& file) { return before.contains(file.first) && before.at(file.first) == file.second; });
  return after;
}

void save_folder(const ObjectData& data, const FileChanges& changes, const fs::path& folder) {
  const auto source = edited_source(data.map());
  const bool in_place = source && lies_at(folder, *source);
  if (!in_place && holds_work(folder))
    throw Error({.file = to_text(folder)}, "this folder is not empty, and is not the map's own");
  if (dynamic_cast<const UnpackedMap*>(source.get()) != nullptr)
    return update_folder(folder, as_text(data, changes, folder, in_place));
  if (in_place) return update_folder(folder, changes);
  const auto after = with_changes(source, changes);
  FileChanges all;
  for (const Member& member : after->list()) {
    if (!member.named)
      throw Error({.source = after->name()}, "the archive has lost members' names, so it cannot become a folder");
    if (!is_bookkeeping(member.path)) all[member.path] = after->read(member.path).value_or(File{}).bytes;
  }
  update_folder(folder, all);
}

}  // namespace

Map changed_map(const Map& map, const FileChanges& changes) {
  if (!map.files() && map.campaign()) return Map(nullptr, with_changes(map.campaign(), changes));
  return Map(with_changes(map.files(), changes), map.campaign());
}

void save_map(const ObjectData& data, const FileChanges& changes, const fs::path& path, const Diagnostics& diagnostics,
              std::string_view header) {
  const Map& map = data.map();
  const auto source = edited_source(map);
  const std::string extension = is_folder(path) ? "" : extension_of(path);
  const auto* archive = dynamic_cast<const Archive*>(source.get());
  const auto* loose = dynamic_cast<const LooseFile*>(source.get());

  if (const auto kind = kind_of_object_file(extension)) return save_loose(*with_changes(source, changes), *kind, path);
  if (is_folder(path) || !path.has_filename()) return save_folder(data, changes, path);
  if (archive != nullptr) {
    const auto* campaign = map.files() ? dynamic_cast<const Archive*>(map.campaign().get()) : nullptr;
    if (campaign != nullptr && (extension == ".w3n" || lies_at(path, *campaign)))
      return save_chapter(*archive, *campaign, changes, path, diagnostics);
    return save_archive(*archive, changes, path, diagnostics, header);
  }
  if (extension == ".w3x" || extension == ".w3m" || extension == ".w3n") {
    const bool knows_header = dynamic_cast<const UnpackedMap*>(source.get()) != nullptr;
    return create_archive(*with_changes(source, changes), knows_header ? prefix_of(*source) : new_map_header(data),
                          path);
  }
  if (loose != nullptr) return save_loose(*with_changes(source, changes), loose->kind(), path);
  save_folder(data, changes, path);
}

void unpack_map(const ObjectData& data, const fs::path& folder, UnpackChoices choices, const Diagnostics& diagnostics) {
  const auto source = edited_source(data.map());
  if (!source) throw Error("there is no map to unpack");
  const std::vector<Member> members = source->list();
  if (const auto unnamed = static_cast<std::size_t>(std::ranges::count(members, false, &Member::named)); unnamed > 0) {
    const std::string problem =
        fmt::format("the archive has lost the names of {}, which cannot be unpacked", counted(unnamed, "member"));
    if (!choices.skip_unnamed)
      throw Error({.source = source->name()}, problem,
                  "--skip-unnamed unpacks the rest; the map that is packed from it will lack them");
    diagnostics.warn({.source = source->name()}, problem);
  }
  UnpackSettings settings = unpack_settings(data);
  settings.prefix = prefix_of(*source);
  const FileChanges files = unpack(*source, settings, folder);
  const auto is_there = [&](const auto& file) {
    return file.second && is_file(folder / to_path(file.first)) &&
           read_file(folder / to_path(file.first)).bytes == *file.second;
  };
  if (!choices.overwrite && holds_work(folder) && !std::ranges::all_of(files, is_there)) {
    throw Error({.file = to_text(folder)}, "this folder holds other work",
                "--force replaces its objects/ and files/, and leaves the rest");
  }
  const auto* archive = dynamic_cast<const Archive*>(source.get());
  if (archive != nullptr && is_signed(*archive))
    diagnostics.warn({.source = source->name()}, "its signature is not kept, since packing would void it");
  update_folder(folder, files);
}

}  // namespace lode::wc3
