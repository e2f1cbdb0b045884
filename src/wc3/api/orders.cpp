// The orders of the public world, each answered with its reason.
#include "wc3/api/world_state.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"

namespace lode::wc3::sim {
namespace {

/// Empty if it is gone.
std::optional<OrderTarget> own_target(const World::State& state, const Target& target) {
  const auto if_there = [](auto* thing) { return thing != nullptr ? std::optional<OrderTarget>(thing) : std::nullopt; };
  if (const auto* point = std::get_if<Point>(&target)) return on_ground(*point);
  if (const auto* item = std::get_if<ItemId>(&target)) return if_there(state.items.find(*item));
  if (const auto* prop = std::get_if<DestructableId>(&target)) return if_there(state.destructables.find(*prop));
  const auto* unit = std::get_if<UnitId>(&target);
  if (unit == nullptr) return OrderTarget();
  return state.find(*unit) != nullptr ? std::optional<OrderTarget>(own_id(*unit)) : std::nullopt;
}

using Give = std::function<wc3::Answer(wc3::World&, Unit&, const OrderTarget&)>;

Answer command_unit(World::State& state, UnitId id, const Target& target, const Give& give) {
  const wc3::World::Cause cause(state.world());
  const std::optional<OrderTarget> aim = own_target(state, target);
  Unit* unit = state.find(id);
  if (unit == nullptr || !unit->is_alive()) return {false, "it is dead or gone"};
  if (!aim) return {false, "its target is gone"};
  state.refusal = std::holds_alternative<std::monostate>(target) ? "it cannot carry that out, or needs a target for it"
                                                                 : "it cannot carry that out on that target";
  const wc3::Answer answer = give(state.world(), *unit, *aim);
  if (answer == wc3::Answer::accepted) return {true};
  return {false, answer == wc3::Answer::refused ? state.refusal : "lode does not simulate that order"};
}

Give by_name(std::string_view name, wc3::Answer (*give)(wc3::World&, Unit&, const Command&)) {
  const std::int32_t id = order_named(name);
  if (id == 0) throw Error(fmt::format("there is no order '{}'", name));
  return [id, give](wc3::World& world, Unit& unit, const OrderTarget& aim) { return give(world, unit, {id, aim}); };
}

wc3::Answer accepted_if(bool is_accepted) { return is_accepted ? wc3::Answer::accepted : wc3::Answer::refused; }

}  // namespace

Answer World::order(UnitId unit, std::string_view name, Target target) {
  return command_unit(*state_, unit, target, by_name(name, issue));
}

Answer World::queue(UnitId unit, std::string_view name, Target target) {
  return command_unit(*state_, unit, target, by_name(name, wc3::queue));
}

Answer World::make(UnitId unit, Rawcode id, Target target) {
  const Catalogue& catalogue = state_->catalogue;
  if (catalogue.find_unit(id) == nullptr && catalogue.find_upgrade(id) == nullptr && catalogue.find_item(id) == nullptr)
    throw Error(fmt::format("there is no unit, upgrade or item '{}'", to_string(id)));
  return command_unit(*state_, unit, target, [&](wc3::World& world, Unit& found, const OrderTarget& aim) {
    if (std::holds_alternative<std::monostate>(aim) && std::ranges::count(found.type->rows->profile.builds, id) > 0)
      return refuse(world, found, "it needs a point to build that at");
    return issue(world, found, {static_cast<std::int32_t>(id.number()), aim});
  });
}

Answer World::cast(UnitId unit, Rawcode ability, Target target) {
  const AbilityData& wanted = state_->catalogue.ability(to_string(ability));
  return command_unit(*state_, unit, target, [&](wc3::World& world, Unit& found, const OrderTarget& aim) {
    const Ability* own = find_ability(found, wanted.id);
    if (own == nullptr) return refuse(world, found, "it does not have that ability");
    return accepted_if(wc3::cast(world, found, *own, aim_for(world, *own, aim)));
  });
}

Answer World::use(ItemId item, Target target) {
  Item* carried = state_->items.find(item);
  if (carried == nullptr || !carried->carrier) return {false, "nobody carries it"};
  return command_unit(
      *state_, public_id(carried->carrier), target,
      [&](wc3::World& world, Unit&, const OrderTarget& aim) { return accepted_if(use_item(world, *carried, aim)); });
}

}  // namespace lode::wc3::sim
