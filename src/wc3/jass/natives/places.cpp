#include <fmt/format.h>

#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

constexpr std::size_t kMostPatches = 10'000;
constexpr std::size_t kMostPatchesInAll = 4'000'000;

void set_rect(Match& /*match*/, RectObject& rect, Point a, Point b) {
  rect.low = {std::min(a.x, b.x), std::min(a.y, b.y)};
  rect.high = {std::max(a.x, b.x), std::max(a.y, b.y)};
}

Handle make_rect(Match& match, Point a, Point b) {
  auto& rect = match.make<RectObject>();
  set_rect(match, rect, a, b);
  return {rect.id};
}

Point centre_of(const RectObject& rect) { return (rect.low + rect.high) * 0.5F; }

void move_rect(Match& /*match*/, RectObject& rect, Point to) {
  const Point by = to - centre_of(rect);
  rect.low = rect.low + by;
  rect.high = rect.high + by;
}

CellBox cells_between(const Lattice& lattice, Point low, Point high) {
  return {lattice.cell_at(in_world(low)), lattice.cell_at(in_world(high))};
}

void patch(Match& match, RegionObject& region, Point low, Point high, bool is_added) {
  if (region.patches.size() == kMostPatches) throw Error(fmt::format("a region has at most {} parts", kMostPatches));
  if (match.region_patches == kMostPatchesInAll)
    throw Error(fmt::format("all regions together have at most {} parts", kMostPatchesInAll));
  ++match.region_patches;
  region.patches.emplace_back(cells_between({}, low, high), is_added);
}

void remove_region(Match& match, RegionObject& region) {
  match.region_patches -= region.patches.size();
  region.patches = decltype(region.patches)();
  destroy(match, region);
}

Navigator& navigator_of(Match& match) { return match.world.ground->navigator; }
GridCell cell_of(Match& match, Point point) { return navigator_of(match).lattice().cell_at(in_world(point)); }
PathingBits bit_of(Handle pathing_type) { return static_cast<PathingBits>(1U << (pathing_type.id & 7)); }

template <class Covers>
void spread_blight(Match& match, Point low, Point high, bool is_added, Covers covers) {
  Navigator& navigator = navigator_of(match);
  const CellBox box = cells_between(navigator.lattice(), low, high).within(navigator.grid().bounds());
  for (int y = box.low.y; y <= box.high.y; ++y) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      if (covers(navigator.lattice().centre_of({x, y}))) navigator.set({x, y}, kBlight, is_added);
      match.machine.spend(10);
    }
  }
}

void blight_circle(Match& match, Handle /*player*/, Point centre, float radius, bool is_added) {
  spread_blight(match, centre - Point{radius, radius}, centre + Point{radius, radius}, is_added,
                [&](Point point) { return distance(point, centre) <= std::max(radius, kCellSize); });
}

const Terrain::Corner* corner_at(Match& match, Point point) {
  const auto& terrain = match.stage.landscape.terrain();
  const GridCell cell = cell_of(match, point);
  return terrain ? &terrain->corner((cell.x + 2) / 4, (cell.y + 2) / 4) : nullptr;
}

Rawcode tile_at(Match& match, float x, float y) {
  const Terrain::Corner* corner = corner_at(match, {x, y});
  return corner != nullptr && corner->tile < match.stage.landscape.terrain()->tiles.size()
             ? match.stage.landscape.terrain()->tiles[corner->tile]
             : Rawcode();
}

Handle world_bounds(Match& match) {
  const PathingGrid& grid = navigator_of(match).grid();
  return make_rect(match, grid.lattice().origin,
                   grid.lattice().corner_of({grid.bounds().high.x + 1, grid.bounds().high.y + 1}));
}

}  // namespace

bool RegionObject::holds(Point point) const {
  const GridCell cell = Lattice{}.cell_at(in_world(point));
  const auto top =
      std::find_if(patches.rbegin(), patches.rend(), [&](const auto& each) { return each.first.holds(cell); });
  return top != patches.rend() && top->second;
}

Natives place_natives() {
  return {
      {"Location", [](Match&, float x, float y) { return Point{x, y}; }},
      {"RemoveLocation", destroy<LocationObject>},
      {"MoveLocation", [](Match&, LocationObject& location, float x, float y) { location.point = {x, y}; }},
      {"GetLocationX", [](Match&, Point point) { return point.x; }},
      {"GetLocationY", [](Match&, Point point) { return point.y; }},
      {"GetLocationZ", [](Match& match, Point point) { return match.stage.landscape.surface_height(in_world(point)); }},

      {"Rect",
       [](Match& match, float x1, float y1, float x2, float y2) { return make_rect(match, {x1, y1}, {x2, y2}); }},
      {"RectFromLoc", make_rect},
      {"GetWorldBounds", world_bounds},
      {"RemoveRect", destroy<RectObject>},
      {"SetRect", [](Match& match, RectObject& rect, float x1, float y1, float x2,
                     float y2) { set_rect(match, rect, {x1, y1}, {x2, y2}); }},
      {"SetRectFromLoc", set_rect},
      {"MoveRectTo", [](Match& match, RectObject& rect, float x, float y) { move_rect(match, rect, {x, y}); }},
      {"MoveRectToLoc", move_rect},
      {"GetRectCenterX", [](Match&, RectObject& rect) { return centre_of(rect).x; }},
      {"GetRectCenterY", [](Match&, RectObject& rect) { return centre_of(rect).y; }},
      {"GetRectMinX", [](Match&, RectObject& rect) { return rect.low.x; }},
      {"GetRectMinY", [](Match&, RectObject& rect) { return rect.low.y; }},
      {"GetRectMaxX", [](Match&, RectObject& rect) { return rect.high.x; }},
      {"GetRectMaxY", [](Match&, RectObject& rect) { return rect.high.y; }},

      {"CreateRegion", create<RegionObject>},
      {"RemoveRegion", remove_region},
      {"RegionAddRect",
       [](Match& match, RegionObject& region, RectObject& rect) { patch(match, region, rect.low, rect.high, true); }},
      {"RegionClearRect",
       [](Match& match, RegionObject& region, RectObject& rect) { patch(match, region, rect.low, rect.high, false); }},
      {"RegionAddCell",
       [](Match& match, RegionObject& region, float x, float y) { patch(match, region, {x, y}, {x, y}, true); }},
      {"RegionClearCell",
       [](Match& match, RegionObject& region, float x, float y) { patch(match, region, {x, y}, {x, y}, false); }},
      {"RegionAddCellAtLoc",
       [](Match& match, RegionObject& region, Point point) { patch(match, region, point, point, true); }},
      {"RegionClearCellAtLoc",
       [](Match& match, RegionObject& region, Point point) { patch(match, region, point, point, false); }},
      {"IsUnitInRegion", [](Match&, RegionObject& region, Unit& unit) { return region.holds(unit.position); }},
      {"IsPointInRegion", [](Match&, RegionObject& region, float x, float y) { return region.holds({x, y}); }},
      {"IsLocationInRegion", [](Match&, RegionObject& region, Point point) { return region.holds(point); }},

      // True where that type is blocked.
      {"IsTerrainPathable",
       [](Match& match, float x, float y, Handle type) {
         return (navigator_of(match).grid().ground_at(cell_of(match, {x, y})) & bit_of(type)) != 0;
       }},
      {"SetTerrainPathable",
       [](Match& match, float x, float y, Handle type, bool is_pathable) {
         match.machine.spend(300);
         navigator_of(match).set(cell_of(match, {x, y}), bit_of(type), !is_pathable);
       }},
      {"GetTerrainType", tile_at},
      {"GetTerrainCliffLevel",
       [](Match& match, float x, float y) {
         return corner_at(match, {x, y}) != nullptr ? Word{corner_at(match, {x, y})->layer} : 2;
       }},
      {"IsPointBlighted", [](Match& match, float x, float y) { return match.world.is_blighted(in_world({x, y})); }},
      {"SetBlightLoc", blight_circle},
      {"SetBlight", [](Match& match, Handle player, float x, float y, float radius,
                       bool is_added) { blight_circle(match, player, {x, y}, radius, is_added); }},
      {"SetBlightPoint", [](Match& match, Handle player, float x, float y,
                            bool is_added) { blight_circle(match, player, {x, y}, 2 * kCellSize, is_added); }},
      {"SetBlightRect",
       [](Match& match, Handle, RectObject& rect, bool is_added) {
         spread_blight(match, rect.low, rect.high, is_added, [](Point) { return true; });
       }},
  };
}

}  // namespace lode::wc3::jass
