#include "wc3/sim/production/construction.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/activities.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

/// A worker starts a building from this near its centre.
constexpr float kBuildingReach = 100;
constexpr float kFirstLifeShare = 0.1F;
constexpr float kSiteFacing = 270;
constexpr Time kSummoningTime = std::chrono::seconds(1);
constexpr Rawcode kRepairCode("Arep"), kPlainMine("ngol");

Raising raising_by(const Unit& worker) {
  const std::string race = lower(worker.type->rows->data.race);
  if (race == "human") return Raising::by_workers_outside;
  return race == "orc" || race == "nightelf" || race == "naga" ? Raising::by_a_worker_inside : Raising::alone;
}

void leave_site_to_grow(World& world, Unit& worker) { end_order(world, worker); }

void set_to_work(World& world, Unit& worker, const Unit& site) {
  const Ability* repair = ability_of_code(worker, kRepairCode);
  worker.facing = normalised(site.position - worker.position, worker.facing);
  const std::vector<Command> queued = worker.queued_commands;
  if (repair == nullptr || !cast(world, worker, *repair, site.id)) return end_order(world, worker);
  worker.queued_commands = queued;
  // The site may have pushed it out of range.
  cast_from_here(world, worker);
}

void break_ground(World& world, Unit& worker) {
  const World::Cause cause(world);
  const UnitType& type = *world.catalogue().find_unit(Rawcode(static_cast<std::uint32_t>(worker.order.id)));
  const Point position = worker.order.point;
  if (!worker.production.deposit || !can_place(world, type, worker.owner, position)) return end_order(world, worker);
  const Raising raising = raising_by(worker);
  const Unit* mine = mine_under(world, type, position);
  const Unit* site = world.find_alive(start_site(
      world, {&type, *std::exchange(worker.production.deposit, {}), position,
              static_cast<float>(type.rows->balance.build_time), raising,
              raising == Raising::by_a_worker_inside ? worker.id : UnitId{}, mine != nullptr ? mine->id : UnitId{}}));
  // An observer may have given it something else to do.
  if (worker.order.kind != OrderKind::build || worker.production.deposit) return;
  if (site == nullptr) return end_order(world, worker);
  if (raising == Raising::by_workers_outside) return set_to_work(world, worker, *site);
  world.set_alarm<&Unit::action, leave_site_to_grow>(worker, world.now() + kSummoningTime);
}

class GoingToBuild final : public Activity {
 public:
  explicit GoingToBuild(Point site) : site_(site) {}

  Progress update(World& world, Unit& worker) override {
    const float away = distance(worker.position, site_);
    const Walk progress = away > kBuildingReach ? walk(world, worker, {site_, kBuildingReach}) : Walk::ended;
    if (progress == Walk::under_way) return Progress::goes_on;
    // A mine keeps its builder further off, and so may the player's own units.
    if (away > kBuildingReach + kFarthestBuilder)
      return progress == Walk::barred ? wait(world, worker) : Progress::done;
    halt(worker);
    turn_towards(worker, normalised(site_ - worker.position, worker.facing));
    if (!is_facing(worker, site_)) return Progress::goes_on;
    break_ground(world, worker);
    return Progress::rests;
  }

 private:
  static constexpr float kFarthestBuilder = 200;

  Point site_;
};

void let_builder_out(World& world, Unit& building) {
  const std::vector<UnitId> builders = std::exchange(building.production.builders, {});
  if (std::exchange(building.production.raising, {}) != Raising::by_a_worker_inside || builders.empty()) return;
  Unit* builder = world.find_alive(builders.front());
  if (builder == nullptr) return;
  if (building.is_alive() && is_of_class(building, UnitClass::ancient)) return world.remove(*builder);
  show_at(world, *builder, building.is_alive() ? exit_of(world, building, *builder->type) : building.position);
  if (builder->is_alive()) issue_next(world, *builder);
}

void uncover_mine(World& world, Unit& cover) {
  Unit* mine = world.find_alive(std::exchange(cover.production.covered_mine, {}));
  const UnitType* plain = world.catalogue().find_unit(kPlainMine);
  // One that was made as a haunted mine has none beneath it yet.
  const bool leaves_one =
      cover.condition == Condition::dead && cover.capabilities.is_gold_source && !cover.capabilities.mine;
  if (mine == nullptr && leaves_one && cover.gold > 0 && plain != nullptr)
    mine = world.find_alive(world.create(*plain, {world.players.neutral_passive(), cover.position, kSiteFacing}));
  if (mine == nullptr) return;
  mine->gold = std::exchange(cover.gold, 0);
  set_hidden(world, *mine, false);
  if (mine->gold <= 0) kill(world, *mine);
}

}  // namespace

Answer order_building(World& world, Unit& worker, const UnitType& type, const Command& command, bool keeps_queue) {
  const auto wanted = place_of(world, command.target);
  const Price held = worker.production.deposit.value_or(Payment{}).price;
  const Price price{type.rows->balance.gold_cost, type.rows->balance.lumber_cost};
  const Price lacking{whole_part(static_cast<double>(price.gold) - held.gold),
                      whole_part(static_cast<double>(price.lumber) - held.lumber)};
  if (!wanted || worker.has(status::illusion) || worker.is_hidden) return Answer::refused;
  for (const Obstacle& obstacle :
       {obstacle_to_having(world, worker.owner, type), obstacle_to_paying(world.players[worker.owner], lacking)}) {
    if (obstacle) return refuse(world, worker, *obstacle);
  }
  if (!can_place(world, type, worker.owner, *wanted)) return refuse(world, worker, needs_of_site(type));
  const Order order{.kind = OrderKind::build, .point = snapped(world, type, *wanted), .id = command.id};
  (keeps_queue ? replace_order : give_order)(world, worker, order);
  worker.production.deposit = Payment{worker.owner, price};
  pay(world, worker.owner, lacking);
  if (worker.condition != Condition::removed)
    world.events.publish(Ordered{worker.id, {command.id, order.point}}, worker.owner);
  return Answer::accepted;
}

Activities going_to_build(Point site) { return {std::make_shared<GoingToBuild>(site)}; }

void return_deposit(World& world, Unit& worker) {
  if (const auto deposit = std::exchange(worker.production.deposit, {})) refund(world, *deposit, 1);
}

UnitId start_site(World& world, const NewSite& plan) {
  const World::Cause cause(world);
  Unit* mine = world.find_alive(plan.mine);
  Unit* builder = world.find_alive(plan.builder);
  for (Unit* hidden : {mine, builder}) {
    if (hidden == nullptr) continue;
    std::vector<Command> queued = hidden->queued_commands;
    tuck_away(world, *hidden);
    hidden->queued_commands = std::move(queued);
  }
  const UnitId id = world.create(
      *plan.type,
      {.owner = plan.payment.payer, .position = plan.position, .facing = kSiteFacing, .statuses = status::unfinished});
  Unit* site = world.find_alive(id);
  if (site == nullptr) {
    for (Unit* hidden : {mine, builder}) {
      if (hidden != nullptr) set_hidden(world, *hidden, false);
    }
    return {};
  }
  site->production.raising = plan.raising;
  site->production.covered_mine = plan.mine;
  if (builder != nullptr) site->production.builders = {builder->id};
  if (mine != nullptr) site->gold = mine->gold;
  site->production.jobs = {{JobKind::construct, plan.type->id(), plan.payment, plan.seconds}};
  // As in the game, its life still reads full in the event.
  start_next_job(world, *site);
  if (site->is_alive() && site->has(status::unfinished) && plan.seconds > 0) {
    set_life(world, *site, std::max(site->stats.max_life * kFirstLifeShare, 1.0F));
    grow_site_by(world, *site, site->production.progress.value);
  }
  return id;
}

float pace_of_site(const World& world, const Unit& site) {
  if (site.production.raising != Raising::by_workers_outside) return 1;
  float pace = 0;
  for (const UnitId id : site.production.builders) {
    const Unit* builder = world.find_alive(id);
    const Ability* repair = builder != nullptr ? ability_of_code(*builder, kRepairCode) : nullptr;
    if (repair != nullptr) pace += pace == 0 ? 1 : std::max(bounded(repair->data->data(repair->level, 4)), 0.0F);
  }
  return pace;
}

float growth_of_site(const Unit& site) {
  const Gauge& progress = site.production.progress;
  return progress.high > 0 ? site.stats.max_life * (1 - kFirstLifeShare) * progress.rate / progress.high : 0;
}

void grow_site_by(World& world, Unit& site, float seconds_of_work) {
  const float seconds = site.production.progress.high;
  const float gain = seconds > 0 ? site.stats.max_life * (1 - kFirstLifeShare) * seconds_of_work / seconds : 0;
  set_life(world, site, std::max(site.life.at(world.now()) + gain, 1.0F));
}

float soundness_of_site(const World& world, const Unit& site) {
  // Less than this is the noise of two gauges, and no damage.
  constexpr float kSound = 0.999F;
  const Gauge& progress = site.production.progress;
  const float done = progress.high > 0 ? progress.at(world.now()) / progress.high : 1;
  const float share =
      site.life.at(world.now()) / (site.stats.max_life * (kFirstLifeShare + (1 - kFirstLifeShare) * done));
  return share > kSound ? 1 : share;
}

void complete_site(World& world, Unit& site) {
  if (soundness_of_site(world, site) == 1) set_life(world, site, site.stats.max_life);
  const std::vector<UnitId> builders = site.production.builders;
  set_status(world, site, status::unfinished, false);
  set_mana(world, site, site.type->rows->balance.initial_mana);
  count_food(world, site);
  let_builder_out(world, site);
  refresh_abilities(world, site);
  recheck_requirements(world, site.owner);
  for (const UnitId id : builders) {
    const Unit* builder = world.find_alive(id);
    if (builder != nullptr && builder->casting && builder->casting->spell.target == site.id)
      finish_channel(Spell(builder->casting->spell));
  }
  announce_food(world, world.players[site.owner]);
}

void clear_site(World& world, Unit& building) {
  let_builder_out(world, building);
  uncover_mine(world, building);
}

}  // namespace lode::wc3
