// What the Aptitude runtime needs of a game world. The runtime itself keeps status effects, cooldowns, named variables,
// stat modifiers and the clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lode/firefall/database.hpp"

namespace lode::firefall {

using Time = std::chrono::milliseconds;

enum class EntityId : std::uint64_t { none = 0 };  // NOLINT(performance-enum-size): any number is an id.

/// In metres, with z upwards.
struct Vector {
  float x = 0;
  float y = 0;
  float z = 0;

  bool operator==(const Vector&) const = default;
};

enum class EntityKind : std::uint8_t { character, vehicle, deployable, projectile, tiny_object, carryable, thumper };

struct Entity {
  EntityKind kind = EntityKind::character;
  Vector position{};
  Vector aim{0, 1, 0};
  EntityId owner = EntityId::none;
  EntityId vehicle = EntityId::none;  ///< The one that it rides in.
};

enum class Stance : std::uint8_t { friendly, neutral, hostile };

/// A number that an entity has. docs/firefall/scenarios.md says what each means. More may be added.
enum class Quantity : std::uint8_t {
  health,
  max_health,
  level,
  energy,
  super_charge,
  scale,
  battleframe,
  weapon_index,
  primary_ammo,
  secondary_ammo,
  reloaded_at,
  friends,
  zone,
  interaction_type,
  started_ability,
  completed_ability,
  elite_level,
  weapon_template,
  squad,
  damage_response,
  last_damage,
  last_damage_type,
  damaged_at,
  jumped_at,
  respawned_at,
  // Each of these has a number for each key.
  stat,
  attribute,
  item,
  equipped,
  resource,
  certificate,
  permission
};

struct Spawn {
  EntityKind kind = EntityKind::deployable;
  std::uint32_t type = 0;
  Vector position{};
  EntityId owner = EntityId::none;
};

/// What FireProjectile asks for. Its flight and its impact are the world's.
struct Shot {
  EntityId shooter = EntityId::none;
  EntityId initiator = EntityId::none;
  EntityId target = EntityId::none;  ///< Only if it homes on one, or is aimed at one.
  std::uint32_t ammo_type = 0;
  Vector origin{};
  Vector direction{};  ///< Of length 1, or else 0.
  float damage = 0, range = 0, spread = 0;
  std::uint32_t count = 1;
  Row parameters{};  ///< For the rest, such as `hardpoint`.
};

/// What a server sends to its clients.
struct EffectChange {
  enum class Kind : std::uint8_t { applied, stacked, removed };

  Kind kind = Kind::applied;
  EntityId carrier = EntityId::none;
  EntityId initiator = EntityId::none;  ///< Who first applied it.
  std::uint32_t effect = 0;
  std::uint32_t stacks = 0;  ///< That it has now.
  std::uint32_t slot = 0;    ///< The lowest of the carrier's 32 that was free. It keeps that for life.
  Time time{};
};

/// Only the first two must be implemented. The rest default to a world in which nothing is so, and nothing happens.
class World {
 public:
  virtual ~World() = default;

  /// Empty if it is not in the world.
  virtual std::optional<Entity> entity(EntityId id) const = 0;
  /// At least those within `radius`, which may be infinite. The runtime measures and sorts them.
  virtual std::vector<EntityId> entities_near(Vector centre, float radius) const = 0;

  /// For the trace.
  virtual std::string name_of(EntityId id) const { return "entity " + std::to_string(static_cast<std::uint64_t>(id)); }
  virtual Stance stance(EntityId /*of*/, EntityId /*towards*/) const { return Stance::neutral; }
  /// A state is named as the database's columns name it: "living", "gliding", "crouch".
  virtual bool has_state(EntityId /*id*/, std::string_view /*state*/) const { return false; }
  virtual double quantity(EntityId /*id*/, Quantity /*quantity*/, std::uint32_t /*key*/) const { return 0; }
  virtual void set_quantity(EntityId /*id*/, Quantity /*quantity*/, std::uint32_t /*key*/, double /*value*/) {}

  virtual void damage(EntityId /*source*/, EntityId /*target*/, float /*amount*/, std::uint32_t /*type*/) {}
  virtual void heal(EntityId /*source*/, EntityId /*target*/, float /*amount*/) {}
  virtual void push(EntityId /*target*/, Vector /*velocity*/) {}
  /// Moves it by `offset`, evenly over that time.
  virtual void slide(EntityId /*id*/, Vector /*offset*/, Time /*duration*/) {}
  virtual void fire(const Shot& /*shot*/) {}
  /// Whether no wall stands between.
  virtual bool can_see(Vector /*from*/, EntityId /*target*/) const { return true; }
  /// Uses up the place that the player chose for a calldown, if there is one.
  virtual std::optional<Vector> take_placement(EntityId /*player*/) { return std::nullopt; }
  virtual EntityId spawn(const Spawn& /*what*/) { return EntityId::none; }
  virtual void destroy(EntityId /*id*/) {}
  /// For a command that only tells another system something, such as EncounterSignal.
  virtual void notify(EntityId /*self*/, std::string_view /*command_type*/, const Row& /*parameters*/) {}
  /// It comes before the effect's own chain runs. `Runtime::forget` gives none.
  virtual void effect_changed(const EffectChange& /*change*/) {}
  /// The runtime's clock has moved.
  virtual void time_passed(Time /*now*/) {}
};

}  // namespace lode::firefall
