// docs/performance.md has the targets and the figures. scripts/bench sets the environment.
#include "core/platform.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

constexpr int kRuns = 21;

std::string corpus(const std::string& path) {
  return platform::environment("LODE_CORPUS").value_or(".") + "/wc3/" + path;
}
std::string classic_game() { return corpus("stock/1.27.1-enUS"); }
std::string dota() { return corpus("maps/v25-dota-slk-repacked.w3x"); }

Command parse_baseline() {
  return {"node", platform::environment("LODE_BASELINES").value_or(".") + "/wc3-parse.js", classic_game()};
}

void get_one_value(benchmark::State& state) {
  compare(state, {LODE_PROGRAM, "wc3", "get", "stock", "hfoo", "uhpm", "--game", classic_game()}, parse_baseline());
}

void resolve_dota(benchmark::State& state) {
  compare(state, {RESOLVE_ALL_PROGRAM, classic_game(), dota()}, parse_baseline());
}

void export_dota(benchmark::State& state) {
  compare(state, {LODE_PROGRAM, "wc3", "export", dota(), "--game", classic_game(), "--quiet"}, parse_baseline());
}

void as_processes(benchmark::internal::Benchmark* each) {
  each->Iterations(kRuns)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK(get_one_value)->Apply(as_processes);
BENCHMARK(resolve_dota)->Apply(as_processes);
BENCHMARK(export_dota)->Apply(as_processes);

}  // namespace
}  // namespace lode::bench
