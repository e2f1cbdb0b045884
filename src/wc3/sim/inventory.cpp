#include "wc3/sim/inventory.hpp"

#include <span>

#include "core/numbers.hpp"
#include "wc3/sim/heroes.hpp"

namespace lode::wc3 {
namespace {

void apply_use(World& world, Unit& unit, const ItemUse& use) {
  unit.own_bonuses += use.lasting;
  refresh_stats(world, unit);
  set_mana(world, unit, unit.mana.at(world.now()) + use.mana);
  set_life(world, unit, unit.life.at(world.now()) + use.life);
  add_experience(world, unit, whole_part(use.experience));
  raise_to_level(world, unit, whole_part(unit.level + double{use.levels}));
}

}  // namespace

bool give_item(World& world, Unit& unit, Item& item) {
  if (item.type == nullptr || unit.type->inventory_slots == 0 || item.carrier == unit.id) return false;
  if (item.type->row->powerup) {
    apply_use(world, unit, std::exchange(item.type, nullptr)->abilities.use);
    return true;
  }
  const auto slots = std::span(unit.inventory).first(unit.type->inventory_slots);
  const auto slot = std::ranges::find(slots, nullptr);
  if (slot == slots.end()) return false;
  drop_item(world, item);
  *slot = &item;
  item.carrier = unit.id;
  refresh_stats(world, unit);
  return true;
}

void drop_item(World& world, Item& item) {
  Unit* carrier = world.find(std::exchange(item.carrier, {}));
  if (carrier == nullptr) return;
  std::ranges::replace(carrier->inventory, &item, nullptr);
  item.position = carrier->position;
  refresh_stats(world, *carrier);
}

bool use_item(World& world, Item& item) {
  Unit* carrier = world.find_alive(item.carrier);
  if (carrier == nullptr || !item.type->row->usable || world.now() < item.usable_from) return false;
  const ItemType& type = *item.type;
  if (type.row->charges > 0 && item.charges <= 0) return false;
  for (Item* other : carrier->inventory) {
    const Rawcode group = type.row->cooldown_group;
    if (other == &item || (other != nullptr && group && other->type->row->cooldown_group == group))
      other->usable_from = world.now() + to_time(type.abilities.use.cooldown);
  }
  if (item.charges > 0 && --item.charges == 0 && type.row->perishable) {
    drop_item(world, item);
    item.type = nullptr;
  }
  apply_use(world, *carrier, type.abilities.use);
  return true;
}

}  // namespace lode::wc3
