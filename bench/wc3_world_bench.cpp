// docs/performance.md has the targets and the figures.
#include "core/files.hpp"
#include "process.hpp"
#include "wc3/balance/duel.hpp"
#include "wc3/sim/orders.hpp"

#include <deque>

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

/// Of each 25 units, 19 are soldiers, 4 are casters, and 2 are heroes who have learnt their aura.
Army army_with_magic(const std::vector<const char*>& types, const char* aura, std::int32_t size) {
  const Catalogue& catalogue = classic_catalogue();
  const std::int32_t share = size / 25;
  return {{{&catalogue.unit(types[0]), 19 * share},
           {&catalogue.unit(types[1]), 2 * share},
           {&catalogue.unit(types[2]), 2 * share},
           {&catalogue.unit(types[3]), 2 * share, 1, {}, {{&catalogue.ability(aura), 1}}}}};
}

/// The seconds that the first 30 of a fight take. Without magic it is the same units, but with no skills or autocasts.
double cost_of_fight(std::int32_t units, bool has_magic) {
  Duel duel{.armies = {army_with_magic({"hfoo", "hmpr", "hsor", "Hpal"}, "AHad", units / 2),
                       army_with_magic({"ogru", "oshm", "uban", "Otch"}, "AOae", units / 2)},
            .casts = false,
            .limit = std::chrono::seconds(30)};
  std::deque<UnitType> plain_types;
  for (Army& army : duel.armies) {
    for (Troop& troop : has_magic ? std::span<Troop>() : army.troops) {
      troop.skills.clear();
      plain_types.emplace_back(*troop.type).innate.clear();
      troop.type = &plain_types.back();
    }
  }
  return seconds_of([&] { fight(classic_catalogue(), duel, 1); });
}

void auras_and_autocasts(benchmark::State& state) {
  std::vector<double> plain, few, many;
  for ([[maybe_unused]] auto turn : state) {
    plain.push_back(cost_of_fight(500, false));
    few.push_back(cost_of_fight(500, true));
    many.push_back(cost_of_fight(5000, true));
  }
  state.counters["times_the_cost_without"] = median(few) / median(plain);
  state.counters["times_the_cost_of_500"] = median(many) / median(few);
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
BENCHMARK(auras_and_autocasts)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(ten_times_the_units)->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lode::bench
