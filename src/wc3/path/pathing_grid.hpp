#pragma once

#include "core/id_map.hpp"
#include "lode/wc3/rows.hpp"
#include "wc3/path/footprints.hpp"

namespace lode::wc3 {

/// All that pathing needs to know of a unit.
struct Mover {
  /// By the game's size classes, or by `radius / 32` rounded up on each side, as `rules` say.
  static Mover of(MoveType type, float radius, const Rules& rules);

  PathingBits mask = blocks::kWalking;  ///< The bits that stop it. With none, only the map's edge does.
  int side = 1;                         ///< It needs a square of this many cells on each side.

  /// How far the square reaches from the unit's own cell.
  int below() const { return side / 2; }
  int above() const { return (side - 1) / 2; }

  auto operator<=>(const Mover&) const = default;
};

/// A map's static pathing, with footprints on top that can be lifted again.
class PathingGrid {
 public:
  PathingGrid(PathingMap map, Lattice lattice);

  const Lattice& lattice() const { return lattice_; }
  CellBox bounds() const { return {{0, 0}, {map_.width - 1, map_.height - 1}}; }
  /// What is forbidden in a cell. Outside the grid, everything is.
  PathingBits at(GridCell cell) const {
    return bounds().holds(cell) ? map_.cells[index_of(cell)] : static_cast<PathingBits>(~kBlight);
  }

  /// What the ground alone forbids, without footprints.
  PathingBits ground_at(GridCell cell) const { return bounds().holds(cell) ? ground_[index_of(cell)] : at(cell); }

  bool is_buildable(const Stamp& stamp) const;
  void add(const Stamp& stamp);
  /// What the ground or another footprint forbids stays forbidden.
  void remove(const Stamp& stamp);
  /// Changes the pathing of the ground itself, under any footprints.
  void set(GridCell cell, PathingBits bits, bool is_set);

  /// Works out again which cells of `box` the mover can stand in.
  void mark_open(const Mover& mover, CellBox box, OpenCells& open) const;

 private:
  std::size_t index_of(GridCell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(map_.width) + static_cast<std::size_t>(cell.x);
  }

  PathingMap map_;
  Lattice lattice_;
  std::vector<PathingBits> ground_;
  std::vector<PathingBits> stamped_;
  IdMap<std::uint64_t, std::uint32_t> overlaps_;  // By cell and bit: how many footprints forbid it, less one.
};

}  // namespace lode::wc3
