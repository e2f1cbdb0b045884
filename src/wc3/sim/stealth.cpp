#include "wc3/sim/stealth.hpp"

#include "wc3/sim/buffs.hpp"
#include "wc3/sim/sight.hpp"

namespace lode::wc3 {

bool is_invisible(const World& world, const Unit& unit) {
  if (!unit.has(status::invisible | status::melds) || world.now() < unit.visible_until || !unit.is_alive())
    return false;
  return unit.has(status::invisible) || (world.daylight().is_night(world.now()) && !unit.combat.target);
}

bool is_detected(const World& world, const Unit& unit, PlayerId player) {
  const auto shows_it = [&](PlayerId owner, Point centre, float range) {
    return gap_between(unit, centre) <= range && (sharers_of(world, owner) & only(player)) != 0;
  };
  const auto is_detecting = [&](UnitId id) {
    const Unit* detector = world.find_alive(id);
    return detector != nullptr && !detector->is_hidden && detector->stats.bonuses.detection > 0 &&
           shows_it(detector->owner, detector->position, detector->stats.bonuses.detection);
  };
  const auto is_revealing = [&](const auto& entry) {
    const FogModifier& modifier = entry.second;
    return modifier.detects && shows_it(modifier.patch.player, modifier.patch.area.centre, *modifier.patch.area.radius);
  };
  return (unit.revealed_to & only(player)) != 0 || std::ranges::any_of(world.detectors, is_detecting) ||
         std::ranges::any_of(world.fog.modifiers, is_revealing);
}

bool can_perceive(const World& world, PlayerId player, const Unit& unit) {
  return !is_invisible(world, unit) || (outlook_of(world, unit).viewers & only(player)) != 0 ||
         is_detected(world, unit, player);
}

void give_itself_away(World& world, Unit& unit) {
  if (!unit.has(status::invisible | status::melds)) return;
  unit.visible_until = world.now() + to_time(unit.stats.bonuses.fade_time);
  world.stir();
  end_buffs_that_end(world, unit, Ending::by_acting);
}

void note_detector(World& world, const Unit& unit) {
  if (unit.stats.bonuses.detection <= 0 || std::ranges::count(world.detectors, unit.id) > 0) return;
  std::erase_if(world.detectors, [&](UnitId id) { return world.find(id) == nullptr; });
  world.detectors.push_back(unit.id);
  world.stir();
}

}  // namespace lode::wc3
