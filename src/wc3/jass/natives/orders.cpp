#include "wc3/sim/orders.hpp"

#include "wc3/jass/natives/families.hpp"
#include "wc3/jass/natives/order_ids.hpp"
#include "wc3/sim/presence.hpp"

namespace lode::wc3::jass {
namespace {

constexpr Word kSmart = 851971, kStop = 851972, kAttack = 851983, kMove = 851986, kPatrol = 851990, kHold = 851993,
               kHarvest = 852018;
constexpr std::size_t kMostOrderNames = 10'000;
constexpr std::size_t kLongestOrderName = 64;
constexpr std::size_t kOrderCost = 200;
/// A unit whose walk ends this near a waygate goes through it. Routes do not make use of one.
constexpr float kWaygateReach = 280;

void count_ignored(Match& match, Text name) {
  if (match.log.ignored_orders.size() < kMostOrderNames)
    ++match.log.ignored_orders[std::string(name.substr(0, kLongestOrderName))];
}

/// The id of an order that is being issued. An unknown name may be that of a unit to train, or a typing mistake.
Word order_id(Match& match, Text name) {
  const Word id = order_named(name);
  if (id == 0 && !name.empty()) count_ignored(match, name);
  return id;
}

MaybeText order_name(Match& /*match*/, Word id) {
  const Text name = name_of_order(id);
  return name.empty() ? MaybeText() : std::string(name);
}

bool ignore_order(Match& match, Word id) {
  const Rawcode code(static_cast<std::uint32_t>(id));
  const bool is_object = match.catalogue.find_unit(code) != nullptr || match.catalogue.find_upgrade(code) != nullptr;
  if (id != 0) count_ignored(match, order_name(match, id).value_or(is_object ? to_string(code) : std::to_string(id)));
  return false;
}

bool issue(Match& match, UnitObject& object, Word id, const Order& order, event::OfUnit event, Responses responses) {
  Unit& unit = *object.unit;
  match.machine.spend(kOrderCost);
  if (!give_order(match.world, unit, order)) return false;
  object.order = id;
  object.patrols_back_to = id == kPatrol ? std::optional(unit.position) : std::nullopt;
  object.patrols_to = order.point;
  responses.number = id;
  match.listeners.raise(event, unit, responses);
  return true;
}

bool immediate_order(Match& match, UnitObject& object, Word id) {
  if (id != kStop && id != kHold) return ignore_order(match, id);
  return issue(match, object, id, {id == kHold ? OrderKind::hold : OrderKind::none}, event::kOrder, {});
}

bool point_order(Match& match, UnitObject& object, Word id, Point point) {
  if (id != kSmart && id != kMove && id != kAttack && id != kPatrol) return ignore_order(match, id);
  const OrderKind kind = id == kAttack || id == kPatrol ? OrderKind::attack_move : OrderKind::move;
  return issue(match, object, id, {kind, point}, event::kPointOrder, {.x = point.x, .y = point.y});
}

/// Empty for what the world cannot do, such as an attack on a destructable.
std::optional<Order> order_on(Match& match, const Unit& unit, Word id, const WidgetObject& target) {
  const auto* other = dynamic_cast<const UnitObject*>(&target);
  const auto* destructable = dynamic_cast<const DestructableObject*>(&target);
  const bool may_harvest = id == kHarvest || (id == kSmart && unit.type->abilities.harvest);
  if (may_harvest && destructable != nullptr) return Order{.kind = OrderKind::chop, .tree = destructable->destructable};
  if (may_harvest && other != nullptr && other->unit->type->abilities.mine)
    return Order{.kind = OrderKind::mine, .unit = other->unit->id};
  if (other != nullptr &&
      (id == kAttack || (id == kSmart && match.world.players.is_enemy(unit.owner, other->unit->owner))))
    return Order{.kind = OrderKind::attack, .unit = other->unit->id};
  if (id == kMove || (other != nullptr && (id == kSmart || id == kPatrol)))
    return Order{OrderKind::move, position_of(match, target)};
  return std::nullopt;
}

bool target_order(Match& match, UnitObject& object, Word id, WidgetObject& target) {
  const auto order = order_on(match, *object.unit, id, target);
  return order ? issue(match, object, id, *order, event::kTargetOrder, {.other = target.id}) : ignore_order(match, id);
}

/// Orders a group. As in the game, only its first twelve units are ordered.
template <class Issue>
bool group_order(Match& match, const GroupObject& group, Issue issue_one) {
  constexpr std::size_t kMostOrdered = 12;
  std::vector<UnitObject*> members;
  for (std::size_t i = 0; i < group.units.size() && members.size() < kMostOrdered; ++i) {
    if (auto* member = match.handles.find_as<UnitObject>(group.units[i])) members.push_back(member);
  }
  bool has_any = false;
  for (UnitObject* member : members) has_any |= match.handles.find(member->id) != nullptr && issue_one(*member);
  return has_any;
}

bool group_immediate(Match& match, GroupObject& group, Word id) {
  return group_order(match, group, [&](UnitObject& unit) { return immediate_order(match, unit, id); });
}
bool group_point(Match& match, GroupObject& group, Word id, Point point) {
  return group_order(match, group, [&](UnitObject& unit) { return point_order(match, unit, id, point); });
}
bool group_target(Match& match, GroupObject& group, Word id, WidgetObject& target) {
  return group_order(match, group, [&](UnitObject& unit) {
    return match.handles.find(target.id) != nullptr && target_order(match, unit, id, target);
  });
}

}  // namespace

void on_arrival(Match& match, Unit& unit) {
  UnitObject& object = match.object_of(unit);
  for (const Word id : match.waygates) {
    const auto* gate = match.handles.find_as<UnitObject>(id);
    if (gate != nullptr && gate != &object && distance(gate->unit->position, unit.position) <= kWaygateReach)
      return teleport(match.world, unit, gate->waygate_destination);
  }
  if (!object.patrols_back_to) return;
  std::swap(*object.patrols_back_to, object.patrols_to);
  give_order(match.world, unit, {OrderKind::attack_move, object.patrols_to});
}

Natives order_natives() {
  return {
      {"OrderId", [](Match&, Text name) { return order_named(name); }},
      {"OrderId2String", order_name},
      {"GetUnitCurrentOrder",
       [](Match&, UnitObject& unit) {
         return unit.unit->order.kind == OrderKind::none || unit.order == kHold ? 0 : unit.order;
       }},
      {"IssueImmediateOrderById", immediate_order},
      {"IssueImmediateOrder",
       [](Match& match, UnitObject& unit, Text name) { return immediate_order(match, unit, order_id(match, name)); }},
      {"IssuePointOrderByIdLoc", point_order},
      {"IssuePointOrderById",
       [](Match& match, UnitObject& unit, Word id, float x, float y) { return point_order(match, unit, id, {x, y}); }},
      {"IssuePointOrderLoc", [](Match& match, UnitObject& unit, Text name,
                                Point point) { return point_order(match, unit, order_id(match, name), point); }},
      {"IssuePointOrder", [](Match& match, UnitObject& unit, Text name, float x,
                             float y) { return point_order(match, unit, order_id(match, name), {x, y}); }},
      {"IssueTargetOrderById", target_order},
      {"IssueTargetOrder",
       [](Match& match, UnitObject& unit, Text name, WidgetObject& target) {
         return target_order(match, unit, order_id(match, name), target);
       }},
      {"WaygateActivate",
       [](Match& match, UnitObject& gate, bool is_active) {
         is_active ? void(match.waygates.insert(gate.id)) : void(match.waygates.erase(gate.id));
       }},
      {"WaygateIsActive", [](Match& match, UnitObject& gate) { return match.waygates.contains(gate.id); }},
      {"WaygateSetDestination", [](Match&, UnitObject& gate, float x, float y) { gate.waygate_destination = {x, y}; }},
      {"WaygateGetDestinationX", [](Match&, UnitObject& gate) { return gate.waygate_destination.x; }},
      {"WaygateGetDestinationY", [](Match&, UnitObject& gate) { return gate.waygate_destination.y; }},
      {"GroupImmediateOrderById", group_immediate},
      {"GroupImmediateOrder", [](Match& match, GroupObject& group,
                                 Text name) { return group_immediate(match, group, order_id(match, name)); }},
      {"GroupPointOrderByIdLoc", group_point},
      {"GroupPointOrderById", [](Match& match, GroupObject& group, Word id, float x,
                                 float y) { return group_point(match, group, id, {x, y}); }},
      {"GroupPointOrderLoc", [](Match& match, GroupObject& group, Text name,
                                Point point) { return group_point(match, group, order_id(match, name), point); }},
      {"GroupPointOrder", [](Match& match, GroupObject& group, Text name, float x,
                             float y) { return group_point(match, group, order_id(match, name), {x, y}); }},
      {"GroupTargetOrderById", group_target},
      {"GroupTargetOrder",
       [](Match& match, GroupObject& group, Text name, WidgetObject& target) {
         return group_target(match, group, order_id(match, name), target);
       }},
  };
}

}  // namespace lode::wc3::jass
