#include "wc3/sim/stored_units.hpp"

#include <algorithm>

#include "wc3/sim/abilities.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

void restore_item(World& world, Unit& unit, const Item& stored, std::size_t slot) {
  Item& item = world.create_item(*stored.type, unit.position);
  item.charges = stored.charges;
  item.drops_on_death = stored.drops_on_death;
  item.is_pawnable = stored.is_pawnable;
  item.is_droppable = stored.is_droppable;
  item.is_invulnerable = stored.is_invulnerable;
  give_item(world, unit, item, slot);
}

}  // namespace

StoredUnit store_unit(const Unit& unit) {
  StoredUnit stored{unit.stock_type, unit.level, unit.experience, unit.skill_points};
  for (std::size_t slot = 0; slot < unit.inventory.size(); ++slot) {
    if (unit.inventory[slot] != nullptr) stored.items.emplace_back(slot, *unit.inventory[slot]);
  }
  if (!unit.is_hero()) return stored;
  stored.lasting_bonuses = unit.modifiers.get(unit.lasting_token).bonuses;
  for (const Ability& ability : unit.abilities) {
    if (ability.item == nullptr && std::ranges::count(unit.type->rows->abilities.hero, ability.given->id) > 0)
      stored.skills.emplace_back(ability.given->id, ability.level);
  }
  return stored;
}

UnitId restore_unit(World& world, const StoredUnit& stored, const NewUnit& settings) {
  const UnitId id = world.create(*stored.type, settings);
  if (Unit* hero = world.find_alive(id); hero != nullptr && hero->is_hero()) {
    hero->level = stored.level;
    hero->experience = stored.experience;
    hero->skill_points = stored.skill_points;
    refresh_stats(world, *hero);
    add_lasting_bonuses(world, *hero, stored.lasting_bonuses);
  }
  for (const auto& [skill, rank] : stored.skills) {
    if (Unit* hero = world.find_alive(id)) add_ability(world, *hero, *world.catalogue().rows().ability(skill), rank);
  }
  for (const auto& [slot, item] : stored.items) {
    if (Unit* unit = world.find_alive(id)) restore_item(world, *unit, item, slot);
  }
  return id;
}

}  // namespace lode::wc3
