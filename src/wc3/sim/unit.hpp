// What changes about a unit. What does not is in its `UnitType`.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "wc3/path/ground.hpp"
#include "wc3/rules/stats.hpp"
#include "wc3/sim/journey.hpp"
#include "wc3/sim/players.hpp"
#include "wc3/sim/time.hpp"

namespace lode::wc3 {

/// Safe to keep: once its unit is removed it names nothing, even when another unit takes the slot.
struct UnitId {
  std::uint32_t slot = 0;
  std::uint32_t generation = 0;  ///< 0 for no unit.

  explicit operator bool() const { return generation != 0; }
  std::uint64_t number() const { return std::uint64_t{generation} << 32 | slot; }
  bool operator==(const UnitId&) const = default;
};

struct Item {
  const ItemType* type = nullptr;  ///< Null once it is used up or removed.
  std::int32_t charges = 0;
  UnitId carrier{};
  Point position{};  ///< While nobody carries it.
  Time usable_from{};
};

enum class OrderKind : std::uint8_t { none, move, attack, attack_move, hold, mine, chop };

struct Order {
  OrderKind kind{};
  Point point{};
  UnitId unit{};
  Destructable* tree = nullptr;
};

/// One pending entry of the world's queue. Setting or clearing it makes the earlier entry do nothing.
struct Alarm {
  std::uint64_t stamp = 0;

  bool is_set() const { return stamp != 0; }
  void clear() { stamp = 0; }
};

struct Combat {
  UnitId target{};
  std::size_t weapon = 0;  ///< The weapon of the swing that is under way.
  Time swing_start{};
  Time backswing_end{};
  Time look_phase{};
  Time next_call_for_help{};
  Time last_disturbed{};  ///< When a creep was last hit, or last near its home.
  std::vector<UnitId> attackers{};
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

/// Units block only those on the same layer.
enum class CollisionLayer : std::uint8_t { none, ground, air };

enum class Condition : std::uint8_t { alive, dead, removed };

struct Unit {
  UnitId id{};
  const UnitType* type = nullptr;
  PlayerId owner{};
  Condition condition = Condition::alive;
  bool is_summoned = false;
  bool is_invulnerable = false;
  bool is_hidden = false;
  bool is_paused = false;
  bool is_updated = false;  ///< Whether it is on the list for the next update.
  bool is_dormant = false;  ///< Whether it has stopped looking for enemies until something stirs.
  bool is_moving = false;   ///< On a walk, even if it is held up. Only then does it make room for others.
  bool has_pathing = true;
  bool uses_food = true;
  bool is_rooted = false;  ///< It turns and fights, but takes no step.
  bool decays = true;
  CollisionLayer layer{};
  bool is_leaving = false;  ///< True while its removal is being published.

  Point position{};
  Stats stats{};
  Point facing{1, 0};
  Point home{};
  float placed_facing = 0;  ///< Degrees. It turns a building's footprint.
  Mover mover{};
  const BitGrid* open_cells = nullptr;  ///< The cells that its mover can stand in. Only on a map.
  Stamp footprint{};
  Gauge life{}, mana{}, fly_height{};

  std::shared_ptr<UnitType> own_type{};  ///< Set once a script has changed what it shared with its type.
  bool gains_experience = true;
  Bonuses own_bonuses{};  ///< From tomes and scripts.
  std::array<Item*, 6> inventory{};

  std::int32_t level = 1;
  std::int32_t experience = 0;
  std::int32_t skill_points = 0;

  Order order{};
  std::int32_t waits = 0;  ///< How often it has waited for standing units to leave, under this order.
  Journey journey{};
  Combat combat{};
  Work work{};
  std::int32_t gold = 0;             ///< What is left in a mine.
  std::vector<UnitId> miners{};      ///< Those inside it, and then the queue.
  std::optional<PlayerId> fed_by{};  ///< The player whose food it counts against.
  Alarm action{};                    ///< What it waits for: its reaction, its damage point, its work, or decay.
  Alarm cooldown{};
  Alarm look{};
  Alarm drain{};  ///< Death by negative regeneration.

  std::string animation = "stand";
  std::vector<std::string> animation_tags{};

  bool is_alive() const { return condition == Condition::alive; }
  bool is_hero() const { return type->is_hero(); }
  bool can_act() const { return is_alive() && !is_paused && !is_hidden; }
  bool can_move() const { return stats.speed > 0; }
};

/// The distance between two units, from edge to edge.
inline float gap_between(const Unit& a, const Unit& b) {
  return distance(a.position, b.position) - a.stats.radius - b.stats.radius;
}

}  // namespace lode::wc3
