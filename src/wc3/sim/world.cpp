#include "wc3/sim/world.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/acquire.hpp"
#include "wc3/sim/autocast.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/cargo.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vision.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {

World::World(const Catalogue& catalogue, const WorldSetup& setup)
    : players(catalogue.data().map()),
      random(setup.seed ? RandomStreams::seeded(*setup.seed) : RandomStreams::new_game()),
      ground(setup.landscape != nullptr ? std::make_unique<Ground>(*setup.landscape, setup.has_script) : nullptr),
      catalogue_(&catalogue),
      constants_(setup.constants != nullptr ? setup.constants : &catalogue.constants()),
      daylight_(*constants_, now_, setup.hour),
      is_blighted_(setup.is_blighted) {
  for (std::size_t slot = 0; slot < players.slots(); ++slot)
    players[static_cast<PlayerId>(slot)].states[static_cast<std::size_t>(PlayerState::food_ceiling)] =
        whole_part(constants_->food_ceiling);
  await_dawn_or_dusk();
  if (setup.has_script) start_exploring(*this);
}

void World::run_until(Time end) {
  is_interrupted_ = false;
  announce_all_food();
  if (is_interrupted_) return;
  while (const auto due = timers_.pop_due(end)) {
    now_ = due->first;
    ++actions_run_;
    due->second(*this);
    announce_all_food();
    reuse_slots();
    if (is_interrupted_) return;
  }
  now_ = std::max(now_, end);
}

void World::announce_all_food() {
  if (!events.is_observed<PlayerStateChanged>() && waiting_for_food.empty()) return;
  for (std::size_t slot = 0; slot < players.slots(); ++slot) announce_food(*this, players[static_cast<PlayerId>(slot)]);
}

UnitId World::create(const UnitType& type, const NewUnit& settings) {
  Unit& unit = take_slot();
  const UnitId id = unit.id;
  unit.type = unit.stock_type = &type;
  unit.owner = settings.owner;
  if (settings.is_summoned) classify(unit, UnitClass::summoned, true);
  unit.facing = direction_of(to_radians(settings.facing));
  unit.placed_facing = settings.facing;
  unit.animation_tags = type.rows->profile.animation_tags;
  set_fly_height(*this, unit, type.rows->data.move_height);
  unit.statuses = settings.statuses;
  unit.modifiers.set(unit.lasting_token, {.statuses = settings.statuses});
  if (type.is_hero() && !unit.has(status::illusion)) {
    unit.skill_points = 1;
    heroes_.push_back(id);
  }
  unit.gold = std::max(type.starting_gold, 0);
  start_abilities(*this, unit);
  grant_upgrades(*this, unit);
  start_vitals(*this, unit);
  if (unit.stats.is_armed()) unit.combat.look_phase = to_time(random.attacks.fraction() * to_seconds(kLookPeriod));
  enter_world(*this, unit, settings.position);
  explore(*this, unit);
  watch_for_casts(*this, unit);
  events.publish(Created{id}, unit.owner);
  announce_food(*this, players[settings.owner]);
  return id;
}

void World::remove(Unit& unit) {
  if (unit.condition == Condition::removed || unit.is_leaving) return;
  unit.is_leaving = true;
  events.publish(Removed{unit.id}, unit.owner);
  unit.condition = Condition::removed;
  leave_world(*this, unit);
  cancel(unit.drain);
  cancel(unit.cooldown);
  cancel(unit.thought);
  clear_buffs(*this, unit);
  if (unit.is_hero()) std::erase(heroes_, unit.id);
  std::erase(harvest_sites_, unit.id);
  for (Item* item : std::exchange(unit.inventory, {})) {
    if (item != nullptr) remove_item(*this, *item);
  }
  fog.shared_units.erase(unit.id.number());
  settle_dropped_order(*this, unit);
  close_down(*this, unit);
  release_cargo(*this, unit);
  removed_.push_back(unit.id);
  announce_food(*this, players[unit.owner]);
}

std::vector<UnitId> World::units() const {
  std::vector<UnitId> ids;
  ids.reserve(units_.size());
  for (const auto& unit : units_) {
    if (unit->condition != Condition::removed) ids.push_back(unit->id);
  }
  return ids;
}

Unit& World::take_slot() {
  if (!events.is_publishing() && causes_ == 0) reuse_slots();
  if (free_slots_.empty()) {
    if (units_.size() >= kMostUnits) throw Error(fmt::format("a world holds at most {} units", kMostUnits));
    const UnitId id{static_cast<std::uint32_t>(units_.size()), 1};
    return *units_.emplace_back(std::make_unique<Unit>(Unit{.id = id}));
  }
  Unit& unit = *units_[free_slots_.back()];
  free_slots_.pop_back();
  return unit = {.id = {unit.id.slot, unit.id.generation + 1}};
}

void World::reuse_slots() {
  for (const UnitId id : removed_) {
    events.forget(id);
    free_slots_.push_back(id.slot);
  }
  removed_.clear();
}

void World::note_harvest_site(const Unit& unit) {
  const bool is_site = unit.capabilities.mine || unit.capabilities.takes_gold || unit.capabilities.takes_lumber;
  if (is_site && unit.condition != Condition::removed && std::ranges::count(harvest_sites_, unit.id) == 0)
    harvest_sites_.push_back(unit.id);
}

Item& World::create_item(const ItemType& type, Point position) {
  Item& item = items_.emplace_back(Item{&type, in_world(position), players.neutral_passive()});
  for (const Rawcode id : type.row->abilities) {
    if (const AbilityData* data = catalogue_->rows().ability(id)) item.abilities.push_back(borrowed(*data));
  }
  return *live_items_.emplace_back(&item);
}

std::vector<Item*> World::items() {
  std::erase_if(live_items_, [](const Item* item) { return item->is_removed; });
  return live_items_;
}

void World::activate(Unit& unit) {
  if (std::exchange(unit.is_updated, true)) return;
  updated_.push_back(unit.id);
  stir();
  if (!std::exchange(is_update_due_, true))
    timers_.start_ahead((now_ / kUpdatePeriod + 1) * kUpdatePeriod, [](World& world) { world.update(); });
}

void World::update() {
  // A unit that is activated meanwhile joins the end of the list, and has its first turn in the next update.
  const std::size_t count = updated_.size();
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Unit* unit = find(updated_[i]);
    if (unit == nullptr) continue;
    unit->is_updated = false;
    if (update_unit(*this, *unit) == Progress::rests || std::exchange(unit->is_updated, true)) continue;
    updated_[kept++] = unit->id;
  }
  updated_.erase(updated_.begin() + static_cast<std::ptrdiff_t>(kept),
                 updated_.begin() + static_cast<std::ptrdiff_t>(count));
  is_update_due_ = !updated_.empty();
  if (is_update_due_) timers_.start_ahead(now_ + kUpdatePeriod, [](World& world) { world.update(); });
}

void World::make_dormant(Unit& unit) {
  if (!std::exchange(unit.is_dormant, true)) dormant_.push_back(unit.id);
}

void World::stir() {
  for (const UnitId id : dormant_) {
    if (Unit* unit = find(id)) {
      unit->is_dormant = false;
      keep_watch(*this, *unit);
    }
  }
  dormant_.clear();
}

void World::set_time_of_day(double hour) {
  daylight_ = Daylight(*constants_, now_, hour, daylight_.pace());
  await_dawn_or_dusk();
}

void World::set_day_pace(DayPace pace) {
  if (pace == daylight_.pace()) return;
  daylight_ = Daylight(*constants_, now_, daylight_.hour(now_), pace);
  await_dawn_or_dusk();
}

void World::await_dawn_or_dusk() {
  for (const auto& unit : units_) {
    if (unit->is_alive()) refresh_regeneration(*this, *unit);
    if (unit->is_alive() && unit->has(status::melds)) stir();
  }
  cancel(dawn_or_dusk_);
  if (const auto next = daylight_.next_change(now_))
    dawn_or_dusk_ = at(*next, [](World& world) { world.await_dawn_or_dusk(); });
}

bool World::is_blighted(Point point) const {
  return is_blighted_ ||
         (ground && (ground->navigator.grid().at(ground->navigator.lattice().cell_at(point)) & kBlight) != 0);
}

void World::set_alliance(PlayerId from, PlayerId to, Alliance what, bool is_granted) {
  const PlayerSet before = players.granted(from, what);
  players.grant(from, to, what, is_granted);
  stir();
  if (players.granted(from, what) != before) events.publish(AllianceChanged{from, what});
}

Point in_world(Point point) {
  return {std::clamp(bounded(point.x), -kFarthest, kFarthest), std::clamp(bounded(point.y), -kFarthest, kFarthest)};
}

}  // namespace lode::wc3
