// Terrain, pathing and shadows.
#include <fmt/format.h>

#include <numeric>

#include "core/ranges.hpp"
#include "wc3/diff/corners.hpp"
#include "wc3/diff/entries.hpp"
#include "wc3/formats/wpm.hpp"

namespace lode::wc3 {
namespace {

std::vector<ValueChange> tileset_changes(const Terrain& before, const Terrain& after) {
  const auto listed = [](std::vector<Rawcode> tiles) {
    std::ranges::sort(tiles);
    return join(collect(tiles, [](Rawcode tile) { return to_string(tile); }), " ");
  };
  std::vector<ValueChange> changes{{"tileset", std::string{before.tileset}, std::string{after.tileset}},
                                   {"tiles", listed(before.tiles), listed(after.tiles)},
                                   {"cliffs", listed(before.cliffs), listed(after.cliffs)}};
  std::erase_if(changes, [](const ValueChange& change) { return change.before == change.after; });
  return changes;
}

void compare_corners(const Terrain& before, const Terrain& after, DiffEntry& entry) {
  std::array<std::size_t, kCornerAspects.size()> counts{};
  for (std::size_t index = 0; index < after.corners.size(); ++index) {
    if (before.corners[index] == after.corners[index]) continue;
    const Area tile = entry.tiles.emplace_back(Area::at(after.x_of(index), after.y_of(index)));
    entry.is = entry.is.value_or(tile).joined(tile);
    for (std::size_t aspect = 0; aspect < counts.size(); ++aspect)
      counts.at(aspect) += kCornerAspects.at(aspect).differs(before.corners[index], after.corners[index]) ? 1U : 0U;
  }
  entry.count = entry.tiles.size();
  std::vector<std::string> parts;
  for (std::size_t aspect = 0; aspect < counts.size(); ++aspect) {
    if (counts.at(aspect) > 0)
      parts.push_back(fmt::format("{} in {}", kCornerAspects.at(aspect).name, counts.at(aspect)));
  }
  entry.summary = fmt::format("terrain changed in {}: {}", counted(entry.count, "tile"), join(parts, ", "));
}

template <class Cells>
std::vector<DiffEntry> diff_cells(const Cells& before, const Cells& after, bool is_resized, const File& file,
                                  const char* kind) {
  DiffEntry entry{file.path, kind, "cells", DiffStatus::changed, fmt::format("{} resized", kind)};
  if (is_resized) return {entry};
  entry.count = std::transform_reduce(before.begin(), before.end(), after.begin(), std::size_t{0}, std::plus(),
                                      std::not_equal_to());
  entry.summary = fmt::format("{} changed in {}", kind, counted(entry.count, "cell"));
  return entry.count > 0 ? std::vector{entry} : std::vector<DiffEntry>();
}

}  // namespace

std::vector<DiffEntry> diff_terrain(const File& before, const File& after) {
  Terrain old = read_terrain(before);
  Terrain fresh = read_terrain(after);
  std::vector<DiffEntry> entries;
  if (auto changes = tileset_changes(old, fresh); !changes.empty())
    entries.push_back(
        {after.path, "terrain", "tileset", DiffStatus::changed, "the terrain's tileset changed", std::move(changes)});
  DiffEntry entry{after.path, "terrain", "tiles", DiffStatus::changed};
  if (old.has_grid_of(fresh)) {
    share_palettes(std::array{&fresh, &old});
    compare_corners(old, fresh, entry);
    if (entry.count == 0) return entries;
  } else {
    const auto extent = [](const Terrain& terrain) {
      return fmt::format("{} x {} tiles from {},{}", terrain.columns - 1, terrain.rows - 1, terrain.west,
                         terrain.south);
    };
    entry.summary = "terrain resized";
    entry.changes = {{"size", extent(old), extent(fresh)}};
  }
  entries.push_back(std::move(entry));
  return entries;
}

std::vector<DiffEntry> diff_pathing(const File& before, const File& after) {
  const PathingMap old = read_pathing_map(before);
  const PathingMap fresh = read_pathing_map(after);
  return diff_cells(old.cells, fresh.cells, old.width != fresh.width || old.height != fresh.height, after, "pathing");
}

std::vector<DiffEntry> diff_shadows(const File& before, const File& after) {
  return diff_cells(before.bytes, after.bytes, before.bytes.size() != after.bytes.size(), after, "shadows");
}

}  // namespace lode::wc3
