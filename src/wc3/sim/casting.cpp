#include "wc3/sim/casting.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/activities.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/stealth.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

/// A building's footprint can keep a caster this much further off than its collision size says.
constexpr float kFootprintSlack = 100;

using CastPointer = std::shared_ptr<Casting>;

/// A spell with no target is at its caster.
Spell aimed_spell(World& world, const Unit& unit, const Ability& ability, const OrderTarget& target) {
  Spell spell(world, unit, ability);
  if (const auto* id = std::get_if<UnitId>(&target); id != nullptr && world.find(*id) != nullptr)
    return spell.at(*world.find(*id));
  const auto place = place_of(world, target);
  if (!place) return spell;
  Spell at_point = spell.at(*place);
  if (const auto* tree = std::get_if<Destructable*>(&target)) at_point.tree = *tree;
  return at_point;
}

void announce(World& world, const Unit& unit, const Casting& cast, CastStep step) {
  if (unit.condition != Condition::removed)
    world.events.publish(SpellEvent{unit.id, step, cast.spell, cast.target}, unit.owner);
}

Pace pace_of(const Ability& ability) {
  const AbilityRule& rule = *ability.rule;
  if (ability.item == nullptr) return rule.use.pace;
  // An item needs no cast point, and one with no target needs no time at all.
  const bool has_no_target =
      ability.orders.aim == Aim::none || (ability.orders.aim == Aim::any && ability.orders.cast == 0);
  return has_no_target && !rule.channel.is_set ? Pace::aside : Pace::at_once;
}

void pay_for(World& world, Unit& unit, Ability& ability, const Spell& spell) {
  ability.ready_at = world.now() + spell.time(column::Cool);
  if (ability.item != nullptr) set_item_cooldown(unit, *ability.item, ability.ready_at);
  const Ability* book = ability_numbered(unit, ability.book);
  if (book != nullptr && book->data->data(book->level, 2) != 0) {
    for (Ability& other : unit.abilities) {
      if (other.book == ability.book) other.ready_at = ability.ready_at;
    }
  }
  set_mana(world, unit, unit.mana.at(world.now()) - spell[column::Cost]);
}

/// Whether the target has a spell shield, which this spends.
bool is_blocked(World& world, const Spell& spell) {
  Unit* target = spell.victim();
  if (target == nullptr || !spell.is_enemy(*target) || spell.rank.rule->use.aim == Aim::unit_or_point) return false;
  const auto shield = std::ranges::find_if(target->abilities, [&](const Ability& each) {
    return each.is_working && each.rule->blocks_spells && each.ready_at <= world.now();
  });
  if (shield != target->abilities.end()) shield->ready_at = world.now() + to_time(shield->row->cooldown);
  return shield != target->abilities.end();
}

void switch_off(const Spell& spell, Unit& unit) {
  if (const Effect& undo = spell.rank.rule->second_effect) return undo(spell);
  end_buffs(*spell.world, unit, [&](const Buff& buff) { return is_from(buff, unit.id, spell.serial); });
}

void begin_effect(const Spell& spell) {
  if (!spell.rank.rule->is_simulated()) spell.world->events.publish(EffectLeftOut{spell.rank.data.get()});
  spell.rank.rule->effect(spell);
}

/// The event, the payment and the effect. Returns false if the spell has come to nothing.
bool take_effect(World& world, Unit& unit, Casting& cast) {
  announce(world, unit, cast, CastStep::effect);
  Ability* ability = unit.condition != Condition::removed ? ability_numbered(unit, cast.spell.serial) : nullptr;
  if (ability == nullptr) return false;
  // A trigger may have changed its level or its fields.
  cast.spell.rank = *ability;
  const Spell spell = cast.spell;
  Item* item = ability->item;
  if (cast.is_second) {
    switch_off(spell, unit);
    return true;
  }
  pay_for(world, unit, *ability, spell);
  if (item != nullptr) spend_charge(world, *item);
  give_itself_away(world, unit);
  const bool lands = !is_blocked(world, spell);
  if (lands) begin_effect(spell);
  if (item != nullptr) announce_use(world, unit, *item);
  return lands;
}

/// Calls `Next` after `span`, or at once if that is 0.
template <void (*Next)(World&, Unit&)>
void go_on_after(World& world, Unit& unit, Time span) {
  span > Time{} ? world.set_alarm<&Unit::action, Next>(unit, world.now() + span) : Next(world, unit);
}

void finish_cast(World& world, Unit& unit) {
  const CastPointer cast = unit.casting;
  world.cancel(cast->tick);
  world.cancel(unit.action);
  announce(world, unit, *cast, CastStep::finish);
  if (unit.casting == cast) end_order(world, unit);
}

void channel_tick(World& world, const CastPointer& cast);

void await_channel_tick(World& world, const CastPointer& cast, Time span) {
  if (cast->ticks_left-- > 0)
    cast->tick = world.at(world.now() + span, [cast](World& later) { channel_tick(later, cast); });
}

void channel_tick(World& world, const CastPointer& cast) {
  cast->tick = {};
  const Spell& spell = cast->spell;
  const Unit* target = spell.victim();
  if (spell.target && (target == nullptr || target->is_hidden)) return finish_channel(spell);
  await_channel_tick(world, cast, spell.interval(spell.rank.rule->channel.every));
  spell.rank.rule->channel.tick(target != nullptr ? spell.at(*target) : spell);
}

void begin_channel(World& world, Unit& unit, const CastPointer& cast) {
  const Spell& spell = cast->spell;
  const Channel& channel = spell.rank.rule->channel;
  const bool is_counted = !channel.ticks.is_zero();
  cast->ticks_left = is_counted ? spell.count(channel.ticks) : INT32_MAX;
  const Time length =
      is_counted ? to_time(to_seconds(spell.interval(channel.every)) * cast->ticks_left) : spell.time(channel.lasts);
  // Even with nothing to do, a tick notices that its target is gone.
  if (channel.tick || spell.rank.rule->use.is_smart) await_channel_tick(world, cast, spell.time(channel.first_after));
  // Ticks that begin late have their last at the very end, so that comes a moment after it.
  const bool ends_on_a_tick = !channel.first_after.is_zero() && length > Time{};
  go_on_after<finish_cast>(world, unit, ends_on_a_tick ? length + Time{1} : length);
}

/// The gap between the edges of the caster and its target. Empty if the target is gone.
std::optional<float> gap_to(const World& world, const Unit& unit, const OrderTarget& target) {
  if (std::holds_alternative<std::monostate>(target)) return 0;
  if (const auto* id = std::get_if<UnitId>(&target)) {
    const Unit* other = world.find(*id);
    return other != nullptr ? std::optional(gap_between(unit, *other)) : std::nullopt;
  }
  const auto place = place_of(world, target);
  return place ? std::optional(gap_between(unit, *place)) : std::nullopt;
}

void reach_cast_point(World& world, Unit& unit) {
  const CastPointer cast = unit.casting;
  if (!can_go_on_casting(world, unit, unit.order)) return end_order(world, unit);
  const Ability& ability = *ability_numbered(unit, cast->spell.serial);
  const float range = std::max(stated_range(ability), 0.0F) + world.constants().cast_range_buffer;
  if (gap_to(world, unit, cast->target).value_or(HUGE_VALF) > range) return end_order(world, unit);
  const bool has_backswing = pace_of(ability) < Pace::at_once;
  cast->spell = aimed_spell(world, unit, ability, cast->target);
  cast->stage = Casting::Stage::taking_effect;
  unit.order.is_spent = true;
  const bool has_landed = take_effect(world, unit, *cast);
  const bool channels = has_landed && cast->spell.rank.rule->channel.is_set;
  // What the effect has begun is wound up, even if the channel is cut before it starts.
  if (unit.casting != cast && channels) cast->spell.rank.rule->channel.on_end(cast->spell);
  if (unit.casting != cast) return;
  cast->stage = Casting::Stage::following_through;
  cast->is_channelled = channels;
  if (cast->is_awaited) return end_order(world, unit);
  if (channels) return begin_channel(world, unit, cast);
  go_on_after<finish_cast>(world, unit, has_backswing ? to_time(unit.type->rows->weapons.cast_backswing) : Time{});
}

void wind_up(World& world, Unit& unit) {
  const CastPointer cast = unit.casting;
  announce(world, unit, *cast, CastStep::cast);
  if (unit.casting != cast) return;
  const bool has_cast_point = pace_of(*ability_numbered(unit, cast->spell.serial)) < Pace::at_once;
  go_on_after<reach_cast_point>(world, unit, has_cast_point ? to_time(unit.type->rows->weapons.cast_point) : Time{});
}

void begin_cast(World& world, Unit& unit, const Ability& ability) {
  halt(unit);
  const bool is_second = ability.orders.is_second(unit.order.id);
  const bool waits = ability.rule->use.pace == Pace::usual;
  const CastPointer cast = unit.casting = std::make_shared<Casting>(
      Casting{aimed_spell(world, unit, ability, unit.order.target), unit.order.target, is_second});
  announce(world, unit, *cast, CastStep::channel);
  if (unit.casting == cast) go_on_after<wind_up>(world, unit, waits ? cast->spell.time(column::CastTime) : Time{});
}

/// Where the caster must look. Empty if the spell has no target.
std::optional<Point> aim_of(const World& world, const Order& order) {
  const auto* id = std::get_if<UnitId>(&order.target);
  return id != nullptr ? std::optional(world.find(*id)->position) : place_of(world, order.target);
}

class SpellCasting final : public Activity {
 public:
  Progress update(World& world, Unit& unit) override {
    if (unit.casting) return Progress::rests;
    if (!can_go_on_casting(world, unit, unit.order)) return Progress::done;
    const Ability& ability = *ability_numbered(unit, unit.order.ability);
    const auto aim = aim_of(world, unit.order);
    const float beyond = *gap_to(world, unit, unit.order.target) - stated_range(ability) - slack_;
    if (aim && beyond > 0) return approach(world, unit, *aim, beyond);
    halt(unit);
    if (aim && unit.can_move()) turn_towards(unit, normalised(*aim - unit.position, unit.facing));
    if (aim && !is_facing(unit, *aim)) return Progress::goes_on;
    begin_cast(world, unit, ability);
    return Progress::rests;
  }

  void cancel(World& world, Unit& unit) override {
    if (!unit.casting) return;
    world.cancel(unit.casting->tick);
    unit.ended_casts.push_back(std::exchange(unit.casting, {}));
  }

 private:
  Progress approach(World& world, Unit& unit, Point aim, float beyond) {
    const Walk progress = walk(world, unit, {aim, distance(unit.position, aim) - beyond});
    if (progress == Walk::under_way) return Progress::goes_on;
    if (progress == Walk::barred) return wait(world, unit);
    // It can get no nearer.
    if (beyond > kFootprintSlack || !unit.can_move()) return Progress::done;
    slack_ += beyond + 1;
    return Progress::goes_on;
  }

  float slack_ = 0;
};

}  // namespace

float stated_range(const Ability& ability) { return ability.rule->use.range.value_or(bounded(ability.row->range)); }

bool is_cast_aside(const Ability& ability) { return pace_of(ability) == Pace::aside; }

void cast_aside(World& world, Unit& unit, const Ability& ability, const OrderTarget& target, bool is_second) {
  Casting cast{aimed_spell(world, unit, ability, target), target, is_second};
  announce(world, unit, cast, CastStep::channel);
  announce(world, unit, cast, CastStep::cast);
  if (unit.is_alive() && cast.spell.ability() != nullptr) {
    take_effect(world, unit, cast);
    announce(world, unit, cast, CastStep::finish);
  }
  announce(world, unit, cast, CastStep::end);
}

void work_effect(const Spell& spell) {
  begin_effect(spell);
  spell.rank.rule->channel.on_end(spell);
}

std::shared_ptr<Activity> spellcasting() { return std::make_shared<SpellCasting>(); }

bool can_go_on_casting(World& world, Unit& unit, const Order& order) {
  const Ability* ability = ability_numbered(unit, order.ability);
  if (ability == nullptr || order.is_spent || !gap_to(world, unit, order.target)) return false;
  if (check_caster(world, unit, *ability, ability->orders.is_second(order.id)) != Refusal::none) return false;
  const auto* id = std::get_if<UnitId>(&order.target);
  return id == nullptr || can_choose({world, unit, *ability}, *world.find(*id));
}

void cast_if_in_place(World& world, Unit& unit) {
  const Ability* ability = unit.order.kind == OrderKind::cast ? ability_numbered(unit, unit.order.ability) : nullptr;
  const auto gap = ability != nullptr ? gap_to(world, unit, unit.order.target) : std::nullopt;
  if (!gap) return;
  const auto aim = aim_of(world, unit.order);
  if (!aim || (*gap <= stated_range(*ability) && is_facing(unit, *aim))) cast_from_here(world, unit);
}

void cast_from_here(World& world, Unit& unit) {
  if (unit.order.kind == OrderKind::cast && !unit.casting && unit.can_act() &&
      can_go_on_casting(world, unit, unit.order))
    begin_cast(world, unit, *ability_numbered(unit, unit.order.ability));
}

void finish_channel(const Spell& spell) {
  Unit* unit = spell.caster();
  if (unit != nullptr && unit->casting && unit->casting->is_channelled && unit->casting->spell.serial == spell.serial)
    finish_cast(*spell.world, *unit);
}

void announce_ended_casts(World& world, Unit& unit) {
  for (const CastPointer& cast : std::exchange(unit.ended_casts, {})) {
    if (cast->is_channelled) cast->spell.rank.rule->channel.on_end(cast->spell);
    announce(world, unit, *cast, CastStep::end);
  }
}

}  // namespace lode::wc3
