// The words in which the rows of codes/ are written. Each mechanism is written once, and takes the columns that feed
// it. An effect acts on the spell's target, which is the caster unless the spell was aimed, or a delivery has aimed it.
#pragma once

#include "wc3/sim/ability_rule.hpp"

namespace lode::wc3::spells {

// tests.cpp
bool is_living(const Spell& spell, const Unit& target);
bool is_enemy(const Spell& spell, const Unit& target);
bool is_building(const Spell& spell, const Unit& target);
bool is_undead(const Spell& spell, const Unit& target);
bool is_summon(const Spell& spell, const Unit& target);
bool is_hero_like(const Spell& spell, const Unit& target);
/// Whether it has a buff that the caster would want dispelled.
bool has_magic(const Spell& spell, const Unit& target);
bool is_wounded(const Spell& spell, const Unit& target);
bool is_drained(const Spell& spell, const Unit& target);
bool is_wounded_or_drained(const Spell& spell, const Unit& target);
bool has_mana(const Spell& spell, const Unit& target);
bool lacks_its_buff(const Spell& spell, const Unit& target);
bool has_trees_near(const Spell& spell, const Unit& target);
/// Whether `marking` has marked it.
bool is_marked(const Spell& spell, const Unit& target);
bool has_corpse_near(const Spell& spell, const Unit& target);

// delivery.cpp: when and at whom an effect happens.
Effect when(Test test, const Effect& effect, const Effect& otherwise = {});
Effect when(Number flag, const Effect& effect, const Effect& otherwise = {});
Effect on_caster(const Effect& effect);
/// Remembers the target, for an effect that goes on to others.
Effect marking(const Effect& effect);
/// At the place where the target is now, so that the effect does not follow it.
Effect at_its_place(const Effect& effect);
Effect on_cargo(const Effect& effect);
/// Both go on if the caster dies.
Effect after(Number seconds, const Effect& effect);
struct Repetition {
  Number every{};
  Number from{}, first_after{};  ///< Their sum is the first time.
  Number until{}, times{};       ///< It ends by the one that is given.
};
Effect repeatedly(const Repetition& how, const Effect& effect);
/// Flies from the caster at the ability's missile speed.
Effect missile(const Effect& effect);

struct Circle {
  Number radius = column::Area;
  Number most{};         ///< Unless 0, only so many of the nearest.
  Number cap{}, each{};  ///< Unless `cap` is 0, the effect is scaled so that `each` for all comes to no more.
  bool spares_target = false;
  Test only = nullptr;
};
Effect around(const Circle& circle, const Effect& effect);
inline Effect around(const Effect& effect) { return around(Circle{}, effect); }
/// At the target, even if `Area` is 0, and at all others within that.
Effect at_target_and_around(const Effect& effect);

struct Ring {
  Number radius, amount;
};
/// Scales the effect by the amount of the first ring that holds each unit.
Effect rings(const std::vector<Ring>& from_the_inside, const Effect& effect);

/// A circle that moves towards the spell's point, and meets each unit once.
struct Wave {
  Number length{};
  Number speed = column::MissileSpeed;
  Number start = column::Area;  ///< How far ahead of the caster its centre is at first.
  Number first_radius = column::Area, last_radius = first_radius;
  Number cap{}, each{};  ///< Unless `cap` is 0, it is spent once `each` for all has come to that.
  Number scatter{};      ///< It starts up to this far to either side.
  bool stops_at_first = false;
};
Effect wave(const Wave& wave, const Effect& effect);

struct Chain {
  Number targets{}, loss{};
  bool seeks_the_wounded = false;
};
Effect chain(const Chain& chain, const Effect& effect);
/// The target, and the nearest others in a cone from the caster.
Effect cone(Number targets, Number length, Number last_radius, const Effect& effect);

// vitals.cpp: life and mana. Amounts are scaled by the delivery.
struct Harm {
  Number amount{};
  Number on_buildings = 1;           ///< A factor.
  std::optional<DamageType> type{};  ///< In place of the row's element.
  bool is_share_of_life = false;     ///< Of the most that the target can have.
  Number kills = 1;                  ///< At 0 it leaves a point of life.
};
Effect hurt(const Harm& harm);
inline Effect hurt(Number amount) { return hurt(Harm{amount}); }
/// A hit of 0, which is how triggers notice that a spell has landed.
inline Effect touch() { return hurt(0); }
Effect restore(Number life, Number mana = {}, Number on_buildings = 1);
/// Takes up to so much mana, and deals so much damage for each point.
Effect burn_mana(const ByTarget& most, const ByTarget& damage_for_each);
struct Drain {
  Number life{}, mana{};              ///< What an enemy loses to the caster.
  Number life_given{}, mana_given{};  ///< What a friend gets from the caster.
};
Effect drain(const Drain& drain);
/// The caster takes up to so much mana from a friend.
Effect absorb_mana(Number most);
/// The caster gains these shares of the target's life.
Effect feed_on(Number as_life, Number as_mana);
/// The caster pays with its own mana, half for the target's life and half for its mana.
Effect replenish(Number cost_of_life, Number cost_of_mana);
Effect slay(bool leaves_corpse = true);

// enchantments.cpp
Effect buff(const BuffRule& rule);
/// All stuns are one buff, and so is all frost, whatever their code.
Effect stun();
Effect frost();
/// A stun that takes `HeroDur` on heroes, and this long on others.
Effect stun_for(Number seconds);
/// Ends the buffs that this caster's ability has given the target.
Effect unbuff();
/// Call it after a buff that decides whether the target's abilities work has come or gone.
Effect recheck_abilities();
/// Adds 1 to the tally of this code's buff on the target, and scales the effect by that.
Effect stacked(const Effect& effect);
Pulse aura(const Gifts& gifts, bool is_harmful = false);
/// Removes magical buffs, and hurts an enemy summon. With `only_unwanted`, it leaves those that suit the caster.
Effect dispel(Number summon_damage, Number mana_loss = {}, bool only_unwanted = false);
Effect steal_buff();
/// Gives the target bonuses for good.
Effect improve(const Gifts& gifts);

// combat.cpp: for the attacks that a unit makes, and the hits that it takes.
/// A share of the blow, to the others in a circle ahead of the attacker.
Effect cleave(Number share);
/// The blow again, scaled by the rings, on those around its victim.
Effect splash_blow(const std::vector<Ring>& from_the_inside);
/// The weapon fires at up to so many others within `Area`.
Effect volley(Number most);
/// One attack with the ability as its orb.
Effect shoot();
Effect steal_life(Number share);
Effect pillage(Number share);
/// The effect of the ability that a column names.
Effect effect_of(Number ability);
Effect taunt();
struct Block {
  Number percent{}, amount{}, least_left{};
  Number of_ranged{}, of_melee{};
};
Guard block(const Block& block);
/// With a chance, piercing and magic missiles are scaled.
Guard deflect(Number percent, Number piercing, Number magic);
Guard mana_shield(Number damage_for_each_point, Number share);
/// Spends the buff's pool on magical damage.
Guard absorb_spells();
/// Spreads a share of the damage among all nearby who have the buff.
Guard share_damage(Number share);
Guard on_melee_attacker(const Effect& effect);

// summons.cpp
struct Summon {
  Number type = column::UnitID;  ///< If it lists several, each of them.
  Number count = 1;
  Number lasts = column::Dur;  ///< 0 is for ever.
  Number ahead{};              ///< How far ahead of the spell's point, as the caster faces.
  Number most{};               ///< Unless 0, the oldest make way for more than this.
  Effect then{};               ///< At each new unit.
};
Effect summon(const Summon& summon);
/// Units that stay for good, and are no summons.
Effect spawn(Number type, Number count);
/// Kills what this ability has summoned.
Effect dismiss();
/// Fells up to so many trees in `Area`, and has the effect where each stood.
Effect from_trees(Number most, const Effect& effect);
Effect fell_tree();
/// A copy of the target that deals and takes these factors of damage.
Effect illusion(Number dealt, Number taken);
/// The caster vanishes, and comes back among its images.
Effect mirror_images(Number count, Number delay, const Effect& image);
/// The caster is hidden while its summons live, and dies if they all do.
Effect split_into(Number types);
/// The caster and the nearest unit of a type become one unit, and the reverse.
Effect mount(Number partner);
Effect dismount(Number rider, Number steed);

// corpses.cpp
/// Uses up the nearest corpse, and has the effect where it lay.
Effect from_corpse(const Effect& effect);
struct Raise {
  Number most = 1;
  Number life_share = 1;
  Number lasts{};  ///< Unless 0, they serve the caster for so long, and leave no corpse.
  Number are_invulnerable{};
};
Effect raise_dead(const Raise& raise);
/// Leaves a corpse of `UnitID` beside the caster, unless there are so many.
Effect make_corpse(Number most, Number radius);
struct Rebirth {
  Number delay{};
  Number life{};     ///< 0 is all.
  Number mana = -1;  ///< Below 0, it keeps what it had.
};
std::function<bool(const Spell&)> reincarnate(const Rebirth& rebirth);

// shapes.cpp: morphs, and who owns a unit.
/// The ability stays with the unit if `keeps_ability`.
Effect become(Number type, bool keeps_ability = true);
/// In place of dying it becomes `UnitID` for `HeroDur`, and then itself again.
std::function<bool(const Spell&)> hatch_again(Number normal_type);
/// An ancient stands up or settles down, with these weapons and, if it walks, this type of defence.
Effect take_root(Number weapons);
Effect uproot(Number weapons, Number defense_type);
Effect take_control();
/// Pays the caster's owner these shares of the target's price.
Effect sell(Number gold_share, Number lumber_share);
Effect swallow();
Effect vanish(Number seconds);

// travel.cpp: teleports, wandering, cargo and far sight.
Effect blink(Number farthest, Number nearest);
/// Takes the caster and up to so many units in `Area` to the target.
Effect teleport_group(Number most);
/// Aims the effect at the hall of the caster's side that is nearest to the spell's point.
Effect at_nearest_hall(const Effect& effect);
Effect send_home();
/// An idle unit walks to a random place this near.
Effect wander(Number radius);
/// An idle unit walks towards the nearest enemy this near.
Effect drift(Number radius);
Effect load_unit();
Effect unload_unit();
/// Calls the units that fit, within `Area`, to come aboard.
Effect call_aboard();
/// Shows a circle to the caster's side, with its invisible units. 0 seconds is for ever.
Effect reveal(Number radius, Number seconds);

// work.cpp: repair, gathering, blight, and what tomes give.
struct Repair {
  Number cost{}, time{};  ///< Factors of the target's own.
  Number help_cost{};     ///< For each further worker on a building site.
};
bool needs_repair(const Spell& spell, const Unit& target);
Effect join_site();
Channel repairing(const Repair& repair);
/// Each full crew's pulse takes so much from the mine.
Effect yield_gold(Number amount, Number crew);
bool has_room_for_miner(const Spell& spell, const Unit& target);
Effect yield_lumber(Number amount);
/// Builds `UnitID` on the target, which is a gold mine.
Effect entangle_mine(bool is_instant);
bool is_plain_mine(const Spell& spell, const Unit& target);
/// Starts the one of `UnitID` that is of the caster's race, which takes `Dur`.
Effect build_tiny();
bool has_room_to_build(const Spell& spell, const Unit& target);
/// A circle that grows by `step` each `Dur`, up to `Area`.
Effect spread_blight(Number step, Number is_added);
Effect grant_resources(Number gold, Number lumber);
Effect grant_experience(Number amount, Number levels);
Effect retrain();
/// For `Dur`, it is this time of day.
Effect false_hour(Number hour, Number minute);

}  // namespace lode::wc3::spells
