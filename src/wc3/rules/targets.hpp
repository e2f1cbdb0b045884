// "Targets allowed": which things a weapon may hit.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace lode::wc3 {

/// A bit set of the editor's target words, such as "ground" and "enemy".
using Traits = std::uint32_t;

namespace trait {
enum : Traits {
  air = 1U << 0,
  ground = 1U << 1,
  structure = 1U << 2,
  ward = 1U << 3,
  item = 1U << 4,
  tree = 1U << 5,
  wall = 1U << 6,
  debris = 1U << 7,
  decoration = 1U << 8,
  bridge = 1U << 9,
  terrain = 1U << 10,

  enemy = 1U << 11,
  ally = 1U << 12,
  neutral = 1U << 13,
  own = 1U << 14,
  self = 1U << 15,
  not_self = 1U << 16,

  alive = 1U << 17,
  dead = 1U << 18,
  vulnerable = 1U << 19,
  invulnerable = 1U << 20,
  hero = 1U << 21,
  non_hero = 1U << 22,
  organic = 1U << 23,
  mechanical = 1U << 24,
  ancient = 1U << 25,
  non_ancient = 1U << 26,
  sapper = 1U << 27,
  non_sapper = 1U << 28,
};

inline constexpr Traits kKinds = (terrain << 1) - 1;
inline constexpr Traits kSides = enemy | ally | neutral | own | self;
}  // namespace trait

/// A word that the editor does not have is skipped.
Traits parse_traits(std::span<const std::string> words);

class TargetFilter {
 public:
  /// Admits nothing.
  TargetFilter() = default;
  explicit TargetFilter(Traits listed);
  /// Unlike a weapon's, an ability's list that names no kind admits every kind of unit.
  static TargetFilter of_ability(Traits listed);

  /// `target` must hold its kinds, its side as the attacker sees it, and one trait of each opposite pair.
  bool admits(Traits target) const { return (target & kinds_) != 0 && (target & refused_) == 0; }
  bool admits_kind(Traits kind) const { return (kind & kinds_) != 0; }
  bool is_empty() const { return kinds_ == 0; }

 private:
  Traits kinds_ = 0;
  Traits refused_ = 0;
};

}  // namespace lode::wc3
