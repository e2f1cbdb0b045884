// Units as circles that block each other.
#pragma once

#include <vector>

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Whether one is in the other's way: on the same layer, and not two workers of whom one is busy gathering.
bool collide(const Unit& a, const Unit& b);

/// What a unit could run into within one step.
class Surroundings {
 public:
  Surroundings(World& world, const Unit& unit, float step);

  /// The nearest unit that its circle would sweep into. Null if there is none. Moving out of an overlap is allowed.
  Unit* first_in_the_way(Point move) const;
  template <class Visit>
  void for_each_in_the_way(Point move, Visit visit) const {
    for (const Body& body : bodies_) {
      if (body.blocks(move)) visit(*body.unit);
    }
  }
  /// Whether the ground allows the move, and `accepts` is true of every unit in the way.
  template <class Accepts>
  bool allow_but_for(Point move, Accepts accepts) const {
    return std::ranges::all_of(bodies_, [&](const Body& body) { return !body.blocks(move) || accepts(*body.unit); }) &&
           ground_allows(move);
  }
  bool ground_allows(Point move) const;
  bool allow(Point move) const { return first_in_the_way(move) == nullptr && ground_allows(move); }

 private:
  struct Body {
    Unit* unit;
    Point offset;
    float clearance;

    bool blocks(Point move) const;
  };

  const World& world_;
  const Unit& unit_;
  std::vector<Body> bodies_;
};

/// Whether no other unit is in its way at that place.
bool is_vacant(const World& world, const Unit& unit, Point place);
/// `wanted`, or the nearest place where the unit fits. If the map is full, the nearest pathable one.
Point free_place(World& world, const Unit& unit, Point wanted);

}  // namespace lode::wc3
