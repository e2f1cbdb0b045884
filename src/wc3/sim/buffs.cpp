#include "wc3/sim/buffs.hpp"

#include "wc3/sim/attack.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/sight.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3 {
namespace {

constexpr Rawcode kGenericTimedLife("BTLF"), kStunBuff("BPSE");
/// Any other id counts as the generic one.
constexpr auto kTimedLives = std::to_array<Rawcode>({"BUan", "Bapl", "BEfn", "Bhwd", "Brai", "BHwe"});

Buff* buff_numbered(Unit& unit, std::uint32_t serial) {
  const auto found = std::ranges::find(unit.buffs, serial, &Buff::serial);
  return found != unit.buffs.end() ? &*found : nullptr;
}

void refresh_timer(World& world, Unit& unit, Buff& buff);

void expire(World& world, Unit& unit, std::uint32_t serial) {
  Buff& buff = *buff_numbered(unit, serial);
  buff.expiry = {};
  if (buff.lingers_until > world.now()) return set_buff_time(world, unit, buff, buff.lingers_until - world.now());
  end_buffs(world, unit, [serial](const Buff& each) { return each.serial == serial; });
}

void refresh_timer(World& world, Unit& unit, Buff& buff) {
  const bool is_held =
      (unit.is_paused() && !buff.kind.is_aura) || (buff.kind.is_timed_life && unit.is_timed_life_paused);
  if (is_held && buff.expiry) {
    buff.left = world.time_left(buff.expiry);
    world.cancel(buff.expiry);
  } else if (!is_held && buff.left) {
    buff.expiry = world.at(world.now() + *buff.left,
                           [&unit, serial = buff.serial](World& later) { expire(later, unit, serial); });
    buff.left.reset();
  }
}

Modifier modifier_of(const Spell& spell, const BuffRule& rule, float strength) {
  Modifier modifier = modifier_of(spell, rule.grants, strength);
  if (rule.reveals) modifier.revealed_to = sharers_of(*spell.world, spell.owner());
  return modifier;
}

void fade(World& world, Unit& unit, Buff& buff, const Spell& spell) {
  const auto left = time_left(world, buff);
  const float exponent = spell[buff.rule->fading];
  if (!left || exponent <= 0) return;
  const auto strength = static_cast<float>(power(to_seconds(*left) / to_seconds(buff.length), exponent));
  unit.modifiers.set(buff.token, modifier_of(spell, *buff.rule, strength));
  refresh_stats(world, unit);
}

void tick(World& world, Unit& unit, std::uint32_t serial);

void await_tick(World& world, Unit& unit, Buff& buff, Time span) {
  buff.tick = world.at(world.now() + span, [&unit, serial = buff.serial](World& later) { tick(later, unit, serial); });
}

void tick(World& world, Unit& unit, std::uint32_t serial) {
  Buff& buff = *buff_numbered(unit, serial);
  const BuffRule& rule = *buff.rule;
  const Spell spell = buff.spell->at(unit);
  await_tick(world, unit, buff, spell.interval(rule.every));
  if (unit.is_paused()) return;
  fade(world, unit, buff, spell);
  rule.tick(spell);
}

BuffKind kind_of(const Spell& spell, const BuffRule& rule, const Modifier& modifier) {
  const std::vector<Rawcode>& ids = spell.rank.row->buffs;
  const Rawcode unlisted = (modifier.statuses & status::stunned) != 0 ? kStunBuff : Rawcode();
  const Nature nature = spell.rank.nature;
  return {.id = rule.shows_as ? rule.shows_as
                : ids.empty() ? unlisted
                              : ids[std::min(rule.id, ids.size() - 1)],
          .nature = nature,
          .is_positive = !rule.is_harmful,
          .is_dispellable = rule.is_dispellable && nature == Nature::magical && !is_ultimate(*spell.rank.data)};
}

/// Takes the picked buffs out, with their timers and modifiers.
std::vector<Buff> take_buffs(World& world, Unit& unit, const std::function<bool(const Buff&)>& picks) {
  std::vector<Buff> taken;
  std::erase_if(unit.buffs, [&](const Buff& buff) { return picks(buff) && (taken.push_back(buff), true); });
  for (Buff& buff : taken) {
    world.cancel(buff.expiry);
    world.cancel(buff.tick);
    unit.modifiers.set(buff.token, {});
    if (buff.rule != nullptr) world.events.publish(BuffChanged{unit.id, buff, false}, unit.owner);
  }
  return taken;
}

}  // namespace

Buff* add_buff(World& world, Unit& unit, Buff buff, const Modifier& modifier, std::optional<Time> duration) {
  if (!unit.is_alive() || unit.buffs.size() == kMostBuffs) return nullptr;
  buff.serial = ++unit.abilities_made;
  Buff& added = unit.buffs.emplace_back(std::move(buff));
  unit.modifiers.set(added.token, modifier);
  set_buff_time(world, unit, added, duration);
  refresh_stats(world, unit);
  if (added.rule != nullptr) world.events.publish(BuffChanged{unit.id, added, true}, unit.owner);
  return &added;
}

void enchant(const Spell& spell, const BuffRule& rule) {
  World& world = *spell.world;
  Unit* unit = spell.victim();
  if (unit == nullptr) return;
  const Modifier modifier = modifier_of(spell, rule, 1);
  const Time length = spell.time(rule.lasts);
  const std::optional<Time> duration = length > Time{} ? std::optional(length) : std::nullopt;
  const bool stacks = spell[rule.stacks] != 0;
  const auto earlier = std::ranges::find_if(unit->buffs, [&](const Buff& each) {
    return each.rule == &rule && (!stacks || each.spell->source.unit == spell.source.unit);
  });
  Buff fresh{.kind = kind_of(spell, rule, modifier),
             .rule = &rule,
             .spell = std::make_shared<Spell>(spell),
             .tally = spell[rule.pool]};
  if (earlier == unit->buffs.end()) {
    Buff* added = add_buff(world, *unit, std::move(fresh), modifier, duration);
    if (added != nullptr && (rule.tick || !rule.fading.is_zero()))
      await_tick(world, *unit, *added, spell.time(rule.first_after));
    return;
  }
  // Of two stuns the later end holds.
  if (rule.keeps_longer && duration && time_left(world, *earlier).value_or(Time::max()) > *duration) return;
  // Its ticks keep their rhythm, so that hitting again does not bring them faster.
  earlier->kind = fresh.kind;
  earlier->spell = fresh.spell;
  if (!rule.pool.is_zero()) earlier->tally = fresh.tally;
  set_buff_time(world, *unit, *earlier, duration);
  world.events.publish(BuffChanged{unit->id, *earlier, true}, unit->owner);
  if (unit->modifiers.get(earlier->token) == modifier) return;
  unit->modifiers.set(earlier->token, modifier);
  refresh_stats(world, *unit);
}

void set_buff_time(World& world, Unit& unit, Buff& buff, std::optional<Time> duration) {
  world.cancel(buff.expiry);
  buff.left = duration;
  buff.length = duration.value_or(Time{});
  refresh_timer(world, unit, buff);
}

std::optional<Time> time_left(const World& world, const Buff& buff) {
  return buff.expiry ? std::optional(world.time_left(buff.expiry)) : buff.left;
}

bool has_buff_of(const Unit& unit, const Spell& spell) {
  return std::ranges::any_of(
      unit.buffs, [&](const Buff& buff) { return buff.rule != nullptr && buff.spell->rank.rule == spell.rank.rule; });
}

Buff* buff_of_code(Unit& unit, Rawcode code) {
  const auto found = std::ranges::find_if(unit.buffs, [code](const Buff& buff) {
    return buff.rule != nullptr && !buff.kind.is_aura && buff.spell->rank.data->code == code;
  });
  return found != unit.buffs.end() ? &*found : nullptr;
}

std::size_t end_buffs(World& world, Unit& unit, const std::function<bool(const Buff&)>& picks) {
  const std::vector<Buff> ended = take_buffs(world, unit, picks);
  if (ended.empty()) return 0;
  const float cooldown = unit.stats.attacks[unit.combat.weapon].cooldown;
  refresh_stats(world, unit);
  hasten_attack(world, unit, cooldown);
  for (const Buff& buff : ended) {
    if (buff.kind.is_timed_life) kill(world, unit);
    if (buff.rule != nullptr && unit.is_alive()) buff.rule->on_end(buff.spell->at(unit));
  }
  return ended.size();
}

void remove_buffs(World& world, Unit& unit, const std::function<bool(const BuffKind&)>& picks) {
  end_buffs(world, unit, [&](const Buff& buff) { return buff.kind.id && picks(buff.kind); });
}

void end_buffs_that_end(World& world, Unit& unit, Ending ending) {
  const auto ends = [ending](const Buff& buff) { return buff.rule != nullptr && buff.rule->ending == ending; };
  if (std::ranges::any_of(unit.buffs, ends)) end_buffs(world, unit, ends);
}

void clear_buffs(World& world, Unit& unit) {
  if (!take_buffs(world, unit, [](const Buff& /*buff*/) { return true; }).empty()) refresh_stats(world, unit);
}

void refresh_buff_timers(World& world, Unit& unit) {
  for (Buff& buff : unit.buffs) refresh_timer(world, unit, buff);
}

void limit_life(World& world, Unit& unit, Rawcode buff, Time duration) {
  classify(unit, UnitClass::summoned, true);
  add_buff(world, unit, {{.id = buff ? buff : kGenericTimedLife, .is_positive = true, .is_timed_life = true}}, {},
           duration);
}

void apply_timed_life(World& world, Unit& unit, Rawcode buff, Time duration) {
  limit_life(world, unit, std::ranges::count(kTimedLives, buff) > 0 ? buff : kGenericTimedLife, duration);
}

void pause_timed_life(World& world, Unit& unit, bool is_paused) {
  unit.is_timed_life_paused = is_paused;
  refresh_buff_timers(world, unit);
}

bool BuffFilter::operator()(const BuffKind& kind) const {
  return kind.id && (kind.is_positive ? positive : negative) && (!only_magical || kind.nature == Nature::magical) &&
         (!only_physical || kind.nature == Nature::physical) && (timed_life || !kind.is_timed_life) &&
         (auras || !kind.is_aura) && (!only_dispellable || kind.is_dispellable);
}

std::size_t count_buffs(const Unit& unit, BuffFilter filter) {
  if (!filter.positive && !filter.negative) filter.positive = filter.negative = true;
  return static_cast<std::size_t>(std::ranges::count_if(unit.buffs, filter, &Buff::kind));
}

}  // namespace lode::wc3
