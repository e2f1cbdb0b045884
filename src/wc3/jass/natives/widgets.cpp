#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::jass {
namespace {

constexpr Word kNormalDamage = 4;
/// What a change of footprint takes from the allowance.
constexpr std::size_t kFootprintCost = 2000;

template <bool IsAlive>
Handle create_destructable(Match& match, Rawcode id, float x, float y, float facing, float /*scale*/,
                           Word /*variation*/) {
  const DestructableType* type = match.stage.landscape.destructable_type(id);
  if (type == nullptr) {
    match.log.note_unknown(id);
    return {};
  }
  match.machine.spend(kFootprintCost);
  return match.handle_of(match.world.ground->create(*type, in_world({x, y}), facing, IsAlive ? type->life : 0));
}

template <bool IsAlive, class... Skin>
Handle create_skinned(Match& match, Rawcode id, float x, float y, float facing, float scale, Word variation,
                      Skin... /*skin*/) {
  return create_destructable<IsAlive>(match, id, x, y, facing, scale, variation);
}
template <bool IsAlive, class... Skin>
Handle create_raised(Match& match, Rawcode id, float x, float y, float /*z*/, float facing, float scale, Word variation,
                     Skin... /*skin*/) {
  return create_destructable<IsAlive>(match, id, x, y, facing, scale, variation);
}

void set_prop_life(Match& match, DestructableObject& prop, float life) {
  if (!prop.destructable->is_alive()) return;
  match.world.ground->set_life(*prop.destructable, life > kDeathLife ? life : 0);
  if (prop.destructable->is_alive()) return;
  match.machine.spend(kFootprintCost);
  match.listeners.raise(event::kWidgetDeath, prop.id, {.widget = prop.id});
}

void enumerate_props(Match& match, RectObject& rect, Handle filter, Code callback) {
  Responses responses = match.responses();
  std::deque<Destructable>& all = match.world.ground->destructables();
  match.machine.spend(all.size());
  for (std::size_t i = 0, count = all.size(); i < count; ++i) {
    if (all[i].is_removed || !rect.holds(all[i].position)) continue;
    responses.enumerated_destructable = match.handle_of(all[i]).id;
    if (match.passes(filter, responses.enumerated_destructable)) match.machine.run(callback.number, responses, false);
  }
}

float widget_life(Match& match, WidgetObject& widget) {
  if (const auto* unit = dynamic_cast<UnitObject*>(&widget)) return unit->unit->life.at(match.world.now());
  if (const auto* prop = dynamic_cast<DestructableObject*>(&widget)) return prop->destructable->life;
  return static_cast<ItemObject&>(widget).life;
}

void set_widget_life(Match& match, WidgetObject& widget, float life) {
  if (const auto* unit = dynamic_cast<UnitObject*>(&widget)) return set_life(match.world, *unit->unit, life);
  if (auto* prop = dynamic_cast<DestructableObject*>(&widget)) return set_prop_life(match, *prop, life);
  auto& item = static_cast<ItemObject&>(widget);
  if (std::exchange(item.life, std::max(life, 0.0F)) <= kDeathLife || life > kDeathLife) return;
  match.listeners.raise(event::kWidgetDeath, item.id, {.widget = item.id});
  remove_item(match, item);
}

Damage damage_of(Match& match, float amount, Handle attack_type, Handle damage_type) {
  // `ATTACK_TYPE_NORMAL` is the table's row for spells.
  constexpr std::array kTypes{AttackType::spells, AttackType::normal, AttackType::pierce, AttackType::siege,
                              AttackType::magic,  AttackType::chaos,  AttackType::hero};
  const auto index = static_cast<std::uint32_t>(attack_type.id);
  const Damage damage{bounded(amount), index < kTypes.size() ? kTypes[index] : AttackType::none,
                      damage_type.id == kNormalDamage ? DamageKind::trigger : DamageKind::trigger_magic};
  // Spell immunity may stop any of these.
  if (damage.attack_type == AttackType::magic || damage.attack_type == AttackType::spells ||
      damage.kind == DamageKind::trigger_magic)
    match.log.in_fights.add_magic_attack();
  return damage;
}

bool damage_target(Match& match, Unit& source, WidgetObject& target, float amount, bool /*is_attack*/,
                   bool /*is_ranged*/, Handle attack_type, Handle damage_type, Handle /*sound*/) {
  if (const auto* victim = dynamic_cast<UnitObject*>(&target)) {
    deal_damage(match.world, *victim->unit, damage_of(match, amount, attack_type, damage_type), Culprit::of(source));
    return true;
  }
  const auto* prop = dynamic_cast<DestructableObject*>(&target);
  if (!(prop != nullptr ? prop->is_invulnerable : static_cast<ItemObject&>(target).is_invulnerable))
    set_widget_life(match, target, widget_life(match, target) - amount);
  return true;
}

bool damage_point(Match& match, Unit& source, float delay, float radius, float x, float y, float amount,
                  bool /*is_attack*/, bool /*is_ranged*/, Handle attack_type, Handle damage_type, Handle /*sound*/) {
  match.at(match.world.now() + to_time(delay),
           [&match, culprit = Culprit::of(source), damage = damage_of(match, amount, attack_type, damage_type),
            centre = in_world({x, y}), radius](World& world) {
             for (const UnitId id : world.neighbours.within(centre, std::clamp(radius, 0.0F, kFarthest))) {
               match.machine.spend(100);
               if (Unit* victim = world.find_alive(id)) deal_damage(world, *victim, damage, culprit);
             }
           });
  return true;
}

}  // namespace

Point position_of(Match& /*match*/, const WidgetObject& widget) {
  if (const auto* unit = dynamic_cast<const UnitObject*>(&widget)) return unit->unit->position;
  if (const auto* prop = dynamic_cast<const DestructableObject*>(&widget)) return prop->destructable->position;
  return static_cast<const ItemObject&>(widget).item->position;
}

Natives widget_natives() {
  return {
      {"GetWidgetX", [](Match& match, WidgetObject& widget) { return position_of(match, widget).x; }},
      {"GetWidgetY", [](Match& match, WidgetObject& widget) { return position_of(match, widget).y; }},
      {"GetWidgetLife", widget_life},
      {"SetWidgetLife", set_widget_life},
      {"UnitDamageTarget", damage_target},
      {"UnitDamagePoint", damage_point},

      {"CreateDestructable", create_destructable<true>},
      {"CreateDeadDestructable", create_destructable<false>},
      {"CreateDestructableZ", &create_raised<true>},
      {"CreateDeadDestructableZ", &create_raised<false>},
      {"BlzCreateDestructableWithSkin", &create_skinned<true, Word>},
      {"BlzCreateDeadDestructableWithSkin", &create_skinned<false, Word>},
      {"BlzCreateDestructableZWithSkin", &create_raised<true, Word>},
      {"BlzCreateDeadDestructableZWithSkin", &create_raised<false, Word>},
      {"RemoveDestructable",
       [](Match& match, DestructableObject& prop) {
         match.world.ground->remove(*prop.destructable);
         destroy(match, prop);
       }},
      {"KillDestructable", [](Match& match, DestructableObject& prop) { set_prop_life(match, prop, 0); }},
      {"SetDestructableLife", set_prop_life},
      {"DestructableRestoreLife",
       [](Match& match, DestructableObject& prop, float life, bool) {
         prop.destructable->is_alive() ? void() : match.world.ground->set_life(*prop.destructable, life);
       }},
      {"GetDestructableLife", [](Match&, DestructableObject& prop) { return prop.destructable->life; }},
      {"GetDestructableMaxLife", [](Match&, DestructableObject& prop) { return prop.destructable->max_life; }},
      {"SetDestructableMaxLife",
       [](Match&, DestructableObject& prop, float life) { prop.destructable->max_life = std::max(life, 1.0F); }},
      {"GetDestructableTypeId", [](Match&, DestructableObject& prop) { return prop.destructable->type->id; }},
      {"GetDestructableName", [](Match&, DestructableObject& prop) { return prop.destructable->type->name; }},
      {"GetDestructableX", [](Match&, DestructableObject& prop) { return prop.destructable->position.x; }},
      {"GetDestructableY", [](Match&, DestructableObject& prop) { return prop.destructable->position.y; }},
      {"SetDestructableInvulnerable",
       [](Match&, DestructableObject& prop, bool is_safe) { prop.is_invulnerable = is_safe; }},
      {"IsDestructableInvulnerable", [](Match&, DestructableObject& prop) { return prop.is_invulnerable; }},
      {"EnumDestructablesInRect", enumerate_props},
  };
}

}  // namespace lode::wc3::jass
