#include "firefall/sandbox/sandbox.hpp"
#include "lode/firefall/runtime.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

void firefall_open_and_read_a_row(benchmark::State& state) {
  const std::string big = corpus_path("firefall/big.sd2");
  compare(state, {INFLATE_SDB_PROGRAM, big, "row"}, {INFLATE_SDB_PROGRAM, big});
}

/// The sample's Ember Burst on five enemies, with its effect's checks, again and again. Nothing is traced.
void firefall_commands_a_second(benchmark::State& state) {
  const auto database = firefall::Database::open(LODE_SAMPLES "/firefall");
  firefall::Sandbox world;
  const firefall::EntityId user = world.add("user");
  for (const char* name : {"a", "b", "c", "d", "e"})
    world.change(world.add(name), {{}, {}, {}, 2, {}, {}, {}, {{{firefall::Quantity::health, 0}, 1e30F}}}, {});
  firefall::Runtime runtime(database, world);
  while (state.KeepRunning()) {
    if (!runtime.activate(200, user).success) state.SkipWithError("the ability failed");
    runtime.advance_to(runtime.now() + std::chrono::seconds(6));
  }
  state.counters["commands"] =
      benchmark::Counter(static_cast<double>(runtime.commands_run()), benchmark::Counter::kIsRate);
}

BENCHMARK(firefall_open_and_read_a_row)->Apply(in_turns);
BENCHMARK(firefall_commands_a_second)->MinTime(2);

}  // namespace
}  // namespace lode::bench
