// What buildings and destructables take from the pathing grid.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "wc3/formats/wpm.hpp"
#include "wc3/path/lattice.hpp"

namespace lode::wc3 {

inline constexpr int kLongestFootprintSide = 256;

/// From a stock texture's name, such as "12x12Simple". Empty if that gives no size.
std::optional<PathingMap> guess_footprint(std::string_view path);

/// Reads each texture once, when it is first wanted. Threads may share it.
class Footprints {
 public:
  explicit Footprints(Layers layers) : layers_(std::move(layers)) {}

  /// The footprint of a pathing texture, or null if there is none. A missing or damaged texture is guessed from its
  /// name. Failing that it is 4 x 4, unless `is_walked_on`.
  const PathingMap* find(std::string_view path, bool is_walked_on = false) const;

  /// Warns of each footprint that has been guessed so far.
  void warn(const Diagnostics& diagnostics) const;

 private:
  struct Entry {
    std::optional<PathingMap> texture;
    bool is_guessed = false;
    std::optional<Warning> damage{};
  };

  Entry load(const std::string& path) const;

  Layers layers_;
  mutable std::mutex mutex_;
  mutable NameMap<Entry> entries_;
};

/// A footprint where an object stands.
class Stamp {
 public:
  Stamp() = default;
  /// `footprint` may be null. `facing` is in degrees; only a right angle turns it.
  Stamp(const PathingMap* footprint, const Lattice& lattice, Point position, float facing);

  /// Where the object stands, once it has snapped to the grid.
  Point centre() const { return centre_; }
  CellBox box() const { return box_; }
  /// The box around the cells that cannot be walked on.
  CellBox core() const { return core_; }
  /// `cell` must be in `box`.
  PathingBits at(GridCell cell) const;

 private:
  const PathingMap* footprint_ = nullptr;
  int quarter_turns_ = 0;
  Point centre_{};
  CellBox box_{}, core_{};
};

}  // namespace lode::wc3
