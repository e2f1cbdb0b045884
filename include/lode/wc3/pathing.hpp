// Finding the way, for an engine that keeps its own units. docs/wc3/library.md has an example.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "lode/wc3/point.hpp"
#include "lode/wc3/rows.hpp"

namespace lode::wc3::pathing {

/// A cell's side, in world units.
inline constexpr float kCellSize = 32;

/// What a cell forbids, as in war3map.wpm.
using Flags = std::uint8_t;
inline constexpr Flags kUnwalkable = 0x02, kUnflyable = 0x04, kUnbuildable = 0x08, kUnfloatable = 0x40,
                       kUnamphibious = 0x80;
inline constexpr Flags kBlighted = 0x20;

/// Counted from the south-west.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
};

/// A rectangle of cells: a map's ground, or what a building takes from it.
struct Cells {
  int width = 0;
  int height = 0;
  std::vector<Flags> flags{};  ///< Row by row from the south.
};

/// All that pathing needs to know of a unit.
struct Walker {
  MoveType move_type = MoveType::foot;
  float radius = 0;  ///< Its collision size, from 0 to 1,024.

  static Walker of(const UnitRows& unit) { return {unit.data.move_type, unit.balance.collision}; }
};

struct Route {
  std::vector<Point> points;  ///< Its corners, with both ends. Empty if the walker can stand nowhere.
  bool reaches_goal = false;  ///< Otherwise it ends at the nearest place that can be reached.
  float length = 0;
};

/// The way from every cell to one goal, for many walkers of one kind. It shows the grid as that was when it was made.
/// Cheap to copy, and safe to share between threads.
class FlowField {
 public:
  /// The centre of the pathable cell that is nearest to what was asked for.
  Point goal() const;
  /// In world units, by steps from cell to cell. Empty where the goal cannot be reached.
  std::optional<float> distance(Point from) const;
  /// The centre of the next cell to walk to, or in the goal's cell the goal. No step cuts a corner.
  std::optional<Point> next(Point from) const;

 private:
  friend class Grid;
  struct State;
  explicit FlowField(std::shared_ptr<const State> state) : state_(std::move(state)) {}

  std::shared_ptr<const State> state_;
};

enum class ObstacleId : std::uint32_t {};

/// A footprint where it stands.
struct Obstacle {
  ObstacleId id{};
  Point position{};  ///< Snapped to the grid.
  Rawcode type{};    ///< Only of a destructable or a building that the map places.
};

/// The ground, with footprints on top that can be lifted again. It keeps what it works out, so it is for one thread.
/// Each function throws `Error` for a point that is not finite, or is over 1,000,000 from 0.
class Grid {
 public:
  /// A map's, with its placed destructables and buildings. Throws `Error` if it has no war3map.wpm.
  explicit Grid(const ObjectData& data, const Diagnostics& diagnostics = {});
  /// Ground of your own, of up to 4,096 cells a side. With no flags it is all open.
  Grid(Point south_west, Cells ground, const Rules& rules = {});
  Grid(Grid&&) noexcept;
  Grid& operator=(Grid&&) noexcept;
  ~Grid();

  int width() const;
  int height() const;
  Cell cell_at(Point point) const;
  Point centre_of(Cell cell) const;
  /// With the footprints. Outside the grid everything is forbidden.
  Flags at(Cell cell) const;
  /// Changes the ground itself, beneath any footprints.
  void set(Cell cell, Flags flags, bool is_set);

  /// That of a pathing texture, such as `UnitData::pathing_texture`. One that the game lacks is guessed from its name.
  /// It has no cells if the name is empty.
  Cells footprint(std::string_view texture) const;
  /// `facing` is in degrees, and only a right angle turns the footprint. That has up to 256 cells a side.
  Obstacle add(const Cells& footprint, Point position, float facing = 270);
  /// False if it is not there. What the ground or another footprint forbids stays forbidden.
  bool remove(ObstacleId id);
  std::vector<Obstacle> obstacles() const;
  bool is_buildable(const Cells& footprint, Point position, float facing = 270) const;

  bool is_pathable(Point point, Walker walker);
  std::optional<Point> nearest_pathable(Point point, Walker walker);
  bool is_line_clear(Point from, Point to, Walker walker);
  /// A shortest path over the cells, pulled taut. A start that is not pathable counts as the nearest that is.
  Route route(Point from, Point goal, Walker walker);
  /// Asking again costs nothing until the grid changes. Empty if the walker can stand nowhere.
  std::optional<FlowField> flow_field(Point goal, Walker walker);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lode::wc3::pathing
