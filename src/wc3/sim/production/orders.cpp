#include "wc3/sim/production/orders.hpp"

#include "core/numbers.hpp"
#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/production/construction.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/production/shops.hpp"

namespace lode::wc3 {
namespace {

Answer answer_of(bool is_accepted) { return is_accepted ? Answer::accepted : Answer::refused; }
Rawcode code_of(const Command& command) { return Rawcode(static_cast<std::uint32_t>(command.id)); }
bool lists(const std::vector<Rawcode>& list, Rawcode id) { return std::ranges::count(list, id) > 0; }

Unit* unit_of(const World& world, const OrderTarget& target) {
  const auto* id = std::get_if<UnitId>(&target);
  return id != nullptr ? world.find(*id) : nullptr;
}

/// A job with what it would cost, or why the player may not have it.
using Offer = std::variant<Job, std::string>;

Offer training_of(const World& world, const Unit& building, const UnitType& type) {
  if (Obstacle obstacle = obstacle_to_having(world, building.owner, type)) return *std::move(obstacle);
  const UnitBalance& row = type.rows->balance;
  return Job{JobKind::train,
             type.id(),
             {building.owner, price_of(world.players[building.owner], type)},
             static_cast<float>(row.build_time),
             {},
             row.food_used};
}

Offer research_of(const World& world, const Unit& building, const Upgrade& upgrade) {
  if (Obstacle obstacle = obstacle_to_research(world, building.owner, upgrade)) return *std::move(obstacle);
  const std::int32_t level = world.players[building.owner].upgrade_level(upgrade.id) + 1;
  return Job{
      JobKind::research, upgrade.id, {building.owner, price_of(upgrade, level)}, bounded(upgrade.seconds.at(level))};
}

Offer upgrade_of(const World& world, const Unit& building, const UnitType& type) {
  if (!building.production.jobs.empty()) return "its queue must be empty";
  if (Obstacle obstacle = obstacle_to_having(world, building.owner, type)) return *std::move(obstacle);
  const UnitBalance &wanted = type.rows->balance, &present = building.type->rows->balance;
  const auto part = [&](std::int32_t UnitBalance::* cost) {
    return world.constants().upgrades_cost_in_full
               ? wanted.*cost
               : whole_part(std::max(0.0, static_cast<double>(wanted.*cost) - present.*cost));
  };
  const Price price{part(&UnitBalance::gold_cost), part(&UnitBalance::lumber_cost)};
  return Job{JobKind::upgrade, type.id(), {building.owner, price}, static_cast<float>(wanted.build_time)};
}

Offer revival_of(const World& world, const Unit& altar, const Unit* hero) {
  if (hero == nullptr || !hero->is_hero() || hero->is_alive() || hero->is_coming_back || hero->owner != altar.owner ||
      hero->has(status::illusion))
    return "that is no dead hero of the player's";
  for (const UnitId id : world.units()) {
    if (std::ranges::count(world.find(id)->production.jobs, hero->id, &Job::hero) > 0) return "it is under way";
  }
  const RevivalCost cost = revival_cost(world.constants().altar, hero->type->rows->balance, hero->level);
  return Job{JobKind::revive,
             hero->type->id(),
             {altar.owner, {cost.gold, cost.lumber}},
             bounded(cost.seconds * world.players[altar.owner].revival_handicap),
             hero->id};
}

Obstacle obstacle_to_queueing(const Unit& building) {
  const std::vector<Job>& jobs = building.production.jobs;
  if (building.has(status::illusion)) return "it is an illusion";
  if (building.has(status::unfinished)) return "it is not finished";
  if (!jobs.empty() && jobs.front().kind == JobKind::upgrade) return "it is being upgraded";
  return jobs.size() < kLongestQueue ? Obstacle() : "its queue is full";
}

Answer order_job(World& world, Unit& building, const Command& command, const Offer& offer) {
  const Job* job = std::get_if<Job>(&offer);
  if (job == nullptr) return refuse(world, building, std::get<std::string>(offer));
  for (const Obstacle& obstacle :
       {obstacle_to_queueing(building), obstacle_to_paying(world.players[building.owner], job->payment.price)}) {
    if (obstacle) return refuse(world, building, *obstacle);
  }
  // It joins the queue before any event, so that an observer can cancel it, and cannot order past a limit.
  building.production.jobs.push_back(*job);
  pay(world, building.owner, job->payment.price);
  if (building.condition != Condition::removed) world.events.publish(Ordered{building.id, command}, building.owner);
  start_next_job(world, building);
  return Answer::accepted;
}

std::optional<Answer> order_by_rawcode(World& world, Unit& unit, const Command& command, bool keeps_queue) {
  const UnitProfile& profile = unit.type->rows->profile;
  const Rawcode id = code_of(command);
  const UnitType* type = world.catalogue().find_unit(id);
  const Upgrade* upgrade = world.catalogue().find_upgrade(id);
  if (!std::holds_alternative<std::monostate>(command.target))
    return type != nullptr && lists(profile.builds, id)
               ? std::optional(order_building(world, unit, *type, command, keeps_queue))
               : std::nullopt;
  if (type != nullptr && lists(profile.trains, id))
    return order_job(world, unit, command, training_of(world, unit, *type));
  if (type != nullptr && lists(profile.upgrades_to, id))
    return order_job(world, unit, command, upgrade_of(world, unit, *type));
  if (upgrade != nullptr && lists(profile.researches, id))
    return order_job(world, unit, command, research_of(world, unit, *upgrade));
  if (type != nullptr || world.catalogue().find_item(id) != nullptr) return issue_for(world, unit.owner, unit, command);
  return std::nullopt;
}

bool takes_rally(const Unit& unit, std::int32_t order) {
  const UnitProfile& profile = unit.type->rows->profile;
  return (!profile.trains.empty() || profile.revives_heroes) &&
         (order == order_id::kSetRally || (order == order_id::kSmart && !unit.can_move()));
}

}  // namespace

std::optional<Answer> order_production(World& world, Unit& unit, const Command& command, bool keeps_queue) {
  if (command.id == order_id::kCancel) return answer_of(cancel_job(world, unit));
  if (command.id == order_id::kRevive && unit.type->rows->profile.revives_heroes)
    return order_job(world, unit, command, revival_of(world, unit, unit_of(world, command.target)));
  if (!takes_rally(unit, command.id)) return order_by_rawcode(world, unit, command, keeps_queue);
  unit.production.rally = command.target;
  world.events.publish(Ordered{unit.id, command}, unit.owner);
  return Answer::accepted;
}

Answer issue_for(World& world, PlayerId player, Unit& shop, const Command& command) {
  Unit* other = unit_of(world, command.target);
  if (other != nullptr && (command.id == order_id::kChooseBuyer || command.id == order_id::kSmart))
    return answer_of(choose_buyer(world, shop, player, *other));
  if (other != nullptr && command.id == order_id::kAwaken) return answer_of(awaken(world, player, shop, *other));
  if (name_of_order(command.id).empty()) {
    const Obstacle obstacle = buy(world, player, shop, code_of(command));
    return obstacle ? refuse(world, shop, *obstacle) : Answer::accepted;
  }
  // A neutral building's spell would be cast for the player, and not for its owner.
  return shop.owner == player ? issue(world, shop, command) : Answer::not_simulated;
}

}  // namespace lode::wc3
