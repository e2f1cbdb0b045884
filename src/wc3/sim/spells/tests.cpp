// The questions that rows ask about a spell's target.
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/spells/mechanisms.hpp"
#include "wc3/sim/targeting.hpp"

namespace lode::wc3::spells {

bool is_living(const Spell& /*spell*/, const Unit& target) { return target.is_alive(); }
bool is_marked(const Spell& spell, const Unit& target) { return target.id == spell.struck; }
bool is_enemy(const Spell& spell, const Unit& target) { return spell.is_enemy(target); }
bool is_building(const Spell& /*spell*/, const Unit& target) { return target.type->is_building(); }
bool is_undead(const Spell& /*spell*/, const Unit& target) { return is_of_class(target, UnitClass::undead); }
bool is_summon(const Spell& /*spell*/, const Unit& target) { return is_of_class(target, UnitClass::summoned); }

bool is_hero_like(const Spell& spell, const Unit& target) { return is_resistant(*spell.world, target); }

bool has_magic(const Spell& spell, const Unit& target) {
  return std::ranges::any_of(target.buffs, [&](const Buff& buff) { return is_unwanted(spell, target, buff); });
}

bool is_wounded(const Spell& spell, const Unit& target) {
  return target.life.at(spell.world->now()) < target.stats.max_life;
}

bool is_drained(const Spell& spell, const Unit& target) {
  return target.mana.at(spell.world->now()) < target.stats.max_mana;
}

bool is_wounded_or_drained(const Spell& spell, const Unit& target) {
  return is_wounded(spell, target) || is_drained(spell, target);
}

bool has_mana(const Spell& spell, const Unit& target) { return target.mana.at(spell.world->now()) > 0; }

bool lacks_its_buff(const Spell& spell, const Unit& target) { return !has_buff_of(target, spell); }

bool has_trees_near(const Spell& spell, const Unit& /*target*/) {
  return !trees_in_reach(*spell.world, spell.point, spell[column::Area]).empty();
}

bool has_corpse_near(const Spell& spell, const Unit& /*target*/) {
  return !corpses_in_reach(spell, spell.point, std::max(spell[column::Area], spell[column::Rng])).empty();
}

}  // namespace lode::wc3::spells
