// docs/performance.md has the targets and the figures.
#include "core/files.hpp"
#include "process.hpp"
#include "wc3/balance/duel.hpp"
#include "wc3/sim/orders.hpp"

namespace lode::bench {
namespace {

using namespace wc3;

const Catalogue& classic_catalogue() {
  static const Catalogue catalogue(ObjectData::resolve(Game(to_path(corpus_path("wc3/stock/1.27.1-enUS")))));
  return catalogue;
}

/// Game seconds for each second on one core.
double pace_of(const std::string& a, const std::string& b, std::int32_t runs, Time limit = std::chrono::hours(1)) {
  const Catalogue& catalogue = classic_catalogue();
  const Duel duel{.armies = {parse_army(catalogue, a), parse_army(catalogue, b)}, .limit = limit};
  DuelResult result;
  const double seconds = seconds_of([&] { result = run_duel(catalogue, duel, {.count = runs, .threads = 1}); });
  return result.mean_seconds * runs / seconds;
}

void footman_against_grunt(benchmark::State& state) {
  std::vector<double> paces;
  for ([[maybe_unused]] auto turn : state) paces.push_back(pace_of("hfoo", "ogru", 2000));
  state.counters["times_game_time"] = median(paces);
}

/// The first 30 seconds, while most of both armies still stand.
void ten_times_the_units(benchmark::State& state) {
  std::vector<double> few;
  std::vector<double> many;
  for ([[maybe_unused]] auto turn : state) {
    few.push_back(pace_of("250xhfoo", "250xogru", 1, std::chrono::seconds(30)));
    many.push_back(pace_of("2500xhfoo", "2500xogru", 1, std::chrono::seconds(30)));
  }
  state.counters["times_game_time_500"] = median(few);
  state.counters["times_game_time_5000"] = median(many);
  state.counters["times_the_cost"] = median(few) / median(many);
}

/// On v27-goldrush. Each has a goal of its own, and gets another when it arrives. Finding the routes is included.
void two_thousand_walkers(benchmark::State& state) {
  const Catalogue catalogue(ObjectData::resolve(classic_catalogue().data().game(),
                                                Map::open(to_path(corpus_path("wc3/maps/v27-goldrush.w3x")))));
  const Landscape landscape(catalogue.data());
  constexpr double kSeconds = 30;
  std::vector<double> paces;
  for ([[maybe_unused]] auto turn : state) {
    World world(catalogue, {.landscape = &landscape});
    RandomStream dice(1);
    const Mover walker = Mover::of(MoveType::foot, 32, {});
    const auto somewhere = [&] {
      const Point point{(dice.fraction() - 0.5F) * 16'000, (dice.fraction() - 0.5F) * 16'000};
      return world.ground->navigator.nearest_reachable(landscape.starts().at(0), point, walker).value();
    };
    const auto send = [&](UnitId id) { give_order(world, *world.find(id), {OrderKind::move, somewhere()}); };
    world.events.subscribe<Arrived>(Subject::anyone(), [&](const Arrived& arrival) { send(arrival.unit); });
    for (int i = 0; i < 2000; ++i)
      send(world.create(catalogue.unit(i % 2 == 0 ? "hfoo" : "hkni"), {.position = somewhere()}));
    paces.push_back(kSeconds / seconds_of([&] { world.run_for(to_time(kSeconds)); }));
  }
  state.counters["times_game_time"] = median(paces);
}

BENCHMARK(two_thousand_walkers)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(footman_against_grunt)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK(ten_times_the_units)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lode::bench
