// Commands that add targets.
#include <limits>
#include <numbers>

#include "firefall/commands/common.hpp"

namespace lode::firefall {
namespace {

constexpr float kEverywhere = std::numeric_limits<float>::infinity();

bool add_one(Execution& call, EntityId id) {
  add_target(call, id);
  return id != EntityId::none || !call.parameters.flag("fail_none");
}

bool target_self(Execution& call) { return add_one(call, call.context.self); }
bool target_initiator(Execution& call) { return add_one(call, call.context.initiator); }
bool target_owner(Execution& call) { return add_one(call, self_of(call).owner); }
bool target_current_vehicle(Execution& call) { return add_one(call, self_of(call).vehicle); }

/// With `filter`, the targets that are among `found` stay. Otherwise `found` are added.
void take_found(Execution& call, const std::vector<EntityId>& found) {
  if (call.parameters.flag("filter")) {
    std::erase_if(call.context.targets, [&](EntityId id) { return std::ranges::find(found, id) == found.end(); });
  } else {
    for (const EntityId id : found) add_target(call, id);
  }
}

template <class Test>
bool add_all_that(Execution& call, Test test) {
  std::vector<EntityId> found = call.machine.entities_within(self_of(call).position, kEverywhere);
  std::erase_if(found, [&](EntityId id) { return !test(id, *call.world.entity(id)); });
  take_found(call, found);
  return !found.empty() || !call.parameters.flag("fail_none");
}

bool target_passengers(Execution& call) {
  const EntityId vehicle =
      is_a(call, call.context.self, EntityKind::vehicle) ? call.context.self : self_of(call).vehicle;
  return add_all_that(call, [&](EntityId id, const Entity& entity) {
    return vehicle != EntityId::none && entity.vehicle == vehicle && !call.world.has_state(id, "driver");
  });
}

bool target_owned_deployables(Execution& call) {
  return add_all_that(call, [&](EntityId, const Entity& entity) {
    return entity.kind == EntityKind::deployable && entity.owner == call.context.self;
  });
}

bool target_squadmates(Execution& call) {
  const float squad = amount_of(call, call.context.self, Quantity::squad);
  return add_all_that(call, [&](EntityId id, const Entity&) {
    return squad != 0 && id != call.context.self && amount_of(call, id, Quantity::squad) == squad;
  });
}

bool target_from_status_effect(Execution& call) {
  add_all_that(call, [&](EntityId id, const Entity&) {
    return call.machine.find_effect(id, call.parameters.id("statusfx_id")) != nullptr;
  });
  if (call.parameters.flag("also_initiator")) add_target(call, call.context.initiator);
  return true;
}

bool take_area(Execution& call, std::vector<EntityId> found) {
  if (!call.parameters.flag("include_self")) std::erase(found, call.context.self);
  if (const std::uint32_t most = call.parameters.id("max_targets"); most != 0 && found.size() > most)
    found.resize(most);
  if (found.size() < call.parameters.id("min_targets")) return false;
  take_found(call, found);
  return true;
}

bool target_sphere(Execution& call) {
  return take_area(call, call.machine.entities_within(centre_of_search(call), call.combined("radius", "radius_regop")));
}

/// A cone that is cut off at both ends. The ends are rounded unless `has_flat_ends`.
struct Cone {
  Vector start;
  Vector direction;
  float range;
  float start_radius;
  float end_radius;
  bool has_flat_ends;

  bool holds(Vector point) const {
    const float along = dot(point - start, direction);
    if (has_flat_ends && (along < 0 || along > range)) return false;
    const float nearest = std::max(std::min(along, range), 0.0F);
    return length(point - start - direction * nearest) <=
           start_radius + (range > 0 ? (end_radius - start_radius) * nearest / range : 0);
  }
  /// A measure for sorting, which grows with the point's angle from the axis.
  float deviation_of(Vector point) const {
    return point == start ? -1 : -dot(point - start, direction) / length(point - start);
  }
};

bool target_cone(Execution& call) {
  const Row& row = call.parameters;
  const Vector aim = self_of(call).aim;
  const float range = call.combined("range", "range_regop");
  const bool is_sphere = row.real("angle") >= 180;
  const float spread = is_sphere ? 0 : range * std::tan(row.real("angle") * std::numbers::pi_v<float> / 360);
  const Cone cone{centre_of_search(call),
                  length(aim) > 0 ? aim * (1 / length(aim)) : Entity{}.aim,
                  range,
                  row.real("min_radius"),
                  call.combined("max_radius", "radius_regop") + spread,
                  row.flag("ignore_past_endpoints")};
  std::vector<EntityId> found = call.machine.entities_within(
      cone.start, is_sphere ? range : range + std::max(cone.start_radius, cone.end_radius));
  if (!is_sphere) std::erase_if(found, [&](EntityId id) { return !cone.holds(position_of(call, id)); });
  if (row.flag("sort_by_angle"))
    std::ranges::stable_sort(found, {}, [&](EntityId id) { return cone.deviation_of(position_of(call, id)); });
  return take_area(call, std::move(found));
}

}  // namespace

std::vector<BuiltinCommand> target_search_commands() {
  using enum Basis;
  return {
      {"TargetConeAE", target_cone, reverse_engineered},
      {"TargetCurrentVehicle", target_current_vehicle},
      {"TargetFromStatusEffect", target_from_status_effect},
      {"TargetInitiator", target_initiator, guessed, Needs::nothing},
      {"TargetOwnedDeployables", target_owned_deployables, guessed, Needs::nothing},
      {"TargetOwner", target_owner},
      {"TargetPassengers", target_passengers},
      {"TargetPBAE", target_sphere},
      {"TargetSelf", target_self, reverse_engineered, Needs::nothing},
      {"TargetSquadmates", target_squadmates},
  };
}

}  // namespace lode::firefall
