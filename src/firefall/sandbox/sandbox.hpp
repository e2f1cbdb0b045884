// The small world in which `run` plays. It has no terrain and no physics.
#pragma once

#include "firefall/sandbox/scenario.hpp"

namespace lode::firefall {

inline constexpr std::size_t kMaxEntities = 1000;

/// The most distances that a run may measure. Proximity checks measure them without using up any step.
inline constexpr std::uint64_t kMaxDistances = 500'000'000;

struct Actor {
  struct Journey {
    Vector from;
    Vector to;
    Time start;
    Time end;
  };

  std::string name;
  Entity body{};
  bool exists = true;
  std::uint32_t faction = 1;  ///< 0 is neutral. Any two others are hostile.
  std::set<std::string, std::less<>> states{};
  Quantities quantities{};
  Vector velocity{};  ///< What its last push gave it. It does not move by that.
  std::optional<Vector> placement{};
  std::optional<Journey> journey{};
};

class Sandbox final : public World {
 public:
  EntityId add(std::string name);
  /// Throws `Error`, at `place`, if there is none.
  EntityId named(const std::string& name, const Location& place) const;
  bool has(const std::string& name) const { return by_name_.contains(name); }
  Actor& actor(EntityId id) { return actors_.at(static_cast<std::size_t>(id) - 1); }
  const std::vector<Actor>& actors() const { return actors_; }
  void change(EntityId id, const Traits& traits, const Location& place);

  std::optional<Entity> entity(EntityId id) const override;
  std::vector<EntityId> entities_near(Vector centre, float radius) const override;
  std::string name_of(EntityId id) const override;
  Stance stance(EntityId of, EntityId towards) const override;
  bool has_state(EntityId id, std::string_view state) const override;
  double quantity(EntityId id, Quantity quantity, std::uint32_t key) const override;
  void set_quantity(EntityId id, Quantity quantity, std::uint32_t key, double value) override;
  void damage(EntityId source, EntityId target, float amount, std::uint32_t type) override;
  void heal(EntityId source, EntityId target, float amount) override;
  void push(EntityId target, Vector velocity) override;
  void slide(EntityId id, Vector offset, Time duration) override;
  std::optional<Vector> take_placement(EntityId player) override;
  EntityId spawn(const Spawn& what) override;
  void destroy(EntityId id) override;
  void time_passed(Time now) override;

 private:
  /// Null if it is not in the world.
  const Actor* present(EntityId id) const;

  std::vector<Actor> actors_;
  std::map<std::string, EntityId> by_name_;
  Time now_{};
  mutable std::uint64_t distances_ = 0;
};

}  // namespace lode::firefall
