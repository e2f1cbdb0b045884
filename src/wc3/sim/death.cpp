#include "wc3/sim/death.hpp"

#include "wc3/sim/abilities.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/cargo.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/production/queue.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

/// The bit of `death_type` that says so.
constexpr std::int32_t kDecays = 2;
/// The stock `DissipateTime`.
constexpr Time kDissipateTime = std::chrono::seconds(3);

bool leaves_corpse(const UnitType& type) { return type.is_building() || (type.rows->data.death_type & kDecays) != 0; }

void decay_away(World& world, Unit& unit) { world.remove(unit); }

void fade_away(World& world, Unit& hero) { world.events.publish(Revivable{hero.id}, hero.owner); }

void begin_decay(World& world, Unit& unit) {
  if (!leaves_corpse(*unit.type)) return world.remove(unit);
  const Constants& constants = world.constants();
  const double seconds = unit.type->is_building() ? constants.structure_decay_time
                                                  : double{constants.flesh_decay_time} + constants.bone_decay_time;
  world.set_alarm<&Unit::action, decay_away>(unit, world.now() + to_time(seconds));
  if (!std::exchange(unit.has_begun_decay, true)) world.events.publish(Decaying{unit.id}, unit.owner);
}

void become_corpse(World& world, Unit& unit) {
  unit.condition = Condition::dead;
  unit.life = {.high = unit.stats.max_life};
  unit.mana = {.high = unit.stats.max_mana};
  world.cancel(unit.drain);
  world.cancel(unit.cooldown);
  clear_buffs(world, unit);
  leave_world(world, unit);
  if (std::exchange(unit.is_tucked_away, false)) unit.is_hidden = false;
  world.cancel(unit.thought);
  if (unit.is_coming_back) return;
  suspend_decay(world, unit, !unit.decays);
  if (unit.is_hero())
    world.set_alarm<&Unit::action, fade_away>(unit,
                                              world.now() + to_time(unit.type->rows->data.death_time) + kDissipateTime);
  if (unit.has(status::illusion) || (unit.explodes && !unit.is_hero()))
    world.set_alarm<&Unit::action, decay_away>(unit, world.now());
  // Pruned each time that it is full, which is when it would otherwise grow.
  if (world.corpses.size() == world.corpses.capacity())
    std::erase_if(world.corpses, [&](UnitId id) { return world.find(id) == nullptr || world.find(id)->is_alive(); });
  if (!unit.is_hero()) world.corpses.push_back(unit.id);
}

bool cheats_death(World& world, Unit& unit) {
  if (unit.has(status::illusion)) return false;
  const auto saviours =
      spells_of(world, unit, [](const AbilityRule& rule) { return static_cast<bool>(rule.cheats_death); });
  return std::ranges::any_of(saviours, [](const Spell& spell) { return spell.rank.rule->cheats_death(spell); });
}

/// What its abilities and buffs do when it dies.
std::vector<std::pair<Spell, const Effect*>> last_words(World& world, const Unit& unit) {
  std::vector<std::pair<Spell, const Effect*>> all;
  for (const Ability& ability : unit.abilities) {
    if (ability.is_working && ability.rule->on_death && !unit.has(status::illusion))
      all.emplace_back(Spell(world, unit, ability), &ability.rule->on_death);
  }
  for (const Buff& buff : unit.buffs) {
    if (buff.rule == nullptr || !buff.rule->on_death) continue;
    all.emplace_back(buff.spell->at(unit), &buff.rule->on_death);
  }
  return all;
}

void pay_bounty(World& world, const Unit& victim, PlayerId killer) {
  const UnitBalance& row = victim.type->rows->balance;
  if (player_state(world.players[victim.owner], PlayerState::gives_bounty) == 0 ||
      !world.players.is_enemy(killer, victim.owner))
    return;
  add_to_player_state(world, world.players[killer], PlayerState::gold,
                      row.bounty_base + double{world.random.attacks.roll(row.bounty_dice, row.bounty_sides)});
}

}  // namespace

void kill(World& world, Unit& unit, const Culprit& culprit) {
  const World::Cause cause(world);
  if (!unit.is_alive() || cheats_death(world, unit)) return;
  const auto effects = last_words(world, unit);
  become_corpse(world, unit);
  // Taken first, since an observer may revive, move or give away the unit.
  const auto awards = experience_for_kill(world, unit, culprit);
  if (culprit.owner && !unit.has(status::illusion)) pay_bounty(world, unit, *culprit.owner);
  settle_dropped_order(world, unit);
  close_down(world, unit);
  release_cargo(world, unit);
  for (Item* item : std::array(unit.inventory)) {
    if (item != nullptr && item->carrier == unit.id && (item->drops_on_death || !unit.is_hero()))
      drop_item(world, *item);
  }
  if (unit.condition != Condition::removed) world.events.publish(Died{unit.id, culprit.unit}, unit.owner);
  for (const auto& [id, amount] : awards) {
    if (Unit* hero = world.find_alive(id)) add_experience(world, *hero, amount);
  }
  for (const auto& [spell, effect] : effects) (*effect)(spell);
}

void feign_death(World& world, Unit& unit) {
  unit.is_coming_back = true;
  become_corpse(world, unit);
}

void bring_to_life(World& world, Unit& unit, Point position, float life, float mana) {
  if (unit.condition != Condition::dead) return;
  unit.condition = Condition::alive;
  unit.is_coming_back = unit.has_begun_decay = false;
  world.cancel(unit.action);
  std::erase(world.corpses, unit.id);
  set_life(world, unit, std::max(life, 1.0F));
  set_mana(world, unit, mana);
  enter_world(world, unit, position);
  refresh_abilities(world, unit);
}

UnitId create_corpse(World& world, const UnitType& type, const NewUnit& settings) {
  if (!leaves_corpse(type) || type.is_hero()) return {};
  const UnitId id = world.create(type, settings);
  if (Unit* unit = world.find_alive(id)) become_corpse(world, *unit);
  return id;
}

void suspend_decay(World& world, Unit& unit, bool is_suspended) {
  unit.decays = !is_suspended;
  if (unit.condition != Condition::dead || unit.is_hero() || unit.is_coming_back) return;
  if (is_suspended) return world.cancel(unit.action);
  if (!unit.action)
    world.set_alarm<&Unit::action, begin_decay>(unit, world.now() + to_time(unit.type->rows->data.death_time));
}

}  // namespace lode::wc3
