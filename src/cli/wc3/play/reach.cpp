#include <fmt/core.h>

#include <numeric>

#include "cli/wc3/play/surveyed.hpp"

namespace lode::cli {
namespace {

constexpr auto kRegionColours =
    std::to_array<Colour>({{255, 110, 90}, {190, 120, 255}, {60, 224, 214}, {255, 160, 210}, {190, 240, 60}});
constexpr Colour kSmallRegions{96, 96, 120};
constexpr std::int32_t kSmallestNotableRegion = 100;
constexpr Colour kOutOfReach{20, 20, 24};
constexpr Colour kMineRoute{255, 236, 150};
constexpr int kDistanceBands = 16;
constexpr std::size_t kMostRegionsPrinted = 6;

class ReachReport {
 public:
  ReachReport(const PathArguments& arguments, Console& console) : map_(arguments, console) {
    wc3::Navigator& navigator = map_.survey.ground.navigator;
    const std::vector<wc3::Point>& starts = map_.landscape.starts();
    const auto start_name = [](std::size_t number) { return fmt::format("start:{}", number); };
    for (std::size_t i = 0; i < starts.size(); ++i) add_origin(start_name(i), starts[i]);
    if (!arguments.from.empty()) {
      const wc3::Point from = map_.parse_start(arguments.from, console);
      add_origin("from", from);
      field_ = navigator.field(from, map_.mover);
      for_each_cell([&](wc3::GridCell cell) { farthest_ = std::max(farthest_, length_to(cell).value_or(0)); });
    }
    const std::vector<std::int32_t>& sizes = regions().sizes();
    by_size_.resize(sizes.size());
    std::iota(by_size_.begin(), by_size_.end(), 0);
    std::ranges::stable_sort(by_size_, std::greater(), [&](std::size_t region) { return sizes[region]; });
    numbers_.resize(sizes.size());
    for (std::size_t rank = 0; rank < by_size_.size(); ++rank) numbers_[by_size_[rank]] = rank + 1;
    open_cells_ = std::accumulate(sizes.begin(), sizes.end(), 0.0);
  }

  void print(output::Terminal& out) {
    out.line(map_.walker, Style::strong);
    out.line(summary() + '.');
    std::vector<output::Terminal::GridRow> rows;
    for (std::size_t rank = 0; rank < std::min(by_size_.size(), kMostRegionsPrinted); ++rank) {
      std::vector<std::string> holds;
      for (const Origin& origin : origins_) {
        if (origin.region == static_cast<wc3::RegionId>(by_size_[rank])) holds.push_back(origin.name);
      }
      const std::int32_t cells = regions().sizes()[by_size_[rank]];
      rows.push_back({left(fmt::format("Region {}", rank + 1)), right(counted(static_cast<std::size_t>(cells), "cell")),
                      right(fmt::format("{:.1f}%", 100 * cells / open_cells_)), left(join(holds, " "), Style::name)});
    }
    out.grid(rows, 2);
    if (origins_.empty()) return out.line("The map has no start locations; --from X,Y measures from any point.");
    out.line();
    print_mines(out);
    if (map_.landscape.starts().empty() || origins_.size() < 2) return;
    out.line();
    print_distances(out);
  }

  void write(Json& json) {
    map_.write_walker(json);
    json.key("regions").objects(by_size_, [&](std::size_t region) {
      json.key("region").value(numbers_[region]);
      json.key("cells").value(regions().sizes()[region]);
    });
    const std::size_t starts = map_.landscape.starts().size();
    json.key("starts").objects(
        std::span(origins_).first(starts), [&](const Origin& origin) { write_origin(json, origin); },
        JsonLayout::indented);
    if (!field_) return;
    json.key("from").object([&] {
      write_origin(json, origins_.back());
      json.key("farthest").value(figure(farthest_));
    });
  }

  void draw(const ReportFlags& flags, const Console& console) {
    wc3::MapPicture picture(map_.survey);
    field_ ? draw_distances(picture) : draw_regions(picture);
    map_.save_picture(std::move(picture), map_.walker + ": " + summary(), flags, console);
  }

 private:
  struct Origin {
    std::string name;
    wc3::Point point;
    std::optional<wc3::RegionId> region;
    std::vector<wc3::Survey::MineRoute> mines;
    std::vector<std::optional<float>> to_starts{};
  };

  const wc3::Regions& regions() { return map_.survey.ground.navigator.regions(map_.mover); }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    const wc3::CellBox bounds = map_.landscape.grid().bounds();
    for (int y = 0; y <= bounds.high.y; ++y) {
      for (int x = 0; x <= bounds.high.x; ++x) visit({x, y});
    }
  }

  std::optional<double> length_to(wc3::GridCell cell) const {
    const auto steps = field_->distance(cell);
    return steps ? std::optional(*steps * double{wc3::kCellSize} / wc3::FlowField::kStraight) : std::nullopt;
  }

  void add_origin(std::string name, wc3::Point point) {
    wc3::Navigator& navigator = map_.survey.ground.navigator;
    const wc3::Point standing = map_.survey.beside(point, map_.mover);
    Origin origin{std::move(name), point, regions().at(navigator.lattice().cell_at(standing)),
                  map_.survey.routes_to_mines(point, map_.mover)};
    const std::vector<wc3::Point>& starts = map_.landscape.starts();
    for (std::size_t i = 0; i < starts.size(); ++i) {
      // Each way between two starts is measured once, so that the table is symmetric.
      const bool is_known = i < origins_.size() && origins_.size() < starts.size();
      origin.to_starts.push_back(is_known ? origins_[i].to_starts[origins_.size()]
                                          : map_.survey.distance_between(point, starts[i], map_.mover));
    }
    origins_.push_back(std::move(origin));
  }

  std::string summary() {
    if (!field_) return counted(by_size_.size(), "region");
    const std::int32_t cells = regions().sizes()[static_cast<std::size_t>(origins_.back().region.value())];
    return fmt::format("{:.1f}% of open cells in reach, within {}", 100 * cells / open_cells_,
                       map_.describe_length(farthest_));
  }

  void print_mines(output::Terminal& out) const {
    std::vector<output::Terminal::GridRow> rows{{left(""), left("At", Style::strong),
                                                 right("Nearest gold", Style::strong), left("At", Style::strong),
                                                 right("Next gold", Style::strong)}};
    for (const Origin& origin : origins_) {
      const auto length = [&](std::size_t rank) {
        return rank < origin.mines.size() ? map_.describe_length(route_length(origin.mines[rank].points)) : "-";
      };
      rows.push_back({left(origin.name, Style::name), left(describe_point(origin.point)), right(length(0)),
                      left(origin.mines.empty() ? "" : describe_point(origin.mines[0].mine->stamp.centre())),
                      right(length(1))});
    }
    out.grid(rows);
  }

  void print_distances(output::Terminal& out) const {
    std::vector<output::Terminal::GridRow> rows{{left("To start", Style::strong)}};
    for (std::size_t i = 0; i < map_.landscape.starts().size(); ++i)
      rows[0].push_back(right(std::to_string(i), Style::strong));
    for (const Origin& origin : origins_) {
      auto& row = rows.emplace_back(output::Terminal::GridRow{left(origin.name, Style::name)});
      for (const auto& length : origin.to_starts)
        row.push_back(length ? right(fmt::format("{:.0f}", *length)) : right("-", Style::removed));
    }
    out.grid(rows);
  }

  void write_origin(Json& json, const Origin& origin) const {
    json.key("x").value(figure(origin.point.x));
    json.key("y").value(figure(origin.point.y));
    json.key("region").value(origin.region ? std::optional(numbers_[static_cast<std::size_t>(*origin.region)])
                                           : std::nullopt);
    json.key("to_starts")
        .array(
            [&] {
              for (const auto& length : origin.to_starts) json.value(length ? figure(*length) : Cell());
            },
            JsonLayout::one_line);
    json.key("mines").objects(origin.mines, [&](const wc3::Survey::MineRoute& route) {
      json.key("kind").value("unit");
      json.key("id").value(to_string(route.mine->type->id()));
      json.key("x").value(figure(route.mine->stamp.centre().x));
      json.key("y").value(figure(route.mine->stamp.centre().y));
      json.key("length").value(figure(route_length(route.points)));
    });
  }

  /// The largest keeps the terrain's own colours.
  void draw_regions(wc3::MapPicture& picture) {
    const auto colour_of = [&](std::size_t number) {
      const bool is_notable =
          number - 2 < kRegionColours.size() && regions().sizes()[by_size_[number - 1]] >= kSmallestNotableRegion;
      return is_notable ? kRegionColours[number - 2] : kSmallRegions;
    };
    picture.tint(map_.mover, [&, &all = regions()](wc3::GridCell cell) -> std::optional<Colour> {
      const auto region = all.at(cell);
      const std::size_t number = region ? numbers_[static_cast<std::size_t>(*region)] : 1;
      return number > 1 ? std::optional(colour_of(number)) : std::nullopt;
    });
    for (std::size_t number = 2; number <= by_size_.size(); ++number)
      picture.add_to_legend(colour_of(number) == kSmallRegions ? "small regions" : fmt::format("region {}", number),
                            colour_of(number));
    for (const Origin& origin : origins_) {
      if (origin.mines.empty()) continue;
      picture.draw_route(origin.mines[0].points, kMineRoute);
      picture.add_to_legend("to the nearest gold", kMineRoute);
    }
  }

  void draw_distances(wc3::MapPicture& picture) {
    picture.tint(map_.mover, [&, &all = regions()](wc3::GridCell cell) -> std::optional<Colour> {
      const auto length = length_to(cell);
      if (!length) return all.at(cell) ? std::optional(kOutOfReach) : std::nullopt;
      return wc3::distance_colour(std::floor(*length / std::max(farthest_, 1.0) * kDistanceBands) /
                                  (kDistanceBands - 1));
    });
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
      picture.add_to_legend(fmt::format("{:.0f} from A", share * farthest_), wc3::distance_colour(share));
    if (by_size_.size() > 1) picture.add_to_legend("out of reach", kOutOfReach);
    picture.mark(origins_.back().point, "A", Colour{255, 255, 255});
  }

  Surveyed map_;
  std::vector<Origin> origins_;  // The starts, and then --from.
  std::shared_ptr<const wc3::FlowField> field_;
  double farthest_ = 0;
  double open_cells_ = 0;
  std::vector<std::size_t> by_size_;  // Regions, the largest first.
  std::vector<std::size_t> numbers_;  // By region: its place among those, from 1.
};

}  // namespace

Exit reach(const PathArguments& arguments, Console& console) {
  const bool is_picture = wants_png(arguments.report);
  ReachReport report(arguments, console);
  if (is_picture) report.draw(arguments.report, console);
  console.report(
      is_picture ? ReportFlags{arguments.report.json, {}} : arguments.report,
      [&](output::Terminal& out) { report.print(out); }, [&](Json& json) { json.object([&] { report.write(json); }); });
  return Exit::success;
}

}  // namespace lode::cli
