#include "wc3/sim/placed_units.hpp"

#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"

namespace lode::wc3 {
namespace {

constexpr float kClearedAroundStart = 1500;

/// A file and its map's header may disagree on how many players there are. The neutral ones are then the last four.
PlayerId placed_owner(const Players& players, std::int32_t owner) {
  if (owner >= 0 && std::cmp_less(owner, players.slots())) return static_cast<PlayerId>(owner);
  return owner == kMostPlayerSlots - 4 ? players.neutral_hostile() : players.neutral_passive();
}

void create_placed(World& world, const UnitType& type, const PlacedObject& placed) {
  Unit* unit = world.find(
      world.create(type, {placed_owner(world.players, placed.owner), {placed.x, placed.y}, facing_of(placed)}));
  if (unit == nullptr) return;
  raise_to_level(world, *unit, placed.hero_level);
  for (const Rawcode id : placed.items) {
    if (const ItemType* item = world.catalogue().find_item(id)) give_item(world, *unit, world.create_item(*item));
  }
  if (type.abilities.mine) unit->gold = std::max(placed.gold, 0);
  if (placed.mana) set_mana(world, *unit, static_cast<float>(*placed.mana));
  if (placed.life_percent)
    set_life(world, *unit, unit->stats.max_life * static_cast<float>(*placed.life_percent) / 100);
}

}  // namespace

void create_placed_units(World& world, std::span<const Point> bases) {
  const auto& info = world.catalogue().data().map().info();
  const auto is_near_any = [](Point point, std::span<const Point> others) {
    return std::ranges::any_of(others, [&](Point other) { return distance(point, other) <= kClearedAroundStart; });
  };
  std::vector<Point> cleared = info && info->is_melee() ? world.ground->landscape().starts() : std::vector<Point>();
  std::erase_if(cleared, [&](Point start) { return !is_near_any(start, bases); });
  // Buildings first, so that the others find their places around them.
  for (const bool are_buildings : {true, false}) {
    for (const PlacedObject& placed : world.ground->landscape().units()) {
      const UnitType& type = *world.catalogue().find_unit(placed.type);
      const PlayerId owner = placed_owner(world.players, placed.owner);
      const bool is_wild =
          owner == world.players.neutral_hostile() || (owner == world.players.neutral_passive() && !type.is_building());
      if (type.is_building() == are_buildings && !(is_wild && is_near_any({placed.x, placed.y}, cleared)))
        create_placed(world, type, placed);
    }
  }
}

}  // namespace lode::wc3
