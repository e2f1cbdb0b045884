#include "wc3/script/natives/responses.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/destructables.hpp"
#include "wc3/sim/inventory.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::script {
namespace {

/// By the number of an `attacktype`. `ATTACK_TYPE_NORMAL` is the table's row for spells.
constexpr std::array kAttackTypes{AttackType::spells, AttackType::normal, AttackType::pierce, AttackType::siege,
                                  AttackType::magic,  AttackType::chaos,  AttackType::hero};

AttackType attack_type_of(Handle type) {
  const auto index = static_cast<std::uint32_t>(type.id);
  return index < kAttackTypes.size() ? kAttackTypes[index] : AttackType::none;
}

/// Calls `act` with the unit, item or destructable.
template <class Act>
auto with_widget(WidgetObject& widget, Act act) {
  if (auto* unit = dynamic_cast<UnitObject*>(&widget)) return act(*unit->unit);
  if (auto* prop = dynamic_cast<DestructableObject*>(&widget)) return act(*prop->destructable);
  return act(*static_cast<ItemObject&>(widget).item);
}

Point position_of(WidgetObject& widget) {
  return with_widget(widget, [](const auto& thing) { return thing.position; });
}

float life_now(const World& world, const Unit& unit) { return unit.life.at(world.now()); }
template <class Thing>
float life_now(const World& /*world*/, const Thing& thing) {
  return thing.life;
}

Hit hit_of(const Unit& source, float amount, bool is_attack, bool is_ranged, Handle attack_type, Handle damage_type,
           Handle sound) {
  Hit hit{{bounded(amount), attack_type_of(attack_type), DamageKind::trigger},
          Culprit::of(source),
          {},
          sound.id,
          is_attack,
          is_ranged};
  hit.set_damage_type(enumerator<DamageType>(damage_type));
  return hit;
}

bool damage_target(Match& match, Unit& source, WidgetObject& target, float amount, bool is_attack, bool is_ranged,
                   Handle attack_type, Handle damage_type, Handle sound) {
  strike(match.world, target.target(), hit_of(source, amount, is_attack, is_ranged, attack_type, damage_type, sound));
  return true;
}

bool damage_point(Match& match, Unit& source, float delay, float radius, float x, float y, float amount, bool is_attack,
                  bool is_ranged, Handle attack_type, Handle damage_type, Handle sound) {
  match.at(match.world.now() + to_time(delay),
           [&match, x, y, radius, hit = hit_of(source, amount, is_attack, is_ranged, attack_type, damage_type, sound)](
               World& world) { match.engine.spend(100 * strike_area(world, {x, y}, radius, hit)); });
  return true;
}

/// The hit of the running damage event. Outside one it is a blank, which does not last.
Hit event_hit(Match& match) { return now(match).hit ? *now(match).hit : Hit{.damage_type = DamageType::unknown}; }

/// Returns whether there is a damage event to change.
template <class Change>
bool change_hit(Match& match, Change change) {
  Hit* hit = now(match).hit.get();
  if (hit == nullptr) return false;
  change(*hit);
  return true;
}

Handle event_attack_type(Match& match) {
  const auto found = std::ranges::find(kAttackTypes, event_hit(match).damage.attack_type);
  return {found != kAttackTypes.end() ? static_cast<Word>(found - kAttackTypes.begin()) : 0};
}

}  // namespace

Natives widget_natives() {
  return {
      {"GetWidgetX", [](Match&, WidgetObject& widget) { return position_of(widget).x; }},
      {"GetWidgetY", [](Match&, WidgetObject& widget) { return position_of(widget).y; }},
      {"GetWidgetLife",
       [](Match& match, WidgetObject& widget) {
         return with_widget(widget, [&](const auto& thing) { return life_now(match.world, thing); });
       }},
      {"SetWidgetLife",
       [](Match& match, WidgetObject& widget, float life) {
         with_widget(widget, [&](auto& thing) { set_life(match.world, thing, life); });
       }},
      {"UnitDamageTarget", damage_target},
      {"UnitDamagePoint", damage_point},

      {"GetEventDamage", [](Match& match) { return event_hit(match).damage.amount; }},
      {"GetEventDamageSource", kOtherOf<UnitObject, event::kDamaging, event::kDamaged>},
      {"BlzGetEventDamageTarget", kSubjectOf<event::kDamaging, event::kDamaged>},
      {"BlzGetEventIsAttack", [](Match& match) { return event_hit(match).is_attack; }},
      {"BlzGetEventAttackType", event_attack_type},
      {"BlzGetEventDamageType", [](Match& match) { return Handle{static_cast<Word>(event_hit(match).damage_type)}; }},
      {"BlzGetEventWeaponType", [](Match& match) { return Handle{event_hit(match).weapon_sound}; }},
      {"BlzSetEventDamage",
       [](Match& match, float amount) { change_hit(match, [&](Hit& hit) { hit.damage.amount = bounded(amount); }); }},
      {"BlzSetEventAttackType",
       [](Match& match, Handle type) {
         return change_hit(match, [&](Hit& hit) { hit.damage.attack_type = attack_type_of(type); });
       }},
      {"BlzSetEventDamageType",
       [](Match& match, Handle type) {
         return change_hit(match, [&](Hit& hit) { hit.set_damage_type(enumerator<DamageType>(type)); });
       }},
      {"BlzSetEventWeaponType",
       [](Match& match, Handle sound) { return change_hit(match, [&](Hit& hit) { hit.weapon_sound = sound.id; }); }},
  };
}

}  // namespace lode::wc3::script
