#include "wc3/path/landscape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/numbers.hpp"
#include "wc3/data/markup.hpp"
#include "wc3/data/store.hpp"
#include "wc3/formats/w3i.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kMostCliffLevels = 1000;
constexpr float kFarthestPlacement = 1e6;

std::optional<File> map_file(const ObjectData& data, std::string_view name) {
  return data.map().files() ? data.map().files()->read(name) : std::nullopt;
}

std::optional<Terrain> terrain_of(const ObjectData& data) {
  const auto file = map_file(data, "war3map.w3e");
  return file ? std::optional(read_terrain(*file)) : std::nullopt;
}

/// The betas' picture has no bits for boats, so they are taken from the terrain's water.
PathingMap beta_pathing(const File& file, const std::optional<Terrain>& terrain) {
  PathingMap map = read_pathing_texture(file, kLongestGridSide, true);
  auto bits = map.cells.begin();
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x, ++bits) {
      const Terrain::Corner corner =
          terrain ? terrain->corner((x + 2) / kCellsInTile, (y + 2) / kCellsInTile) : Terrain::Corner{};
      const bool is_water = corner.has_water() && corner.water() > corner.ground() && (*bits & blocks::kFlying) == 0;
      *bits = static_cast<PathingBits>(is_water ? *bits & ~(blocks::kFloating | blocks::kAmphibious)
                                                : *bits | blocks::kFloating);
    }
  }
  return map;
}

PathingMap open_cells(int width, int height) {
  PathingMap map{width, height, {}};
  map.cells.assign(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), blocks::kFloating);
  return map;
}

PathingGrid open_grid() {
  constexpr int kSide = 512;
  return {open_cells(kSide, kSide), {Point{kSide, kSide} * (-kCellSize / 2)}};
}

PathingGrid grid_of(const ObjectData& data, const std::optional<Terrain>& terrain, WithoutPathing without,
                    const Diagnostics& diagnostics) {
  if (!data.map().files())
    throw Error("there is no map, so there is no terrain",
                data.map().campaign() ? "name one of the campaign's maps, as in Tides.w3n/Chapter1.w3x"
                                      : "name a map in place of stock");
  const Location place{.source = data.map().files()->name()};
  PathingMap map;
  if (const auto file = map_file(data, "war3map.wpm")) {
    map = read_pathing_map(*file);
    if (map.cells.empty()) {
      if (!terrain && without != WithoutPathing::open_ground)
        throw Error(file->location(), "has no cells, and there is no war3map.w3e to say how large the map is");
      diagnostics.warn(file->location(), "has no cells, so all terrain is taken to be open ground");
    }
  } else if (const auto picture = map_file(data, "war3mapPath.tga")) {
    map = beta_pathing(*picture, terrain);
  } else if (without != WithoutPathing::open_ground) {
    throw Error(place, "has no war3map.wpm, so its pathing is not known",
                "the editor writes that file whenever it saves a map");
  }
  if (map.cells.empty()) {
    if (!terrain) return open_grid();
    map = open_cells(std::max(terrain->columns - 1, 1) * kCellsInTile, std::max(terrain->rows - 1, 1) * kCellsInTile);
  }
  if (!terrain) {
    diagnostics.warn(place, "has no war3map.w3e, so its centre is taken to be 0,0 and its ground to be flat");
    const Point origin = Point{static_cast<float>(map.width), static_cast<float>(map.height)} * (-kCellSize / 2);
    return {std::move(map), {origin}};
  }
  if (map.width != (terrain->columns - 1) * kCellsInTile || map.height != (terrain->rows - 1) * kCellsInTile)
    diagnostics.warn(place, fmt::format("its pathing is {} x {} cells, which does not fit its {} x {} tiles", map.width,
                                        map.height, terrain->columns - 1, terrain->rows - 1));
  return {std::move(map), {{terrain->west, terrain->south}}};
}

DestructableType read_destructable_type(const Object& object) {
  // Without metadata, an edit is known by its code alone.
  const auto value = [&](std::string_view column, std::string_view code) {
    const Field* coded = object.find_field(code);
    return coded != nullptr ? object.value(*coded) : detail::column_value(object, column);
  };
  const auto text = [&](std::string_view column, std::string_view code) {
    const Value found = value(column, code);
    return found.is_text() ? found.text() : "";
  };
  DestructableType type{object.id(), plain_text(object.name()), std::max(bounded(value("HP", "bhps").real()), 1.0F),
                        lower(text("targType", "btar")).find("tree") != std::string::npos,
                        value("walkable", "bwal").boolean()};
  if (const Value fixed = value("fixedRot", "bfxr");
      fixed.origin.file != nullptr && !fixed.is_text() && fixed.real() >= 0)
    type.fixed_facing = fixed.real();
  type.texture = text("pathTex", "bptx");
  type.dead_texture = text("pathTexDeath", "bptd");
  type.cliff_levels = std::clamp(value("cliffHeight", "bclh").integer(), 0, kMostCliffLevels);
  type.occluder_height = bounded(value("occH", "boch").real());
  return type;
}

std::vector<PlacedObject> placed_objects(const ObjectData& data, std::string_view name, Placements (*read)(const File&),
                                         const Diagnostics& diagnostics) {
  try {
    const auto file = map_file(data, name);
    std::vector<PlacedObject> objects = file ? read(*file).objects : std::vector<PlacedObject>();
    std::erase_if(objects, [](const PlacedObject& object) {
      return !(std::abs(object.x) + std::abs(object.y) < kFarthestPlacement);
    });
    return objects;
  } catch (const Error& error) {
    diagnostics.warn({}, fmt::format("{}; what it places is left out", error.what()));
    return {};
  }
}

/// The editor's stand-ins for a random unit, building or item.
bool is_random_placeholder(Rawcode id) { return id.bytes().ends_with("DNR") || id.bytes().starts_with("YY"); }

template <class Read>
float between_corners(const Terrain& terrain, Point point, Read read) {
  const double across = (point.x - double{terrain.west}) / (kCellsInTile * kCellSize);
  const double up = (point.y - double{terrain.south}) / (kCellsInTile * kCellSize);
  const int column = Lattice::round_down(across);
  const int row = Lattice::round_down(up);
  const auto along = [&](int y) {
    return read(terrain.corner(column, y)) * (column + 1 - across) +
           read(terrain.corner(column + 1, y)) * (across - column);
  };
  return static_cast<float>(along(row) * (row + 1 - up) + along(row + 1) * (up - row));
}

}  // namespace

Landscape::Landscape(const ObjectData& data, const Diagnostics& diagnostics, WithoutPathing without)
    : terrain_(terrain_of(data)), grid_(grid_of(data, terrain_, without, diagnostics)), footprints_(data.layers()) {
  for (const Object& object : data.objects(ObjectKind::destructable))
    destructable_types_.emplace(object.id().number(), read_destructable_type(object));
  read_placements(data, diagnostics);
}

std::unique_ptr<Landscape> Landscape::open_field(const ObjectData& data) {
  return std::unique_ptr<Landscape>(new Landscape(open_grid(), data));
}

void Landscape::read_placements(const ObjectData& data, const Diagnostics& diagnostics) {
  std::set<std::string> unknown;
  for (PlacedObject& object : placed_objects(data, "war3map.doo", read_placed_doodads, diagnostics)) {
    if (destructable_type(object.type) != nullptr) {
      destructables_.push_back(std::move(object));
    } else if (data.find(ObjectKind::doodad, object.type) == nullptr) {
      unknown.insert(to_string(object.type));
    }
  }
  std::map<std::int32_t, Point> starts;
  for (PlacedObject& object : placed_objects(data, "war3mapUnits.doo", read_placed_units, diagnostics)) {
    const Object* type = data.find(ObjectKind::unit, object.type);
    if (object.type == Rawcode("sloc")) {
      starts[object.owner] = {object.x, object.y};
    } else if (type != nullptr && type->is_complete()) {
      units_.push_back(std::move(object));
    } else if (!is_random_placeholder(object.type) && data.find(ObjectKind::item, object.type) == nullptr) {
      unknown.insert(to_string(object.type));
    }
  }
  // A protector removes the placed units, but the game needs the starts of war3map.w3i.
  if (const auto info = starts.empty() ? map_file(data, "war3map.w3i") : std::nullopt) {
    for (const PlayerStart& start : read_player_starts(*info)) {
      if (std::abs(start.x) + std::abs(start.y) < kFarthestPlacement) starts[start.player] = {start.x, start.y};
    }
  }
  for (const auto& [player, point] : starts) starts_.push_back(point);
  if (!unknown.empty())
    diagnostics.warn({}, fmt::format("no table has the placed objects {}, so they block nothing",
                                     some_of(std::vector(unknown.begin(), unknown.end()))));
}

void Landscape::leave_out(const std::function<bool(ObjectKind, Rawcode)>& is_left_out) {
  std::erase_if(units_, [&](const PlacedObject& each) { return is_left_out(ObjectKind::unit, each.type); });
  std::erase_if(destructables_,
                [&](const PlacedObject& each) { return is_left_out(ObjectKind::destructable, each.type); });
}

const DestructableType* Landscape::destructable_type(Rawcode id) const {
  const auto found = destructable_types_.find(id.number());
  return found != destructable_types_.end() ? &found->second : nullptr;
}

Point Landscape::parse_point(std::string_view text) const {
  constexpr std::string_view kStart = "start:";
  if (starts_ignoring_case(text, kStart)) {
    const auto number = parse_integer<std::size_t>(trim(text.substr(kStart.size())));
    if (number && *number < starts_.size()) return starts_[*number];
    throw Error(fmt::format("there is no '{}'", text),
                starts_.empty() ? "the map has no start locations"
                                : fmt::format("the map has start:0 to start:{}", starts_.size() - 1));
  }
  const std::size_t comma = text.find(',');
  const auto x = parse_real(trim(text.substr(0, comma)));
  const auto y = comma != std::string_view::npos ? parse_real(trim(text.substr(comma + 1))) : std::nullopt;
  if (!x || !y) throw Error(fmt::format("expected a point as X,Y or start:N, found '{}'", text));
  const Point point{to_float(*x), to_float(*y)};
  check_inside(point);
  return point;
}

void Landscape::check_inside(Point point) const {
  const Point low = grid_.lattice().origin;
  const Point high = grid_.lattice().corner_of({grid_.bounds().high.x + 1, grid_.bounds().high.y + 1});
  if (point.x >= low.x && point.x < high.x && point.y >= low.y && point.y < high.y) return;
  throw Error(fmt::format("{},{} is outside the map", format_real(point.x), format_real(point.y)),
              fmt::format("it reaches from {},{} to {},{}", low.x, low.y, high.x, high.y));
}

float Landscape::ground_height(Point point) const {
  return terrain_ ? between_corners(*terrain_, point, [](const Terrain::Corner& corner) { return corner.ground(); })
                  : 0;
}

float Landscape::surface_height(Point point) const {
  if (!terrain_) return 0;
  return between_corners(*terrain_, point, [](const Terrain::Corner& corner) {
    return corner.has_water() ? std::max(corner.ground(), corner.water()) : corner.ground();
  });
}

float facing_of(const PlacedObject& object) { return static_cast<float>(bounded(object.angle) / to_radians(1)); }

}  // namespace lode::wc3
