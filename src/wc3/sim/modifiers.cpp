#include "wc3/sim/modifiers.hpp"

#include <algorithm>

namespace lode::wc3 {

void Modifiers::set(ModifierToken& token, const Modifier& modifier) {
  const auto found = std::ranges::find(granted_, token, &std::pair<ModifierToken, Modifier>::first);
  if (modifier == Modifier{}) {
    if (found != granted_.end()) granted_.erase(found);
    token = {};
  } else if (found != granted_.end()) {
    found->second = modifier;
  } else {
    token = static_cast<ModifierToken>(++tokens_made_);
    granted_.emplace_back(token, modifier);
  }
}

Modifier Modifiers::get(ModifierToken token) const {
  const auto found = std::ranges::find(granted_, token, &std::pair<ModifierToken, Modifier>::first);
  return found != granted_.end() ? found->second : Modifier{};
}

Modifier Modifiers::total() const {
  Modifier sum;
  for (const auto& [token, modifier] : granted_) {
    sum.bonuses += modifier.bonuses;
    sum.statuses |= modifier.statuses;
    sum.revealed_to |= modifier.revealed_to;
  }
  return sum;
}

}  // namespace lode::wc3
