// Which units are near a point.
#pragma once

#include <algorithm>
#include <vector>

#include "wc3/sim/unit.hpp"

namespace lode::wc3 {

/// The units that are alive and not hidden, in squares on a grid that wraps around, so the ground needs no bounds.
class Neighbours {
 public:
  void add(Unit& unit);
  /// Does nothing for a unit that is not there.
  void remove(const Unit& unit);
  /// Call this after a unit's position has changed.
  void moved(const Unit& unit);

  /// An upper bound on the number of units.
  std::size_t size() const { return entries_.size(); }
  /// The largest radius of any unit that was ever added, with and without buildings.
  float largest_radius() const { return largest_radius_; }
  float largest_body() const { return largest_body_; }

  /// Calls `visit` with each unit of `owners` whose centre is within `radius`. It must not add, move or remove any.
  template <class Visit>
  void for_each(Point centre, float radius, PlayerSet owners, Visit visit) const {
    const auto consider = [&](const Entry& entry) {
      if ((entry.owner & owners) != 0 && squared_distance(entry.position, centre) <= radius * radius)
        visit(*entry.unit);
    };
    const float across = 2 * radius / kSquare + 2;
    if (heads_.empty() || !(across < kSquares && across * across < static_cast<float>(entries_.size())))
      return void(std::ranges::for_each(entries_, consider));
    const int last_column = square_of(centre.x + radius);
    const int last_row = square_of(centre.y + radius);
    for (int row = square_of(centre.y - radius); row <= last_row; ++row) {
      for (int column = square_of(centre.x - radius); column <= last_column; ++column) {
        for (std::uint32_t at = heads_[head_of(column, row)]; at != kNone; at = entries_[at].next)
          consider(entries_[at]);
      }
    }
  }

  /// The same units, for a caller that will change them.
  std::vector<UnitId> within(Point centre, float radius, PlayerSet owners = kAllPlayers) const;

 private:
  static constexpr float kSquare = 128;
  static constexpr int kSquares = 256;
  static constexpr std::uint32_t kNone = UINT32_MAX;
  /// Up to this many units are faster to scan one by one, so a small duel never builds the grid.
  static constexpr std::size_t kMostWithoutGrid = 32;

  struct Entry {
    Point position{};
    PlayerSet owner = 0;  ///< Empty for an unused entry.
    std::uint32_t next = kNone;
    Unit* unit = nullptr;
  };

  /// Offset so that truncation rounds down.
  static int square_of(float coordinate) { return static_cast<int>(coordinate / double{kSquare} + 0x10000000); }
  static std::size_t head_of(int column, int row) {
    return static_cast<std::size_t>(row & (kSquares - 1)) * kSquares +
           static_cast<std::size_t>(column & (kSquares - 1));
  }
  static std::size_t head_of(Point point) { return head_of(square_of(point.x), square_of(point.y)); }

  bool holds(const Unit& unit) const { return unit.id.slot < entries_.size() && entries_[unit.id.slot].owner != 0; }
  void link(std::uint32_t slot);
  void unlink(std::uint32_t slot);

  std::vector<Entry> entries_;  // By the unit's slot.
  std::vector<std::uint32_t> heads_;
  float largest_radius_ = 0;
  float largest_body_ = 0;
};

}  // namespace lode::wc3
