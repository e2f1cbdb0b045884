// What abilities, buffs, items, upgrades and scripts add to a unit. Each keeps the token of what it granted.
#pragma once

#include <vector>
#include "wc3/rules/bonuses.hpp"
#include "wc3/sim/players.hpp"

namespace lode::wc3 {

struct Modifier {
  Bonuses bonuses{};
  Statuses statuses = 0;
  PlayerSet revealed_to = 0;  ///< Those who see the unit, wherever it is and even if it is invisible.

  bool operator==(const Modifier&) const = default;
};

/// Names one modifier of one unit. The default names none.
enum class ModifierToken : std::uint32_t {};

/// Call `refresh_stats` after a change. `grant` and `revoke` in vitals.hpp do both.
class Modifiers {
 public:
  /// Makes `token` name this modifier, in place of any that it named. An empty modifier needs no token.
  void set(ModifierToken& token, const Modifier& modifier);
  /// Lets `edit` change the modifier that `token` names, or an empty one.
  template <class Edit>
  void change(ModifierToken& token, Edit edit) {
    Modifier modifier = get(token);
    edit(modifier);
    set(token, modifier);
  }
  /// An empty one if the token names none.
  Modifier get(ModifierToken token) const;
  /// Of two that replace the same value, the one that was granted later counts.
  Modifier total() const;

 private:
  std::vector<std::pair<ModifierToken, Modifier>> granted_;
  std::uint32_t tokens_made_ = 0;
};

}  // namespace lode::wc3
