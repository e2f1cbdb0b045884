// Effects that change what a unit is, or whose.
#include "core/numbers.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/cargo.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/production/prices.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/transform.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::spells {
namespace {

void set_roots(World& world, Unit& ancient, bool is_rooted, const Bonuses& stance) {
  if (ancient.type->is_building() != is_rooted) {
    own_rows(ancient).balance.is_building = is_rooted;
    Traits& traits = own_type(ancient).traits;
    traits = (traits & ~trait::kKinds) | (is_rooted ? trait::structure : trait::ground);
  }
  ancient.modifiers.change(ancient.lasting_token, [&](Modifier& lasting) {
    lasting.bonuses.weapons_enabled = stance.weapons_enabled;
    lasting.bonuses.defense_type = stance.defense_type;
  });
  ancient.own_type ? take_shape(world, ancient) : refresh_stats(world, ancient);
}

}  // namespace

Effect become(Number type, bool keeps_ability) {
  return [=](const Spell& spell) {
    Unit* unit = spell.world->find(spell.source.unit);
    const UnitType* other = spell.unit_type(type);
    if (unit == nullptr || other == nullptr || other == unit->stock_type) return;
    if (Ability* ability = spell.ability()) ability->is_permanent |= keeps_ability;
    change_type(*spell.world, *unit, *other);
  };
}

std::function<bool(const Spell&)> hatch_again(Number normal_type) {
  const Effect renew =
      by_caster([](const Spell& spell, Unit& unit) { set_life(*spell.world, unit, unit.stats.max_life); });
  const Effect lay_egg =
      renew + become(column::UnitID) + renew +
      buff({.lasts = column::HeroDur, .is_dispellable = false, .on_end = become(normal_type) + renew});
  return [=](const Spell& spell) {
    if (spell[column::Morphed] != 0 || spell.unit_type(column::UnitID) == nullptr) return false;
    lay_egg(spell);
    return true;
  };
}

Effect take_root(Number weapons) {
  return by_caster([=](const Spell& spell, Unit& ancient) {
    if (!spell.target) ancient.position = spell.point;
    set_roots(*spell.world, ancient, true, {.weapons_enabled = spell.count(weapons)});
  });
}

Effect uproot(Number weapons, Number defense_type) {
  return by_caster([=](const Spell& spell, Unit& ancient) {
    const auto defense =
        static_cast<DefenseType>(std::min(spell.count(defense_type), static_cast<std::int32_t>(DefenseType::none)));
    set_roots(*spell.world, ancient, false, {.weapons_enabled = spell.count(weapons), .defense_type = defense});
  });
}

Effect take_control() {
  return at_victim([](const Spell& spell, Unit& victim) { set_owner(*spell.world, victim, spell.owner()); });
}

Effect sell(Number gold_share, Number lumber_share) {
  return at_victim([=](const Spell& spell, Unit& victim) {
    const UnitBalance& row = victim.type->rows->balance;
    const Price worth{whole_part(row.gold_cost * widen(spell[gold_share])),
                      whole_part(row.lumber_cost * widen(spell[lumber_share]))};
    refund(*spell.world, {spell.owner(), worth}, 1);
  });
}

Effect swallow() {
  return between([](const Spell& spell, Unit& beast, Unit& prey) { stow(*spell.world, prey, beast); });
}

Effect vanish(Number seconds) {
  const Effect come_back = at_victim([](const Spell& spell, Unit& unit) { set_hidden(*spell.world, unit, false); });
  return buff({.lasts = seconds, .is_dispellable = false, .on_end = come_back}) +
         at_victim([](const Spell& spell, Unit& unit) { tuck_away(*spell.world, unit); });
}

}  // namespace lode::wc3::spells
