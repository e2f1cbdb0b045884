// A map's regions, and how far each start is from gold and from the other starts.
#pragma once

#include "wc3/report/play/walk.hpp"

namespace lode::wc3 {

struct ReachReport {
  struct Region {
    std::size_t number;  ///< From 1, by size.
    std::int32_t cells;
    double percent;                      ///< Of all open cells.
    std::vector<std::string> origins{};  ///< The names of those that are in it.
  };
  struct Mine {
    Rawcode id;
    Point centre;
    std::vector<Point> route;
    float length;
  };
  struct Origin {
    std::string name;  ///< "start:0", or "from".
    Point point;
    std::optional<std::size_t> region{};
    std::vector<Mine> mines{};                      ///< Those that it can reach, the nearest first.
    std::vector<std::optional<float>> to_starts{};  ///< Empty where there is no way.
  };

  Walker walker;
  std::vector<Region> regions;  ///< The largest first.
  std::size_t starts = 0;
  std::vector<Origin> origins;     ///< The starts, and then the request's `from` if it has one.
  std::optional<double> farthest;  ///< The longest way from `from` to any cell.
  std::optional<Image> picture;    ///< Of the distances from `from`, or else of the regions.

  /// "3 regions", or how much is in reach of `from`.
  std::string summary() const;
};

ReachReport report_reach(const WalkRequest& request, const Workspace& workspace);
void write_members(Json& json, const ReachReport& report);

}  // namespace lode::wc3
