// docs/performance.md has the targets and the figures.
#include "../tests/support/reference_search.hpp"
#include "core/files.hpp"
#include "process.hpp"
#include "wc3/path/flow_field.hpp"
#include "wc3/path/moving_ai.hpp"
#include "wc3/path/search.hpp"

namespace lode::bench {
namespace {

using namespace wc3;

struct BenchmarkMap {
  OpenCells open;
  std::vector<BenchmarkQuery> queries;  ///< Those whose ends are both open.
};

std::vector<BenchmarkMap> benchmark_maps() {
  const std::filesystem::path folder = to_path(corpus_path("wc3/pathing/movingai"));
  std::vector<BenchmarkMap> maps;
  for (const std::string& name : folder_entries(folder)) {
    if (!name.ends_with(".map")) continue;
    BenchmarkMap& map = maps.emplace_back(BenchmarkMap{read_benchmark_grid(read_file(folder / name)), {}});
    map.queries = read_benchmark_queries(read_file(folder / (name + ".scen")), map.open.rows);
    std::erase_if(map.queries, [&](const BenchmarkQuery& query) {
      return !map.open.rows.is_open(query.start) || !map.open.rows.is_open(query.goal);
    });
  }
  return maps;
}

/// Times both on every `step`th query, map by map in turn, and reports the ratio of their totals.
template <class Subject, class Baseline>
void compare_on_maps(benchmark::State& state, std::size_t step, Subject subject, Baseline baseline) {
  const std::vector<BenchmarkMap> maps = benchmark_maps();
  std::vector<double> ours;
  std::vector<double> theirs;
  for ([[maybe_unused]] auto turn : state) {
    double count = 0;
    double our_seconds = 0;
    double their_seconds = 0;
    for (const BenchmarkMap& map : maps) {
      test::PlainGrid plain(map.open.rows);
      std::vector<BenchmarkQuery> queries;
      for (std::size_t i = 0; i < map.queries.size(); i += step) queries.push_back(map.queries[i]);
      count += static_cast<double>(queries.size());
      their_seconds += seconds_of([&] {
        for (const BenchmarkQuery& query : queries) benchmark::DoNotOptimize(baseline(plain, query));
      });
      our_seconds += seconds_of([&] {
        for (const BenchmarkQuery& query : queries) benchmark::DoNotOptimize(subject(map.open, query));
      });
    }
    ours.push_back(our_seconds / count);
    theirs.push_back(their_seconds / count);
  }
  state.counters["us"] = 1e6 * median(ours);
  state.counters["baseline_us"] = 1e6 * median(theirs);
  state.counters["times_faster"] = median(theirs) / median(ours);
}

void whole_field(benchmark::State& state) {
  compare_on_maps(
      state, 100, [](const OpenCells& open, const BenchmarkQuery& query) { return FlowField(open.rows, query.goal); },
      [](const test::PlainGrid& plain, const BenchmarkQuery& query) { return plain.field(query.goal); });
}

void point_to_point(benchmark::State& state) {
  PathSearch search;
  compare_on_maps(
      state, 8,
      [&](const OpenCells& open, const BenchmarkQuery& query) { return search.find(open, query.start, query.goal); },
      [](test::PlainGrid& plain, const BenchmarkQuery& query) { return plain.shortest(query.start, query.goal); });
}

BENCHMARK(whole_field)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(point_to_point)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lode::bench
