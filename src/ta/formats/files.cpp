// The public forms of the formats, which own all that they hold.
#include "lode/ta/files.hpp"

#include <algorithm>
#include <ranges>

#include "core/encoding.hpp"
#include "core/reader.hpp"
#include "core/text.hpp"
#include "ta/formats/hpi.hpp"
#include "ta/formats/ota.hpp"
#include "ta/formats/tdf.hpp"
#include "ta/formats/tnt.hpp"

namespace lode::ta {
namespace {

Section owned(const TdfSection& section) {
  Section made{from_windows_1252(section.name), section.line};
  for (const TdfKey& key : section.keys)
    made.keys.push_back({from_windows_1252(key.name), from_windows_1252(key.value)});
  for (const TdfSection& inner : section.sections) made.sections.push_back(owned(inner));
  return made;
}

}  // namespace

std::shared_ptr<const Source> open_archive(const std::filesystem::path& path, const Diagnostics& diagnostics) {
  return std::make_shared<const HpiArchive>(path, diagnostics);
}

const Section* Section::section(std::string_view wanted) const {
  const auto found =
      std::ranges::find_if(sections, [&](const Section& each) { return equal_ignoring_case(each.name, wanted); });
  return found != sections.end() ? &*found : nullptr;
}

std::optional<std::string_view> Section::value(std::string_view key) const {
  for (const Key& each : keys | std::views::reverse) {
    if (equal_ignoring_case(each.name, key)) return each.value;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Section::integer(std::string_view key) const {
  const auto text = value(key);
  return text ? TdfSection{.keys = {{key, *text}}}.integer(key) : std::nullopt;
}

Section read_sections(File file, const Diagnostics& diagnostics) { return owned(read_tdf(file, diagnostics).root); }

Terrain read_terrain(File file, const Diagnostics& diagnostics) {
  const Tnt tnt = read_tnt(std::move(file), diagnostics);
  Terrain terrain{tnt.grid, tnt.sea_level};
  for (std::int32_t z = 0; z < tnt.grid.height; ++z) {
    for (std::int32_t x = 0; x < tnt.grid.width; ++x) terrain.heights.push_back(tnt.height_at({x, z}));
  }
  for (const auto [anchor, name] : tnt.features) terrain.features.push_back({tnt.names[name], anchor});
  if (tnt.tile_count == 0) return terrain;
  const std::string_view bytes = tnt.file.bytes;
  const std::size_t squares =
      static_cast<std::size_t>(tnt.grid.width / 2) * static_cast<std::size_t>(tnt.grid.height / 2);
  for (std::size_t i = 0; i < squares; ++i) terrain.tile_map.push_back(load_u16(bytes.substr(tnt.tile_map + 2 * i)));
  for (std::size_t i = 0; i < tnt.tile_count; ++i)
    terrain.tiles.emplace_back(bytes.substr(tnt.tiles + i * kTileBytes, kTileBytes));
  return terrain;
}

MapDescription read_description(File file, const Diagnostics& diagnostics) {
  const Ota ota = read_ota(std::move(file), diagnostics);
  MapDescription description{*read_sections(ota.file).section("GlobalHeader"), {}};
  for (const Schema& schema : ota.schemas) {
    description.schemas.push_back({schema.type, {}, schema.starts});
    for (const OtaFeature& feature : schema.features) {
      if (feature.position) description.schemas.back().features.push_back({feature.name, *feature.position});
    }
  }
  return description;
}

}  // namespace lode::ta
