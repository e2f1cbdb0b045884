// Pathing for units that an engine keeps itself: they walk round a building, by a route and by a flow field.
#include <iostream>
#include <lode/wc3/pathing.hpp>

int main() {
  using lode::wc3::Point;
  using namespace lode::wc3::pathing;

  Grid grid({0, 0}, {.width = 32, .height = 32});  // Grid(data) is that of a map.
  const Cells hall{.width = 8, .height = 8, .flags = std::vector<Flags>(64, kUnwalkable | kUnbuildable)};
  const Obstacle building = grid.add(hall, {512, 512});
  const Walker soldier{.radius = 15};
  const Point start{112, 496}, goal{912, 496};

  std::cout << "round the building:";
  for (const Point corner : grid.route(start, goal, soldier).points) std::cout << ' ' << corner.x << ',' << corner.y;
  std::cout << '\n';

  // One field serves everyone who goes to the same place.
  const FlowField field = grid.flow_field(goal, soldier).value();
  for (Point unit : {start, Point{112, 912}}) {
    int steps = 0;
    for (; unit != field.goal(); ++steps) unit = field.next(unit).value();
    std::cout << "arrived in " << steps << " steps\n";
  }

  grid.remove(building.id);
  std::cout << "without it: " << grid.route(start, goal, soldier).length << '\n';
}
