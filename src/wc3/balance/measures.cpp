#include "wc3/balance/scenario.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/tech.hpp"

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
    {"speed", kMean, [](const World& /*world*/, const Unit& unit) -> double { return unit.stats.speed; }},
    {"stunned", kSum, [](const World& /*world*/, const Unit& unit) { return unit.has(status::stunned) ? 1.0 : 0.0; }},
    {"buffs", kSum,
     [](const World& /*world*/, const Unit& unit) { return static_cast<double>(count_buffs(unit, {.auras = true})); }},
    {"items", kSum,
     [](const World& /*world*/, const Unit& unit) {
       return static_cast<double>(std::ssize(unit.inventory) - std::ranges::count(unit.inventory, nullptr));
     }},
    {"queued", kSum,
     [](const World& /*world*/, const Unit& unit) { return static_cast<double>(unit.production.jobs.size()); }},
    {"units", kMean, [](const World& world, const Unit& unit) -> double { return count_units(world, unit.owner); }},
    {"buildings", kMean,
     [](const World& world, const Unit& unit) -> double {
       return count_buildings(world, unit.owner, Sites::left_out);
     }},
    {"food_used", kMean,
     [](const World& world,
        const Unit& unit) -> double { return player_state(world.players[unit.owner], PlayerState::food_used); }},
    {"food_cap", kMean,
     [](const World& world,
        const Unit& unit) -> double { return player_state(world.players[unit.owner], PlayerState::food_cap); }},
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
