#include "wc3/report/play/reach.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "wc3/report/play/figures.hpp"

namespace lode::wc3 {
namespace {

constexpr auto kRegionColours =
    std::to_array<Colour>({{255, 110, 90}, {190, 120, 255}, {60, 224, 214}, {255, 160, 210}, {190, 240, 60}});
constexpr Colour kSmallRegions{96, 96, 120};
constexpr std::int32_t kSmallestNotableRegion = 100;
constexpr Colour kOutOfReach{20, 20, 24};
constexpr Colour kMineRoute{255, 236, 150};
constexpr int kDistanceBands = 16;

class ReachFinder {
 public:
  ReachFinder(const WalkRequest& request, const Workspace& workspace) : map_(request, workspace) {
    report_.walker = map_.walker;
    rank_regions();
    const std::vector<Point>& starts = map_.landscape.starts();
    report_.starts = starts.size();
    for (std::size_t i = 0; i < starts.size(); ++i) add_origin(fmt::format("start:{}", i), starts[i]);
    if (!request.from.empty()) measure_from(map_.parse_start(request.from, workspace));
    if (!request.draws) return;
    MapPicture picture(map_.survey);
    field_ ? draw_distances(picture) : draw_regions(picture);
    report_.picture = map_.finish(std::move(picture), report_.summary());
  }

  ReachReport report() && { return std::move(report_); }

 private:
  void rank_regions() {
    const std::vector<std::int32_t>& sizes = regions_.sizes();
    const double open_cells = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    std::vector<std::size_t> by_size(sizes.size());
    std::iota(by_size.begin(), by_size.end(), 0);
    std::ranges::stable_sort(by_size, std::greater(), [&](std::size_t id) { return sizes[id]; });
    numbers_.resize(sizes.size());
    for (const std::size_t id : by_size) {
      numbers_[id] = report_.regions.size() + 1;
      report_.regions.push_back({numbers_[id], sizes[id], 100 * sizes[id] / open_cells});
    }
  }

  std::optional<std::size_t> region_at(GridCell cell) const {
    const auto id = regions_.at(cell);
    return id ? std::optional(numbers_[static_cast<std::size_t>(*id)]) : std::nullopt;
  }

  void add_origin(std::string name, Point point) {
    const Point standing = map_.survey.beside(point, mover_);
    ReachReport::Origin origin{std::move(name), point, region_at(map_.navigator.lattice().cell_at(standing))};
    if (origin.region) report_.regions[*origin.region - 1].origins.push_back(origin.name);
    for (const auto& [mine, route] : map_.survey.routes_to_mines(point, mover_))
      origin.mines.push_back({mine->type->id(), mine->stamp.centre(), route, route_length(route)});
    const std::size_t own = report_.origins.size();
    for (std::size_t other = 0; other < report_.starts; ++other) {
      // Each way between two starts is measured once, so that the table is symmetric.
      const bool is_known = other < own && own < report_.starts;
      origin.to_starts.push_back(is_known
                                     ? report_.origins[other].to_starts[own]
                                     : map_.survey.distance_between(point, map_.landscape.starts()[other], mover_));
    }
    report_.origins.push_back(std::move(origin));
  }

  void measure_from(Point from) {
    add_origin("from", from);
    field_ = map_.navigator.field(from, mover_);
    double& farthest = report_.farthest.emplace(0);
    const GridCell last = map_.landscape.grid().bounds().high;
    for (int y = 0; y <= last.y; ++y) {
      for (int x = 0; x <= last.x; ++x) farthest = std::max(farthest, length_to({x, y}).value_or(0));
    }
  }

  std::optional<double> length_to(GridCell cell) const {
    const auto steps = field_->distance(cell);
    return steps ? std::optional(*steps * double{kCellSize} / FlowField::kStraight) : std::nullopt;
  }

  /// The largest region keeps the terrain's own colours.
  void draw_regions(MapPicture& picture) const {
    const auto colour_of = [&](std::size_t number) {
      const bool is_notable =
          number - 2 < kRegionColours.size() && report_.regions[number - 1].cells >= kSmallestNotableRegion;
      return is_notable ? kRegionColours[number - 2] : kSmallRegions;
    };
    picture.tint(mover_, [&](GridCell cell) {
      const std::size_t number = region_at(cell).value_or(1);
      return number > 1 ? std::optional(colour_of(number)) : std::nullopt;
    });
    for (std::size_t number = 2; number <= report_.regions.size(); ++number)
      picture.add_to_legend(colour_of(number) == kSmallRegions ? "small regions" : fmt::format("region {}", number),
                            colour_of(number));
    for (const ReachReport::Origin& origin : report_.origins) {
      if (origin.mines.empty()) continue;
      picture.draw_route(origin.mines[0].route, kMineRoute);
      picture.add_to_legend("to the nearest gold", kMineRoute);
    }
  }

  void draw_distances(MapPicture& picture) const {
    const double farthest = *report_.farthest;
    picture.tint(mover_, [&](GridCell cell) -> std::optional<Colour> {
      const auto length = length_to(cell);
      if (!length) return regions_.at(cell) ? std::optional(kOutOfReach) : std::nullopt;
      return distance_colour(std::floor(*length / std::max(farthest, 1.0) * kDistanceBands) / (kDistanceBands - 1));
    });
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
      picture.add_to_legend(fmt::format("{:.0f} from A", share * farthest), distance_colour(share));
    if (report_.regions.size() > 1) picture.add_to_legend("out of reach", kOutOfReach);
    picture.mark(report_.origins.back().point, "A", Colour{255, 255, 255});
  }

  WalkedMap map_;
  const Mover& mover_ = map_.walker.mover;
  const Regions& regions_ = map_.navigator.regions(mover_);
  std::vector<std::size_t> numbers_;  // By `RegionId`: that region's number in the report.
  std::shared_ptr<const FlowField> field_;
  ReachReport report_;
};

}  // namespace

std::string ReachReport::summary() const {
  if (!farthest) return counted(regions.size(), "region");
  return fmt::format("{:.1f}% of open cells in reach, within {}", regions[origins.back().region.value() - 1].percent,
                     walker.describe_length(*farthest));
}

ReachReport report_reach(const WalkRequest& request, const Workspace& workspace) {
  return ReachFinder(request, workspace).report();
}

static void write_members(Json& json, const ReachReport::Region& region) {
  json.members({{"region", region.number}, {"cells", region.cells}});
}

static void write_members(Json& json, const ReachReport::Mine& mine) {
  json.members({{"kind", "unit"},
                {"id", mine.id},
                {"x", figure(mine.centre.x)},
                {"y", figure(mine.centre.y)},
                {"length", figure(mine.length)}});
}

void write_members(Json& json, const ReachReport& report) {
  const auto write_origin = [&](const ReachReport::Origin& origin) {
    json.members({{"x", figure(origin.point.x)},
                  {"y", figure(origin.point.y)},
                  {"region", origin.region},
                  {"to_starts", collect(origin.to_starts, figure)},
                  {"mines", origin.mines}});
  };
  write_members(json, report.walker);
  json.members({{"regions", report.regions}});
  json.key("starts").objects(std::span(report.origins).first(report.starts), write_origin, JsonLayout::indented);
  if (!report.farthest) return;
  json.key("from").object([&] {
    write_origin(report.origins.back());
    json.members({{"farthest", figure(report.farthest)}});
  });
}

}  // namespace lode::wc3
