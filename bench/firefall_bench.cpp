#include "lode/firefall/runtime.hpp"
#include "process.hpp"

namespace lode::bench {
namespace {

void firefall_open_and_read_a_row(benchmark::State& state) {
  const std::string big = corpus_path("firefall/big.sd2");
  compare(state, {INFLATE_SDB_PROGRAM, big, "row"}, {INFLATE_SDB_PROGRAM, big});
}

/// Six living characters in one place, all hostile, whom nothing hurts.
class Arena : public firefall::World {
  using Id = firefall::EntityId;

  std::optional<firefall::Entity> entity(Id /*id*/) const override { return firefall::Entity{}; }
  std::vector<Id> entities_near(firefall::Vector /*centre*/, float /*radius*/) const override {
    return {Id{1}, Id{2}, Id{3}, Id{4}, Id{5}, Id{6}};
  }
  firefall::Stance stance(Id /*of*/, Id /*towards*/) const override { return firefall::Stance::hostile; }
  bool has_state(Id /*id*/, std::string_view state) const override { return state == "living"; }
  double quantity(Id /*id*/, firefall::Quantity /*quantity*/, std::uint32_t /*key*/) const override { return 1; }
};

/// The sample's Ember Burst on five enemies, with its effect's checks, again and again. Nothing is traced.
void firefall_commands_a_second(benchmark::State& state) {
  const auto database = firefall::Database::open(LODE_SAMPLES "/firefall");
  Arena world;
  const firefall::EntityId user{1};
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
