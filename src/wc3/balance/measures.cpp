#include "wc3/balance/scenario.hpp"
#include "wc3/sim/presence.hpp"

namespace lode::wc3 {
namespace {

constexpr auto kSum = Measure::OverGroup::sum;
constexpr auto kMean = Measure::OverGroup::mean;

constexpr auto kMeasures = std::to_array<Measure>({
    {"alive", kSum, [](const World& /*world*/, const Unit& unit) { return unit.is_alive() ? 1.0 : 0.0; }},
    {"life", kSum, [](const World& world, const Unit& unit) -> double { return unit.life.at(world.now()); }},
    {"max_life", kSum, [](const World& /*world*/, const Unit& unit) -> double { return unit.stats.max_life; }},
    {"mana", kSum, [](const World& world, const Unit& unit) -> double { return unit.mana.at(world.now()); }},
    {"armor", kMean, [](const World& /*world*/, const Unit& unit) -> double { return unit.stats.armor; }},
    {"level", kMean,
     [](const World& /*world*/, const Unit& unit) -> double {
       return unit.is_hero() ? unit.level : unit.type->rows->balance.level;
     }},
    {"xp", kSum, [](const World& /*world*/, const Unit& unit) -> double { return unit.experience; }},
    {"skill_points", kSum, [](const World& /*world*/, const Unit& unit) -> double { return unit.skill_points; }},
    {"x", kMean, [](const World& /*world*/, const Unit& unit) -> double { return unit.position.x; }},
    {"y", kMean, [](const World& /*world*/, const Unit& unit) -> double { return unit.position.y; }},
    {"height", kMean, [](const World& world, const Unit& unit) -> double { return height_of(world, unit); }},
    {"gold_left", kSum, [](const World& /*world*/, const Unit& unit) -> double { return unit.gold; }},
    {"gold", kMean, [](const World& world, const Unit& unit) -> double { return world.players[unit.owner].gold; }},
    {"lumber", kMean, [](const World& world, const Unit& unit) -> double { return world.players[unit.owner].lumber; }},
});

}  // namespace

std::span<const Measure> measures() { return kMeasures; }

std::optional<double> measure_group(const World& world, std::span<const UnitId> group, const Measure& measure) {
  double sum = 0;
  double count = 0;
  for (const UnitId id : group) {
    const Unit* unit = world.find(id);
    if (unit == nullptr) continue;
    sum += measure.read(world, *unit);
    ++count;
  }
  if (measure.over_group == kSum) return sum;
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

}  // namespace lode::wc3
