#include "wc3/balance/duel.hpp"

#include <fmt/format.h>

#include "core/parallel.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/missiles.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/placed_units.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

constexpr float kWidestUsualGap = 3000;
/// A larger army is wider, not deeper, so that as large a share of it can fight.
constexpr std::size_t kMostRanks = 6;
/// How often idle units are sent after what is left of the enemy.
constexpr Time kRallyPeriod = std::chrono::seconds(1);
/// A fight is a draw if neither side has come nearer to losing for this long, plus the time of the slowest attack.
/// It is more than a day, since life may regenerate only at night.
constexpr Time kStalemate = std::chrono::seconds(500);

float longest_range(const Stats& stats) {
  float longest = 0;
  for (const Attack& attack : stats.attacks) longest = std::max(longest, attack.is_on() ? attack.range : 0);
  return longest;
}

/// An army's units, those with the shortest range first, and the room that they need.
struct Ranks {
  Ranks(const Constants& constants, const Army& army) {
    std::vector<std::pair<float, const Troop*>> by_range;
    for (const Troop& troop : army.troops) {
      Bonuses bonuses;
      for (const Research& research : army.upgrades) {
        if (troop.type->takes(*research.upgrade)) bonuses += research.upgrade->bonuses(research.level);
      }
      const Stats stats = compute_stats(constants, *troop.type, troop.level, bonuses);
      for (const Attack& attack : stats.attacks)
        slowest = std::max(slowest, attack.is_on() ? attack.cooldown + attack.damage_point : 0);
      radius = std::max(radius, stats.radius);
      range = std::max(range, longest_range(stats));
      by_range.emplace_back(longest_range(stats), &troop);
    }
    std::ranges::sort(by_range);
    for (const auto& [reach, troop] : by_range)
      members.insert(members.end(), static_cast<std::size_t>(troop->count), troop);
  }

  std::vector<const Troop*> members;
  float radius = 0;
  float range = 0;
  float slowest = 0;
};

class Battle {
 public:
  Battle(const Catalogue& catalogue, const Duel& duel, std::uint32_t seed, std::size_t first)
      : duel_(duel), world_(catalogue, {.seed = seed, .hour = duel.hour, .landscape = duel.landscape}) {
    for (const PlayerId player : {PlayerId{0}, PlayerId{1}}) world_.players[player].casts_freely = duel.casts;
    if (duel.has_placed_units) create_placed_units(world_, duel.fronts);
    const std::array ranks{Ranks(catalogue.constants(), duel.armies[0]), Ranks(catalogue.constants(), duel.armies[1])};
    const float gap = duel.gap.value_or(std::min(std::max(ranks[0].range, ranks[1].range), kWidestUsualGap));
    const auto fronts = world_.ground
                            ? duel.fronts
                            : std::array{Point{-gap / 2 - ranks[0].radius, 0}, Point{gap / 2 + ranks[1].radius, 0}};
    for (const std::size_t side : {first, 1 - first}) muster(side, ranks[side], fronts[side], fronts[1 - side]);
    patience_ = kStalemate + to_time(std::max(ranks[0].slowest, ranks[1].slowest));
    const auto recount = [this](const auto& event) { count(event.unit); };
    world_.events.subscribe<Died>(Subject::anyone(), recount);
    world_.events.subscribe<Revived>(Subject::anyone(), recount);
    world_.events.subscribe<Removed>(Subject::anyone(), recount);
    world_.events.subscribe<ChangedOwner>(Subject::anyone(), recount);
    const auto enlist = [this](const auto& event) { helpers_.push_back(event.unit); };
    world_.events.subscribe<Summoned>(Subject::anyone(), enlist);
    world_.events.subscribe<ChangedOwner>(Subject::anyone(), enlist);
  }

  Fight run() {
    Fight result;
    take_stock();
    result.could_hit = can_hit_;
    if ((can_hit_[0] || can_hit_[1]) && !can_meet()) return {.draw = Draw::cut_off, .could_hit = can_hit_};
    while (!has_loser() && !deadlock()) {
      world_.run_until(std::min(world_.now() + kRallyPeriod, duel_.limit));
      take_stock();
      rally();
    }
    result.length = world_.now();
    result.draw = has_loser() ? Draw::both_died : *deadlock();
    // What the loser threw last may still make it a draw.
    const Time last_impact = world_.now() + kLongestFlight;
    while (has_loser() && world_.missiles_in_flight > 0 && world_.now() < last_impact) world_.run_for(kUpdatePeriod);
    for (std::size_t side = 0; side < 2; ++side) {
      if (living_[side] > 0 && living_[1 - side] == 0) result.winner = side;
      result.life[side] = life_of(side);
    }
    result.survivors = living_;
    result.full_life = full_life_;
    return result;
  }

 private:
  void muster(std::size_t side, const Ranks& ranks, Point front, Point enemy_front) {
    const auto owner = static_cast<PlayerId>(side);
    for (const Research& research : duel_.armies[side].upgrades)
      set_upgrade_level(world_, owner, *research.upgrade, research.level);
    const Point facing = normalised(enemy_front - front, {side == 0 ? 1.0F : -1.0F, 0});
    const std::vector<Point> places =
        formation(ranks.members.size(), ranks.radius, front, facing, world_.ground ? ranks.members.size() : kMostRanks);
    for (std::size_t i = 0; i < places.size(); ++i) {
      Unit& unit = *world_.find(ranks.members[i]->create(world_, {owner, places[i]}));
      unit.facing = facing;
      const Point leftwards = turned(facing, {0, 1});
      give_order(world_, unit,
                 {OrderKind::attack_move,
                  world_.ground ? enemy_front : enemy_front + leftwards * dot(places[i] - front, leftwards)});
      units_[side].push_back(unit.id);
      soldiers_.resize(std::max<std::size_t>(soldiers_.size(), unit.id.slot + 1));
      soldiers_[unit.id.slot] = {unit.id, owner};
      full_life_[side] += unit.stats.max_life;
    }
    living_[side] = static_cast<std::int32_t>(places.size());
  }

  bool is_soldier(UnitId id) const {
    return id.slot < soldiers_.size() && soldiers_[id.slot].id == id && soldiers_[id.slot].serves;
  }

  /// One that has been charmed, or raised for a while, is lost to its army.
  void count(UnitId id) {
    if (id.slot >= soldiers_.size() || soldiers_[id.slot].id != id) return;
    Soldier& soldier = soldiers_[id.slot];
    const Unit& unit = *world_.find(id);
    const bool serves =
        unit.is_alive() && !unit.is_leaving && unit.owner == soldier.army && !is_of_class(unit, UnitClass::summoned);
    if (std::exchange(soldier.serves, serves) == serves) return;
    if ((living_[index_of(soldier.army)] += serves ? 1 : -1) == 0) world_.interrupt();
  }

  bool has_loser() const { return living_[0] == 0 || living_[1] == 0; }

  double life_of(std::size_t side) const {
    double life = 0;
    for (const UnitId id : units_[side]) {
      if (const Unit* unit = is_soldier(id) ? world_.find_alive(id) : nullptr) life += unit->life.at(world_.now());
    }
    return life;
  }

  /// One living unit of each type, since but for spells what a weapon admits depends on the type alone.
  std::vector<const Unit*> kinds_of(std::size_t side) const {
    std::vector<const Unit*> kinds;
    for (const UnitId id : units_[side]) {
      const Unit* unit = is_soldier(id) ? world_.find_alive(id) : nullptr;
      if (unit != nullptr && std::ranges::count(kinds, unit->type, &Unit::type) == 0) kinds.push_back(unit);
    }
    return kinds;
  }

  bool can_hit(const Unit& unit, const std::vector<const Unit*>& kinds) const {
    return std::ranges::any_of(kinds, [&](const Unit* enemy) { return weapon_for(world_, unit, *enemy) != nullptr; });
  }

  void take_stock() {
    kinds_ = {kinds_of(0), kinds_of(1)};
    for (std::size_t side = 0; side < 2; ++side)
      can_hit_[side] =
          std::ranges::any_of(kinds_[side], [&](const Unit* unit) { return can_hit(*unit, kinds_[1 - side]); });
    for (std::size_t side = 0; side < 2; ++side) {
      const double life = life_of(side);
      if (life < lowest_life_[side]) last_progress_ = world_.now();
      lowest_life_[side] = std::min(lowest_life_[side], life);
    }
    if (kinds_[0].empty() || kinds_[1].empty()) return;
    // Closing in on the enemy also counts as progress.
    const float gap = distance(kinds_[0].front()->position, kinds_[1].front()->position);
    if (gap < least_gap_ - 1) last_progress_ = world_.now();
    least_gap_ = std::min(least_gap_, gap);
  }

  bool can_meet() {
    const auto gets_near = [&](UnitId id) {
      const Unit& unit = *world_.find(id);
      const Unit* enemy = nearest_enemy(unit);
      return enemy != nullptr && can_get_near(world_, unit, enemy->position,
                                              longest_range(unit.stats) + unit.stats.radius + enemy->stats.radius);
    };
    return !world_.ground || duel_.has_placed_units || std::ranges::any_of(units_[0], gets_near) ||
           std::ranges::any_of(units_[1], gets_near);
  }

  std::optional<Draw> deadlock() const {
    // A spell may do what no weapon can, or may be all that keeps the weapons from it.
    const auto may_change = [](const Unit* unit) {
      const auto acts = [](const Ability& each) {
        return each.is_working && (each.rule->pulse.effect || each.rule->wish != Wish::never);
      };
      return unit->stats.life_regen < 0 || unit->stats.typed_life_regen < 0 || !unit->buffs.empty() ||
             std::ranges::any_of(unit->abilities, acts);
    };
    const bool may_end = can_hit_[0] || can_hit_[1] || world_.missiles_in_flight > 0 || duel_.has_placed_units ||
                         std::ranges::any_of(kinds_, [&](const auto& kinds) {
                           return kinds.empty() || std::ranges::any_of(kinds, may_change);
                         });
    if (!may_end) return Draw::harmless;
    if (world_.now() - last_progress_ >= patience_) return Draw::stalemate;
    return world_.now() >= duel_.limit ? std::optional(Draw::out_of_time) : std::nullopt;
  }

  const Unit* nearest_enemy(const Unit& unit) const {
    const Unit* nearest = nullptr;
    const auto key = [&](const Unit& enemy) {
      return std::pair(squared_distance(unit.position, enemy.position), enemy.id.slot);
    };
    for (float radius = 1024; nearest == nullptr && radius < 8 * kFarthest; radius *= 2) {
      world_.neighbours.for_each(unit.position, radius, only(static_cast<PlayerId>(1 - index_of(unit.owner))),
                                 [&](const Unit& enemy) {
                                   if (is_soldier(enemy.id) && (nearest == nullptr || key(enemy) < key(*nearest)) &&
                                       weapon_for(world_, unit, enemy) != nullptr)
                                     nearest = &enemy;
                                 });
    }
    return nearest;
  }

  /// Sends a unit after an enemy. From afar that is an attack-move, since it may meet another enemy on the way. From
  /// close by it is an attack, since its acquisition range may be 0.
  static Order rallying_order(const Unit& unit, const Unit& enemy) {
    const float sight = std::max(unit.stats.acquire_range, longest_range(unit.stats)) + unit.stats.speed;
    const bool is_far = unit.can_move() && unit.stats.acquire_range > 0 && gap_between(unit, enemy) > sight;
    return is_far ? Order{OrderKind::attack_move, enemy.position} : Order{OrderKind::attack, {}, enemy.id};
  }

  void rally() {
    std::erase_if(helpers_, [&](UnitId id) { return world_.find_alive(id) == nullptr; });
    for (const std::vector<UnitId>* list : {&units_[0], &units_[1], &helpers_}) {
      for (const UnitId id : *list) {
        Unit* unit = world_.find_alive(id);
        if (unit == nullptr || unit->order.kind != OrderKind::none || unit->combat.target || index_of(unit->owner) > 1)
          continue;
        const bool is_magic_afoot = std::ranges::any_of(kinds_[1 - index_of(unit->owner)],
                                                        [](const Unit* enemy) { return !enemy->buffs.empty(); });
        const Unit* enemy =
            is_magic_afoot || can_hit(*unit, kinds_[1 - index_of(unit->owner)]) ? nearest_enemy(*unit) : nullptr;
        if (enemy != nullptr) give_order(world_, *unit, rallying_order(*unit, *enemy));
      }
    }
  }

  struct Soldier {
    UnitId id{};
    PlayerId army{};
    bool serves = true;
  };

  const Duel& duel_;
  World world_;
  std::array<std::vector<UnitId>, 2> units_;
  std::vector<Soldier> soldiers_;  // By slot.
  std::vector<UnitId> helpers_;    // Summons, and units that have changed sides.
  std::array<std::int32_t, 2> living_{};
  std::array<double, 2> full_life_{};

  std::array<std::vector<const Unit*>, 2> kinds_;
  std::array<bool, 2> can_hit_{};
  float least_gap_ = HUGE_VALF;
  Time patience_{};
  std::array<double, 2> lowest_life_{HUGE_VAL, HUGE_VAL};
  Time last_progress_{};
};

}  // namespace

Fight fight(const Catalogue& catalogue, const Duel& duel, std::uint32_t seed, std::size_t first) {
  return Battle(catalogue, duel, seed, first).run();
}

std::int32_t usual_runs(const Duel& duel) {
  // Each run on a map bakes it afresh.
  return std::clamp(10'000 / (duel.armies[0].size() + duel.armies[1].size()), 2,
                    duel.landscape != nullptr ? 100 : 1000);
}

DuelResult run_duel(const Catalogue& catalogue, const Duel& duel, const Runs& runs) {
  const std::int64_t units = duel.armies[0].size() + duel.armies[1].size();
  const std::int64_t most = std::min<std::int64_t>(kMostRuns, kMostUnitRuns / units);
  if (runs.count < 1 || runs.count > most)
    throw Error(fmt::format("a fight of {} units may be run 1 to {} times, not {}", units, most, runs.count));

  // The seeds are random, not consecutive, so that duels with neighbouring seeds share no runs.
  std::vector<std::uint32_t> seeds(static_cast<std::size_t>(runs.count));
  std::ranges::generate(seeds, [stream = RandomStream(runs.seed)]() mutable { return stream.next(); });
  std::vector<Fight> fights(seeds.size());
  constexpr std::size_t kMostBatches = 256;
  const std::size_t batches = std::min(seeds.size(), kMostBatches);
  parallel_for(batches, runs.threads, {}, [&](std::size_t batch, const Diagnostics& /*unused*/) {
    for (std::size_t run = batch; run < seeds.size(); run += batches) {
      fights[run] = fight(catalogue, duel, seeds[run], run % 2);
      if (runs.on_each) runs.on_each();
    }
  });

  DuelResult result{runs.count};
  for (const Fight& each : fights) {
    result.mean_seconds += to_seconds(each.length) / runs.count;
    for (std::size_t side = 0; side < 2; ++side) result.sides[side].could_hit = each.could_hit[side];
    if (!each.winner) {
      ++result.draws_by_cause[static_cast<std::size_t>(each.draw)];
      continue;
    }
    DuelResult::Side& side = result.sides[*each.winner];
    ++side.wins;
    side.mean_survivors += each.survivors[*each.winner];
    side.mean_life += each.life[*each.winner];
    side.mean_life_share += std::min(each.life[*each.winner] / each.full_life[*each.winner], 1.0);
  }
  for (std::size_t index = 0; index < 2; ++index) {
    DuelResult::Side& side = result.sides[index];
    side.army = duel.armies[index].description();
    side.size = duel.armies[index].size();
    side.cost = duel.armies[index].cost();
    side.interval = confidence_interval(side.wins, runs.count);
    for (double* sum : {&side.mean_survivors, &side.mean_life, &side.mean_life_share}) *sum /= std::max(side.wins, 1);
  }
  result.draws = runs.count - result.sides[0].wins - result.sides[1].wins;
  return result;
}

std::pair<double, double> confidence_interval(std::int32_t times, std::int32_t runs) {
  constexpr double kZ = 1.959964;
  const double centre = times + kZ * kZ / 2;
  const double spread = kZ * std::sqrt(static_cast<double>(times) * (runs - times) / runs + kZ * kZ / 4);
  const double scale = runs + kZ * kZ;
  return {times == 0 ? 0 : (centre - spread) / scale, times == runs ? 1 : (centre + spread) / scale};
}

}  // namespace lode::wc3
