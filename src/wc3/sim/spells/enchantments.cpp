// Buffs, auras, and what takes them away.
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/stealth.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::spells {
namespace {

constexpr double kAuraSeconds = 0.5;
/// At every so many pulses, an aura takes its buff from those whom it has not reached since the last such pulse.
constexpr std::int64_t kPulsesInARound = 4;

/// One pulse of an aura.
class Radiance {
 public:
  Radiance(const Spell& spell, const BuffRule& rule, std::int64_t pulses)
      : spell_(spell),
        rule_(rule),
        modifier_(modifier_of(spell, rule.grants)),
        id_(spell.rank.row->buffs.empty() ? Rawcode() : spell.rank.row->buffs.front()),
        span_(to_time(kAuraSeconds) * (2 * kPulsesInARound - (pulses - 1) % kPulsesInARound)) {
    for (const Gift& gift : rule.grants) strength_ += std::abs(spell[gift.amount]);
  }

  void shine_on(Unit& unit) {
    World& world = *spell_.world;
    // Auras with one buff do not add up, and the strongest counts.
    const auto held = std::ranges::find_if(unit.buffs, [&](const Buff& buff) {
      return buff.kind.is_aura && buff.kind.id == id_ && (id_ || buff.rule == &rule_);
    });
    if (held != unit.buffs.end() && held->tally >= strength_) {
      if (held->tally == strength_) held->lingers_until = std::max(held->lingers_until, world.now() + span_);
      return;
    }
    if (held != unit.buffs.end())
      end_buffs(world, unit, [serial = held->serial](const Buff& each) { return each.serial == serial; });
    if (!shared_) shared_ = std::make_shared<Spell>(spell_);
    const BuffKind kind{.id = id_, .is_positive = !rule_.is_harmful, .is_aura = true};
    add_buff(world, unit, {.kind = kind, .rule = &rule_, .spell = shared_, .tally = strength_}, modifier_, span_);
  }

 private:
  const Spell& spell_;
  const BuffRule& rule_;
  Modifier modifier_;
  Rawcode id_;
  Time span_;
  float strength_ = 0;
  std::shared_ptr<const Spell> shared_;
};

}  // namespace

Effect buff(const BuffRule& rule) {
  return [rule](const Spell& spell) { enchant(spell, rule); };
}

Effect stun() {
  static const BuffRule rule{.grants = {status::stunned},
                             .is_harmful = true,
                             .is_dispellable = false,
                             .keeps_longer = true,
                             .on_end = touch()};
  return at_victim([](const Spell& spell, Unit& victim) {
    if (!victim.type->is_building()) enchant(spell, rule);
  });
}

Effect stun_for(Number seconds) {
  return when(is_hero_like, stun(),
              buff({.grants = {status::stunned}, .lasts = seconds, .is_harmful = true, .is_dispellable = false}));
}

Effect frost() {
  static const BuffRule rule{.grants = {{&Bonuses::haste, -Number(AbilityColumn::frost_move)},
                                        {&Bonuses::attack_speed, -Number(AbilityColumn::frost_attack)}},
                             .is_harmful = true,
                             .shows_as = "Bfro",
                             .keeps_longer = true};
  return at_victim([](const Spell& spell, Unit& victim) {
    if (!victim.type->is_building() && !victim.has(status::spell_immune)) enchant(spell, rule);
  });
}

Effect unbuff() {
  return at_victim([](const Spell& spell, Unit& unit) {
    end_buffs(*spell.world, unit, [&](const Buff& buff) { return is_from(buff, spell.source.unit, spell.serial); });
  });
}

Effect recheck_abilities() {
  return at_victim([](const Spell& spell, Unit& unit) { refresh_abilities(*spell.world, unit); });
}

Effect stacked(const Effect& effect) {
  return at_victim([=](const Spell& spell, Unit& victim) {
    Buff* held = buff_of_code(victim, spell.rank.data->code);
    Spell scaled = spell;
    scaled.scale *= held != nullptr ? ++held->tally : 1;
    effect(scaled);
  });
}

Pulse aura(const Gifts& gifts, bool is_harmful) {
  const BuffRule rule{.grants = gifts, .is_harmful = is_harmful};
  return {kAuraSeconds, by_caster([rule](const Spell& spell, Unit& source) {
            World& world = *spell.world;
            if (source.has(status::illusion) || is_invisible(world, source)) return;
            Radiance radiance(spell, rule, spell.ability()->pulses);
            const float radius = std::clamp(spell[column::Area], 0.0F, 4 * kFarthest);
            // Giving an aura's buff moves no unit.
            world.neighbours.for_each(source.position, radius + world.neighbours.largest_radius(), kAllPlayers,
                                      [&](Unit& unit) {
                                        if (gap_between(unit, source.position) < radius && can_affect(spell, unit))
                                          radiance.shine_on(unit);
                                      });
          })};
}

Effect dispel(Number summon_damage, Number mana_loss, bool only_unwanted) {
  const Effect on_enemy = when(mana_loss, restore(0, -mana_loss)) + when(is_summon, hurt(summon_damage));
  return at_victim([=](const Spell& spell, Unit& unit) {
    end_buffs(*spell.world, unit, [&](const Buff& buff) {
      return only_unwanted ? is_unwanted(spell, unit, buff) : buff.kind.is_dispellable;
    });
    if (spell.is_enemy(unit)) on_enemy(spell);
  });
}

Effect steal_buff() {
  return at_victim([](const Spell& spell, Unit& bearer) {
    World& world = *spell.world;
    const auto found =
        std::ranges::find_if(bearer.buffs, [&](const Buff& buff) { return is_unwanted(spell, bearer, buff); });
    if (found == bearer.buffs.end()) return;
    const Buff stolen = *found;  // NOLINT(performance-unnecessary-copy-initialization): the next lines erase it.
    const std::optional<Time> left = time_left(world, stolen);
    end_buffs(world, bearer, [&](const Buff& buff) { return buff.serial == stolen.serial; });
    Spell as_own = *stolen.spell;
    as_own.source = spell.source;
    for (const UnitId id : units_in_reach(as_own, spell.point, spell[column::Area])) {
      Unit& other = *world.find(id);
      if (spell.is_enemy(other) == stolen.kind.is_positive || !lacks_its_buff(as_own, other)) continue;
      enchant(as_own.at(other), *stolen.rule);
      const auto given = std::ranges::find(other.buffs, stolen.rule, &Buff::rule);
      return given != other.buffs.end() ? set_buff_time(world, other, *given, left) : void();
    }
  });
}

Effect improve(const Gifts& gifts) {
  return at_victim([=](const Spell& spell, Unit& unit) {
    add_lasting_bonuses(*spell.world, unit, modifier_of(spell, gifts).bonuses);
  });
}

}  // namespace lode::wc3::spells
