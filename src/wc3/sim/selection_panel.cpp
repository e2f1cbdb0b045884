#include "wc3/sim/selection_panel.hpp"

#include "core/numbers.hpp"

namespace lode::wc3 {

bool SelectionPanel::refresh(const World& world) {
  std::erase_if(selected_, [&](UnitId id) { return world.find_alive(id) == nullptr; });
  const Unit* sole = selected_.size() == 1 ? world.find(selected_.front()) : nullptr;
  numbers_.reset();
  if (sole != nullptr) {
    // A living unit never shows 0 life.
    numbers_ = {std::max(1, whole_part(sole->life.at(world.now()))), whole_part(sole->stats.max_life),
                whole_part(sole->mana.at(world.now())), whole_part(sole->stats.max_mana)};
  }
  const std::int32_t experience = sole != nullptr ? sole->experience : 0;
  const bool has_changed = selected_ != laid_out_ || experience != experience_;
  laid_out_ = selected_;
  experience_ = experience;
  return has_changed;
}

}  // namespace lode::wc3
