#include "wc3/sim/abilities.hpp"

#include "wc3/sim/autocast.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/harvest.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

// The abilities to move and to attack are in no table.
constexpr Rawcode kMoveAbility("Amov"), kAttackAbility("Aatk");
constexpr Rawcode kSpellBook("Aspb"), kEngineeringUpgrade("ANeg");
/// An engineering upgrade's pairs apply level by level, up to this one.
constexpr std::int32_t kMostEngineeringLevels = 100;

Ability& add_instance(Unit& unit, const SharedAbilityData& data, std::int32_t level) {
  return unit.abilities.emplace_back(Ability{Rank(data, level), data, ++unit.abilities_made});
}

/// With all that their spell books hold.
template <class Picks>
void remove_instances(World& world, Unit& unit, Picks picks) {
  std::vector<std::uint32_t> gone;
  // A book comes before what it holds.
  for (Ability& ability : unit.abilities) {
    if (!picks(ability) && std::ranges::count(gone, ability.book) == 0) continue;
    gone.push_back(ability.serial);
    // The game cannot take away what Locust has done.
    unit.modifiers.change(unit.lasting_token, [&](Modifier& lasting) {
      lasting.statuses |= unit.modifiers.get(ability.token).statuses & status::locust;
    });
    unit.modifiers.set(ability.token, {});
    world.cancel(ability.pulse);
  }
  std::erase_if(unit.abilities, [&](const Ability& each) { return std::ranges::count(gone, each.serial) > 0; });
}

/// Makes what each spell book holds match its list.
void fill_books(World& world, Unit& unit) {
  for (std::size_t i = 0; i < unit.abilities.size(); ++i) {
    if (unit.abilities[i].data->code != kSpellBook) continue;
    const Spell book(world, unit, unit.abilities[i]);
    const std::vector<Rawcode> listed = book.ids(column::A);
    remove_instances(world, unit, [&](const Ability& each) {
      return each.book == book.serial && std::ranges::count(listed, each.given->id) == 0;
    });
    for (const Rawcode id : listed) {
      const AbilityData* data = world.catalogue().rows().ability(id);
      if (data != nullptr && unit.abilities.size() < kMostAbilities && find_ability(unit, id) == nullptr)
        add_instance(unit, borrowed(*data), 1).book = book.serial;
    }
  }
}

/// The rows that the engineering upgrades put in place of `id`. Null if they leave it alone.
const AbilityData* engineered(const std::vector<Spell>& upgrades, Rawcode id) {
  const AbilityData* found = nullptr;
  for (Spell upgrade : upgrades) {
    for (std::int32_t level = 1; level <= std::min(upgrade.rank.level, kMostEngineeringLevels); ++level) {
      upgrade.rank.row = &upgrade.rank.data->level(level);
      for (const Number& pair : {column::C, column::D, column::E, column::F}) {
        const std::vector<Rawcode> ids = upgrade.ids(pair);
        if (ids.size() < 2 || (ids[0] != id && (found == nullptr || ids[0] != found->id))) continue;
        if (const AbilityData* next = upgrade.world->catalogue().rows().ability(ids[1])) found = next;
      }
    }
  }
  return found;
}

void apply_engineering(World& world, Unit& unit) {
  std::vector<Spell> upgrades;
  for (const Ability& ability : unit.abilities) {
    if (ability.given->code == kEngineeringUpgrade) upgrades.emplace_back(world, unit, ability);
  }
  for (Ability& ability : unit.abilities) {
    const AbilityData* other = engineered(upgrades, ability.given->id);
    if ((other != nullptr ? other->id : ability.given->id) != ability.data->id)
      static_cast<Rank&>(ability) = Rank(other != nullptr ? borrowed(*other) : ability.given, ability.level);
  }
}

bool can_work(const World& world, const Unit& unit, const Ability& ability) {
  if (ability.level > std::max(ability.data->levels, 1) || ability.times_disabled > 0 || unit.has(status::unfinished))
    return false;
  // A critter keeps what only changes its numbers.
  const AbilityRule& rule = *ability.rule;
  const bool acts = rule.strike.is_set || rule.guard || rule.pulse.effect;
  return !(acts && unit.has(status::polymorphed)) && meets_requirements(world, unit.owner, *ability.data);
}

void pulse(World& world, UnitId id, std::uint32_t serial);

void await_pulse(World& world, const Unit& unit, Ability& ability, Time span) {
  ability.pulse =
      world.at(world.now() + span, [id = unit.id, serial = ability.serial](World& later) { pulse(later, id, serial); });
}

void pulse(World& world, UnitId id, std::uint32_t serial) {
  Unit* unit = world.find(id);
  Ability* ability = unit != nullptr ? ability_numbered(*unit, serial) : nullptr;
  if (ability == nullptr) return;
  ability->pulse = {};
  if (!unit->is_alive() || !ability->is_working) return;
  const Spell spell(world, *unit, *ability);
  await_pulse(world, *unit, *ability, spell.interval(ability->rule->pulse.every));
  ++ability->pulses;
  if (!unit->is_hidden) spell.rank.rule->pulse.effect(spell);
}

/// It acts once the change that brought it is complete, since its effect may publish events.
void await_first_work(World& world, const Unit& unit, const Ability& ability) {
  world.at(world.now(), [spell = Spell(world, unit, ability)](World& /*later*/) {
    if (spell.caster() != nullptr && spell.ability() != nullptr) spell.rank.rule->on_gain(spell.at(*spell.caster()));
  });
}

void put_to_work(World& world, Unit& unit, Ability& ability) {
  const AbilityRule& rule = *ability.rule;
  const bool was_working = std::exchange(ability.is_working, can_work(world, unit, ability));
  if (!ability.is_working) return unit.modifiers.set(ability.token, {});
  if (!(rule.ignores_levels && was_working))
    unit.modifiers.set(ability.token,
                       rule.grants.empty() ? Modifier{} : modifier_of({world, unit, ability}, rule.grants));
  if (rule.pulse.effect && !ability.pulse && unit.is_alive()) await_pulse(world, unit, ability, {});
  if (std::exchange(ability.is_new, false) && rule.on_gain) await_first_work(world, unit, ability);
}

/// Brings the instances and their modifiers up to date. It publishes nothing.
void settle_instances(World& world, Unit& unit) {
  fill_books(world, unit);
  apply_engineering(world, unit);
  for (Ability& ability : unit.abilities) put_to_work(world, unit, ability);
}

void derive_capabilities(World& world, Unit& unit) {
  Capabilities all;
  for (const Ability& ability : unit.abilities) {
    if (ability.is_working) all.add(*ability.data, ability.level);
  }
  unit.capabilities = all;
  unit.waygate.is_open &= all.is_waygate;
  const std::size_t without_ability = unit.type->abilities.inventory_slots ? 0 : unit.type->inventory_slots;
  unit.inventory_slots = all.inventory_slots ? static_cast<std::size_t>(*all.inventory_slots) : without_ability;
  world.note_harvest_site(unit);
}

void add_innate(Unit& unit) {
  const Rawcode autocast = unit.type->rows->abilities.default_active;
  const std::size_t kept = unit.abilities.size();
  for (const AbilityData* data : unit.type->innate) {
    const auto had = std::span(unit.abilities).first(kept);
    if (std::ranges::any_of(had, [&](const Ability& each) { return each.given->id == data->id; })) continue;
    const Ability& added = add_instance(unit, borrowed(*data), 1);
    // The stock tables name a creep's own copy of a spell by its code.
    if (autocast && (data->id == autocast || data->code == autocast)) unit.autocast = added.serial;
  }
}

std::int32_t change_level(World& world, Unit& unit, Ability& ability, std::int32_t level) {
  static_cast<Rank&>(ability) = Rank(ability.data, level);
  refresh_abilities(world, unit);
  return level;
}

/// Ends what hung on an ability that the unit has lost, or that has stopped working.
void drop_orphans(World& world, Unit& unit) {
  const auto is_gone = [&](std::uint32_t serial) {
    const Ability* ability = ability_numbered(unit, serial);
    return ability == nullptr || !ability->is_working;
  };
  // An item's last charge still has its effect.
  if (unit.order.kind == OrderKind::cast && !unit.order.is_spent && is_gone(unit.order.ability))
    give_order(world, unit, {});
  end_buffs(world, unit, [&](const Buff& buff) {
    return buff.rule != nullptr && buff.rule->ending == Ending::with_its_ability && is_gone(buff.spell->serial);
  });
}

}  // namespace

Ability* find_ability(Unit& unit, Rawcode id) {
  const auto found = std::find_if(unit.abilities.rbegin(), unit.abilities.rend(), [id](const Ability& each) {
    return each.data->id == id || each.given->id == id || (is_build_ability(id) && is_build_ability(each.data->id));
  });
  return found != unit.abilities.rend() ? &*found : nullptr;
}

Ability* ability_numbered(Unit& unit, std::uint32_t serial) {
  const auto found = std::ranges::find(unit.abilities, serial, &Ability::serial);
  return found != unit.abilities.end() ? &*found : nullptr;
}

const Ability* ability_of_code(const Unit& unit, Rawcode code) {
  const auto found = std::ranges::find_if(
      unit.abilities, [code](const Ability& each) { return each.is_working && each.data->code == code; });
  return found != unit.abilities.end() ? &*found : nullptr;
}

std::int32_t ability_level(Unit& unit, Rawcode id) {
  if (id == kMoveAbility) return unit.can_move() ? 1 : 0;
  if (id == kAttackAbility) return unit.stats.is_armed() ? 1 : 0;
  if (const Ability* ability = find_ability(unit, id)) return ability->level;
  return id && std::ranges::any_of(unit.buffs, [id](const Buff& buff) { return buff.kind.id == id; }) ? 1 : 0;
}

bool add_ability(World& world, Unit& unit, const AbilityData& data, std::int32_t level) {
  if (find_ability(unit, data.id) != nullptr) return false;
  add_instance(unit, borrowed(data), level);
  refresh_abilities(world, unit);
  return true;
}

bool remove_ability(World& world, Unit& unit, Rawcode id) {
  if (ability_level(unit, id) == 0) return false;
  if (id == kMoveAbility || id == kAttackAbility) {
    set_status(world, unit, id == kMoveAbility ? status::immobile : status::disarmed, true);
  } else if (const Ability* ability = find_ability(unit, id)) {
    const Spell lost(world, unit, *ability);
    if (unit.order.kind == OrderKind::cast && unit.order.ability == lost.serial) give_order(world, unit, {});
    remove_instances(world, unit, [&](const Ability& each) { return each.serial == lost.serial; });
    refresh_abilities(world, unit);
    lost.rank.rule->on_loss(lost);
  } else {
    remove_buffs(world, unit, [id](const BuffKind& kind) { return kind.id == id; });
  }
  return true;
}

std::int32_t set_ability_level(World& world, Unit& unit, Rawcode id, std::int32_t level) {
  Ability* ability = find_ability(unit, id);
  if (ability == nullptr) return 0;
  return change_level(world, unit, *ability, std::clamp(level, 1, std::max(ability->data->levels, 1)));
}

std::int32_t step_ability_level(World& world, Unit& unit, Rawcode id, bool is_upwards) {
  Ability* ability = find_ability(unit, id);
  if (ability == nullptr) return 0;
  const bool can_step =
      is_upwards ? ability->level <= std::min(ability->data->levels, INT32_MAX - 1) : ability->level > 1;
  return can_step ? change_level(world, unit, *ability, ability->level + (is_upwards ? 1 : -1)) : ability->level;
}

void disable_ability(World& world, Unit& unit, Rawcode id, bool is_disabled) {
  Ability* ability = find_ability(unit, id);
  if (ability == nullptr) return;
  ability->times_disabled += is_disabled ? 1 : -1;
  refresh_abilities(world, unit);
}

void replace_rows(World& world, Unit& unit, Ability& ability, const SharedAbilityData& rows) {
  if (rows->id == ability.given->id) ability.given = rows;
  static_cast<Rank&>(ability) = Rank(rows, ability.level);
  // Those that ignore levels do notice new numbers.
  ability.is_working = false;
  refresh_abilities(world, unit);
}

void waive_requirements(World& world, Unit& unit, Ability& ability) {
  const auto rows = std::make_shared<AbilityData>(*ability.data);
  rows->checks_requirements = false;
  replace_rows(world, unit, ability, rows);
}

Bonuses innate_bonuses(const Catalogue& catalogue, const UnitType& type) {
  const auto grants = [](const AbilityData* data) { return !rule_of_code(data->code).grants.empty(); };
  if (std::ranges::none_of(type.innate, grants)) return {};
  World world(catalogue);
  return world.find(world.create(type, {}))->stats.bonuses;
}

void start_abilities(World& world, Unit& unit) {
  unit.abilities.reserve(unit.type->innate.size());
  add_innate(unit);
  settle_instances(world, unit);
  derive_capabilities(world, unit);
}

void exchange_abilities(World& world, Unit& unit) {
  const auto stays = [&](const Ability& each) {
    return each.is_permanent || each.item != nullptr || each.book != 0 ||
           std::ranges::count(unit.type->rows->abilities.hero, each.given->id) > 0 ||
           std::ranges::count(unit.type->innate, each.given->id, &AbilityData::id) > 0;
  };
  remove_instances(world, unit, [&](const Ability& each) { return !stays(each); });
  add_innate(unit);
  refresh_abilities(world, unit);
}

void match_item_abilities(World& world, Unit& unit, Item& item) {
  std::vector<SharedAbilityData> missing = item.carrier == unit.id ? item.abilities : std::vector<SharedAbilityData>();
  remove_instances(world, unit, [&](const Ability& each) {
    const auto wanted = std::ranges::find(missing, each.given->id, [](const auto& data) { return data->id; });
    if (each.item != &item || wanted == missing.end()) return each.item == &item;
    missing.erase(wanted);
    return false;
  });
  for (const SharedAbilityData& data : missing) add_instance(unit, data, 1).item = &item;
  refresh_abilities(world, unit);
}

void refresh_abilities(World& world, Unit& unit) {
  settle_instances(world, unit);
  derive_capabilities(world, unit);
  if (!unit.capabilities.harvest && is_harvesting(unit)) give_order(world, unit, {});
  if (!unit.capabilities.mine) empty_mine(world, unit);
  refresh_stats(world, unit);
  drop_orphans(world, unit);
  watch_for_casts(world, unit);
  if (unit.condition != Condition::removed) world.events.publish(AbilitiesChanged{unit.id}, unit.owner);
  for (std::size_t slot = unit.inventory_slots; slot < unit.inventory.size(); ++slot) {
    if (unit.inventory[slot] != nullptr) drop_item(world, *unit.inventory[slot]);
  }
}

void recheck_requirements(World& world, PlayerId player) {
  world.for_each_unit([&](Unit& unit) {
    const auto has_changed = [&](const Ability& each) {
      return !each.data->requirements.empty() && can_work(world, unit, each) != each.is_working;
    };
    if (unit.owner == player && std::ranges::any_of(unit.abilities, has_changed)) refresh_abilities(world, unit);
  });
}

void start_cooldown(const World& world, Unit& unit, Rawcode id, Time span) {
  Ability* ability = find_ability(unit, id);
  if (ability == nullptr) return;
  ability->ready_at = world.now() + span;
  if (ability->item != nullptr) set_item_cooldown(unit, *ability->item, ability->ready_at);
}

Time cooldown_left(const World& world, Unit& unit, Rawcode id) {
  const Ability* ability = find_ability(unit, id);
  return ability != nullptr ? std::max(ready_at(unit, *ability) - world.now(), Time{}) : Time{};
}

Time ready_at(const Unit& unit, const Ability& ability) {
  return ability.item != nullptr ? std::max(ability.ready_at, usable_from(unit, *ability.item)) : ability.ready_at;
}

void reset_cooldowns(Unit& unit) {
  for (Ability& ability : unit.abilities) ability.ready_at = {};
  unit.item_cooldowns.clear();
  for (Item* item : unit.inventory) {
    if (item != nullptr) item->usable_from = {};
  }
}

}  // namespace lode::wc3
