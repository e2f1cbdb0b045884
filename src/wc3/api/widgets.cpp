// The items and destructables of the public world.
#include "core/ranges.hpp"
#include "wc3/api/world_state.hpp"
#include "wc3/sim/destructables.hpp"
#include "wc3/sim/inventory.hpp"

namespace lode::wc3::sim {

ItemId World::create_item(Rawcode type, Point position) {
  return state_->items.id_of(
      &state_->world().create_item(state_->catalogue.item(to_string(type)), on_ground(position)));
}

bool World::give(UnitId unit, ItemId item) {
  Item* given = state_->items.find(item);
  return given != nullptr &&
         with_unit(*state_, unit, [&](wc3::World& world, Unit& found) { return give_item(world, found, *given); });
}

std::optional<ItemState> World::item(ItemId item) const {
  const Item* found = state_->items.find(item);
  if (found == nullptr) return std::nullopt;
  return ItemState{found->type->row->id, public_id(found->carrier), found->position, found->charges};
}

std::vector<ItemId> World::items() const {
  return collect(state_->world().items(), [&](Item* each) { return state_->items.id_of(each); });
}

std::optional<DestructableState> World::destructable(DestructableId destructable) const {
  const Destructable* found = state_->destructables.find(destructable);
  if (found == nullptr) return std::nullopt;
  return DestructableState{found->type->id, found->position, found->facing, found->life, found->max_life};
}

std::vector<DestructableId> World::destructables() const {
  std::vector<DestructableId> ids;
  if (!state_->world().ground) return ids;
  for (Destructable& each : state_->world().ground->destructables()) {
    if (!each.is_removed) ids.push_back(state_->destructables.id_of(&each));
  }
  return ids;
}

void World::set_life(DestructableId destructable, float life) {
  amount_of(life);
  Destructable* found = state_->destructables.find(destructable);
  if (found == nullptr) return;
  found->is_alive() || life <= 0 ? wc3::set_life(state_->world(), *found, life)
                                 : restore_life(state_->world(), *found, life);
}

}  // namespace lode::wc3::sim
