#include "core/numbers.hpp"
#include "wc3/api/world_state.hpp"

namespace lode::wc3::sim {

void InfoPanel::select(const std::vector<UnitId>& units) {
  std::vector<UnitId> distinct;
  for (const UnitId id : units) {
    if (std::ranges::count(distinct, id) == 0) distinct.push_back(id);
  }
  selected_ = std::move(distinct);
}

bool InfoPanel::refresh(const World& world) {
  const wc3::World& own = world.state_->world();
  std::erase_if(selected_, [&](UnitId id) { return own.find_alive(own_id(id)) == nullptr; });
  std::vector<std::uint64_t> layout;
  for (const UnitId id : selected_) {
    const Unit& unit = *own.find(own_id(id));
    layout.insert(layout.end(), {unit.id.number(), unit.type->id().number(), index_of(unit.owner)});
  }
  numbers_.reset();
  if (selected_.size() == 1) {
    const Unit& sole = *own.find(own_id(selected_.front()));
    numbers_ = {std::max(1, whole_part(sole.life.at(own.now()))), whole_part(sole.stats.max_life),
                whole_part(sole.mana.at(own.now())), whole_part(sole.stats.max_mana)};
    layout.push_back(static_cast<std::uint32_t>(sole.experience));
    for (const Item* item : sole.inventory) layout.push_back(item != nullptr ? item->type->row->id.number() : 0);
  }
  return std::exchange(laid_out_, layout) != layout;
}

}  // namespace lode::wc3::sim
