// The grids and queries of Sturtevant's Moving AI benchmarks. Rows count from the top.
#pragma once

#include <vector>

#include "lode/source.hpp"
#include "wc3/path/bit_grid.hpp"

namespace lode::wc3 {

/// Ground (`.`, `G`) and shallows (`S`) are open.
OpenCells read_benchmark_grid(File file);

struct BenchmarkQuery {
  GridCell start, goal;
};

/// Throws `Error` for a query that is about a grid of another size.
std::vector<BenchmarkQuery> read_benchmark_queries(File file, const BitGrid& grid);

}  // namespace lode::wc3
