#include "lode/wc3/pathing.hpp"

#include "core/ranges.hpp"
#include "wc3/api/checks.hpp"
#include "wc3/path/survey.hpp"
#include "wc3/rules/stats.hpp"

namespace lode::wc3::pathing {
namespace {

constexpr float kFarthestPoint = 1'000'000;

static_assert(kCellSize == wc3::kCellSize && kUnwalkable == blocks::kWalking && kUnflyable == blocks::kFlying &&
              kUnbuildable == blocks::kBuilding && kUnfloatable == blocks::kFloating &&
              kUnamphibious == blocks::kAmphibious && kBlighted == kBlight);

Point on_grid(Point point) { return checked(point, kFarthestPoint); }

PathingMap map_of(Cells cells, int shortest, int longest) {
  if (std::min(cells.width, cells.height) < shortest || std::max(cells.width, cells.height) > longest)
    throw Error(
        fmt::format("expected {} to {} cells a side, found {} x {}", shortest, longest, cells.width, cells.height));
  const std::size_t count = static_cast<std::size_t>(cells.width) * static_cast<std::size_t>(cells.height);
  if (!cells.flags.empty() && cells.flags.size() != count)
    throw Error(
        fmt::format("{} x {} cells need {} flags, and have {}", cells.width, cells.height, count, cells.flags.size()));
  cells.flags.resize(count);
  return {cells.width, cells.height, std::move(cells.flags)};
}

}  // namespace

struct FlowField::State {
  std::shared_ptr<const wc3::FlowField> field;
  Lattice lattice;
};

Point FlowField::goal() const { return state_->lattice.centre_of(state_->field->goal()); }

std::optional<float> FlowField::distance(Point from) const {
  const auto steps = state_->field->distance(state_->lattice.cell_at(on_grid(from)));
  return steps ? std::optional(static_cast<float>(*steps) * kCellSize / wc3::FlowField::kStraight) : std::nullopt;
}

std::optional<Point> FlowField::next(Point from) const {
  const auto cell = state_->field->next(state_->lattice.cell_at(on_grid(from)));
  return cell ? std::optional(state_->lattice.centre_of(*cell)) : std::nullopt;
}

struct Grid::State {
  struct Standing {
    Stamp stamp;
    Rawcode type;
    std::unique_ptr<const PathingMap> own_cells;  ///< Null if the landscape has them.
  };

  Obstacle keep(Standing standing) {
    const Obstacle obstacle{static_cast<ObstacleId>(++added), standing.stamp.centre(), standing.type};
    obstacles.emplace(obstacle.id, std::move(standing));
    return obstacle;
  }
  Stamp stamp_of(const PathingMap& cells, Point position, float facing) const {
    return {cells.cells.empty() ? nullptr : &cells, navigator.lattice(), on_grid(position), checked_facing(facing)};
  }
  Mover mover_of(Walker walker) const {
    return Mover::of(walker.move_type, checked(walker.radius, 0, kLargestRadius, "a radius"), rules);
  }

  Navigator navigator;
  Rules rules;
  std::unique_ptr<const Landscape> landscape{};
  std::map<ObstacleId, Standing> obstacles{};
  std::uint32_t added = 0;
};

Grid::Grid(const ObjectData& data, const Diagnostics& diagnostics) {
  auto landscape = std::make_unique<const Landscape>(data, diagnostics);
  const Catalogue catalogue(data);
  Survey survey(catalogue, *landscape);
  landscape->footprints().warn(diagnostics);
  state_ = std::make_unique<State>(State{std::move(survey.ground.navigator), data.rules(), std::move(landscape)});
  for (const Destructable& each : survey.ground.destructables()) state_->keep({each.stamp, each.type->id, nullptr});
  for (const Survey::Building& each : survey.buildings()) state_->keep({each.stamp, each.type->id(), nullptr});
}

Grid::Grid(Point south_west, Cells ground, const Rules& rules)
    : state_(std::make_unique<State>(
          State{Navigator({map_of(std::move(ground), 1, kLongestGridSide), {on_grid(south_west)}}), rules})) {}

Grid::Grid(Grid&&) noexcept = default;
Grid& Grid::operator=(Grid&&) noexcept = default;
Grid::~Grid() = default;

int Grid::width() const { return state_->navigator.grid().bounds().high.x + 1; }
int Grid::height() const { return state_->navigator.grid().bounds().high.y + 1; }

Cell Grid::cell_at(Point point) const {
  const GridCell cell = state_->navigator.lattice().cell_at(on_grid(point));
  return {cell.x, cell.y};
}

Point Grid::centre_of(Cell cell) const { return state_->navigator.lattice().centre_of({cell.x, cell.y}); }
Flags Grid::at(Cell cell) const { return state_->navigator.grid().at({cell.x, cell.y}); }

void Grid::set(Cell cell, Flags flags, bool is_set) {
  if (state_->navigator.grid().bounds().holds({cell.x, cell.y})) state_->navigator.set({cell.x, cell.y}, flags, is_set);
}

Cells Grid::footprint(std::string_view texture) const {
  const Footprints by_name{Layers()};
  const PathingMap* found = (state_->landscape ? state_->landscape->footprints() : by_name).find(texture);
  return found != nullptr ? Cells{found->width, found->height, found->cells} : Cells{};
}

Obstacle Grid::add(const Cells& footprint, Point position, float facing) {
  auto cells = std::make_unique<const PathingMap>(map_of(footprint, 0, kLongestFootprintSide));
  const Stamp stamp = state_->stamp_of(*cells, position, facing);
  state_->navigator.add(stamp);
  return state_->keep({stamp, {}, std::move(cells)});
}

bool Grid::remove(ObstacleId id) {
  const auto found = state_->obstacles.extract(id);
  if (found) state_->navigator.remove(found.mapped().stamp);
  return !found.empty();
}

std::vector<Obstacle> Grid::obstacles() const {
  return collect(state_->obstacles, [](const auto& entry) {
    return Obstacle{entry.first, entry.second.stamp.centre(), entry.second.type};
  });
}

bool Grid::is_buildable(const Cells& footprint, Point position, float facing) const {
  const PathingMap cells = map_of(footprint, 0, kLongestFootprintSide);
  return state_->navigator.grid().is_buildable(state_->stamp_of(cells, position, facing));
}

bool Grid::is_pathable(Point point, Walker walker) {
  return state_->navigator.is_pathable(on_grid(point), state_->mover_of(walker));
}

std::optional<Point> Grid::nearest_pathable(Point point, Walker walker) {
  return state_->navigator.nearest_pathable(on_grid(point), state_->mover_of(walker));
}

bool Grid::is_line_clear(Point from, Point to, Walker walker) {
  Navigator& navigator = state_->navigator;
  return wc3::is_line_clear(navigator.open_cells(state_->mover_of(walker)).rows, navigator.lattice(), on_grid(from),
                            on_grid(to));
}

Route Grid::route(Point from, Point goal, Walker walker) {
  const wc3::Route found = state_->navigator.route(on_grid(from), on_grid(goal), state_->mover_of(walker));
  return {found.points, found.reaches_goal, route_length(found.points)};
}

std::optional<FlowField> Grid::flow_field(Point goal, Walker walker) {
  auto field = state_->navigator.field(on_grid(goal), state_->mover_of(walker));
  if (!field) return std::nullopt;
  return FlowField(
      std::make_shared<const FlowField::State>(FlowField::State{std::move(field), state_->navigator.lattice()}));
}

}  // namespace lode::wc3::pathing
