#include "wc3/sim/harvest.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/collision.hpp"
#include "wc3/sim/death.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/orders.hpp"

namespace lode::wc3 {
namespace {

/// Without a footprint, a worker this near a building's circle is at its door.
constexpr float kDoorstep = 16;

const HarvestSkill& skill_of(const Unit& worker) { return *worker.capabilities.harvest; }
std::int32_t gold_capacity(const Unit& worker) {
  return whole_part(skill_of(worker).gold + worker.stats.extra_gold_load);
}
float lumber_capacity(const Unit& worker) { return skill_of(worker).lumber + worker.stats.extra_lumber_load; }
bool has_footprint(const Unit& building) { return !building.footprint.box().is_empty(); }
float doorstep_of(const Unit& worker, const Unit& building) {
  return worker.stats.radius + building.stats.radius + kDoorstep;
}

bool is_at_door(const World& world, const Unit& worker, const Unit& building) {
  if (!has_footprint(building)) return distance(worker.position, building.position) <= doorstep_of(worker, building);
  return touching(building.footprint, worker.mover).holds(world.ground->navigator.lattice().cell_at(worker.position));
}

/// The nearest place beside the building that the worker can get to.
std::optional<Destination> door_of(World& world, const Unit& worker, const Unit& building) {
  if (!has_footprint(building)) {
    const float reach = doorstep_of(worker, building);
    return can_get_near(world, worker, building.position, reach)
               ? std::optional(Destination{building.position, reach, reach - kDoorstep / 2})
               : std::nullopt;
  }
  const auto door = world.ground->navigator.nearest_reachable_in(
      worker.position, touching(building.footprint, worker.mover), worker.mover);
  return door ? std::optional(Destination{*door}) : std::nullopt;
}

template <class Accepts>
Unit* nearest_by_path(World& world, const Unit& worker, Accepts accepts) {
  std::vector<std::tuple<float, std::uint32_t, Unit*, Point>> candidates;
  for (const UnitId id : world.harvest_sites()) {
    Unit* site = world.find_alive(id);
    const auto door =
        site != nullptr && !site->is_hidden && accepts(*site) ? door_of(world, worker, *site) : std::nullopt;
    if (door) candidates.emplace_back(distance(worker.position, door->point), id.slot, site, door->point);
  }
  std::ranges::sort(candidates, {}, [](const auto& each) { return std::pair(std::get<0>(each), std::get<1>(each)); });
  Unit* best = nullptr;
  float shortest = HUGE_VALF;
  for (const auto& [straight, slot, site, door] : candidates) {
    if (straight >= shortest) break;
    const bool needs_route = world.ground && candidates.size() > 1;
    const float length = needs_route
                             ? route_length(world.ground->navigator.route(worker.position, door, worker.mover).points)
                             : straight;
    if (length >= shortest) continue;
    best = site;
    shortest = length;
  }
  return best;
}

Progress give_up_work(World& world, Unit& worker) {
  const StoppedWork event{worker.id, worker.work.gold > 0 || worker.work.lumber > 0};
  end_order(world, worker);
  if (worker.is_alive()) world.events.publish(event, worker.owner);
  return Progress::rests;
}

Progress approach(World& world, Unit& worker, const Destination& destination) {
  const Walk progress = walk(world, worker, destination);
  worker.work.passes_workers |= progress == Walk::barred;
  return progress == Walk::under_way ? Progress::goes_on : wait(world, worker);
}

Progress approach_door(World& world, Unit& worker, const Unit& building) {
  if (!worker.journey.ahead.empty() && has_footprint(building)) return approach(world, worker, {worker.journey.goal});
  const auto door = door_of(world, worker, building);
  return door ? approach(world, worker, *door) : give_up_work(world, worker);
}

void bring_out(World& world, Unit& worker) {
  worker.work.place = Work::Place::outside;
  worker.is_hidden = false;
  worker.position = free_place(world, worker, worker.position);
  world.neighbours.add(worker);
  world.stir();
}

void leave_mine(World& world, Unit& worker);

void admit_workers(World& world, Unit& mine) {
  const MineSkill& skill = *mine.capabilities.mine;
  const auto inside = static_cast<std::size_t>(std::max(skill.capacity, 1));
  for (std::size_t i = 0; i < std::min(inside, mine.miners.size()); ++i) {
    Unit& worker = *world.find(mine.miners[i]);
    if (std::exchange(worker.work.place, Work::Place::inside) == Work::Place::inside) continue;
    worker.is_hidden = true;
    world.neighbours.remove(worker);
    release_attackers(world, worker);
    world.set_alarm<&Unit::action, leave_mine>(worker, world.now() + std::max(to_time(skill.seconds), kUpdatePeriod));
  }
}

void leave_mine(World& world, Unit& worker) {
  Unit& mine = *world.find(worker.order.unit);
  Work& work = worker.work;
  work.gold = std::clamp(gold_capacity(worker), 0, std::max(mine.gold, 0));
  work.lumber = 0;
  work.passes_workers = work.is_returning = true;
  mine.gold -= work.gold;
  std::erase(mine.miners, worker.id);
  bring_out(world, worker);
  world.activate(worker);
  mine.gold > 0 ? admit_workers(world, mine) : kill(world, mine);
}

Progress go_mining(World& world, Unit& worker) {
  Unit* mine = world.find_alive(worker.order.unit);
  if (mine == nullptr || mine->is_hidden || !mine->capabilities.mine) return give_up_work(world, worker);
  if (!is_at_door(world, worker, *mine)) return approach_door(world, worker, *mine);
  halt(worker);
  worker.work.place = Work::Place::in_queue;
  mine->miners.push_back(worker.id);
  admit_workers(world, *mine);
  return Progress::rests;
}

float chopping_reach(const Unit& worker) { return skill_of(worker).range + worker.stats.radius; }

void chop(World& world, Unit& worker);

void await_chop(World& world, Unit& worker) {
  world.set_alarm<&Unit::action, chop>(worker,
                                       world.now() + std::max(to_time(skill_of(worker).seconds), kUpdatePeriod));
}

void chop(World& world, Unit& worker) {
  Destructable& tree = *worker.order.tree;
  Work& work = worker.work;
  if (!tree.is_alive()) return world.activate(worker);
  const float taken = std::min({skill_of(worker).chop, tree.life, lumber_capacity(worker) - work.lumber});
  work.gold = 0;
  work.lumber += taken;
  work.is_returning = work.lumber >= lumber_capacity(worker);
  world.ground->set_life(tree, tree.life - taken);
  work.is_returning || !tree.is_alive() ? world.activate(worker) : await_chop(world, worker);
  if (tree.is_alive()) return;
  world.events.publish(FelledTree{worker.id, &tree}, worker.owner);
  world.events.publish(DestructableDied{&tree});
}

Progress go_chopping(World& world, Unit& worker) {
  Destructable*& tree = worker.order.tree;
  const auto is_in_reach = [&] { return distance(worker.position, tree->position) <= chopping_reach(worker); };
  const bool sets_out = worker.journey.ahead.empty() && !is_in_reach();
  if (!tree->is_alive() || (sets_out && !can_get_near(world, worker, tree->position, chopping_reach(worker)))) {
    halt(worker);
    Destructable* next = nearest_tree(world, worker, tree->position, skill_of(worker).search_radius);
    worker.work.is_returning = next == nullptr && worker.work.lumber > 0;
    if (next == nullptr) return worker.work.is_returning ? Progress::goes_on : give_up_work(world, worker);
    tree = next;
  }
  if (!is_in_reach()) return approach(world, worker, {tree->position, chopping_reach(worker)});
  halt(worker);
  await_chop(world, worker);
  return Progress::rests;
}

Progress go_delivering(World& world, Unit& worker) {
  Work& work = worker.work;
  const auto takes_load = [&](const Unit& site) {
    return site.owner == worker.owner &&
           (work.gold > 0 ? site.capabilities.takes_gold : site.capabilities.takes_lumber);
  };
  const Unit* site = world.find_alive(work.drop_off);
  if (site == nullptr || !takes_load(*site)) {
    halt(worker);
    site = nearest_by_path(world, worker, takes_load);
    if (site == nullptr) return give_up_work(world, worker);
    work.drop_off = site->id;
  }
  if (!is_at_door(world, worker, *site)) return approach_door(world, worker, *site);

  const Work load = std::exchange(work, {.passes_workers = work.passes_workers});
  halt(worker);
  gather(world, worker, load.gold, whole_part(load.lumber));
  return Progress::goes_on;
}

Progress harvest(World& world, Unit& worker) {
  const Work& work = worker.work;
  if (work.place != Work::Place::outside) return Progress::rests;
  const bool is_mining = worker.order.kind == OrderKind::mine;
  if (work.is_returning || (is_mining ? work.gold > 0 : work.lumber >= lumber_capacity(worker)))
    return go_delivering(world, worker);
  return is_mining ? go_mining(world, worker) : go_chopping(world, worker);
}

void stop_harvesting(World& world, Unit& worker) {
  const Order order = std::exchange(worker.order, {});
  const Work work = std::exchange(worker.work, {.gold = worker.work.gold, .lumber = worker.work.lumber});
  Unit* mine = world.find_alive(order.unit);
  if (mine != nullptr && std::erase(mine->miners, worker.id) > 0) admit_workers(world, *mine);
  if (work.place == Work::Place::inside) worker.is_hidden = false;
  if (!worker.is_alive() || worker.is_hidden || (!work.passes_workers && work.place != Work::Place::inside)) return;
  // It collides with the other workers again, so it needs a place of its own.
  bring_out(world, worker);
}

class Harvest final : public Activity {
 public:
  Progress update(World& world, Unit& worker) override { return harvest(world, worker); }
  void cancel(World& world, Unit& worker) override { stop_harvesting(world, worker); }
};

}  // namespace

bool can_harvest(const World& world, const Unit& worker, const Order& order) {
  if (!worker.capabilities.harvest || !worker.can_move()) return false;
  if (order.kind == OrderKind::chop)
    return order.tree != nullptr && order.tree->type->is_tree && order.tree->is_alive() && skill_of(worker).chop > 0 &&
           lumber_capacity(worker) > 0;
  const Unit* mine = world.find_alive(order.unit);
  return mine != nullptr && mine->capabilities.mine && gold_capacity(worker) > 0;
}

Unit* nearest_mine(World& world, const Unit& worker) {
  return nearest_by_path(world, worker, [](const Unit& site) { return site.capabilities.mine && site.gold > 0; });
}

Destructable* nearest_tree(World& world, const Unit& worker, Point around, float radius) {
  if (!world.ground || !worker.capabilities.harvest) return nullptr;
  std::vector<std::pair<float, std::size_t>> near;
  std::deque<Destructable>& all = world.ground->destructables();
  for (std::size_t i = 0; i < all.size(); ++i) {
    const float away = distance(around, all[i].position);
    if (all[i].type->is_tree && all[i].is_alive() && away <= radius) near.emplace_back(away, i);
  }
  std::ranges::sort(near);
  for (const auto& [away, index] : near) {
    if (can_get_near(world, worker, all[index].position, chopping_reach(worker))) return &all[index];
  }
  return nullptr;
}

std::shared_ptr<Activity> harvesting() { return std::make_shared<Harvest>(); }

void empty_mine(World& world, Unit& mine) {
  for (const UnitId id : std::exchange(mine.miners, {})) {
    if (Unit* worker = world.find_alive(id)) give_order(world, *worker, {});
  }
}

}  // namespace lode::wc3
