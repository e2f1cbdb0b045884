// A map as it stands before play, for measuring: terrain, destructables and buildings, but nothing that can walk away.
#pragma once

#include <optional>
#include <vector>

#include "wc3/path/ground.hpp"
#include "wc3/rules/catalogue.hpp"

namespace lode::wc3 {

class Survey {
 public:
  struct Building {
    const UnitType* type;
    Stamp stamp;
  };
  struct MineRoute {
    const Building* mine;
    std::vector<Point> points;
  };

  /// Borrows the catalogue and the landscape.
  Survey(const Catalogue& catalogue, const Landscape& landscape);

  bool is_buildable(const UnitType& type, Point position, float facing) const;
  void build(const UnitType& type, Point position, float facing);
  const std::deque<Building>& buildings() const { return buildings_; }

  /// The nearest pathable place to `start`, if a hall could account for the distance. Otherwise `start` itself.
  Point beside(Point start, const Mover& mover);
  /// The length of the route between the places that are `beside` the two points. Empty if there is no way.
  std::optional<float> distance_between(Point from, Point to, const Mover& mover);
  /// A route to the edge of each gold mine that can be reached, the shortest first.
  std::vector<MineRoute> routes_to_mines(Point from, const Mover& mover);

  Ground ground;

 private:
  std::deque<Building> buildings_;
};

}  // namespace lode::wc3
