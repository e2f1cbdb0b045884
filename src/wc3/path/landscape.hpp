// A map's ground and what stands on it, as its files have them.
//
// path/ holds the pathing grid, footprints, searches, flow fields, and pictures of them. It uses formats/, data/ and
// rules/, and knows nothing of sim/. Start from `Landscape`, which never changes, and `Navigator`, which finds routes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "wc3/formats/doo.hpp"
#include "wc3/formats/w3e.hpp"
#include "wc3/path/pathing_grid.hpp"

namespace lode::wc3 {

inline constexpr int kCellsInTile = 4;

struct DestructableType {
  Rawcode id;
  std::string name;
  float life = 0;
  bool is_tree = false;
  bool is_walked_on = false;
  std::optional<float> fixed_facing{};  ///< Degrees.
  std::string texture{}, dead_texture{};
  std::int32_t cliff_levels = 0;  ///< What it adds to the ground's cliff level, if it is walked on.
  float occluder_height = 0;      ///< It blocks sight if this is above 0.
};

/// What to do for a map that has no pathing file.
enum class WithoutPathing : std::uint8_t { refuse, open_ground };

/// Immutable, so any number of worlds on any threads can share one.
class Landscape {
 public:
  /// Placed objects that cannot be read are left out, with a warning.
  explicit Landscape(const ObjectData& data, const Diagnostics& diagnostics = {},
                     WithoutPathing without = WithoutPathing::refuse);
  /// Flat and empty, whatever the map is like.
  static std::unique_ptr<Landscape> open_field(const ObjectData& data);

  /// The terrain's own pathing, without any footprints.
  const PathingGrid& grid() const { return grid_; }
  const Footprints& footprints() const { return footprints_; }
  const std::optional<Terrain>& terrain() const { return terrain_; }
  /// Null for an unknown id.
  const DestructableType* destructable_type(Rawcode id) const;

  /// The placed destructables and units, leaving out those of unknown types.
  const std::vector<PlacedObject>& destructables() const { return destructables_; }
  const std::vector<PlacedObject>& units() const { return units_; }
  /// In the order of their players, as scripts number them.
  const std::vector<Point>& starts() const { return starts_; }

  /// Forgets the placed units and destructables of the types that `is_left_out` picks. Call it before sharing.
  void leave_out(const std::function<bool(ObjectKind, Rawcode)>& is_left_out);

  /// From "X,Y" or "start:N". Throws `Error` for anything else, and for a point outside the map.
  Point parse_point(std::string_view text) const;
  /// Throws `Error` for a point outside the map.
  void check_inside(Point point) const;

  float ground_height(Point point) const;
  /// The height of the ground, or of the water where that is higher.
  float surface_height(Point point) const;

 private:
  Landscape(PathingGrid grid, const ObjectData& data) : grid_(std::move(grid)), footprints_(data.layers()) {}

  void read_placements(const ObjectData& data, const Diagnostics& diagnostics);

  std::optional<Terrain> terrain_;
  PathingGrid grid_;
  Footprints footprints_;
  IdMap<std::uint32_t, DestructableType> destructable_types_;
  std::vector<PlacedObject> destructables_;
  std::vector<PlacedObject> units_;
  std::vector<Point> starts_;
};

/// The way that a placed object faces, in degrees.
float facing_of(const PlacedObject& object);

}  // namespace lode::wc3
