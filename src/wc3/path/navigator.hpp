// Questions about getting around on a grid that changes. What it works out is kept until a footprint outdates it.
#pragma once

#include <list>
#include <map>
#include <memory>

#include "wc3/path/flow_field.hpp"
#include "wc3/path/pathing_grid.hpp"
#include "wc3/path/regions.hpp"
#include "wc3/path/search.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kFieldCacheBytes = std::size_t{128} << 20;

struct Route {
  std::vector<Point> points;  ///< With both ends. Empty if the mover can stand nowhere.
  bool reaches_goal = false;  ///< Otherwise it ends at the nearest place that can be reached.
};

class Navigator {
 public:
  /// The fields that were used longest ago are dropped to keep within `cache_bytes`. The newest always stays.
  explicit Navigator(PathingGrid grid, std::size_t cache_bytes = kFieldCacheBytes)
      : grid_(std::move(grid)), cache_bytes_(cache_bytes) {}

  const PathingGrid& grid() const { return grid_; }
  const Lattice& lattice() const { return grid_.lattice(); }

  void add(const Stamp& stamp);
  void remove(const Stamp& stamp);
  void set(GridCell cell, PathingBits bits, bool is_set);

  /// The cells in which the mover can stand. The reference lasts as long as the navigator.
  const OpenCells& open_cells(const Mover& mover) { return layer(mover).open; }
  /// The reference lasts until the next change.
  const Regions& regions(const Mover& mover);

  bool is_pathable(Point point, const Mover& mover) { return open_cells(mover).rows.is_open(lattice().cell_at(point)); }
  /// `point` if that is pathable, or else the centre of the nearest cell that is.
  std::optional<Point> nearest_pathable(Point point, const Mover& mover);
  /// The same among the places that can be reached from `from`.
  std::optional<Point> nearest_reachable(Point from, Point goal, const Mover& mover);
  /// The centre of the cell in `box` that is nearest to `from`, among those that can be reached from there.
  std::optional<Point> nearest_reachable_in(Point from, const CellBox& box, const Mover& mover);

  /// A flow field towards the pathable cell nearest to `goal`. Null if there is no such cell.
  std::shared_ptr<const FlowField> field(Point goal, const Mover& mover);
  std::size_t cached_fields() const { return fields_.size(); }

  /// A shortest path over the cells, pulled taut. A start that is not pathable counts as the nearest that is.
  Route route(Point from, Point goal, const Mover& mover);
  /// The length in world units of a shortest path from cell to cell, in eight directions. Empty if there is none.
  std::optional<double> grid_distance(Point from, Point to, const Mover& mover);

 private:
  struct Layer {
    OpenCells open;
    std::optional<Regions> regions{};
    std::map<GridCell, int> requests{};  ///< How many routes have been wanted to each goal of late.
  };
  struct CachedField {
    Mover mover;
    std::shared_ptr<const FlowField> field;
  };

  Layer& layer(const Mover& mover);
  void outdate(const CellBox& box, PathingBits bits);
  std::vector<GridCell> corners_between(GridCell start, GridCell goal, const Mover& mover);

  PathingGrid grid_;
  std::size_t cache_bytes_;
  std::map<Mover, Layer> layers_;
  std::list<CachedField> fields_;  // The latest first.
  PathSearch search_;
};

}  // namespace lode::wc3
