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

bool unit_is(M /*match*/, UnitObject& object, Handle which) {
  if (which.id < 0 || which.id >= kClasses || (object.removed_classes >> which.id & 1) != 0) return false;
  if (which.id == kDead) return !object.unit->is_alive();
  return (object.added_classes >> which.id & 1) != 0 ||
         (which.id == kSummoned ? object.unit->is_summoned : type_is(*object.unit->type, which.id));
}

template <bool IsAdded>
bool classify(M match, UnitObject& object, Handle which) {
  if (which.id < kGiant || which.id >= kClasses || unit_is(match, object, which) == IsAdded) return false;
  (IsAdded ? object.added_classes : object.removed_classes) |= 1U << which.id;
  (IsAdded ? object.removed_classes : object.added_classes) &= ~(1U << which.id);
  if (which.id == kSummoned) object.unit->is_summoned = IsAdded;
  return true;
}

Handle race_of(M /*match*/, Unit& unit) { return {choice_number("urac", unit.type->rows->data.race).value_or(0)}; }

void set_state(M match, Unit& unit, Handle state, float value) {
  if (state.id == kLife) set_life(match.world, unit, value);
  if (state.id == kMana) set_mana(match.world, unit, value);
}

/// With no regard for pathing or other units.
void shift(M match, Unit& unit, Point to) {
  unit.position = in_world(to);
  if (unit.is_alive()) note_move(match.world, unit);
}

void reposition(M match, Unit& unit, Point to) {
  match.machine.spend(kPlacementCost);
  give_order(match.world, unit, {});
  teleport(match.world, unit, to);
  unit.home = unit.position;
}

void face(M /*match*/, Unit& unit, float degrees) { unit.facing = direction_of(to_radians(degrees)); }

void change_owner(M match, Unit& unit, PlayerObject& owner, bool /*changes_colour*/) {
  const PlayerId former = unit.owner;
  match.machine.spend(kPlacementCost);
  set_owner(match.world, unit, owner.number);
  if (former != owner.number) match.listeners.raise(event::kChangeOwner, unit, {.other = match.player(former).id});
}

void time_life(M match, UnitObject& object, Word /*buff*/, float seconds) {
  object.unit->is_summoned = true;
  match.at(match.world.now() + to_time(seconds), [&match, id = object.id, stamp = ++object.timed_life](World& world) {
    const auto* later = match.handles.find_as<UnitObject>(id);
    if (later != nullptr && later->timed_life == stamp) kill(world, *later->unit);
  });
}

bool is_within(const Unit& unit, Point point, float range) {
  return distance(unit.position, in_world(point)) <= range + unit.stats.radius;
}

void select(M match, UnitObject& object, bool is_selected) {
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

Handle create_corpse(M match, PlayerObject& owner, Rawcode id, float x, float y, float facing) {
  const Handle made = create_unit(match, owner, id, x, y, facing);
  auto* object = match.handles.find_as<UnitObject>(made.id);
  if (object == nullptr) return made;
  object->is_born_dead = true;
  kill(match.world, *object->unit);
  return made;
}

template <class Read>
Word of_type(M match, Rawcode id, Read read) {
  const UnitType* type = match.catalogue.find_unit(id);
  return type != nullptr ? static_cast<Word>(read(*type)) : 0;
}

}  // namespace

float unit_state(const World& world, const Unit& unit, Word state) {
  if (state == kLife || state == kMana) return (state == kLife ? unit.life : unit.mana).at(world.now());
  return state == kMaxLife ? unit.stats.max_life : state == kMaxMana ? unit.stats.max_mana : 0;
}

Handle create_unit(M match, PlayerObject& owner, Rawcode id, float x, float y, float facing) {
  const UnitType* type = match.catalogue.find_unit(id);
  if (type == nullptr) {
    if (id) match.log.note_unknown(id);
    return {};
  }
  match.machine.spend(kPlacementCost + 40 * match.world.neighbours.size());
  return match.handle_of(match.world.create(*type, {owner.number, {x, y}, facing}));
}

Rawcode unit_id_of(M match, Text name) {
  if (name.starts_with(kCustomPrefix)) return Rawcode::parse(name.substr(kCustomPrefix.size())).value_or(Rawcode());
  if (match.unit_ids.empty()) {
    for (const Object& unit : match.catalogue.data().objects(ObjectKind::unit))
      match.unit_ids.emplace(replace_all(match.catalogue.find_unit(unit.id())->name, " ", ""), unit.id());
  }
  const auto found = match.unit_ids.find(name);
  return found != match.unit_ids.end() && !name.empty() ? found->second : Rawcode();
}

Natives unit_natives() {
  using Who = PlayerObject&;
  return {
      {"CreateUnit", create_unit},
      {"BlzCreateUnitWithSkin", [](M m, Who owner, Rawcode id, float x, float y, float facing,
                                   Word) { return create_unit(m, owner, id, x, y, facing); }},
      {"CreateUnitAtLoc", [](M m, Who owner, Rawcode id, Point at,
                             float facing) { return create_unit(m, owner, id, at.x, at.y, facing); }},
      {"CreateUnitByName", [](M m, Who owner, Text name, float x, float y,
                              float facing) { return create_unit(m, owner, unit_id_of(m, name), x, y, facing); }},
      {"CreateUnitAtLocByName",
       [](M m, Who owner, Text name, Point at, float facing) {
         return create_unit(m, owner, unit_id_of(m, name), at.x, at.y, facing);
       }},
      {"CreateBlightedGoldmine",
       [](M m, Who owner, float x, float y, float facing) { return create_unit(m, owner, "ugol", x, y, facing); }},
      {"CreateCorpse", create_corpse},
      {"KillUnit", [](M m, Unit& unit) { kill(m.world, unit); }},
      {"RemoveUnit", [](M m, Unit& unit) { m.world.remove(unit); }},
      {"SetUnitExploded", [](M, UnitObject& unit, bool explodes) { unit.explodes = explodes; }},
      {"UnitSuspendDecay", [](M m, Unit& unit, bool is_suspended) { suspend_decay(m.world, unit, is_suspended); }},
      {"UnitApplyTimedLife", time_life},
      {"BlzUnitCancelTimedLife",
       [](M m, UnitObject& unit) { unit.timed_life > 0 ? kill(m.world, *unit.unit) : void(); }},
      {"UnitAlive", [](M, Unit& unit) { return unit.is_alive(); }},

      {"UnitId", unit_id_of},
      {"UnitId2String",
       [](M m, Rawcode id) {
         return m.catalogue.find_unit(id) != nullptr ? MaybeText(std::string(kCustomPrefix) + to_string(id))
                                                     : std::nullopt;
       }},
      {"GetUnitTypeId", [](M, Unit& unit) { return unit.type->id(); }},
      {"GetUnitName", [](M, Unit& unit) { return unit.type->rows->profile.name; }},
      {"GetUnitRace", race_of},
      {"IsUnitRace", [](M m, Unit& unit, Handle race) { return race_of(m, unit).id == race.id; }},
      {"IsUnit", [](M, UnitObject& unit, UnitObject& other) { return &unit == &other; }},
      {"IsUnitType", unit_is},
      {"UnitAddType", classify<true>},
      {"UnitRemoveType", classify<false>},
      {"IsUnitIdType",
       [](M m, Rawcode id, Handle which) {
         return of_type(m, id, [&](const UnitType& type) { return type_is(type, which.id); }) != 0;
       }},
      {"IsHeroUnitId",
       [](M m, Rawcode id) { return of_type(m, id, [](const UnitType& type) { return type.is_hero(); }) != 0; }},
      {"GetFoodUsed",
       [](M m, Rawcode id) {
         return of_type(m, id, [](const UnitType& type) { return type.rows->balance.food_used; });
       }},
      {"GetFoodMade",
       [](M m, Rawcode id) {
         return of_type(m, id, [](const UnitType& type) { return type.rows->balance.food_made; });
       }},
      {"GetUnitPointValueByType",
       [](M m, Rawcode id) { return of_type(m, id, [](const UnitType& type) { return type.rows->data.points; }); }},
      {"GetUnitFoodUsed", [](M, Unit& unit) { return unit.type->rows->balance.food_used; }},
      {"GetUnitFoodMade", [](M, Unit& unit) { return unit.type->rows->balance.food_made; }},
      {"GetUnitPointValue", [](M, Unit& unit) { return unit.type->rows->data.points; }},
      {"SetUnitUseFood",
       [](M m, Unit& unit, bool uses_food) {
         unit.uses_food = uses_food;
         count_food(m.world, unit);
       }},
      {"GetUnitUserData", [](M, UnitObject& unit) { return unit.user_data; }},
      {"SetUnitUserData", [](M, UnitObject& unit, Word data) { unit.user_data = data; }},
      {"GetUnitState", [](M m, Unit& unit, Handle state) { return unit_state(m.world, unit, state.id); }},
      {"SetUnitState", set_state},
      {"GetResourceAmount", [](M, Unit& unit) { return unit.gold; }},
      {"SetResourceAmount", [](M, Unit& unit, Word gold) { unit.gold = std::max(gold, 0); }},
      {"AddResourceAmount",
       [](M, Unit& unit, Word gold) { unit.gold = std::max(whole_part(static_cast<double>(unit.gold) + gold), 0); }},

      {"GetOwningPlayer", [](M m, Unit& unit) { return Handle{m.player(unit.owner).id}; }},
      {"SetUnitOwner", change_owner},
      {"IsUnitOwnedByPlayer", [](M, Unit& unit, Who player) { return unit.owner == player.number; }},
      {"IsUnitAlly", [](M m, Unit& unit, Who player) { return !m.world.players.is_enemy(player.number, unit.owner); }},
      {"IsUnitEnemy", [](M m, Unit& unit, Who player) { return m.world.players.is_enemy(player.number, unit.owner); }},
      {"IsUnitInForce", [](M, Unit& unit, ForceObject& force) { return (force.players & only(unit.owner)) != 0; }},

      {"GetUnitX", [](M, Unit& unit) { return unit.position.x; }},
      {"GetUnitY", [](M, Unit& unit) { return unit.position.y; }},
      {"GetUnitLoc", [](M, Unit& unit) { return unit.position; }},
      {"SetUnitX", [](M m, Unit& unit, float x) { shift(m, unit, {x, unit.position.y}); }},
      {"SetUnitY", [](M m, Unit& unit, float y) { shift(m, unit, {unit.position.x, y}); }},
      {"SetUnitPosition", [](M m, Unit& unit, float x, float y) { reposition(m, unit, {x, y}); }},
      {"SetUnitPositionLoc", reposition},
      {"GetUnitFacing",
       [](M, Unit& unit) {
         const double degrees = rounded(angle_of(unit.facing.x, unit.facing.y) / to_radians(1) + 360);
         return static_cast<float>(degrees >= 360 ? degrees - 360 : degrees);
       }},
      {"SetUnitFacing", face},
      {"BlzSetUnitFacingEx", face},
      {"SetUnitFacingTimed", [](M m, Unit& unit, float degrees, float) { face(m, unit, degrees); }},
      {"GetUnitFlyHeight", [](M m, Unit& unit) { return unit.fly_height.at(m.world.now()); }},
      {"SetUnitFlyHeight",
       [](M m, Unit& unit, float height, float rate) { set_fly_height(m.world, unit, height, rate); }},
      {"BlzGetUnitZ", [](M m, Unit& unit) { return height_of(m.world, unit) - unit.fly_height.at(m.world.now()); }},
      {"IsUnitInRange", [](M, Unit& unit, Unit& other, float range) { return gap_between(unit, other) <= range; }},
      {"IsUnitInRangeXY", [](M, Unit& unit, float x, float y, float range) { return is_within(unit, {x, y}, range); }},
      {"IsUnitInRangeLoc", [](M, Unit& unit, Point point, float range) { return is_within(unit, point, range); }},

      {"ShowUnit", [](M m, Unit& unit, bool is_shown) { set_hidden(m.world, unit, !is_shown); }},
      {"IsUnitHidden", [](M, Unit& unit) { return unit.is_hidden; }},
      {"PauseUnit", [](M m, Unit& unit, bool is_paused) { set_paused(m.world, unit, is_paused); }},
      {"BlzPauseUnitEx", [](M m, Unit& unit, bool is_paused) { set_paused(m.world, unit, is_paused); }},
      {"IsUnitPaused", [](M, Unit& unit) { return unit.is_paused; }},
      {"SetUnitInvulnerable", [](M m, Unit& unit, bool is_safe) { set_invulnerable(m.world, unit, is_safe); }},
      {"BlzIsUnitInvulnerable", [](M, Unit& unit) { return unit.is_invulnerable; }},
      {"SetUnitPathing",
       [](M m, Unit& unit, bool has_pathing) {
         unit.has_pathing = has_pathing;
         refit(m.world, unit);
       }},
      {"SelectUnit", select},
      {"ClearSelection", [](M m) { m.player(m.local_player()).selection.clear(); }},
      {"IsUnitSelected",
       [](M, UnitObject& unit, Who player) { return std::ranges::count(player.selection, unit.id) > 0; }},
      {"AddUnitAnimationProperties",
       [](M, Unit& unit, Text tags, bool is_added) {
         constexpr std::size_t kMostTagBytes = 200;
         if (!is_added || unit.animation_tags.size() < kMostTagBytes)
           set_animation_tags(unit, tags.substr(0, kMostTagBytes), is_added);
       }},
      {"SetUnitAnimation", [](M, Unit& unit, Text name) { unit.animation = name.substr(0, 100); }},
  };
}

}  // namespace lode::wc3::jass
