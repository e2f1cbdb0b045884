// Buffs: modifiers that last for a time, and that a paused unit keeps without their time running.
#pragma once

#include <functional>
#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3 {

inline constexpr std::size_t kMostBuffs = 1000;

/// With no duration it lasts until it is removed. Null for the dead, or past `kMostBuffs`. The result lasts until the
/// unit's buffs next change.
Buff* add_buff(World& world, Unit& unit, Buff buff, const Modifier& modifier, std::optional<Time> duration);
/// Gives the spell's target a buff, in place of any that it has by the same rule. `rule` must outlive the world.
void enchant(const Spell& spell, const BuffRule& rule);
/// Starts its time again. With no duration it lasts until it is removed.
void set_buff_time(World& world, Unit& unit, Buff& buff, std::optional<Time> duration);
/// Empty for one that lasts until it is removed.
std::optional<Time> time_left(const World& world, const Buff& buff);
/// Whether this caster's ability has given it.
inline bool is_from(const Buff& buff, UnitId caster, std::uint32_t ability) {
  return buff.rule != nullptr && buff.spell->source.unit == caster && buff.spell->serial == ability;
}
/// Whether the caster would dispel it: a good one on an enemy, or a bad one on a friend.
inline bool is_unwanted(const Spell& spell, const Unit& bearer, const Buff& buff) {
  return buff.kind.is_dispellable && buff.kind.is_positive == spell.is_enemy(bearer);
}
/// Whether the unit has a buff from any ability of the spell's code.
bool has_buff_of(const Unit& unit, const Spell& spell);
/// The first that a spell of this code has given, and that is no aura's. Null if there is none.
Buff* buff_of_code(Unit& unit, Rawcode code);

/// Ending a timed life kills the unit. Returns how many ended.
std::size_t end_buffs(World& world, Unit& unit, const std::function<bool(const Buff&)>& picks);
/// The same among those that scripts see.
void remove_buffs(World& world, Unit& unit, const std::function<bool(const BuffKind&)>& picks);
void end_buffs_that_end(World& world, Unit& unit, Ending ending);
/// For a unit that has died or is being removed. It publishes nothing that a script hears.
void clear_buffs(World& world, Unit& unit);
/// Call this after the unit was paused or set going.
void refresh_buff_timers(World& world, Unit& unit);

/// Makes it a summoned unit that dies after `duration`. Of several timed lives, the first to end kills.
void limit_life(World& world, Unit& unit, Rawcode buff, Time duration);
/// The same for a script, which can name only a few buffs.
void apply_timed_life(World& world, Unit& unit, Rawcode buff, Time duration);
void pause_timed_life(World& world, Unit& unit, bool is_paused);

/// Which buffs a script means.
struct BuffFilter {
  bool positive = false, negative = false;
  bool only_magical = false, only_physical = false;
  bool timed_life = false, auras = false;
  bool only_dispellable = false;

  bool operator()(const BuffKind& kind) const;
};

/// Unlike for removal, a filter with neither `positive` nor `negative` admits both.
std::size_t count_buffs(const Unit& unit, BuffFilter filter);

}  // namespace lode::wc3
