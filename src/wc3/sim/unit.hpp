// What changes about a unit. What does not is in its `UnitType`.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include <map>
#include <variant>
#include "wc3/path/ground.hpp"
#include "wc3/rules/stats.hpp"
#include "wc3/sim/ability.hpp"
#include "wc3/sim/activity.hpp"
#include "wc3/sim/journey.hpp"
#include "wc3/sim/modifiers.hpp"
#include "wc3/sim/order_target.hpp"
#include "wc3/sim/players.hpp"
#include "wc3/sim/production/state.hpp"
#include "wc3/sim/timers.hpp"

namespace lode::wc3 {

struct Item {
  const ItemType* type = nullptr;
  Point position{};  ///< While nobody carries it.
  PlayerId owner{};
  std::int32_t charges = type->row->charges;
  float life = static_cast<float>(std::max(type->row->life, 1));
  UnitId carrier{};
  Time usable_from{};
  bool drops_on_death = type->row->drops_on_death;
  bool is_pawnable = type->row->pawnable;
  bool is_droppable = type->row->droppable;
  bool is_hidden = false;
  bool is_invulnerable = false;
  bool is_being_dropped = false;  ///< True while its drop is being published.
  bool is_spent = false;          ///< It has been removed, or is about to be.
  bool is_removed = false;
  std::vector<SharedAbilityData> abilities{};  ///< Its type's, unless a script has changed them.

  bool is_on_the_ground() const { return !carrier && !is_spent; }
  bool lies_in_sight() const { return is_on_the_ground() && !is_hidden; }
};

struct BuffRule;
struct Casting;
struct Spell;

struct BuffKind {
  Rawcode id;  ///< 0 for one that scripts do not see.
  Nature nature{};
  bool is_positive = false;
  bool is_timed_life = false;
  bool is_aura = false;
  bool is_dispellable = false;
};

struct Buff {
  BuffKind kind;
  std::uint32_t serial = 0;
  std::optional<Time> left{};  ///< Set while its time is not running.
  TimerId expiry{};
  ModifierToken token{};
  const BuffRule* rule = nullptr;        ///< Null for a timed life.
  std::shared_ptr<const Spell> spell{};  ///< What gave it. Set if `rule` is.
  TimerId tick{};
  Time length{};
  Time lingers_until{};  ///< For an aura, which puts this off with each pulse.
  float tally = 0;       ///< A shield's life, a number of stacks, or an aura's strength.
};

/// An order as it is issued. `id` is the game's number for it.
struct Command {
  std::int32_t id = 0;
  OrderTarget target{};
};

enum class OrderKind : std::uint8_t {
  none,
  move,
  attack,
  attack_move,
  hold,
  mine,
  chop,
  patrol,
  follow,
  drop_item,
  pick_up,
  cast,
  build,
  board,
};

/// An order as it is carried out.
struct Order {
  OrderKind kind{};
  Point point{};
  UnitId unit{};
  Destructable* tree = nullptr;
  Item* item = nullptr;
  std::int32_t id = 0;                     ///< That of its command, if it had one.
  std::optional<Point> origin{};           ///< Where the unit stood when it was first given the order.
  OrderTarget target{};                    ///< Of a cast.
  std::uint32_t ability = 0;               ///< The serial of what is cast.
  bool is_spent = false;                   ///< Its spell has taken effect, so it is not taken up again.
  std::shared_ptr<const Order> resumes{};  ///< What a unit that casts by itself goes back to.
};

struct Waygate {
  bool is_open = false;
  Point destination{};
};

using OwnValue = std::variant<double, std::string>;

struct Combat {
  UnitId target{};
  std::size_t weapon = 0;  ///< The weapon of the swing that is under way.
  Time swing_start{};
  Time backswing_end{};
  Time look_phase{};
  Time next_call_for_help{};
  Time last_disturbed{};  ///< When a creep was last hit, or last near its home.
  std::vector<UnitId> attackers{};
  std::vector<std::uint32_t> procs{};  ///< The serials of the abilities whose chance came up for this swing.
  Time last_dodge = Time::min();       ///< The missiles that were in flight then have lost it.
};

/// The state of a worker that gathers gold or lumber.
struct Work {
  enum class Place : std::uint8_t { outside, in_queue, inside };

  Place place{};
  bool is_returning = false;
  bool passes_workers = false;  ///< Set once it has mined or been stuck, so that crews do not jam.
  std::int32_t gold = 0;
  float lumber = 0;
  UnitId drop_off{};
};

/// The food that a unit uses and makes, as it was counted.
struct Rations {
  PlayerId player{};
  std::int32_t used = 0, made = 0;
};

/// Units block only those on the same layer.
enum class CollisionLayer : std::uint8_t { none, ground, air };

enum class Condition : std::uint8_t { alive, dead, removed };

struct Unit {
  UnitId id{};
  const UnitType* type = nullptr;
  PlayerId owner{};
  Condition condition = Condition::alive;
  bool is_hidden = false;
  bool is_tucked_away = false;  ///< It is hidden by a rule and not by a script, so death shows it again.
  bool is_updated = false;      ///< Whether it is on the list for the next update.
  bool is_dormant = false;      ///< Whether it has stopped looking for enemies until something stirs.
  bool is_moving = false;       ///< On a walk, even if it is held up. Only then does it make room for others.
  bool uses_food = true;
  bool decays = true;
  bool has_begun_decay = false;
  bool explodes = false;  ///< It leaves no corpse.
  CollisionLayer layer{};
  bool is_leaving = false;      ///< True while its removal is being published.
  bool is_issuing = false;      ///< True while its queued commands are being issued.
  bool is_coming_back = false;  ///< It is dead, but will be reincarnated.

  Point position{};
  Stats stats{};              ///< Derived from its type, its level and its modifiers.
  Statuses statuses = 0;      ///< Derived from its modifiers.
  PlayerSet revealed_to = 0;  ///< Derived from its modifiers.
  Time visible_until{};       ///< An invisible unit can be seen until it has faded.
  Point facing{1, 0};
  Point home{};
  float placed_facing = 0;  ///< Degrees. It turns a building's footprint.
  Mover mover{};
  const BitGrid* open_cells = nullptr;  ///< The cells that its mover can stand in. Only on a map.
  Stamp footprint{};
  Gauge life{}, mana{}, fly_height{};

  std::shared_ptr<UnitType> own_type{};      ///< Set once a script has changed what it shared with its type.
  const UnitType* stock_type = nullptr;      ///< The type that it was made as, or has become.
  std::map<Rawcode, OwnValue> own_fields{};  ///< What a script has set, and no rule reads.
  std::uint32_t flipped_classes = 0;         ///< A bit for each `UnitClass` in which it differs from its type.

  Modifiers modifiers{};
  ModifierToken lasting_token{};  ///< Its bonuses from tomes and scripts, and the statuses that a script has set.
  std::vector<ModifierToken> upgrade_tokens{};
  std::vector<Ability> abilities{};  ///< The newest last.
  std::vector<Buff> buffs{};
  std::uint32_t abilities_made = 0;  ///< Buffs count too.
  bool is_timed_life_paused = false;
  std::uint32_t autocast = 0;                           ///< The serial of the ability that is switched on.
  std::shared_ptr<Casting> casting{};                   ///< From its first event to its last.
  std::vector<std::shared_ptr<Casting>> ended_casts{};  ///< Those whose end is yet to be published.
  std::map<Rawcode, Time> item_cooldowns{};             ///< When each `cooldownID` is ready.
  Capabilities capabilities{};                          ///< Derived from its abilities.
  std::array<Item*, 6> inventory{};
  std::size_t inventory_slots = 0;
  Waygate waygate{};
  UnitId transport{};  ///< What it is loaded in.
  std::vector<UnitId> cargo{};
  Production production{};

  bool gains_experience = true;
  std::int32_t level = 1;
  std::int32_t experience = 0;
  std::int32_t skill_points = 0;

  Order order{};
  Activities activities{};
  std::vector<Command> queued_commands{};
  Journey journey{};
  Combat combat{};
  Work work{};
  std::int32_t gold = 0;         ///< What is left in a mine.
  std::vector<UnitId> miners{};  ///< Those inside it, and then the queue.
  std::optional<Rations> rations{};
  TimerId action{};  ///< What it waits for: its reaction, its damage point, its work, or decay.
  TimerId cooldown{};
  TimerId look{};
  TimerId thought{};  ///< When it next considers a spell.
  TimerId drain{};    ///< Death by negative regeneration.

  std::string animation = "stand";
  std::vector<std::string> animation_tags{};

  bool is_alive() const { return condition == Condition::alive; }
  bool is_hero() const { return type->is_hero(); }
  bool has(Statuses any) const { return (statuses & any) != 0; }
  bool is_paused() const { return has(status::paused | status::held); }
  bool can_act() const { return is_alive() && !has(status::paused | status::held | status::stunned) && !is_hidden; }
  bool can_move() const { return stats.speed > 0; }
};

/// The distance between two units, from edge to edge.
inline float gap_between(const Unit& a, const Unit& b) {
  return distance(a.position, b.position) - a.stats.radius - b.stats.radius;
}
inline float gap_between(const Unit& unit, Point point) { return distance(unit.position, point) - unit.stats.radius; }

}  // namespace lode::wc3
