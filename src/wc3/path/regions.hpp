#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wc3/path/bit_grid.hpp"
#include "wc3/rules/maths.hpp"

namespace lode::wc3 {

/// Regions are numbered from 0, in the order in which a scan of the rows meets them.
enum class RegionId : std::uint32_t {};

/// Which open cells can reach each other.
class Regions {
 public:
  explicit Regions(const BitGrid& open);

  /// Empty for a closed cell.
  std::optional<RegionId> at(GridCell cell) const;
  /// How many cells each has.
  const std::vector<std::int32_t>& sizes() const { return sizes_; }

  /// The open cell whose centre is nearest to `place`, which is measured in cells. `region` limits the search to
  /// itself.
  std::optional<GridCell> nearest(Point place, std::optional<RegionId> region = {}) const;

 private:
  struct Run {
    int first, last;
    RegionId region;
  };

  std::span<const Run> row(int y) const;
  int height() const { return static_cast<int>(row_starts_.size()) - 1; }

  std::vector<Run> runs_;
  std::vector<std::size_t> row_starts_;
  std::vector<std::int32_t> sizes_;
};

}  // namespace lode::wc3
