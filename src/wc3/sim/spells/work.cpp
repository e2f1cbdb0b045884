// Repair, gathering, building by a spell, blight, and what tomes give.
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/casting.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/production/construction.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/skills.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/terrain.hpp"

namespace lode::wc3::spells {
namespace {

constexpr double kRepairSeconds = 0.25;
constexpr Rawcode kHauntedMine("Abgm");
/// Acolytes stand at least this near their mine.
constexpr float kMiningRing = 600;

/// Charges for a share of the target's price. False if the player cannot pay.
bool pay_share(const Spell& spell, std::int32_t gold, std::int32_t lumber, float share) {
  Ability* ability = spell.ability();
  return ability != nullptr && charge_gradually(*spell.world, spell.owner(), *ability, static_cast<float>(gold) * share,
                                                static_cast<float>(lumber) * share);
}

/// These two return whether there is more to do.
bool help_build(const Spell& spell, const Repair& repair, const Unit& site) {
  const Production& production = site.production;
  if (!production.builders.empty() && production.builders.front() == spell.source.unit) return true;
  const UnitBalance& row = site.type->rows->balance;
  const float part = static_cast<float>(kRepairSeconds) / std::max(production.jobs.front().seconds, 1.0F);
  return pay_share(spell, row.gold_cost, row.lumber_cost, part * spell[repair.help_cost]);
}

bool mend(const Spell& spell, const Repair& repair, Unit& target) {
  const UnitBalance& row = target.type->rows->balance;
  const float missing = 1 - target.life.at(spell.world->now()) / target.stats.max_life;
  const float seconds = std::max(static_cast<float>(row.repair_time) * spell[repair.time], 0.01F);
  const float part = std::min(static_cast<float>(kRepairSeconds) / seconds, missing);
  if (!pay_share(spell, row.gold_repair, row.lumber_repair, part * spell[repair.cost])) return false;
  heal(*spell.world, target, spell.source.unit, part < missing ? target.stats.max_life * part : target.stats.max_life);
  return part < missing;
}

std::int32_t miners_of(const World& world, const Unit& mine, UnitId besides = {}) {
  auto count = static_cast<std::int32_t>(mine.cargo.size());
  world.neighbours.for_each(mine.position, kMiningRing, only(mine.owner), [&](const Unit& unit) {
    const bool is_mining = unit.casting && unit.casting->is_channelled && unit.casting->spell.target == mine.id &&
                           unit.casting->spell.rank.rule->allows == has_room_for_miner;
    count += is_mining && unit.id != besides ? 1 : 0;
  });
  return count;
}

const UnitType* tiny_building(const Spell& spell, const Unit& caster) {
  constexpr auto kRaces = std::to_array<std::string_view>({"human", "orc", "undead", "nightelf"});
  const std::vector<Rawcode> ids = spell.ids(column::UnitID);
  const auto race =
      static_cast<std::size_t>(std::ranges::find(kRaces, lower(caster.type->rows->data.race)) - kRaces.begin());
  return ids.empty() ? nullptr : spell.world->catalogue().find_unit(ids[race < ids.size() ? race : 0]);
}

void grow_blight(World& world, Point centre, float radius, float step, float widest, Time every, bool is_added) {
  blight_circle(world, centre, std::min(radius, widest), is_added);
  if (radius < widest)
    world.at(world.now() + every,
             [=](World& later) { grow_blight(later, centre, radius + step, step, widest, every, is_added); });
}

}  // namespace

bool needs_repair(const Spell& spell, const Unit& target) {
  if (!target.is_alive() || target.id == spell.source.unit) return false;
  if (!target.has(status::unfinished)) return is_wounded(spell, target);
  return target.production.raising == Raising::by_workers_outside && spell[column::D] > 0;
}

Effect join_site() {
  return between([](const Spell& spell, Unit& worker, Unit& site) {
    if (!site.has(status::unfinished)) return;
    site.production.builders.push_back(worker.id);
    pace_job(*spell.world, site);
  });
}

Channel repairing(const Repair& repair) {
  const Effect work = at_victim([=](const Spell& spell, Unit& target) {
    if (!(target.has(status::unfinished) ? help_build(spell, repair, target) : mend(spell, repair, target)))
      finish_channel(spell);
  });
  const Effect leave_site = at_victim([](const Spell& spell, Unit& site) {
    const auto worker = std::ranges::find(site.production.builders, spell.source.unit);
    if (worker == site.production.builders.end()) return;
    site.production.builders.erase(worker);
    pace_job(*spell.world, site);
  });
  return {
      .lasts = kForEver, .every = kRepairSeconds, .first_after = kRepairSeconds, .tick = work, .on_end = leave_site};
}

Effect yield_gold(Number amount, Number crew) {
  return by_caster([=](const Spell& spell, Unit& mine) {
    const auto full =
        static_cast<float>(std::max(crew.is_zero() ? mine.capabilities.cargo_room : spell.count(crew), 1));
    float& work = spell.ability()->tally;
    work += std::min(static_cast<float>(miners_of(*spell.world, mine)), full);
    if (work < full) return;
    work -= full;
    const std::int32_t gold = std::min(spell.count(amount), std::max(mine.gold, 0));
    mine.gold -= gold;
    gather(*spell.world, mine, gold, 0);
    if (mine.gold <= 0) kill(*spell.world, mine);
  });
}

bool has_room_for_miner(const Spell& spell, const Unit& target) {
  const Ability* haunt = ability_of_code(target, kHauntedMine);
  return haunt != nullptr && target.owner == spell.owner() &&
         miners_of(*spell.world, target, spell.source.unit) < Spell(*spell.world, target, *haunt).count(column::C);
}

Effect yield_lumber(Number amount) {
  return by_caster([=](const Spell& spell, Unit& wisp) {
    if (spell.tree == nullptr || !spell.tree->is_alive()) return finish_channel(spell);
    gather(*spell.world, wisp, 0, spell.count(amount));
  });
}

bool is_plain_mine(const Spell& /*spell*/, const Unit& target) { return target.capabilities.mine && !target.is_hidden; }

Effect entangle_mine(bool is_instant) {
  return at_victim([=](const Spell& spell, Unit& mine) {
    const UnitType* type = spell.unit_type(column::UnitID);
    if (type == nullptr || !is_plain_mine(spell, mine)) return;
    const float seconds = is_instant ? 0 : static_cast<float>(type->rows->balance.build_time);
    start_site(
        *spell.world,
        {.type = type, .payment = {spell.owner()}, .position = mine.position, .seconds = seconds, .mine = mine.id});
  });
}

bool has_room_to_build(const Spell& spell, const Unit& target) {
  const UnitType* type = tiny_building(spell, target);
  return type != nullptr && can_place(*spell.world, *type, spell.owner(), spell.point);
}

Effect build_tiny() {
  return by_caster([](const Spell& spell, Unit& caster) {
    if (has_room_to_build(spell, caster))
      start_site(*spell.world, {.type = tiny_building(spell, caster),
                                .payment = {spell.owner()},
                                .position = spell.point,
                                .seconds = spell[column::Dur]});
  });
}

Effect spread_blight(Number step, Number is_added) {
  return [=](const Spell& spell) {
    if (!spell.world->ground) return;
    const float growth = std::max(spell[step], kCellSize);
    grow_blight(*spell.world, spell.point, growth, growth, std::min(spell[column::Area], kLargestRadius * 4),
                spell.interval(column::Dur), spell[is_added] != 0);
  };
}

Effect grant_resources(Number gold, Number lumber) {
  return [=](const Spell& spell) {
    refund(*spell.world, {spell.owner(), {whole_part(spell[gold]), whole_part(spell[lumber])}}, 1);
  };
}

Effect grant_experience(Number amount, Number levels) {
  return at_victim([=](const Spell& spell, Unit& hero) {
    add_experience(*spell.world, hero, spell.count(amount));
    raise_to_level(*spell.world, hero, whole_part(hero.level + double{spell[levels]}));
  });
}

Effect retrain() {
  return at_victim([](const Spell& spell, Unit& hero) { unlearn_all(*spell.world, hero); });
}

Effect false_hour(Number hour, Number minute) {
  return [=](const Spell& spell) {
    World& world = *spell.world;
    const Daylight real = world.daylight();
    world.set_time_of_day(std::clamp<double>(spell[hour] + spell[minute] / 60, 0, world.constants().day_hours));
    world.at(world.now() + spell.time(column::Dur),
             [real](World& later) { later.set_time_of_day(real.hour(later.now())); });
  };
}

}  // namespace lode::wc3::spells
