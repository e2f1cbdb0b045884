// An ability as a unit has it, and one use of it. What each code does is in codes/.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "wc3/rules/maths.hpp"
#include "wc3/rules/random.hpp"
#include "wc3/sim/modifiers.hpp"
#include "wc3/sim/timers.hpp"

namespace lode::wc3 {

struct AbilityRule;
struct Item;

/// The game's numbers. Armour reduces only `normal`.
enum class DamageType : std::uint8_t {
  unknown = 0,
  normal = 4,
  enhanced,
  fire = 8,
  cold,
  lightning,
  poison,
  disease,
  divine,
  magic,
  sonic,
  acid,
  force,
  death,
  mind,
  plant,
  defensive,
  demolition,
  slow_poison,
  spirit_link,
  shadow_strike,
  universal,
};

/// Spell immunity stops what is magical, and being ethereal what is physical.
enum class Nature : std::uint8_t { universal, magical, physical };

Nature nature_of(DamageType type);

/// What an order to cast must point at. `any` is for a code that lode knows nothing of.
enum class Aim : std::uint8_t { passive, none, unit, point, unit_or_point, tree, any };

/// How an ability is ordered, by the game's numbers. 0 stands for no order.
struct AbilityOrders {
  Aim aim = Aim::passive;
  std::int32_t cast = 0;
  std::int32_t second = 0;  ///< Most often the one that switches it off.
  std::int32_t autocast_on = 0, autocast_off = 0;

  bool is_second(std::int32_t order) const { return order != 0 && order == second; }
};

/// An ability's rows. A unit shares the catalogue's until a script changes one.
using SharedAbilityData = std::shared_ptr<const AbilityData>;

/// `data` must outlive the result, as the catalogue's does.
inline SharedAbilityData borrowed(const AbilityData& data) { return {std::shared_ptr<void>(), &data}; }

/// An ability at one level, with what follows from its rows.
struct Rank {
  Rank(SharedAbilityData rows, std::int32_t number);

  SharedAbilityData data;
  std::int32_t level;
  const AbilityLevel* row;
  const AbilityRule* rule;  ///< Never null. A code that is not simulated has one that does nothing.
  TargetFilter targets;
  AbilityOrders orders;
  Nature nature;
  bool has_button = true;
};

/// One unit's instance of an ability.
struct Ability : Rank {
  SharedAbilityData given;    ///< What it was added as. `data` differs while an engineering upgrade replaces it.
  std::uint32_t serial = 0;   ///< Tells it from all others that the unit has had.
  Item* item = nullptr;       ///< Set if the unit has it from an item.
  std::uint32_t book = 0;     ///< The serial of the spell book that holds it.
  bool is_permanent = false;  ///< Whether it stays through a morph.
  bool is_working = false;    ///< False while it is disabled, or its requirements are not met.
  bool is_new = true;         ///< True until it has worked for the first time.
  std::int32_t times_disabled = 0, times_hidden = 0;
  ModifierToken token{};
  Time ready_at{};
  TimerId pulse{};
  std::int64_t pulses = 0;
  PseudoRandom luck{};
  float tally = 0;                       ///< A count that its mechanism keeps.
  float gold_owed = 0, lumber_owed = 0;  ///< Fractions that have not changed hands yet.
  std::vector<UnitId> summons{};
};

}  // namespace lode::wc3
