#include "wc3/merge/grids.hpp"

#include <fmt/format.h>

#include "wc3/diff/corners.hpp"
#include "wc3/diff/entry.hpp"
#include "wc3/formats/wpm.hpp"
#include "wc3/things/spelling.hpp"

namespace lode::wc3 {
namespace {

Conflict conflict_in(const File& file, const char* kind) {
  return {.id = kind, .member = file.path, .thing = kind, .label = kind};
}

std::string refuse_resized(const File& ours, const char* kind, const Sides<std::string>& sizes, Conflicts& conflicts) {
  Conflict& conflict = conflicts.emplace_back(conflict_in(ours, kind));
  conflict.field = "size";
  conflict.problem = "one side resized the map, and the other changed it too";
  conflict.set_values({sizes.base, sizes.ours, sizes.theirs});
  return ours.bytes;
}

/// Ours without what they took out, and then what they put in.
std::vector<Rawcode> merged_palette(const Sides<std::vector<Rawcode>>& palettes) {
  if (!palettes.clash()) return palettes.newer();
  const auto has = [](const std::vector<Rawcode>& palette, Rawcode tile) {
    return std::ranges::count(palette, tile) > 0;
  };
  std::vector<Rawcode> merged = palettes.ours;
  std::erase_if(merged, [&](Rawcode tile) { return has(palettes.base, tile) && !has(palettes.theirs, tile); });
  for (const Rawcode tile : palettes.theirs) {
    if (!has(palettes.base, tile) && !has(merged, tile)) merged.push_back(tile);
  }
  return merged;
}

std::string describe_corner(const Terrain& terrain, std::size_t index) {
  const Terrain::Corner& corner = terrain.corners[index];
  return fmt::format("height {}, cliff level {}, {} variation {}{}{}", corner.ground(), corner.layer,
                     corner.tile < terrain.tiles.size() ? to_string(terrain.tiles[corner.tile]) : "?", corner.variation,
                     corner.has_water() ? fmt::format(", water at {:.0f}", corner.water()) : "",
                     (corner.flags & ~4) != 0 ? fmt::format(", flags {}", corner.flags) : "");
}

/// The corners in which both sides changed one aspect.
struct Clash {
  std::size_t count = 0;
  Area area{};
  Sides<std::optional<std::string>> first{};
};

void merge_corners(Sides<Terrain>& terrains, const File& file, Conflicts& conflicts) {
  std::array<Clash, kCornerAspects.size()> clashes;
  for (std::size_t index = 0; index < terrains.ours.corners.size(); ++index) {
    const Terrain::Corner& base = terrains.base.corners[index];
    const Terrain::Corner& theirs = terrains.theirs.corners[index];
    if (theirs == base) continue;
    Terrain::Corner ours = terrains.ours.corners[index];
    for (std::size_t each = 0; each < clashes.size(); ++each) {
      const CornerAspect& aspect = kCornerAspects.at(each);
      if (!aspect.differs(base, ours)) aspect.copy(theirs, ours);
      if (aspect.is_random || !aspect.differs(base, theirs) || !aspect.differs(ours, theirs)) continue;
      const Area tile = Area::at(terrains.ours.x_of(index), terrains.ours.y_of(index));
      Clash& clash = clashes.at(each);
      if (clash.count == 0)
        clash = {0, tile,
                 terrains.map([&](const Terrain& side) { return std::optional(describe_corner(side, index)); })};
      ++clash.count;
      clash.area = clash.area.joined(tile);
    }
    terrains.ours.corners[index] = ours;
  }
  for (std::size_t each = 0; each < clashes.size(); ++each) {
    const auto& [count, area, first] = clashes.at(each);
    if (count == 0) continue;
    Conflict& conflict = conflicts.emplace_back(conflict_in(file, "terrain"));
    conflict.field = kCornerAspects.at(each).name;
    conflict.problem = count == 1
                           ? fmt::format("{} in 1 tile, at {}", kChangedOnBothSides, place_text(area.west, area.south))
                           : fmt::format("{} in {} tiles, between {} and {}; the first is shown", kChangedOnBothSides,
                                         count, place_text(area.west, area.south), place_text(area.east, area.north));
    conflict.set_values(first);
  }
}

template <class Cells>
void merge_bits(const Cells& base, Cells& ours, const Cells& theirs) {
  const auto* old = base.data();
  const auto* other = theirs.data();
  for (auto& cell : ours) {
    cell = static_cast<typename Cells::value_type>(*old ^ ((*old ^ cell) | (*old ^ *other)));
    ++old;
    ++other;
  }
}

}  // namespace

std::string merge_terrain(const Sides<const File*>& files, Conflicts& conflicts) {
  Sides<Terrain> terrains = files.map([](const File* file) { return read_terrain(*file); });
  Terrain& ours = terrains.ours;
  if (!ours.has_grid_of(terrains.base) || !ours.has_grid_of(terrains.theirs)) {
    const auto size = [](const Terrain& side) {
      return fmt::format("{} x {} tiles from {}", side.columns - 1, side.rows - 1, place_text(side.west, side.south));
    };
    return refuse_resized(*files.ours, "terrain", terrains.map(size), conflicts);
  }
  const Sides<char> tileset = terrains.map(&Terrain::tileset);
  if (tileset.clash()) {
    Conflict& conflict = conflicts.emplace_back(conflict_in(*files.ours, "terrain"));
    conflict.field = "tileset";
    conflict.problem = kChangedOnBothSides;
    conflict.set_values(tileset.map([](char letter) { return std::optional(std::string{letter}); }));
  }
  ours.tileset = tileset.newer();
  ours.is_custom = terrains.map(&Terrain::is_custom).newer();
  ours.version = std::max(ours.version, terrains.theirs.version);
  std::vector<Rawcode> tiles = merged_palette(terrains.map(&Terrain::tiles));
  std::vector<Rawcode> cliffs = merged_palette(terrains.map(&Terrain::cliffs));
  const Sides<std::size_t> cliff_counts = terrains.map([](const Terrain& side) { return side.cliffs.size(); });

  share_palettes(std::array{&ours, &terrains.base, &terrains.theirs});
  merge_corners(terrains, *files.ours, conflicts);
  repaint(ours, std::move(tiles), std::move(cliffs));
  constexpr std::size_t kMostCliffs = 2;
  if (ours.tiles.size() <= ours.most_tiles() &&
      ours.cliffs.size() <= std::max({kMostCliffs, cliff_counts.ours, cliff_counts.theirs}))
    return write_terrain(ours);
  conflicts.emplace_back(conflict_in(*files.ours, "terrain")).problem =
      fmt::format("together the sides use {} kinds of ground and {} of cliff, which is more than a map can have",
                  ours.tiles.size(), ours.cliffs.size());
  return files.ours->bytes;
}

std::string merge_pathing(const Sides<const File*>& files, Conflicts& conflicts) {
  Sides<PathingMap> maps = files.map([](const File* file) { return read_pathing_map(*file); });
  const auto sizes =
      maps.map([](const PathingMap& map) { return fmt::format("{} x {} cells", map.width, map.height); });
  if (sizes.ours != sizes.base || sizes.ours != sizes.theirs)
    return refuse_resized(*files.ours, "pathing", sizes, conflicts);
  merge_bits(maps.base.cells, maps.ours.cells, maps.theirs.cells);
  return write_pathing_map(maps.ours);
}

std::string merge_shadows(const Sides<const File*>& files, Conflicts& conflicts) {
  const auto sizes = files.map([](const File* file) { return fmt::format("{} cells", file->bytes.size()); });
  if (sizes.ours != sizes.base || sizes.ours != sizes.theirs)
    return refuse_resized(*files.ours, "shadows", sizes, conflicts);
  std::string cells = files.ours->bytes;
  merge_bits(files.base->bytes, cells, files.theirs->bytes);
  return cells;
}

}  // namespace lode::wc3
