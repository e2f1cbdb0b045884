// The shape of a row of codes/: how an ability is ordered, and the moments at which it acts.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "wc3/sim/spell.hpp"

namespace lode::wc3 {

/// One part of the modifier that an ability or a buff grants.
struct Gift {
  Gift(float Bonuses::* bonus, Number number) : what(bonus), amount(number) {}
  Gift(std::int32_t Attributes::* attribute, Number number) : what(attribute), amount(number) {}
  Gift(Statuses statuses, Number unless_zero = 1) : what(statuses), amount(unless_zero) {}

  std::variant<float Bonuses::*, std::int32_t Attributes::*, Statuses> what;
  Number amount;
};
using Gifts = std::vector<Gift>;

/// `strength` scales the bonuses.
Modifier modifier_of(const Spell& spell, const Gifts& gifts, float strength = 1);

/// An attack carries one orb at most. These are in rising order of their claim to be it.
enum class Orb : std::uint8_t { none, passive, item, life_steal, arrow };

/// What an ability or a buff adds to its owner's attacks.
struct Strike {
  Orb orb{};
  ByTarget chance = Number(100);  ///< In per cent.
  ByTarget multiplier{};          ///< 0 is none.
  Number bonus{};
  Number never_misses{};
  Effect on_launch{};
  Effect before_hit{}, after_hit{};
  bool is_set = true;
};

/// Changes a hit on its owner, before the damage table and armour.
using Guard = std::function<void(const Spell& spell, Unit& owner, Hit& hit)>;

enum class Ending : std::uint8_t { by_time, by_damage, by_acting, with_its_ability };

struct BuffRule {
  Gifts grants{};
  Number lasts = column::Lasting;  ///< 0 is for ever.
  bool is_harmful = false;
  bool is_dispellable = true;  ///< Only if its spell is magical and no ultimate.
  std::size_t id = 0;          ///< Which of the ability's `BuffID`s it shows as.
  Rawcode shows_as{};          ///< In place of those.
  Ending ending{};             ///< What ends it besides its time.
  bool keeps_longer = false;   ///< Whether a new one leaves alone one that would outlast it.
  Number stacks{};             ///< Unless 0, each caster's is a buff of its own.
  Number fading{};             ///< Unless 0, its bonuses shrink with the share of its time that is left, to this power.
  Number pool{};               ///< Its first `Buff::tally`.
  bool reveals = false;        ///< Whether the caster's side sees the unit, even if it is invisible.

  /// These get the spell at the unit that has the buff.
  Effect tick{};
  Number every = 1, first_after{};
  Effect on_end{};  ///< Unless the unit has died.
  Effect on_death{};

  Strike strike{.is_set = false};
  Guard guard{};
};

enum class Pace : std::uint8_t {
  usual,    ///< `Cast`, the unit's cast point, the effect, and its backswing.
  prompt,   ///< The same without `Cast`, which means something else.
  at_once,  ///< No waiting, but the unit's order ends.
  aside,    ///< No waiting, and the unit goes on with its order.
};

/// How a code is ordered.
struct Usage {
  Aim aim = Aim::passive;
  std::string_view order{};
  std::string_view autocast{};  ///< With "on" or "off" after it, this switches autocasting.
  std::string_view second{};
  Aim second_aim = Aim::none;
  Pace pace{};
  std::optional<float> range{};  ///< For a code whose `Rng` means something else.
  bool is_smart = false;         ///< Whether a right click on a fitting target means it.
  /// For a code whose columns choose how it is ordered.
  void (*adjust)(Rank& rank) = nullptr;
};

/// When a unit casts a spell by itself, and at what.
enum class Wish : std::uint8_t {
  never,
  harm,          ///< At the enemy that it fights, or else the nearest.
  harm_nearby,   ///< When an enemy is within its area.
  aid,           ///< At a friend who is fighting.
  protect,       ///< At a friend who is under attack.
  heal,          ///< At the friend with the lowest share of life.
  heal_or_harm,  ///< The same, or else at an enemy.
  refresh,       ///< When it is short of mana.
  fight,         ///< When it has a target.
  survive,       ///< When it is under attack, and has lost half its life.
  dispel,
};

inline constexpr Number kForEver = 1e9;

/// What keeps the caster busy after the effect, in place of the backswing.
struct Channel {
  Number lasts{};  ///< Or else it lasts for `ticks` times `every`.
  Number ticks{}, every = 1, first_after{};
  Effect tick{};
  Effect on_end{};
  Number bars_others{};  ///< Unless 0, no other spell can be cast meanwhile.
  bool is_set = true;
};

/// What an ability does again and again, for as long as it works.
struct Pulse {
  Number every{};
  Effect effect{};
};

/// The weakest source that the main part of a row rests on.
enum class Evidence : std::uint8_t { tables, measured, reported, guessed };

/// Whom a code can affect, whatever its list of targets says.
enum class Whom : std::uint8_t { as_listed, foes };

struct AbilityRule {
  Rawcode code{};
  Usage use{};
  Wish wish{};
  DamageType element = DamageType::magic;  ///< Its damage's type, which also decides who is immune to it.
  Whom sides{};
  Test allows = nullptr;  ///< A further condition of a cast. The target is the caster if the spell has none.

  Effect effect{};
  Effect second_effect{};  ///< Of `Usage::second`. By default that ends the buffs which the ability has given.
  Channel channel{.is_set = false};

  Gifts grants{};
  bool ignores_levels = false;  ///< Whether it keeps granting what it did at first.
  Pulse pulse{};
  Strike strike{.is_set = false};
  Guard guard{};
  bool blocks_spells = false;
  Effect on_gain{}, on_loss{}, on_death{};
  /// Called in place of dying. Returns false to let the unit die after all.
  std::function<bool(const Spell&)> cheats_death{};

  Evidence evidence{};
  std::string_view lacks{};  ///< What the game does besides, and lode does not.

  bool is_simulated() const { return static_cast<bool>(code); }
  bool needs_trees() const;
};

struct AbilityFamily {
  std::string_view name;
  std::vector<AbilityRule> rules;
};

/// All that is simulated.
std::span<const AbilityFamily> ability_families();
/// For a code that has no row, a rule that can be cast and does nothing.
const AbilityRule& rule_of_code(Rawcode code);

}  // namespace lode::wc3
