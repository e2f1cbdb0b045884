#include "wc3/sim/inventory.hpp"

#include <span>
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/casting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

void use_power_up(World& world, Unit& unit, const Item& item) {
  for (const SharedAbilityData& data : std::vector(item.abilities)) {
    if (!unit.is_alive()) return;
    work_effect({world, unit, Rank(data, 1)});
  }
}

/// It stays for a moment, so that those who observe its last use can still ask what it was.
void spend(World& world, Item& item) {
  item.is_spent = true;
  world.at(world.now(), [&item](World& later) { remove_item(later, item); });
}

std::optional<std::size_t> free_slot(const Unit& unit, std::optional<std::size_t> wanted) {
  const auto slots = std::span(unit.inventory).first(unit.inventory_slots);
  const std::size_t slot = wanted.value_or(std::ranges::find(slots, nullptr) - slots.begin());
  return slot < slots.size() && slots[slot] == nullptr ? std::optional(slot) : std::nullopt;
}

}  // namespace

bool give_item(World& world, Unit& unit, Item& item, std::optional<std::size_t> slot) {
  if (item.carrier == unit.id) return true;
  const bool is_power_up = item.type->row->powerup;
  const auto can_take = [&] {
    return !item.is_spent && unit.is_alive() && !unit.has(status::illusion) &&
           (is_power_up ? unit.inventory_slots > 0 : free_slot(unit, slot).has_value());
  };
  if (!can_take()) return false;
  if (is_power_up && unit.is_paused()) return true;
  drop_item(world, item);
  if (item.carrier || !can_take()) return false;
  item.owner = unit.owner;
  if (is_power_up) {
    spend(world, item);
    use_power_up(world, unit, item);
  } else {
    unit.inventory[*free_slot(unit, slot)] = &item;
    item.carrier = unit.id;
    match_item_abilities(world, unit, item);
  }
  if (unit.condition != Condition::removed) world.events.publish(PickedUp{unit.id, &item}, unit.owner);
  return true;
}

void drop_item(World& world, Item& item) {
  const UnitId dropper = item.carrier;
  if (const Unit* carrier = world.find(dropper); carrier != nullptr && !std::exchange(item.is_being_dropped, true)) {
    world.events.publish(Dropping{dropper, &item}, carrier->owner);
    item.is_being_dropped = false;
  }
  // An observer may have handed it on.
  if (item.carrier != dropper) return;
  Unit* carrier = world.find(std::exchange(item.carrier, {}));
  if (carrier == nullptr) return;
  std::ranges::replace(carrier->inventory, &item, nullptr);
  item.position = carrier->position;
  match_item_abilities(world, *carrier, item);
}

void place_item(World& world, Item& item, Point position) {
  drop_item(world, item);
  if (item.carrier) return;
  item.position = in_world(position);
  item.is_hidden = false;
}

bool move_item(Unit& unit, Item& item, std::size_t slot) {
  if (item.carrier != unit.id || slot >= unit.inventory_slots) return false;
  std::swap(*std::ranges::find(unit.inventory, &item), unit.inventory[slot]);
  return true;
}

const Ability* active_ability(const Unit& carrier, const Item& item) {
  const Ability* unknown = nullptr;
  for (const Ability& ability : carrier.abilities) {
    if (ability.item != &item || ability.orders.aim == Aim::passive) continue;
    if (ability.rule->is_simulated()) return &ability;
    if (unknown == nullptr) unknown = &ability;
  }
  return unknown;
}

Time usable_from(const Unit& carrier, const Item& item) {
  const auto shared = carrier.item_cooldowns.find(item.type->row->cooldown_group);
  const bool shares = shared != carrier.item_cooldowns.end() && !item.type->row->ignores_cooldown;
  return shares ? std::max(shared->second, item.usable_from) : item.usable_from;
}

void set_item_cooldown(Unit& carrier, Item& item, Time ready_at) {
  item.usable_from = ready_at;
  const ItemData& row = *item.type->row;
  if (row.cooldown_group && !row.ignores_cooldown) carrier.item_cooldowns[row.cooldown_group] = ready_at;
}

void spend_charge(World& world, Item& item) {
  if (item.charges > 0 && --item.charges == 0 && item.type->row->perishable) spend(world, item);
}

void announce_use(World& world, Unit& user, Item& item) {
  if (user.condition != Condition::removed) world.events.publish(UsedItem{user.id, &item}, user.owner);
  if (item.is_spent) drop_item(world, item);
}

bool use_plain_item(World& world, Unit& user, Item& item) {
  if (world.now() < usable_from(user, item)) return false;
  spend_charge(world, item);
  announce_use(world, user, item);
  return true;
}

void change_abilities(World& world, Item& item, std::vector<SharedAbilityData> abilities) {
  item.abilities = std::move(abilities);
  if (Unit* carrier = world.find(item.carrier)) match_item_abilities(world, *carrier, item);
}

void set_life(World& world, Item& item, float life) {
  if (std::exchange(item.life, std::max(life, 0.0F)) <= kDeathLife || life > kDeathLife) return;
  world.events.publish(ItemDied{&item});
  remove_item(world, item);
}

void remove_item(World& world, Item& item) {
  item.is_spent = true;
  drop_item(world, item);
  if (!std::exchange(item.is_removed, true)) world.events.publish(ItemRemoved{&item});
}

}  // namespace lode::wc3
