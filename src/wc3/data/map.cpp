#include "lode/wc3/map.hpp"

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/folder.hpp"
#include "core/suggest.hpp"
#include "core/text.hpp"
#include "wc3/data/campaign.hpp"
#include "wc3/formats/loose_file.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/map_folder.hpp"
#include "wc3/formats/mpq.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/unpacked/folder.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kMapInfoFile = "war3map.w3i";

Map checked_map(std::shared_ptr<const Source> files, std::shared_ptr<const Source> campaign,
                const Diagnostics& diagnostics) {
  if (!holds_map(*files)) {
    throw Error({.source = files->name()},
                "expected a map or a campaign, but found no war3map.w3i and no object files");
  }
  if (!files->contains(kMapInfoFile)) {
    diagnostics.warn({.source = files->name()}, "there is no war3map.w3i, so the map cannot choose its data set");
  }
  return Map(std::move(files), std::move(campaign), diagnostics);
}

Map open_chapter(const fs::path& campaign_path, const std::string& chapter, const Diagnostics& diagnostics) {
  const auto campaign = open_archive(campaign_path, diagnostics);
  const auto member = campaign->read(chapter);
  if (!member) {
    const std::vector<std::string> maps = campaign_maps(*campaign);
    throw Error({.source = campaign->name()}, fmt::format("holds no map '{}'", chapter),
                maps.empty() ? "" : "its maps are " + join(maps, ", "));
  }
  return checked_map(open_archive(*member, diagnostics), campaign, diagnostics);
}

/// A project of w3x2lni keeps its objects as text in table/, and the map's other files in map/ beside it.
void refuse_lni_project(const fs::path& folder) {
  const auto has_tables = [](const fs::path& project) {
    constexpr auto kTables =
        std::to_array<std::string_view>({"unit.ini", "item.ini", "ability.ini", "buff.ini", "upgrade.ini",
                                         "destructable.ini", "doodad.ini", "misc.ini", "w3i.ini"});
    const auto tables = find_entry(project, "table");
    return tables && find_entry(project, "map") &&
           std::ranges::any_of(kTables, [&](std::string_view name) { return find_entry(*tables, name).has_value(); });
  };
  const fs::path real = fs::canonical(folder);
  const bool is_part = equal_ignoring_case(to_text(real.filename()), "map") && has_tables(real.parent_path());
  if (!is_part && !has_tables(folder)) return;
  throw Error({.source = to_text(folder)},
              fmt::format("this is {} w3x2lni (LNI) project, whose objects in {}table/ cannot be read",
                          is_part ? "part of a" : "a", is_part ? "../" : ""),
              "let w3x2lni make a map of it (its Obj form), and name that");
}

std::shared_ptr<const Source> open_container(const fs::path& path, const Diagnostics& diagnostics) {
  if (!is_folder(path)) return open_archive(path, diagnostics);
  if (is_unpacked_map(path)) return std::make_shared<UnpackedMap>(path, FieldGuide{}, diagnostics);
  refuse_lni_project(path);
  return open_map_folder(path);
}

[[noreturn]] void fail_missing(const fs::path& path) {
  Suggestions near(to_text(path.filename()));
  for (const std::string& name : folder_entries(path.has_parent_path() ? path.parent_path() : ".")) near.consider(name);
  throw Error({.source = to_text(path)}, "there is no such file or folder", near.hint());
}

}  // namespace

Map::Map(std::shared_ptr<const Source> files, std::shared_ptr<const Source> campaign, const Diagnostics& diagnostics)
    : files_(std::move(files)), campaign_(std::move(campaign)) {
  if (!files_) return;
  if (const auto file = files_->read(kMapInfoFile)) info_ = read_map_info(*file, diagnostics);
}

Map Map::open(const fs::path& path, const Diagnostics& diagnostics) {
  if (!is_file(path) && !is_folder(path)) {
    for (fs::path outer = path.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
      if (is_file(outer)) return open_chapter(outer, to_text(path.lexically_relative(outer)), diagnostics);
    }
    fail_missing(path);
  }
  if (const auto kind = kind_of_object_file(to_text(path)); kind && is_file(path))
    return Map(std::make_shared<LooseFile>(path, *kind));

  std::shared_ptr<const Source> files = open_container(path, diagnostics);
  if (holds_campaign(*files)) return Map(nullptr, std::move(files));
  const fs::path parent = (path.has_filename() ? path : path.parent_path()).parent_path();
  const bool in_campaign_folder = extension_of(parent) == ".w3n" && holds_campaign(*open_folder(parent));
  return checked_map(std::move(files), in_campaign_folder ? open_folder(parent) : nullptr, diagnostics);
}

}  // namespace lode::wc3
