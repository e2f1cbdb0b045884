#include "wc3/sim/production/queue.hpp"

#include "wc3/rules/order_ids.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/commands.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/production/construction.hpp"
#include "wc3/sim/production/placement.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/transform.hpp"

namespace lode::wc3 {
namespace {

void announce_job(World& world, const Unit& building, const Job& job, JobStep step, UnitId product = {}) {
  if (building.condition != Condition::removed)
    world.events.publish(JobEvent{building.id, job.kind, step, job.id, product ? product : job.hero}, building.owner);
}

/// Takes a job out of the queue, and gives back the food that it held.
Job take_job(World& world, Unit& building, std::size_t index) {
  Production& production = building.production;
  const Job job = production.jobs[index];
  production.jobs.erase(production.jobs.begin() + static_cast<std::ptrdiff_t>(index));
  if (!job.is_started) return job;
  world.players[job.payment.payer].food_used -= job.food;
  world.cancel(production.completion);
  return job;
}

void send_to_rally(World& world, UnitId id, const OrderTarget& rally) {
  Unit* unit = world.find_alive(id);
  if (unit == nullptr || unit->order.kind != OrderKind::none || std::holds_alternative<std::monostate>(rally)) return;
  issue(world, *unit, {order_id::kSmart, rally});
}

/// Returns the unit that the job has brought into the world, if any.
UnitId deliver_job(World& world, Unit& building, const Job& job) {
  const PlayerId owner = job.payment.payer;
  const UnitType* type = world.catalogue().find_unit(job.id);
  switch (job.kind) {
    case JobKind::train:
      return world.create(*type, {owner, exit_of(world, building, *type)});
    case JobKind::research:
      raise_upgrade(world, owner, *world.catalogue().find_upgrade(job.id), 1);
      break;
    case JobKind::revive:
      if (Unit* hero = world.find(job.hero);
          hero != nullptr && revive(world, *hero, exit_of(world, building, *hero->type), world.constants().altar))
        return job.hero;
      refund(world, job.payment, 1);
      break;
    case JobKind::upgrade:
      change_type(world, building, *type);
      recheck_requirements(world, owner);
      break;
    case JobKind::construct:
      complete_site(world, building);
      break;
  }
  return {};
}

void finish_job(World& world, Unit& building) {
  const World::Cause cause(world);
  building.production.completion = {};
  const Job job = take_job(world, building, 0);
  const UnitId product = deliver_job(world, building, job);
  if (product || job.kind != JobKind::revive) announce_job(world, building, job, JobStep::finish, product);
  send_to_rally(world, product, OrderTarget(building.production.rally));
  start_next_job(world, building);
}

float refund_share(const World& world, const Unit& building, JobKind kind) {
  const Constants& constants = world.constants();
  switch (kind) {
    case JobKind::train:
      return constants.training_refund;
    case JobKind::research:
      return constants.research_refund;
    case JobKind::revive:
      return constants.revival_refund;
    case JobKind::upgrade:
      return constants.upgrade_refund;
    case JobKind::construct:
      break;
  }
  return constants.construction_refund * soundness_of_site(world, building);
}

}  // namespace

void start_next_job(World& world, Unit& building) {
  Production& production = building.production;
  if (production.jobs.empty() || production.jobs.front().is_started) return;
  Job& job = production.jobs.front();
  Player& player = world.players[job.payment.payer];
  if (!has_food_for(player, job.food)) {
    if (std::ranges::count(world.waiting_for_food, building.id) == 0) world.waiting_for_food.push_back(building.id);
    return;
  }
  job.is_started = true;
  player.food_used += job.food;
  production.progress = {.high = std::max(job.seconds, 0.0F), .since = world.now()};
  pace_job(world, building);
  announce_job(world, building, Job(job), JobStep::start);
  announce_food(world, player);
}

bool cancel_job(World& world, Unit& building) {
  const std::vector<Job>& jobs = building.production.jobs;
  if (jobs.empty()) return false;
  const float share = refund_share(world, building, jobs.back().kind);
  const Job job = take_job(world, building, jobs.size() - 1);
  refund(world, job.payment, share);
  announce_job(world, building, job, JobStep::cancel);
  if (job.kind == JobKind::construct) {
    building.explodes = true;
    kill(world, building);
  }
  announce_food(world, world.players[job.payment.payer]);
  return true;
}

void set_job_progress(World& world, Unit& building, JobKind kind, float share) {
  Production& production = building.production;
  if (production.jobs.empty() || production.jobs.front().kind != kind) return;
  const float before = production.progress.at(world.now());
  production.progress.set(world.now(), production.progress.high * share);
  if (kind == JobKind::construct) grow_site_by(world, building, production.progress.value - before);
  pace_job(world, building);
}

void pace_job(World& world, Unit& building) {
  Production& production = building.production;
  if (production.jobs.empty() || !production.jobs.front().is_started) return;
  const bool is_site = production.jobs.front().kind == JobKind::construct;
  Gauge& progress = production.progress;
  progress.set(world.now(), progress.at(world.now()));
  progress.rate = building.is_paused() ? 0 : is_site ? pace_of_site(world, building) : 1;
  refresh_regeneration(world, building);
  world.cancel(production.completion);
  const double left = double{progress.high} - progress.value;
  if (progress.rate <= 0 && left > 0) return;
  production.completion = world.at(world.now() + to_time(left > 0 ? left / progress.rate : 0),
                                   [&building](World& later) { finish_job(later, building); });
}

void feed_queues(World& world) {
  for (const UnitId id : std::exchange(world.waiting_for_food, {})) {
    if (Unit* building = world.find_alive(id)) start_next_job(world, *building);
  }
}

std::vector<Job> drop_jobs(World& world, Unit& building) {
  std::vector<Job> dropped;
  std::vector<Job>& jobs = building.production.jobs;
  // A site that changes hands goes on growing.
  while (!jobs.empty() && !(jobs.back().kind == JobKind::construct && building.is_alive()))
    dropped.push_back(take_job(world, building, jobs.size() - 1));
  return dropped;
}

void close_down(World& world, Unit& unit) {
  const std::vector<Job> jobs = drop_jobs(world, unit);
  clear_site(world, unit);
  for (const Job& job : jobs) {
    if (job.kind != JobKind::construct && job.kind != JobKind::upgrade) refund(world, job.payment, 1);
  }
}

}  // namespace lode::wc3
