#include "wc3/data/choice_numbers.hpp"
#include "wc3/script/match/states.hpp"
#include "wc3/script/natives/interface/families.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/selection.hpp"
#include "wc3/sim/vitals.hpp"
#include "wc3/sim/waygates.hpp"

namespace lode::wc3::script {
namespace {

/// What the world does for a new or moved unit takes about this much from the allowance.
constexpr std::size_t kPlacementCost = 2000;

UnitClass unit_class(Handle which) { return enumerator<UnitClass>(which); }

/// Null for an unknown id, which is noted.
const UnitType* type_to_create(Match& match, Rawcode id) {
  const UnitType* type = match.catalogue.find_unit(id);
  if (type == nullptr && id) match.log.note_unknown(id);
  match.engine.spend(kPlacementCost + 40 * match.world.neighbours.size());
  return type;
}

UnitId create_unit(Match& match, Player& owner, Rawcode id, float x, float y, float facing) {
  const UnitType* type = type_to_create(match, id);
  return type != nullptr ? match.world.create(*type, {owner.id, {x, y}, facing}) : UnitId{};
}

UnitId create_with_skin(Match& match, Player& owner, Rawcode id, float x, float y, float facing, Rawcode skin) {
  const UnitId made = create_unit(match, owner, id, x, y, facing);
  if (const Handle handle = match.handle_of(made); handle && skin != id && match.catalogue.find_unit(skin) != nullptr)
    set_skin(match, handle, skin);
  return made;
}

UnitId create_dead_unit(Match& match, Player& owner, Rawcode id, float x, float y, float facing) {
  const UnitType* type = type_to_create(match, id);
  return type != nullptr ? create_corpse(match.world, *type, {owner.id, {x, y}, facing}) : UnitId{};
}

MaybeText unit_id_text(Match& match, Rawcode id) {
  return match.is_in_globals() || match.catalogue.find_unit(id) == nullptr ? MaybeText()
                                                                           : match.catalogue.internal_name(id);
}

template <auto Table, auto Column>
Word of_type(Match& match, Rawcode id) {
  const UnitType* type = match.catalogue.find_unit(id);
  return type != nullptr ? type->rows->*Table.*Column : 0;
}

bool type_is(Match& match, Rawcode id, Handle which) {
  const UnitType* type = match.catalogue.find_unit(id);
  return type != nullptr && is_of_class(*type, unit_class(which));
}

Handle race_of(Match& /*match*/, const Unit& unit) {
  return {choice_number("urac", unit.type->rows->data.race).value_or(0)};
}

void set_state(Match& match, Unit& unit, Handle state, float value) {
  if (state.id == kLife) set_life(match.world, unit, value);
  if (state.id == kMana) set_mana(match.world, unit, value);
}

void set_position(Match& match, Unit& unit, Point to) {
  match.engine.spend(kPlacementCost);
  reposition(match.world, unit, to);
}

void change_owner(Match& match, Unit& unit, Player& owner, bool /*changes_colour*/) {
  match.engine.spend(kPlacementCost);
  set_owner(match.world, unit, owner.id);
}

float surface_under(Match& match, Unit& unit) {
  return height_of(match.world, unit) - unit.fly_height.at(match.world.now());
}

template <Statuses Which, bool WhenTrue = true>
void switch_status(Match& match, Unit& unit, bool flag) {
  set_status(match.world, unit, Which, flag == WhenTrue);
}

Player& local_player(Match& match) { return match.world.players[match.local_player()]; }

}  // namespace

Natives unit_natives() {
  return {
      {"CreateUnit", create_unit},
      {"BlzCreateUnitWithSkin", create_with_skin},
      {"CreateUnitAtLoc", [](Match& match, Player& owner, Rawcode id, Point at,
                             float facing) { return create_unit(match, owner, id, at.x, at.y, facing); }},
      {"CreateUnitByName",
       [](Match& match, Player& owner, Text name, float x, float y, float facing) {
         return create_unit(match, owner, match.catalogue.unit_named(name), x, y, facing);
       }},
      {"CreateUnitAtLocByName",
       [](Match& match, Player& owner, Text name, Point at, float facing) {
         return create_unit(match, owner, match.catalogue.unit_named(name), at.x, at.y, facing);
       }},
      {"CreateBlightedGoldmine", [](Match& match, Player& owner, float x, float y,
                                    float facing) { return create_unit(match, owner, "ugol", x, y, facing); }},
      {"CreateCorpse", create_dead_unit},
      {"KillUnit", [](Match& match, Unit& unit) { kill(match.world, unit); }},
      {"RemoveUnit", [](Match& match, Unit& unit) { match.world.remove(unit); }},
      {"SetUnitExploded", [](Match&, Unit& unit, bool explodes) { unit.explodes = explodes; }},
      {"UnitSuspendDecay",
       [](Match& match, Unit& unit, bool is_suspended) { suspend_decay(match.world, unit, is_suspended); }},
      {"UnitAlive", [](Match&, Unit& unit) { return unit.is_alive(); }},

      {"UnitId", [](Match& match, Text name) { return match.catalogue.unit_named(name); }},
      {"UnitId2String", unit_id_text},
      {"GetUnitTypeId", [](Match&, const Unit& unit) { return unit.type->id(); }},
      {"GetUnitName", [](Match&, const Unit& unit) { return unit.type->rows->profile.name; }},
      {"GetUnitRace", race_of},
      {"IsUnitRace", [](Match& match, const Unit& unit, Handle race) { return race_of(match, unit).id == race.id; }},
      {"IsUnit", [](Match&, const Unit& unit, const Unit& other) { return &unit == &other; }},
      {"IsUnitType", [](Match&, const Unit& unit, Handle which) { return is_of_class(unit, unit_class(which)); }},
      {"UnitAddType", [](Match&, Unit& unit, Handle which) { return classify(unit, unit_class(which), true); }},
      {"UnitRemoveType", [](Match&, Unit& unit, Handle which) { return classify(unit, unit_class(which), false); }},
      {"IsUnitIdType", type_is},
      {"IsHeroUnitId",
       [](Match& match, Rawcode id) { return type_is(match, id, {static_cast<Word>(UnitClass::hero)}); }},
      {"GetFoodUsed", of_type<&UnitRows::balance, &UnitBalance::food_used>},
      {"GetFoodMade", of_type<&UnitRows::balance, &UnitBalance::food_made>},
      {"GetUnitPointValueByType", of_type<&UnitRows::data, &UnitData::points>},
      {"GetUnitGoldCost", of_type<&UnitRows::balance, &UnitBalance::gold_cost>},
      {"GetUnitWoodCost", of_type<&UnitRows::balance, &UnitBalance::lumber_cost>},
      {"GetUnitBuildTime", of_type<&UnitRows::balance, &UnitBalance::build_time>},
      {"GetUnitFoodUsed", [](Match&, const Unit& unit) { return unit.type->rows->balance.food_used; }},
      {"GetUnitFoodMade", [](Match&, const Unit& unit) { return unit.type->rows->balance.food_made; }},
      {"GetUnitPointValue", [](Match&, const Unit& unit) { return unit.type->rows->data.points; }},
      {"SetUnitUseFood",
       [](Match& match, Unit& unit, bool uses_food) {
         unit.uses_food = uses_food;
         count_food(match.world, unit);
       }},
      {"GetUnitUserData", [](Match&, const UnitObject& unit) { return unit.user_data; }},
      {"SetUnitUserData", [](Match&, UnitObject& unit, Word data) { unit.user_data = data; }},
      {"GetUnitState", [](Match& match, Unit& unit, Handle state) { return unit_state(match.world, unit, state.id); }},
      {"SetUnitState", set_state},
      {"GetResourceAmount", [](Match&, Unit& unit) { return unit.gold; }},
      {"SetResourceAmount", [](Match&, Unit& unit, Word gold) { unit.gold = gold; }},
      {"AddResourceAmount",
       [](Match&, Unit& unit, Word gold) { unit.gold = whole_part(static_cast<double>(unit.gold) + gold); }},

      {"GetOwningPlayer", [](Match&, const Unit& unit) { return unit.owner; }},
      {"SetUnitOwner", change_owner},
      {"IsUnitOwnedByPlayer", [](Match&, const Unit& unit, Player& player) { return unit.owner == player.id; }},
      {"IsUnitAlly", [](Match& match, const Unit& unit,
                        Player& player) { return !match.world.players.is_enemy(player.id, unit.owner); }},
      {"IsUnitEnemy", [](Match& match, const Unit& unit,
                         Player& player) { return match.world.players.is_enemy(player.id, unit.owner); }},
      {"IsUnitInForce",
       [](Match&, const Unit& unit, ForceObject& force) { return (force.players & only(unit.owner)) != 0; }},

      {"GetUnitX", [](Match&, const Unit& unit) { return unit.position.x; }},
      {"GetUnitY", [](Match&, const Unit& unit) { return unit.position.y; }},
      {"GetUnitLoc", [](Match&, const Unit& unit) { return unit.position; }},
      {"SetUnitX", [](Match& match, Unit& unit, float x) { displace(match.world, unit, {x, unit.position.y}); }},
      {"SetUnitY", [](Match& match, Unit& unit, float y) { displace(match.world, unit, {unit.position.x, y}); }},
      {"SetUnitPosition", [](Match& match, Unit& unit, float x, float y) { set_position(match, unit, {x, y}); }},
      {"SetUnitPositionLoc", set_position},
      {"GetUnitFacing", [](Match&, const Unit& unit) { return facing_of(unit); }},
      {"SetUnitFacing", [](Match& match, Unit& unit, float degrees) { turn_to(match.world, unit, degrees); }},
      {"SetUnitFacingTimed",
       [](Match& match, Unit& unit, float degrees, float slowness) { turn_to(match.world, unit, degrees, slowness); }},
      {"BlzSetUnitFacingEx", [](Match&, Unit& unit, float degrees) { face(unit, degrees); }},
      {"GetUnitFlyHeight", [](Match& match, Unit& unit) { return unit.fly_height.at(match.world.now()); }},
      {"SetUnitFlyHeight",
       [](Match& match, Unit& unit, float height, float rate) { set_fly_height(match.world, unit, height, rate); }},
      {"BlzGetUnitZ", surface_under},
      {"BlzGetLocalUnitZ", surface_under},
      {"IsUnitInRange",
       [](Match&, const Unit& unit, const Unit& other, float range) { return gap_between(unit, other) <= range; }},
      {"IsUnitInRangeXY", [](Match&, const Unit& unit, float x, float y,
                             float range) { return gap_between(unit, in_world({x, y})) <= range; }},
      {"IsUnitInRangeLoc",
       [](Match&, const Unit& unit, Point point, float range) { return gap_between(unit, in_world(point)) <= range; }},

      {"ShowUnit", [](Match& match, Unit& unit, bool is_shown) { set_hidden(match.world, unit, !is_shown); }},
      {"IsUnitHidden", [](Match&, Unit& unit) { return unit.is_hidden; }},
      {"IsUnitIllusion", [](Match&, const Unit& unit) { return unit.has(status::illusion); }},
      {"IsUnitLoaded", [](Match&, Unit& unit) { return static_cast<bool>(unit.transport); }},
      {"IsUnitInTransport", [](Match&, Unit& unit, Unit& transport) { return unit.transport == transport.id; }},
      {"PauseUnit", switch_status<status::paused>},
      {"BlzPauseUnitEx", switch_status<status::held>},
      {"IsUnitPaused", [](Match&, Unit& unit) { return unit.has(status::paused); }},
      {"SetUnitInvulnerable",
       [](Match& match, Unit& unit, bool is_safe) { set_invulnerable(match.world, unit, is_safe); }},
      {"BlzIsUnitInvulnerable", [](Match&, Unit& unit) { return unit.has(status::invulnerable); }},
      {"SetUnitPathing", switch_status<status::no_pathing, false>},
      {"SelectUnit",
       [](Match& match, Unit& unit, bool is_on) { select(match.world, local_player(match), unit, is_on); }},
      {"ClearSelection", [](Match& match) { clear_selection(match.world, local_player(match)); }},
      {"IsUnitSelected", [](Match&, Unit& unit, Player& player) { return is_selected(player, unit); }},
      {"BlzIsUnitSelectable", [](Match&, Unit& unit) { return is_selectable(unit); }},

      {"WaygateActivate", [](Match&, Unit& gate, bool is_open) { open_waygate(gate, is_open); }},
      {"WaygateIsActive", [](Match&, Unit& gate) { return is_open_waygate(gate); }},
      {"WaygateSetDestination", [](Match&, Unit& gate, float x, float y) { set_waygate_destination(gate, {x, y}); }},
      {"WaygateGetDestinationX", [](Match&, Unit& gate) { return waygate_destination(gate).x; }},
      {"WaygateGetDestinationY", [](Match&, Unit& gate) { return waygate_destination(gate).y; }},
  };
}

}  // namespace lode::wc3::script
