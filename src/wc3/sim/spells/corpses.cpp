// Effects on the dead, and on dying.
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/heroes.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/spells/at_victim.hpp"
#include "wc3/sim/targeting.hpp"

namespace lode::wc3::spells {
namespace {

std::vector<UnitId> corpses_near(const Spell& spell) {
  return corpses_in_reach(spell, spell.point, std::max(spell[column::Area], spell[column::Rng]));
}

void enthral(const Spell& spell, Unit& body, Time span) {
  body.uses_food = false;
  body.explodes = true;
  count_food(*spell.world, body);
  const std::vector<Rawcode>& buffs = spell.rank.row->buffs;
  limit_life(*spell.world, body, buffs.empty() ? Rawcode() : buffs.front(), span);
  set_owner(*spell.world, body, spell.owner());
}

}  // namespace

Effect from_corpse(const Effect& effect) {
  return [=](const Spell& spell) {
    const std::vector<UnitId> corpses = corpses_near(spell);
    if (corpses.empty()) return;
    Unit& body = *spell.world->find(corpses.front());
    spell.world->remove(body);
    effect(spell.at(body.position));
  };
}

Effect raise_dead(const Raise& raise) {
  return [=](const Spell& spell) {
    World& world = *spell.world;
    std::vector<UnitId> corpses = corpses_near(spell);
    std::ranges::stable_sort(corpses, std::greater(), [&](UnitId id) { return level_of(*world.find(id)); });
    corpses.resize(std::min(corpses.size(), static_cast<std::size_t>(spell.count(raise.most))));
    for (const UnitId id : corpses) {
      Unit* body = world.find(id);
      if (body == nullptr) continue;
      bring_to_life(world, *body, body->position, body->stats.max_life * spell[raise.life_share],
                    body->type->rows->balance.initial_mana);
      if (spell[raise.are_invulnerable] != 0) set_status(world, *body, status::invulnerable, true);
      if (const Time span = spell.time(raise.lasts); span > Time{} && body->is_alive()) enthral(spell, *body, span);
      if (body->is_alive()) world.events.publish(Revived{id}, body->owner);
    }
  };
}

Effect make_corpse(Number most, Number radius) {
  return by_caster([=](const Spell& spell, Unit& caster) {
    World& world = *spell.world;
    std::vector<UnitId>& made = spell.ability()->summons;
    std::erase_if(made, [&](UnitId id) { return world.find(id) == nullptr || world.find(id)->is_alive(); });
    const UnitType* type = spell.unit_type(column::UnitID);
    // The first pulse comes at once, and the first corpse only after a period.
    if (type == nullptr || spell.ability()->pulses == 1 || std::ssize(made) >= spell.count(most)) return;
    const Point place = caster.position + direction_of(2 * kPi * world.random.spells.fraction()) * spell[radius];
    const UnitId corpse = create_corpse(world, *type, {caster.owner, place});
    if (Ability* ability = spell.ability()) ability->summons.push_back(corpse);
  });
}

std::function<bool(const Spell&)> reincarnate(const Rebirth& rebirth) {
  return [=](const Spell& spell) {
    World& world = *spell.world;
    Unit& unit = *spell.caster();
    Ability& ability = *spell.ability();
    if (world.now() < ability.ready_at) return false;
    ability.ready_at = world.now() + spell.time(column::Cool);
    Item* item = ability.item;
    const float mana = spell[rebirth.mana] < 0 ? unit.mana.at(world.now()) : spell[rebirth.mana];
    feign_death(world, unit);
    world.at(world.now() + spell.time(rebirth.delay), [id = unit.id, life = spell[rebirth.life], mana](World& later) {
      Unit* body = later.find(id);
      if (body == nullptr || !body->is_coming_back) return;
      bring_to_life(later, *body, body->position, life > 0 ? life : body->stats.max_life, mana);
    });
    if (item != nullptr) spend_charge(world, *item);
    return true;
  };
}

}  // namespace lode::wc3::spells
