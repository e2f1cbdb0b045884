// A cast, from its order to its last event. docs/wc3/spells.md has the steps.
#pragma once

#include <string_view>

#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

struct Casting {
  enum class Stage : std::uint8_t { winding_up, taking_effect, following_through };

  Spell spell;
  OrderTarget target;
  bool is_second = false;  ///< Whether it was ordered by `Usage::second`.
  Stage stage{};
  bool is_channelled = false;  ///< True once its channel has begun.
  bool is_awaited = false;     ///< Another order waits for its effect.
  TimerId tick{};
  std::int32_t ticks_left = 0;
};

/// Why a spell cannot be cast.
enum class Refusal : std::uint8_t {
  none,
  passive,
  unavailable,
  requirements,
  silenced,
  cooldown,
  mana,
  kind_of_target,
  target,
  needless_target,
  immune,
  unseen,
  out_of_reach,
  pointless,
};

/// A clause: "it costs 75 mana, and the caster has 20".
std::string explain(Refusal refusal, const World& world, const Unit& unit, const Ability& ability);

/// Silence leaves items and plain work alone, but being a critter does not.
bool is_silenced(const Unit& unit, const Ability& ability);
/// What stands in the way of any cast of it just now.
Refusal check_caster(const World& world, const Unit& unit, const Ability& ability, bool is_second = false);
/// The same for a cast at this target.
Refusal check_cast(World& world, const Unit& unit, const Ability& ability, const OrderTarget& target,
                   bool is_second = false);
/// Whether the spell can choose the unit, but for fog and range.
bool can_choose(const Spell& spell, const Unit& target);
/// Whether a spell with two orders has been switched on.
bool is_switched_on(World& world, const Unit& unit, const Ability& ability);

/// How near the caster's edge must be to its target's.
float stated_range(const Ability& ability);
/// Whether the cast takes no time, and leaves the unit's order as it is.
bool is_cast_aside(const Ability& ability);
/// Carries out such a cast, with all its events.
void cast_aside(World& world, Unit& unit, const Ability& ability, const OrderTarget& target, bool is_second);

/// Just the effect, with no event, no price and no time to channel. For a code that is not simulated it publishes
/// `EffectLeftOut`.
void work_effect(const Spell& spell);

/// The activity of a unit whose order is `cast`.
std::shared_ptr<Activity> spellcasting();
/// Whether the unit can still carry that order out.
bool can_go_on_casting(World& world, Unit& unit, const Order& order);
/// A caster that is in range and faces its target starts now, and not with the next update.
void cast_if_in_place(World& world, Unit& unit);
/// The same for one that need not be.
void cast_from_here(World& world, Unit& unit);
/// Ends the channel as if its time were up. Does nothing unless the caster is channelling this spell.
void finish_channel(const Spell& spell);
/// Publishes the end of each cast that was dropped where no event could be published.
void announce_ended_casts(World& world, Unit& unit);

}  // namespace lode::wc3
