#include "wc3/sim/detour.hpp"

#include "wc3/sim/collision.hpp"

namespace lode::wc3 {
namespace {

/// Cells of room beyond the aim, to go round what is in the way.
constexpr int kDetourRoom = 10;
/// If its aim cannot be reached, a unit will walk up to this many steps to end up one step nearer.
constexpr float kWalkWorthIt = 3;
constexpr float kLeastGain = 8;

/// The cells around a unit, as a small grid of their own.
struct Window {
  Window(const World& world, const Unit& unit, int half) : open(2 * half + 1, 2 * half + 1), middle{half, half} {
    const Lattice whole = world.ground ? world.ground->navigator.lattice() : Lattice{};
    const GridCell own = whole.cell_at(unit.position);
    lattice = {whole.corner_of({own.x - half, own.y - half})};
    if (world.ground) copy_ground(*unit.open_cells, {own.x - half, own.y - half});
    for (int y = 0; !world.ground && y < open.height(); ++y) open.set_run(y, 0, open.width() - 1, true);
    const float sight =
        1.5F * kCellSize * static_cast<float>(half) + unit.stats.radius + world.neighbours.largest_radius();
    world.neighbours.for_each(unit.position, sight, kAllPlayers, [&](const Unit& other) {
      if (!other.is_moving && collide(unit, other))
        close_around(other.position, unit.stats.radius + other.stats.radius + 2);
    });
    open.set(half, half, true);
  }

  void copy_ground(const BitGrid& ground, GridCell corner) {
    const CellBox box =
        CellBox{corner, {corner.x + open.width() - 1, corner.y + open.height() - 1}}.within(ground.bounds());
    for (int y = box.low.y; y <= box.high.y; ++y) {
      for (int x = box.low.x; x <= box.high.x; x += ground.run(x, y, false, box.high.x + 1 - x)) {
        const int first = std::exchange(x, x + ground.run(x, y, true, box.high.x + 1 - x));
        open.set_run(y - corner.y, first - corner.x, x - 1 - corner.x, true);
      }
    }
  }

  /// The cells whose centres are inside the circle.
  void close_around(Point centre, float radius) {
    const Point middle_of_circle = lattice.in_cells(centre) - Point{0.5F, 0.5F};
    const float cells = radius / kCellSize;
    const int last_row = std::min(Lattice::round_down(middle_of_circle.y + cells), open.height() - 1);
    for (int y = std::max(Lattice::round_down(middle_of_circle.y - cells) + 1, 0); y <= last_row; ++y) {
      const float up = static_cast<float>(y) - middle_of_circle.y;
      const float half = std::sqrt(std::max(cells * cells - up * up, 0.0F));
      open.set_run(y, std::max(Lattice::round_down(middle_of_circle.x - half) + 1, 0),
                   std::min(Lattice::round_down(middle_of_circle.x + half), open.width() - 1), false);
    }
  }

  BitGrid open;
  GridCell middle;
  Lattice lattice;
};

}  // namespace

std::vector<Point> plan_detour(const World& world, const Unit& unit, Point aim, float reach) {
  const float span =
      std::min(std::max(std::abs(aim.x - unit.position.x), std::abs(aim.y - unit.position.y)), kDetourSight);
  const Window window(world, unit, static_cast<int>(span / kCellSize) + kDetourRoom);
  const FlowField field(window.open, window.middle);

  // Any place within reach beats all that are not.
  std::pair best_score(true, distance(unit.position, aim) - kLeastGain);
  std::optional<GridCell> best;
  for (int y = 0; y < window.open.height(); ++y) {
    for (int x = 0; x < window.open.width(); ++x) {
      const std::int32_t steps = field.distance({x, y}).value_or(0);
      if (steps == 0) continue;
      const float walk = static_cast<float>(steps) * (kCellSize / FlowField::kStraight);
      if (!best_score.first && walk >= best_score.second) continue;
      const float left = distance(window.lattice.centre_of({x, y}), aim);
      const std::pair score(left > reach, left + (left > reach ? walk / kWalkWorthIt : walk));
      if (score >= best_score) continue;
      best = {x, y};
      best_score = score;
    }
  }
  if (!best) return {};
  std::vector<GridCell> corners = field.descend(*best);
  corners.pop_back();
  std::ranges::reverse(corners);
  return pull_taut(window.open, window.lattice, unit.position, corners, window.lattice.centre_of(*best));
}

}  // namespace lode::wc3
