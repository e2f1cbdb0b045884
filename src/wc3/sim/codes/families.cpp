#include "wc3/sim/codes/families.hpp"

#include "core/id_map.hpp"

namespace lode::wc3 {

Gifts codes::operator+(Gifts gifts, const Gifts& more) {
  gifts.insert(gifts.end(), more.begin(), more.end());
  return gifts;
}

std::span<const AbilityFamily> ability_families() {
  static const auto families = std::to_array<AbilityFamily>({
      {"Bonuses, traits and containers", codes::bonuses()},
      {"Auras", codes::auras()},
      {"Attacks and orbs", codes::attacks()},
      {"Defences", codes::defences()},
      {"Damage at once", codes::nukes()},
      {"Damage over time", codes::areas()},
      {"Helpful buffs", codes::blessings()},
      {"Harmful buffs, dispels and charms", codes::curses()},
      {"Heals", codes::heals()},
      {"Summons and the dead", codes::summons()},
      {"Morphs", codes::morphs()},
      {"Invisibility and sight", codes::sight()},
      {"Teleports and transport", codes::travel()},
      {"Work, trade and tomes", codes::economy()},
  });
  return families;
}

bool AbilityRule::needs_trees() const { return use.aim == Aim::tree || allows == spells::has_trees_near; }

const AbilityRule& rule_of_code(Rawcode code) {
  // An unknown spell is taken to be one that anyone can be the target of.
  static const AbilityRule unknown{.element = DamageType::universal};
  static const auto by_code = [] {
    IdMap<std::uint32_t, const AbilityRule*> index;
    for (const AbilityFamily& family : ability_families()) {
      for (const AbilityRule& rule : family.rules) index.emplace(rule.code.number(), &rule);
    }
    return index;
  }();
  const auto found = by_code.find(code.number());
  return found != by_code.end() ? *found->second : unknown;
}

}  // namespace lode::wc3
