#include "ta/data/map.hpp"

#include <fmt/format.h>

#include <map>

#include "core/files.hpp"
#include "core/text.hpp"
#include "ta/formats/tdf.hpp"

namespace lode::ta {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view kMaps = "maps/";

std::optional<std::string> map_name_of(std::string_view path) {
  if (!is_under(path, kMaps, ".tnt") && !is_under(path, kMaps, ".ota")) return std::nullopt;
  const std::string_view name = path.substr(kMaps.size(), path.size() - kMaps.size() - 4);
  return name.find('/') == std::string_view::npos ? std::optional<std::string>(name) : std::nullopt;
}

void add_holders(MapEntry& entry, std::span<const Part* const> parts) {
  const std::string stem = std::string(kMaps) + entry.name;
  for (const Part* part : parts) {
    const bool is_known = std::ranges::count(entry.folders.all(), part->source, &Layer::source) > 0;
    if (!is_known && (part->source->contains(stem + ".tnt") || part->source->contains(stem + ".ota")))
      entry.folders.add({part->source, "maps"});
  }
}

MapEntry entry_beside(std::string name, std::shared_ptr<const Source> folder, const Install& install) {
  MapEntry entry{std::move(name), {}};
  entry.folders.add({std::move(folder)});
  add_holders(entry, install.parts());
  return entry;
}

}  // namespace

std::vector<MapEntry> maps_in(std::span<const Part* const> parts, const Install& install) {
  std::map<std::string, MapEntry> found;
  for (const Part* part : parts) {
    for (const std::string& path : part->files) {
      const auto name = map_name_of(path);
      if (!name) continue;
      MapEntry& entry = found.try_emplace(lower(*name), MapEntry{*name, {}}).first->second;
      if (entry.folders.all().empty() || entry.folders.all().back().source != part->source)
        entry.folders.add({part->source, "maps"});
    }
  }
  std::vector<MapEntry> entries;
  entries.reserve(found.size());
  for (auto& [key, entry] : found) {
    if (entry.folders.holders(key + ".tnt").empty() || entry.folders.holders(key + ".ota").empty())
      add_holders(entry, install.parts());
    entries.push_back(std::move(entry));
  }
  return entries;
}

std::vector<MapEntry> maps_as_played(std::span<const Part* const> parts, const Install& install) {
  NameMap<bool> wanted;
  for (const MapEntry& entry : maps_in(parts, {})) wanted[entry.name] = true;
  std::vector<MapEntry> entries = maps_in(install.parts(), {});
  std::erase_if(entries, [&](const MapEntry& entry) { return !wanted.contains(entry.name); });
  return entries;
}

MapEntry map_at(const fs::path& file, const Install& install) {
  return entry_beside(to_text(file.stem()), open_folder(file.has_parent_path() ? file.parent_path() : "."), install);
}

std::vector<MapEntry> maps_at(const fs::path& folder, const Install& install) {
  const auto source = open_folder(folder);
  NameMap<bool> seen;
  std::vector<MapEntry> entries;
  for (const std::string& name : folder_entries(folder)) {
    std::string stem = to_text(to_path(name).stem());
    if (is_map_file(folder / to_path(name)) && seen.try_emplace(stem).second)
      entries.push_back(entry_beside(std::move(stem), source, install));
  }
  return entries;
}

bool is_map_file(const fs::path& path) {
  return (extension_of(path) == ".tnt" || extension_of(path) == ".ota") && is_file(path);
}

Map read_map(const MapEntry& entry, const Diagnostics& diagnostics) {
  Map map{entry.name, std::nullopt, std::nullopt};
  if (auto file = entry.folders.read(entry.name + ".tnt")) map.tnt = read_tnt(std::move(*file), diagnostics);
  if (auto file = entry.folders.read_at_most(entry.name + ".ota", kMaxTdfBytes))
    map.ota = read_ota(std::move(*file), diagnostics);
  if (!map.tnt && !map.ota) throw Error(fmt::format("the files of the map '{}' cannot be found", entry.name));
  if (!map.ota) diagnostics.warn(map.location(), "has no OTA, so only its own features are placed");
  if (!map.tnt) {
    diagnostics.warn(map.location(), fmt::format("has no TNT, so its features are placed on an empty grid of {0} x {0}",
                                                 kSideWithoutTerrain));
  }
  return map;
}

}  // namespace lode::ta
