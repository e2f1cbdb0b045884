#include "firefall/sandbox/sandbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/suggest.hpp"
#include "firefall/commands/common.hpp"

namespace lode::firefall {

EntityId Sandbox::add(std::string name) {
  if (actors_.size() == kMaxEntities)
    throw Fault(fmt::format("the world is over the limit of {} entities", kMaxEntities));
  Actor& added = actors_.emplace_back(Actor{std::move(name)});
  added.states = {"living", "standing", "open_world"};
  if (added.name == kUser) added.states.emplace("local_player");
  for (const auto& [quantity, value] : {std::pair(Quantity::health, 1000.0F),
                                        {Quantity::max_health, 1000.0F},
                                        {Quantity::level, 1.0F},
                                        {Quantity::energy, 100.0F},
                                        {Quantity::scale, 1.0F},
                                        {Quantity::weapon_index, 2.0F},
                                        {Quantity::primary_ammo, 100.0F},
                                        {Quantity::secondary_ammo, 100.0F}}) {
    added.quantities[{quantity, 0}] = value;
  }
  return by_name_[added.name] = static_cast<EntityId>(actors_.size());
}

EntityId Sandbox::named(const std::string& name, const Location& place) const {
  if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
  Suggestions nearest(name);
  for (const Actor& each : actors_) nearest.consider(each.name);
  throw Error(place, fmt::format("there is no entity '{}'", name), nearest.hint());
}

void Sandbox::change(EntityId id, const Traits& traits, const Location& place) {
  Actor& changed = actor(id);
  const auto relative = [&](const std::string& name) { return name.empty() ? EntityId::none : named(name, place); };
  changed.body = {traits.kind.value_or(changed.body.kind), traits.position.value_or(changed.body.position),
                  traits.aim.value_or(changed.body.aim), traits.owner ? relative(*traits.owner) : changed.body.owner,
                  traits.vehicle ? relative(*traits.vehicle) : changed.body.vehicle};
  changed.faction = traits.faction.value_or(changed.faction);
  if (traits.position) changed.journey.reset();
  for (const auto& [key, value] : traits.quantities) changed.quantities[key] = value;
  if (!traits.states) return;
  // An entity has one state of each of these groups, and keeps it unless the list has another.
  const auto old = std::exchange(changed.states, {traits.states->begin(), traits.states->end()});
  constexpr auto kPlayers = std::to_array<std::string_view>({"local_player", "npc"});
  for (const auto group :
       std::initializer_list<std::span<const std::string_view>>{kCharacterStates, kMoveStates, kZoneStates, kPlayers}) {
    if (std::ranges::any_of(group, [&](std::string_view state) { return changed.states.contains(state); })) continue;
    for (const std::string_view state : group) {
      if (old.contains(state)) changed.states.emplace(state);
    }
  }
}

const Actor* Sandbox::present(EntityId id) const {
  const std::size_t index = static_cast<std::size_t>(id) - 1;
  return index < actors_.size() && actors_[index].exists ? &actors_[index] : nullptr;
}

std::optional<Entity> Sandbox::entity(EntityId id) const {
  return present(id) != nullptr ? std::optional(present(id)->body) : std::nullopt;
}

std::vector<EntityId> Sandbox::entities_near(Vector centre, float radius) const {
  constexpr std::size_t kCostOfASearch = 50;
  if ((distances_ += actors_.size() + kCostOfASearch) > kMaxDistances)
    throw Fault(
        fmt::format("the step limit is reached: searches for targets have measured {} distances", kMaxDistances));
  std::vector<EntityId> found;
  for (std::size_t i = 0; i < actors_.size(); ++i) {
    if (length(actors_[i].body.position - centre) <= radius) found.push_back(static_cast<EntityId>(i + 1));
  }
  distances_ += found.size() * kCostOfASearch;
  return found;
}

std::string Sandbox::name_of(EntityId id) const {
  return id == EntityId::none ? "nobody" : actors_.at(static_cast<std::size_t>(id) - 1).name;
}

Stance Sandbox::stance(EntityId of, EntityId towards) const {
  const Actor* first = present(of);
  const Actor* second = present(towards);
  if (first == nullptr || second == nullptr || first->faction == 0 || second->faction == 0) return Stance::neutral;
  return first->faction == second->faction ? Stance::friendly : Stance::hostile;
}

bool Sandbox::has_state(EntityId id, std::string_view state) const {
  return present(id) != nullptr && present(id)->states.contains(state);
}

double Sandbox::quantity(EntityId id, Quantity quantity, std::uint32_t key) const {
  if (present(id) == nullptr) return 0;
  const auto found = present(id)->quantities.find({quantity, key});
  return found == present(id)->quantities.end() ? 0 : found->second;
}

void Sandbox::set_quantity(EntityId id, Quantity quantity, std::uint32_t key, double value) {
  if (present(id) != nullptr) actor(id).quantities[{quantity, key}] = value;
}

void Sandbox::damage(EntityId /*source*/, EntityId target, float amount, std::uint32_t type) {
  set_quantity(target, Quantity::last_damage, 0, amount);
  set_quantity(target, Quantity::last_damage_type, 0, type);
  set_quantity(target, Quantity::damaged_at, 0, static_cast<double>(now_.count()));
  const double left = std::max(quantity(target, Quantity::health, 0) - amount, 0.0);
  set_quantity(target, Quantity::health, 0, left);
  if (left == 0 && has_state(target, "living")) {
    actor(target).states.erase("living");
    actor(target).states.emplace("dead");
  }
}

void Sandbox::heal(EntityId /*source*/, EntityId target, float amount) {
  const double health = quantity(target, Quantity::health, 0);
  if (!has_state(target, "dead"))
    set_quantity(target, Quantity::health, 0,
                 std::max(health, std::min(health + amount, quantity(target, Quantity::max_health, 0))));
}

void Sandbox::push(EntityId target, Vector velocity) {
  if (present(target) != nullptr) actor(target).velocity = velocity;
}

void Sandbox::slide(EntityId id, Vector offset, Time duration) {
  if (present(id) == nullptr) return;
  const Vector from = actor(id).body.position;
  actor(id).journey = {from, from + offset, now_, now_ + duration};
  time_passed(now_);
}

std::optional<Vector> Sandbox::take_placement(EntityId player) {
  return present(player) != nullptr ? std::exchange(actor(player).placement, std::nullopt) : std::nullopt;
}

EntityId Sandbox::spawn(const Spawn& what) {
  const std::string_view noun = what.kind == EntityKind::character ? "npc" : to_string(what.kind);
  std::size_t number = 1;
  while (has(fmt::format("{}{}", noun, number))) ++number;
  const std::uint32_t faction = present(what.owner) != nullptr ? present(what.owner)->faction : 0;
  const EntityId id = add(fmt::format("{}{}", noun, number));
  actor(id).body = {.kind = what.kind, .position = what.position, .owner = what.owner};
  actor(id).faction = faction;
  if (what.kind == EntityKind::character) actor(id).states.emplace("npc");
  return id;
}

void Sandbox::destroy(EntityId id) {
  if (present(id) != nullptr) actor(id).exists = false;
}

void Sandbox::time_passed(Time now) {
  now_ = now;
  for (Actor& each : actors_) {
    if (!each.journey) continue;
    const auto [from, to, start, end] = *each.journey;
    if (now >= end) each.journey.reset();
    each.body.position = now >= end ? to
                                    : from + (to - from) * (static_cast<float>((now - start).count()) /
                                                            static_cast<float>((end - start).count()));
  }
}

}  // namespace lode::firefall
