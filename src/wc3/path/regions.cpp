#include "wc3/path/regions.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace lode::wc3 {

Regions::Regions(const BitGrid& open) : row_starts_{0} {
  // A diagonal step needs its straight neighbours, so runs join only where they share a column.
  std::vector<std::size_t> leaders;
  const auto leader_of = [&](std::size_t run) {
    while (leaders[run] != run) run = leaders[run] = leaders[leaders[run]];
    return run;
  };
  std::size_t below = 0;
  for (int y = 0; y < open.height(); ++y) {
    const std::size_t row_start = runs_.size();
    for (int x = open.run(0, y, false, open.width()); x < open.width(); x += open.run(x, y, false, open.width() - x)) {
      const int first = std::exchange(x, x + open.run(x, y, true, open.width() - x));
      leaders.push_back(runs_.size());
      runs_.push_back({first, x - 1, {}});
      while (below < row_start && runs_[below].last < first) ++below;
      for (std::size_t other = below; other < row_start && runs_[other].first < x; ++other) {
        const auto [earlier, later] = std::minmax({leader_of(other), leader_of(runs_.size() - 1)});
        leaders[later] = earlier;
      }
    }
    below = row_start;
    row_starts_.push_back(runs_.size());
  }
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    Run& run = runs_[index];
    const std::size_t leader = leader_of(index);
    run.region = leader == index ? static_cast<RegionId>(sizes_.size()) : runs_[leader].region;
    if (leader == index) sizes_.push_back(0);
    sizes_[static_cast<std::size_t>(run.region)] += run.last - run.first + 1;
  }
}

std::span<const Regions::Run> Regions::row(int y) const {
  if (y < 0 || y >= height()) return {};
  const auto index = static_cast<std::size_t>(y);
  return std::span(runs_).subspan(row_starts_[index], row_starts_[index + 1] - row_starts_[index]);
}

std::optional<RegionId> Regions::at(GridCell cell) const {
  const auto runs = row(cell.y);
  const auto run = std::ranges::lower_bound(runs, cell.x, {}, &Run::last);
  return run != runs.end() && run->first <= cell.x ? std::optional(run->region) : std::nullopt;
}

std::optional<GridCell> Regions::nearest(Point place, std::optional<RegionId> region) const {
  std::optional<GridCell> best;
  float best_distance = 0;
  const int middle = std::clamp(whole_part(place.y), 0, height() - 1);
  for (int away = 0; away < height() && !(best && std::sqrt(best_distance) < static_cast<float>(away - 1)); ++away) {
    for (const int y : {middle - away, middle + away + 1}) {
      for (const Run& run : row(y)) {
        const int x = std::clamp(whole_part(place.x), run.first, run.last);
        const float distance = squared_distance(place, {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        if ((best && distance >= best_distance) || run.region != region.value_or(run.region)) continue;
        best = {x, y};
        best_distance = distance;
      }
    }
  }
  return best;
}

}  // namespace lode::wc3
