// Whether a spell can be cast. casting.cpp carries the cast out.
#include "core/text.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/activities.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/casting.hpp"
#include "wc3/sim/stealth.hpp"
#include "wc3/sim/targeting.hpp"
#include "wc3/sim/tech.hpp"
#include "wc3/sim/vision.hpp"

#include <fmt/format.h>

namespace lode::wc3 {
namespace {

bool fits_aim(Aim aim, const OrderTarget& target) {
  if (std::holds_alternative<std::monostate>(target)) return aim == Aim::none || aim == Aim::any;
  if (aim == Aim::unit_or_point || aim == Aim::any) return true;
  if (std::holds_alternative<Point>(target)) return aim == Aim::point;
  return aim == Aim::unit || (aim == Aim::tree && std::holds_alternative<Destructable*>(target));
}

Refusal check_unit_target(World& world, const Spell& spell, const Unit* target) {
  if (target == nullptr) return Refusal::target;
  const Rank& rank = spell.rank;
  if (target->is_alive() && target->id != spell.source.unit && shrugs_off(*target, rank)) return Refusal::immune;
  if (!can_perceive(world, spell.owner(), *target)) return Refusal::unseen;
  if (!can_choose(spell, *target)) return can_affect(spell, *target) ? Refusal::needless_target : Refusal::target;
  // The neutral players see everything.
  const bool needs_sight = index_of(spell.owner()) < world.players.ordinary();
  return needs_sight && !is_visible(world, *target, spell.owner()) ? Refusal::unseen : Refusal::none;
}

Refusal check_target(World& world, const Spell& spell, const OrderTarget& target) {
  if (const auto* id = std::get_if<UnitId>(&target)) return check_unit_target(world, spell, world.find(*id));
  const TargetFilter& listed = spell.rank.targets;
  if (const auto* item = std::get_if<Item*>(&target))
    return listed.admits_kind(trait::item) && (*item)->lies_in_sight() ? Refusal::none : Refusal::target;
  if (const auto* prop = std::get_if<Destructable*>(&target)) {
    const Traits kind =
        (*prop)->type->is_tree ? trait::tree : trait::debris | trait::wall | trait::bridge | trait::decoration;
    return listed.admits_kind(kind) && (*prop)->is_alive() ? Refusal::none : Refusal::target;
  }
  const Test allows = spell.rank.rule->allows;
  const auto* point = std::get_if<Point>(&target);
  return allows == nullptr || allows(point != nullptr ? spell.at(*point) : spell, *spell.caster()) ? Refusal::none
                                                                                                   : Refusal::pointless;
}

bool is_out_of_reach(const World& world, const Unit& unit, const Ability& ability, const OrderTarget& target) {
  const auto place = place_of(world, target);
  if (unit.can_move() || !place) return false;
  const auto* id = std::get_if<UnitId>(&target);
  const float gap = id != nullptr ? gap_between(unit, *world.find(*id)) : gap_between(unit, *place);
  return gap > stated_range(ability);
}

}  // namespace

std::string explain(Refusal refusal, const World& world, const Unit& unit, const Ability& ability) {
  // By `Aim`.
  constexpr auto kAims =
      std::to_array<std::string_view>({"no target", "no target", "a unit as its target", "a point as its target",
                                       "a unit or a point as its target", "a tree as its target", "another target"});
  switch (refusal) {
    case Refusal::passive:
      return "it is passive";
    case Refusal::unavailable:
      return "it is disabled";
    case Refusal::requirements:
      return obstacle_among(world, unit.owner,
                            requirements_of(ability.data->requirements, ability.data->requirement_amounts))
          .value_or("");
    case Refusal::silenced:
      return "the caster is silenced";
    case Refusal::cooldown:
      return fmt::format("it cools down for another {:.2f} s", to_seconds(ready_at(unit, ability) - world.now()));
    case Refusal::mana:
      return fmt::format("it costs {} mana, and the caster has {:.0f}", ability.row->mana_cost,
                         std::floor(unit.mana.at(world.now())));
    case Refusal::kind_of_target:
      return fmt::format("it takes {}", kAims[static_cast<std::size_t>(ability.orders.aim)]);
    case Refusal::target:
      return fmt::format("that is not among its targets ({})", join(ability.row->targets, ", "));
    case Refusal::needless_target:
      return "it would do nothing to that target";
    case Refusal::immune:
      return "the target is immune to it";
    case Refusal::unseen:
      return "the caster's player cannot see the target";
    case Refusal::out_of_reach:
      return "the target is out of range, and the caster cannot move";
    case Refusal::pointless:
      return "it would have nothing to act on";
    case Refusal::none:
      break;
  }
  return "";
}

bool is_silenced(const Unit& unit, const Ability& ability) {
  const bool is_spell = ability.item == nullptr && !ability.rule->use.is_smart;
  return unit.has(status::polymorphed) || (is_spell && unit.has(status::silenced));
}

Refusal check_caster(const World& world, const Unit& unit, const Ability& ability, bool is_second) {
  if (ability.orders.aim == Aim::passive) return Refusal::passive;
  if (!unit.is_alive() || unit.has(status::illusion) ||
      world.players[unit.owner].barred_abilities.contains(ability.data->id))
    return Refusal::unavailable;
  if (!ability.is_working)
    return meets_requirements(world, unit.owner, *ability.data) ? Refusal::unavailable : Refusal::requirements;
  const Spell* channel = unit.casting && unit.casting->is_channelled ? &unit.casting->spell : nullptr;
  if (channel != nullptr && (*channel)[channel->rank.rule->channel.bars_others] != 0) return Refusal::unavailable;
  if (is_silenced(unit, ability)) return Refusal::silenced;
  // Switching a spell off is free.
  if (is_second) return Refusal::none;
  if (world.now() < ready_at(unit, ability)) return Refusal::cooldown;
  return unit.mana.at(world.now()) < static_cast<float>(ability.row->mana_cost) ? Refusal::mana : Refusal::none;
}

Refusal check_cast(World& world, const Unit& unit, const Ability& ability, const OrderTarget& target, bool is_second) {
  if (const Refusal refusal = check_caster(world, unit, ability, is_second); refusal != Refusal::none) return refusal;
  const AbilityRule& rule = *ability.rule;
  const Aim aim = is_second ? rule.use.second_aim : ability.orders.aim;
  if (!fits_aim(aim, target)) return Refusal::kind_of_target;
  const bool is_switch = rule.is_simulated() && ability.orders.second != 0 && rule.use.aim == Aim::none;
  if (is_switch && is_switched_on(world, unit, ability) != is_second) return Refusal::pointless;
  const Spell spell(world, unit, ability);
  if (const Refusal at_target = check_target(world, spell, target); at_target != Refusal::none) return at_target;
  return is_out_of_reach(world, unit, ability, target) ? Refusal::out_of_reach : Refusal::none;
}

bool can_choose(const Spell& spell, const Unit& target) {
  const Test allows = spell.rank.rule->allows;
  return can_affect(spell, target) && can_perceive(*spell.world, spell.owner(), target) &&
         (allows == nullptr || allows(spell.at(target), target));
}

bool is_switched_on(World& world, const Unit& unit, const Ability& ability) {
  const auto is_its_own = [&](const Buff& buff) { return is_from(buff, unit.id, ability.serial); };
  return std::ranges::any_of(unit.buffs, is_its_own) || Spell(world, unit, ability)[column::Morphed] != 0;
}

}  // namespace lode::wc3
