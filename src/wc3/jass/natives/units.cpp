#include "wc3/data/choice_numbers.hpp"
#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/orders.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::jass {
namespace {

enum UnitStateNumber : std::uint8_t { kLife, kMaxLife, kMana, kMaxMana };
enum UnitClass : std::uint8_t {
  kHero,
  kDead,
  kStructure,
  kFlying,
  kGround,
  kAttacksFlying,
  kAttacksGround,
  kMelee,
  kRanged,
  kGiant,
  kSummoned,
  kUndead = 14,
  kClasses = 32
};

constexpr Text kCustomPrefix = "custom_";
constexpr float kLongestMeleeRange = 128;
/// What the world does for a new or moved unit takes about this much from the allowance.
constexpr std::size_t kPlacementCost = 2000;

bool type_is(const UnitType& type, Word which) {
  const auto any_weapon = [&](auto test) {
    return std::ranges::any_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t i) {
      return (type.rows->weapons.enabled >> i & 1) != 0 && test(type.rows->weapons.weapons[i]);
    });
  };
  const auto attacks = [&](Traits kind) {
    return any_weapon([kind](const Weapon& weapon) { return (parse_traits(weapon.targets) & kind) != 0; });
  };
  constexpr auto kFromUndead =
      std::to_array<Text>({"undead", "mechanical", "peon", "sapper", "townhall", "ancient", "tauren"});
  switch (which) {
    case kHero:
      return type.is_hero();
    case kStructure:
      return type.is_building();
    case kFlying:
      return type.rows->data.move_type == MoveType::fly;
    case kGround:
      return type.rows->data.move_type != MoveType::fly && !type.is_building();
    case kAttacksFlying:
      return attacks(trait::air);
    case kAttacksGround:
      return attacks(trait::ground);
    case kMelee:
      return any_weapon([](const Weapon& weapon) { return weapon.range <= kLongestMeleeRange; });
    case kRanged:
      return any_weapon([](const Weapon& weapon) { return weapon.range > kLongestMeleeRange; });
    case kGiant:
      return type.is_classed("giant");
    default:
      return which >= kUndead && which - kUndead < std::ssize(kFromUndead) &&
             type.is_classed(kFromUndead[static_cast<std::size_t>(which - kUndead)]);
  }
}

bool unit_is(Match& /*match*/, UnitObject& object, Handle which) {
  if (which.id < 0 || which.id >= kClasses || (object.removed_classes >> which.id & 1) != 0) return false;
  if (which.id == kDead) return !object.unit->is_alive();
  return (object.added_classes >> which.id & 1) != 0 ||
         (which.id == kSummoned ? object.unit->is_summoned : type_is(*object.unit->type, which.id));
}

template <bool IsAdded>
bool classify(Match& match, UnitObject& object, Handle which) {
  if (which.id < kGiant || which.id >= kClasses || unit_is(match, object, which) == IsAdded) return false;
  (IsAdded ? object.added_classes : object.removed_classes) |= 1U << which.id;
  (IsAdded ? object.removed_classes : object.added_classes) &= ~(1U << which.id);
  if (which.id == kSummoned) object.unit->is_summoned = IsAdded;
  return true;
}

Handle race_of(Match& /*match*/, Unit& unit) { return {choice_number("urac", unit.type->rows->data.race).value_or(0)}; }

void set_state(Match& match, Unit& unit, Handle state, float value) {
  if (state.id == kLife) set_life(match.world, unit, value);
  if (state.id == kMana) set_mana(match.world, unit, value);
}

/// Moves a unit with no regard for pathing or other units.
void shift(Match& match, Unit& unit, Point to) {
  unit.position = in_world(to);
  if (unit.is_alive()) note_move(match.world, unit);
}

void reposition(Match& match, Unit& unit, Point to) {
  match.machine.spend(kPlacementCost);
  give_order(match.world, unit, {});
  teleport(match.world, unit, to);
  unit.home = unit.position;
}

void face(Match& /*match*/, Unit& unit, float degrees) { unit.facing = direction_of(to_radians(degrees)); }

void change_owner(Match& match, Unit& unit, PlayerObject& owner, bool /*changes_colour*/) {
  const PlayerId former = unit.owner;
  match.machine.spend(kPlacementCost);
  set_owner(match.world, unit, owner.number);
  if (former != owner.number) match.listeners.raise(event::kChangeOwner, unit, {.other = match.player(former).id});
}

void time_life(Match& match, UnitObject& object, Word /*buff*/, float seconds) {
  object.unit->is_summoned = true;
  match.at(match.world.now() + to_time(seconds), [&match, id = object.id, stamp = ++object.timed_life](World& world) {
    const auto* later = match.handles.find_as<UnitObject>(id);
    if (later != nullptr && later->timed_life == stamp) kill(world, *later->unit);
  });
}

bool is_within(const Unit& unit, Point point, float range) {
  return distance(unit.position, in_world(point)) <= range + unit.stats.radius;
}

void select(Match& match, UnitObject& object, bool is_selected) {
  constexpr std::size_t kMostSelected = 12;
  std::vector<Word>& selection = match.player(match.local_player()).selection;
  const bool was_selected = std::erase(selection, object.id) > 0;
  if (is_selected && selection.size() < kMostSelected) selection.push_back(object.id);
  if (was_selected == is_selected) return;
  // The selection comes back from the network a moment later.
  match.at(match.world.now() + kUpdatePeriod, [&match, id = object.id, is_selected](World& /*world*/) {
    const event::OfUnit which = is_selected ? event::kSelected : event::kDeselected;
    const Responses responses{.widget = id, .player = match.player(match.local_player()).id};
    if (match.handles.find(id) == nullptr) return;
    match.listeners.raise(which.of_player, responses.player, responses);
    match.listeners.raise(which.of_unit, id, responses);
  });
}

Handle create_corpse(Match& match, PlayerObject& owner, Rawcode id, float x, float y, float facing) {
  const Handle made = create_unit(match, owner, id, x, y, facing);
  auto* object = match.handles.find_as<UnitObject>(made.id);
  if (object == nullptr) return made;
  object->is_born_dead = true;
  kill(match.world, *object->unit);
  return made;
}

template <class Read>
Word of_type(Match& match, Rawcode id, Read read) {
  const UnitType* type = match.catalogue.find_unit(id);
  return type != nullptr ? static_cast<Word>(read(*type)) : 0;
}

}  // namespace

float unit_state(const World& world, const Unit& unit, Word state) {
  if (state == kLife || state == kMana) return (state == kLife ? unit.life : unit.mana).at(world.now());
  return state == kMaxLife ? unit.stats.max_life : state == kMaxMana ? unit.stats.max_mana : 0;
}

Handle create_unit(Match& match, PlayerObject& owner, Rawcode id, float x, float y, float facing) {
  const UnitType* type = match.catalogue.find_unit(id);
  if (type == nullptr) {
    if (id) match.log.note_unknown(id);
    return {};
  }
  match.machine.spend(kPlacementCost + 40 * match.world.neighbours.size());
  return match.handle_of(match.world.create(*type, {owner.number, {x, y}, facing}));
}

Rawcode unit_id_of(Match& match, Text name) {
  if (name.starts_with(kCustomPrefix)) return Rawcode::parse(name.substr(kCustomPrefix.size())).value_or(Rawcode());
  if (match.unit_ids.empty()) {
    for (const Object& unit : match.catalogue.data().objects(ObjectKind::unit))
      match.unit_ids.emplace(replace_all(match.catalogue.find_unit(unit.id())->name, " ", ""), unit.id());
  }
  const auto found = match.unit_ids.find(name);
  return found != match.unit_ids.end() && !name.empty() ? found->second : Rawcode();
}

Natives unit_natives() {
  return {
      {"CreateUnit", create_unit},
      {"BlzCreateUnitWithSkin", [](Match& match, PlayerObject& owner, Rawcode id, float x, float y, float facing,
                                   Word) { return create_unit(match, owner, id, x, y, facing); }},
      {"CreateUnitAtLoc", [](Match& match, PlayerObject& owner, Rawcode id, Point at,
                             float facing) { return create_unit(match, owner, id, at.x, at.y, facing); }},
      {"CreateUnitByName",
       [](Match& match, PlayerObject& owner, Text name, float x, float y, float facing) {
         return create_unit(match, owner, unit_id_of(match, name), x, y, facing);
       }},
      {"CreateUnitAtLocByName",
       [](Match& match, PlayerObject& owner, Text name, Point at, float facing) {
         return create_unit(match, owner, unit_id_of(match, name), at.x, at.y, facing);
       }},
      {"CreateBlightedGoldmine", [](Match& match, PlayerObject& owner, float x, float y,
                                    float facing) { return create_unit(match, owner, "ugol", x, y, facing); }},
      {"CreateCorpse", create_corpse},
      {"KillUnit", [](Match& match, Unit& unit) { kill(match.world, unit); }},
      {"RemoveUnit", [](Match& match, Unit& unit) { match.world.remove(unit); }},
      {"SetUnitExploded", [](Match&, UnitObject& unit, bool explodes) { unit.explodes = explodes; }},
      {"UnitSuspendDecay",
       [](Match& match, Unit& unit, bool is_suspended) { suspend_decay(match.world, unit, is_suspended); }},
      {"UnitApplyTimedLife", time_life},
      {"BlzUnitCancelTimedLife",
       [](Match& match, UnitObject& unit) { unit.timed_life > 0 ? kill(match.world, *unit.unit) : void(); }},
      {"UnitAlive", [](Match&, Unit& unit) { return unit.is_alive(); }},

      {"UnitId", unit_id_of},
      {"UnitId2String",
       [](Match& match, Rawcode id) {
         return match.catalogue.find_unit(id) != nullptr ? MaybeText(std::string(kCustomPrefix) + to_string(id))
                                                         : std::nullopt;
       }},
      {"GetUnitTypeId", [](Match&, Unit& unit) { return unit.type->id(); }},
      {"GetUnitName", [](Match&, Unit& unit) { return unit.type->rows->profile.name; }},
      {"GetUnitRace", race_of},
      {"IsUnitRace", [](Match& match, Unit& unit, Handle race) { return race_of(match, unit).id == race.id; }},
      {"IsUnit", [](Match&, UnitObject& unit, UnitObject& other) { return &unit == &other; }},
      {"IsUnitType", unit_is},
      {"UnitAddType", classify<true>},
      {"UnitRemoveType", classify<false>},
      {"IsUnitIdType",
       [](Match& match, Rawcode id, Handle which) {
         return of_type(match, id, [&](const UnitType& type) { return type_is(type, which.id); }) != 0;
       }},
      {"IsHeroUnitId",
       [](Match& match, Rawcode id) {
         return of_type(match, id, [](const UnitType& type) { return type.is_hero(); }) != 0;
       }},
      {"GetFoodUsed",
       [](Match& match, Rawcode id) {
         return of_type(match, id, [](const UnitType& type) { return type.rows->balance.food_used; });
       }},
      {"GetFoodMade",
       [](Match& match, Rawcode id) {
         return of_type(match, id, [](const UnitType& type) { return type.rows->balance.food_made; });
       }},
      {"GetUnitPointValueByType",
       [](Match& match, Rawcode id) {
         return of_type(match, id, [](const UnitType& type) { return type.rows->data.points; });
       }},
      {"GetUnitFoodUsed", [](Match&, Unit& unit) { return unit.type->rows->balance.food_used; }},
      {"GetUnitFoodMade", [](Match&, Unit& unit) { return unit.type->rows->balance.food_made; }},
      {"GetUnitPointValue", [](Match&, Unit& unit) { return unit.type->rows->data.points; }},
      {"SetUnitUseFood",
       [](Match& match, Unit& unit, bool uses_food) {
         unit.uses_food = uses_food;
         count_food(match.world, unit);
       }},
      {"GetUnitUserData", [](Match&, UnitObject& unit) { return unit.user_data; }},
      {"SetUnitUserData", [](Match&, UnitObject& unit, Word data) { unit.user_data = data; }},
      {"GetUnitState", [](Match& match, Unit& unit, Handle state) { return unit_state(match.world, unit, state.id); }},
      {"SetUnitState", set_state},
      {"GetResourceAmount", [](Match&, Unit& unit) { return unit.gold; }},
      {"SetResourceAmount", [](Match&, Unit& unit, Word gold) { unit.gold = std::max(gold, 0); }},
      {"AddResourceAmount",
       [](Match&, Unit& unit, Word gold) {
         unit.gold = std::max(whole_part(static_cast<double>(unit.gold) + gold), 0);
       }},

      {"GetOwningPlayer", [](Match& match, Unit& unit) { return Handle{match.player(unit.owner).id}; }},
      {"SetUnitOwner", change_owner},
      {"IsUnitOwnedByPlayer", [](Match&, Unit& unit, PlayerObject& player) { return unit.owner == player.number; }},
      {"IsUnitAlly", [](Match& match, Unit& unit,
                        PlayerObject& player) { return !match.world.players.is_enemy(player.number, unit.owner); }},
      {"IsUnitEnemy", [](Match& match, Unit& unit,
                         PlayerObject& player) { return match.world.players.is_enemy(player.number, unit.owner); }},
      {"IsUnitInForce", [](Match&, Unit& unit, ForceObject& force) { return (force.players & only(unit.owner)) != 0; }},

      {"GetUnitX", [](Match&, Unit& unit) { return unit.position.x; }},
      {"GetUnitY", [](Match&, Unit& unit) { return unit.position.y; }},
      {"GetUnitLoc", [](Match&, Unit& unit) { return unit.position; }},
      {"SetUnitX", [](Match& match, Unit& unit, float x) { shift(match, unit, {x, unit.position.y}); }},
      {"SetUnitY", [](Match& match, Unit& unit, float y) { shift(match, unit, {unit.position.x, y}); }},
      {"SetUnitPosition", [](Match& match, Unit& unit, float x, float y) { reposition(match, unit, {x, y}); }},
      {"SetUnitPositionLoc", reposition},
      {"GetUnitFacing",
       [](Match&, Unit& unit) {
         const double degrees = rounded(angle_of(unit.facing.x, unit.facing.y) / to_radians(1) + 360);
         return static_cast<float>(degrees >= 360 ? degrees - 360 : degrees);
       }},
      {"SetUnitFacing", face},
      {"BlzSetUnitFacingEx", face},
      {"SetUnitFacingTimed", [](Match& match, Unit& unit, float degrees, float) { face(match, unit, degrees); }},
      {"GetUnitFlyHeight", [](Match& match, Unit& unit) { return unit.fly_height.at(match.world.now()); }},
      {"SetUnitFlyHeight",
       [](Match& match, Unit& unit, float height, float rate) { set_fly_height(match.world, unit, height, rate); }},
      {"BlzGetUnitZ",
       [](Match& match, Unit& unit) { return height_of(match.world, unit) - unit.fly_height.at(match.world.now()); }},
      {"IsUnitInRange", [](Match&, Unit& unit, Unit& other, float range) { return gap_between(unit, other) <= range; }},
      {"IsUnitInRangeXY",
       [](Match&, Unit& unit, float x, float y, float range) { return is_within(unit, {x, y}, range); }},
      {"IsUnitInRangeLoc", [](Match&, Unit& unit, Point point, float range) { return is_within(unit, point, range); }},

      {"ShowUnit", [](Match& match, Unit& unit, bool is_shown) { set_hidden(match.world, unit, !is_shown); }},
      {"IsUnitHidden", [](Match&, Unit& unit) { return unit.is_hidden; }},
      {"PauseUnit", [](Match& match, Unit& unit, bool is_paused) { set_paused(match.world, unit, is_paused); }},
      {"BlzPauseUnitEx", [](Match& match, Unit& unit, bool is_paused) { set_paused(match.world, unit, is_paused); }},
      {"IsUnitPaused", [](Match&, Unit& unit) { return unit.is_paused; }},
      {"SetUnitInvulnerable",
       [](Match& match, Unit& unit, bool is_safe) { set_invulnerable(match.world, unit, is_safe); }},
      {"BlzIsUnitInvulnerable", [](Match&, Unit& unit) { return unit.is_invulnerable; }},
      {"SetUnitPathing",
       [](Match& match, Unit& unit, bool has_pathing) {
         unit.has_pathing = has_pathing;
         refit(match.world, unit);
       }},
      {"SelectUnit", select},
      {"ClearSelection", [](Match& match) { match.player(match.local_player()).selection.clear(); }},
      {"IsUnitSelected", [](Match&, UnitObject& unit,
                            PlayerObject& player) { return std::ranges::count(player.selection, unit.id) > 0; }},
      {"AddUnitAnimationProperties",
       [](Match&, Unit& unit, Text tags, bool is_added) {
         constexpr std::size_t kMostTagBytes = 200;
         if (!is_added || unit.animation_tags.size() < kMostTagBytes)
           set_animation_tags(unit, tags.substr(0, kMostTagBytes), is_added);
       }},
      {"SetUnitAnimation", [](Match&, Unit& unit, Text name) { unit.animation = name.substr(0, 100); }},
  };
}

}  // namespace lode::wc3::jass
