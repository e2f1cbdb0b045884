#include "wc3/edit/save.hpp"

#include <fmt/format.h>

#include "archive/mpq/archive.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "core/workspace.hpp"
#include "wc3/data/field_guide.hpp"
#include "wc3/edit/edited_files.hpp"
#include "wc3/store/text_writer.hpp"

namespace lode::wc3 {
namespace {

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

/// `map` with other members in the place of those that edits go into.
Map with_members(const Map& map, std::shared_ptr<const Source> members) {
  return !map.files() && map.campaign() ? Map(nullptr, std::move(members)) : Map(std::move(members), map.campaign());
}

NewVersion version_of(const ObjectData& data, const FileChanges& changes, std::string_view header,
                      const Diagnostics& diagnostics) {
  const auto describe = [data](std::shared_ptr<const Source> members) {
    if (members == edited_source(data.map())) return unpack_settings(data);
    return unpack_settings(
        ObjectData::resolve(data.game(), with_members(data.map(), std::move(members)), data.options()));
  };
  return {
      store_of(edited_source(data.map())), changes, std::string(header), new_map_header(data), describe, diagnostics};
}

}  // namespace

Map changed_map(const Map& map, const FileChanges& changes) {
  return with_members(map, with_changes(edited_source(map), changes));
}

void save_map(const ObjectData& data, const FileChanges& changes, const Destination& to, const Diagnostics& diagnostics,
              std::string_view header) {
  save_version(version_of(data, changes, header, diagnostics), to);
}

void save_renamed(const ObjectData& data, const FileChanges& changes, const IdChange& renamed, const Destination& to,
                  const Diagnostics& diagnostics) {
  NewVersion version = version_of(data, changes, {}, diagnostics);
  version.renamed = renamed;
  save_version(version, to);
}

void save_as_folder(const ObjectData& data, const Destination& to, const Diagnostics& diagnostics) {
  if (is_unpacked_map(to.path))
    throw Error({.file = to_text(to.path)}, "is a map's text, and cannot also hold its members",
                "choose another folder");
  save_version(version_of(data, {}, {}, diagnostics), to, &kMemberFolderForm);
}

void unpack_map(const ObjectData& data, const Destination& to, bool skip_unnamed, const Diagnostics& diagnostics) {
  if (!edited_source(data.map())) throw Error("there is no map to unpack");
  const NewVersion version = version_of(data, {}, {}, diagnostics);
  const MapStore& map = *version.origin;
  const std::vector<Member> members = map.list();
  if (const auto unnamed = static_cast<std::size_t>(std::ranges::count(members, false, &Member::named)); unnamed > 0) {
    const std::string problem =
        fmt::format("the archive has lost the names of {}, which cannot be unpacked", counted(unnamed, "member"));
    if (!skip_unnamed)
      throw OptionError({.source = map.name()}, problem,
                        "if the map that is packed from the text may lack them, unpack the rest", "skip-unnamed");
    diagnostics.warn({.source = map.name()}, problem);
  }
  map.check_complete(diagnostics);
  write_text(version, {to.path, to.is_forced, is_same_place(to.path, map.place())});
  if (map.archive() != nullptr && map.archive()->is_signed())
    diagnostics.warn({.source = map.name()}, "its signature is not kept, since packing would void it");
}

}  // namespace lode::wc3
