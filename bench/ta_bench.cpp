#include <chrono>
#include <random>

#include "lode/ta/placement.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

void ta_audit(benchmark::State& state) {
  const std::string threads = std::to_string(state.range(0));
  compare(state, {LODE_PROGRAM, "ta", "audit", corpus_path("ta/install"), "--jobs", threads, "--quiet"},
          {UNPACK_MEMBERS_PROGRAM, corpus_path("ta/install"), threads});
}

/// One feature for each 16 cells, in the order of a TNT.
struct Crowd {
  explicit Crowd(std::int32_t side) : grid{side, side} {
    std::mt19937 random(1997);
    for (std::int32_t cell = 0; cell < side * side; ++cell) {
      if (random() % 16 == 0) candidates.push_back({random() % definitions.size(), {cell % side, cell / side}});
    }
  }

  double nanoseconds_each() const {
    const auto start = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(place(grid, candidates, definitions));
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
           static_cast<double>(candidates.size());
  }

  ta::Grid grid;
  std::vector<ta::Definition> definitions{{1, 1}, {1, 1}, {2, 2}, {3, 3, true}, {5, 2}};
  std::vector<ta::Candidate> candidates;
};

/// Linear growth is a `times_the_cost` near 1: the time for each feature, against that on a 512 x 512 grid.
void ta_placement(benchmark::State& state) {
  const Crowd small(512);
  const Crowd large(static_cast<std::int32_t>(state.range(0)));
  std::vector<double> ours;
  std::vector<double> baseline;
  while (state.KeepRunning()) {
    baseline.push_back(small.nanoseconds_each());
    state.SetIterationTime(ours.emplace_back(large.nanoseconds_each()) * static_cast<double>(large.candidates.size()) /
                           1e9);
  }
  state.counters["features"] = static_cast<double>(large.candidates.size());
  state.counters["ns_each"] = median(ours);
  state.counters["times_the_cost"] = median(ours) / median(baseline);
}

BENCHMARK(ta_audit)->ArgName("threads")->Arg(1)->Arg(2)->Apply(in_turns);
BENCHMARK(ta_placement)->ArgName("side")->Arg(1024)->Arg(2048)->Arg(4096)->Apply(in_turns);

}  // namespace
}  // namespace lode::bench
