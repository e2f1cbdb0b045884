#include "wc3/sim/commands.hpp"

#include "core/text.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/activities.hpp"
#include "wc3/sim/autocast.hpp"
#include "wc3/sim/cargo.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/production/orders.hpp"
#include "wc3/sim/skills.hpp"

namespace lode::wc3 {
namespace {

using namespace order_id;

/// The orders that belong to no ability, and that lode cannot carry out.
constexpr std::string_view kOrdersLeftOut =
    "attackground attackonce AImove resumeharvesting returnresources autoharvestgold autoharvestlumber forceboard "
    "unload";

std::optional<Order> order_on_unit(World& world, const Unit& unit, std::int32_t id, UnitId target) {
  const Unit* other = world.find(target);
  const bool is_smart = id == kSmart && other != nullptr;
  if (id == kHarvest || (is_smart && unit.capabilities.harvest && other->capabilities.mine))
    return Order{.kind = OrderKind::mine, .unit = target};
  if (id == kAttack || (is_smart && world.players.is_enemy(unit.owner, other->owner) && unit.stats.is_armed()))
    return Order{.kind = OrderKind::attack, .unit = target};
  if (id == kBoard || (is_smart && can_board(world, unit, *other)))
    return Order{.kind = OrderKind::board, .unit = target};
  if (id == kSmart || id == kMove || id == kPatrol) return Order{.kind = OrderKind::follow, .unit = target};
  return std::nullopt;
}

std::optional<Order> order_at_point(std::int32_t id, Point point) {
  if (id == kSmart || id == kMove) return Order{OrderKind::move, point};
  if (id == kAttack) return Order{OrderKind::attack_move, point};
  if (id == kPatrol) return Order{OrderKind::patrol, point};
  return std::nullopt;
}

/// The orders that need no ability. Empty for any other.
std::optional<Order> plain_order(World& world, const Unit& unit, const Command& command) {
  const std::int32_t id = command.id;
  if (const auto* point = std::get_if<Point>(&command.target)) return order_at_point(id, *point);
  if (const auto* other = std::get_if<UnitId>(&command.target)) return order_on_unit(world, unit, id, *other);
  if (const auto* item = std::get_if<Item*>(&command.target)) {
    if (id == kGetItem || (id == kSmart && unit.inventory_slots > 0))
      return Order{.kind = OrderKind::pick_up, .item = *item};
    if (id == kSmart || id == kMove) return Order{OrderKind::move, (*item)->position};
  } else if (const auto* prop = std::get_if<Destructable*>(&command.target)) {
    if (id == kHarvest || (id == kSmart && unit.capabilities.harvest))
      return Order{.kind = OrderKind::chop, .tree = *prop};
    if (id == kMove) return Order{OrderKind::move, (*prop)->position};
  } else if (id == kStop || id == kHold) {
    return Order{id == kHold ? OrderKind::hold : OrderKind::none};
  }
  return std::nullopt;
}

/// Whether the game might have done something where lode does not.
bool is_left_out(const Unit& unit, const Command& command) {
  static const std::vector<std::string_view> left_out = split(kOrdersLeftOut, " ");
  const bool is_at_a_thing =
      std::holds_alternative<Item*>(command.target) || std::holds_alternative<Destructable*>(command.target);
  const auto has_unknown_order = [](const Ability& each) {
    return !each.rule->is_simulated() && each.orders.cast == 0 && each.item == nullptr &&
           each.row->cooldown + static_cast<float>(each.row->mana_cost) > 0;
  };
  return std::ranges::count(left_out, name_of_order(command.id)) > 0 ||
         (is_at_a_thing && (command.id == kAttack || command.id == kSmart)) ||
         (!name_of_order(command.id).empty() && std::ranges::any_of(unit.abilities, has_unknown_order));
}

Answer announce_order(World& world, Unit& unit, const Command& command) {
  if (unit.condition != Condition::removed) world.events.publish(Ordered{unit.id, command}, unit.owner);
  return Answer::accepted;
}

/// Between a cast's first event and its effect only "stop" gets through. Any other order waits for the effect.
bool must_wait(const Unit& unit, const Order& order) {
  if (!unit.casting || unit.casting->stage == Casting::Stage::following_through) return false;
  return order.kind != OrderKind::none || unit.casting->stage == Casting::Stage::taking_effect;
}

Answer begin_order(World& world, Unit& unit, const Command& command, Order order, bool keeps_queue) {
  order.id = command.id;
  if (must_wait(unit, order)) {
    if (!can_carry_out(world, unit, order)) return Answer::refused;
    const bool is_the_same =
        order.kind == OrderKind::cast && order.ability == unit.order.ability && order.target == unit.order.target;
    if (is_the_same) return Answer::accepted;
    unit.casting->is_awaited = true;
    unit.order.resumes = nullptr;
    unit.queued_commands = {command};
    return Answer::accepted;
  }
  if (!(keeps_queue ? replace_order : give_order)(world, unit, order)) return Answer::refused;
  announce_order(world, unit, command);
  settle_dropped_order(world, unit);
  cast_if_in_place(world, unit);
  return Answer::accepted;
}

Answer begin_casting(World& world, Unit& unit, const Ability& ability, const Command& command, Order order,
                     bool keeps_queue) {
  const bool is_second = ability.orders.is_second(command.id);
  order.kind = OrderKind::cast;
  order.ability = ability.serial;
  order.target = is_second ? command.target : aim_for(world, ability, command.target);
  if (const Refusal refusal = check_cast(world, unit, ability, order.target, is_second); refusal != Refusal::none)
    return world.events.is_observed<Refused>() ? refuse(world, unit, explain(refusal, world, unit, ability))
                                               : Answer::refused;
  if (!is_cast_aside(ability)) return begin_order(world, unit, command, order, keeps_queue);
  if (!unit.can_act()) return Answer::refused;
  announce_order(world, unit, command);
  const Ability* still_there = unit.is_alive() ? ability_numbered(unit, order.ability) : nullptr;
  if (still_there != nullptr && check_caster(world, unit, *still_there, is_second) == Refusal::none)
    cast_aside(world, unit, *still_there, order.target, is_second);
  return Answer::accepted;
}

bool answers_to(World& world, const Unit& unit, const Ability& ability, const Command& command) {
  if (ability.item != nullptr || command.id == 0) return false;
  if (command.id == ability.orders.cast || command.id == ability.orders.second) return true;
  return command.id == kSmart && ability.rule->use.is_smart && !std::holds_alternative<Point>(command.target) &&
         check_cast(world, unit, ability, command.target) == Refusal::none;
}

Item* item_to_use(const Unit& unit, std::int32_t id) {
  const auto slot = static_cast<std::size_t>(std::int64_t{id} - kUseFirstItem);
  return slot < unit.inventory.size() ? unit.inventory[slot] : nullptr;
}

/// Empty unless the order is one of the unit's abilities'.
std::optional<Answer> order_ability(World& world, Unit& unit, const Command& command, bool keeps_queue) {
  if (Item* item = item_to_use(unit, command.id)) {
    if (!item->type->row->usable || item->is_spent) return Answer::refused;
    if (const Ability* ability = active_ability(unit, *item))
      return begin_casting(world, unit, *ability, command, {}, keeps_queue);
    return use_plain_item(world, unit, *item) ? Answer::accepted : Answer::refused;
  }
  std::optional<Answer> answer;
  // Of two with one order, the first that can be cast is.
  for (const Ability& ability : unit.abilities) {
    const AbilityOrders& orders = ability.orders;
    if (command.id != 0 && (command.id == orders.autocast_on || command.id == orders.autocast_off)) {
      set_autocast(world, unit, ability, command.id == orders.autocast_on);
      return announce_order(world, unit, command);
    }
    if (answers_to(world, unit, ability, command))
      answer = begin_casting(world, unit, ability, command, {}, keeps_queue);
    if (answer == Answer::accepted) break;
  }
  return answer;
}

Answer begin(World& world, Unit& unit, const Command& command, bool keeps_queue) {
  if (!unit.is_alive()) return Answer::refused;
  if (const auto answer = order_production(world, unit, command, keeps_queue)) return *answer;
  if (const auto answer = order_ability(world, unit, command, keeps_queue)) return *answer;
  if (const auto order = plain_order(world, unit, command))
    return begin_order(world, unit, command, *order, keeps_queue);
  if (learn_skill(world, unit, Rawcode(static_cast<std::uint32_t>(command.id)))) return Answer::accepted;
  return is_left_out(unit, command) ? Answer::not_simulated : Answer::refused;
}

}  // namespace

Answer refuse(World& world, const Unit& unit, std::string_view cause) {
  world.events.publish(Refused{unit.id, cause}, unit.owner);
  return Answer::refused;
}

Answer issue(World& world, Unit& unit, const Command& command) { return begin(world, unit, command, false); }

Answer queue(World& world, Unit& unit, const Command& command) {
  if (current_order(unit) == 0 || is_left_out(unit, command)) return issue(world, unit, command);
  if (unit.queued_commands.size() == kMostQueuedCommands) return Answer::refused;
  unit.queued_commands.push_back(command);
  return Answer::accepted;
}

void issue_next(World& world, Unit& unit) {
  // A cast that takes no time ends inside this loop, and comes back here for what its trigger has ordered.
  if (std::exchange(unit.is_issuing, true)) return;
  const auto has_more = [&] { return unit.order.kind == OrderKind::none && !unit.queued_commands.empty(); };
  for (std::size_t issued = 0; issued < kMostQueuedCommands && has_more(); ++issued) {
    const Command next = unit.queued_commands.front();
    unit.queued_commands.erase(unit.queued_commands.begin());
    begin(world, unit, next, true);
  }
  unit.is_issuing = false;
  if (!has_more()) return;
  world.at(world.now() + kUpdatePeriod, [id = unit.id](World& later) {
    if (Unit* same = later.find_alive(id)) issue_next(later, *same);
  });
}

std::int32_t order_to_cast(const Unit& unit, const Ability& ability) {
  const auto slot = std::ranges::find(unit.inventory, ability.item);
  return ability.item != nullptr && slot != unit.inventory.end()
             ? kUseFirstItem + static_cast<std::int32_t>(slot - unit.inventory.begin())
             : ability.orders.cast;
}

OrderTarget aim_for(const World& world, const Ability& ability, const OrderTarget& target) {
  const auto place = ability.orders.aim == Aim::point ? place_of(world, target) : std::nullopt;
  return place ? OrderTarget(*place) : target;
}

bool cast(World& world, Unit& unit, const Ability& ability, const OrderTarget& target) {
  return begin_casting(world, unit, ability, {order_to_cast(unit, ability), target}, {}, false) == Answer::accepted;
}

bool cast_unasked(World& world, Unit& unit, const Ability& ability, const OrderTarget& target) {
  const Order order{.resumes = std::make_shared<Order>(unit.order)};
  return begin_casting(world, unit, ability, {order_to_cast(unit, ability), target}, order, true) == Answer::accepted;
}

bool use_item(World& world, Item& item, const OrderTarget& target) {
  Unit* carrier = world.find_alive(item.carrier);
  if (carrier == nullptr) return false;
  const auto slot = std::ranges::find(carrier->inventory, &item) - carrier->inventory.begin();
  return issue(world, *carrier, {kUseFirstItem + static_cast<std::int32_t>(slot), target}) == Answer::accepted;
}

bool order_drop(World& world, Unit& unit, Item& item, const OrderTarget& target) {
  const auto place = place_of(world, target);
  const auto* receiver = std::get_if<UnitId>(&target);
  if (!place || !unit.can_act()) return false;
  const Order order{OrderKind::drop_item, *place, receiver != nullptr ? *receiver : UnitId{}, nullptr, &item};
  return begin_order(world, unit, {kDropItem, target}, order, false) == Answer::accepted;
}

std::int32_t current_order(const Unit& unit) {
  if (unit.has(status::stunned)) return kStunned;
  return unit.order.kind == OrderKind::none || unit.order.kind == OrderKind::hold ? 0 : unit.order.id;
}

}  // namespace lode::wc3
