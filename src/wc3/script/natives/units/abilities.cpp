#include "wc3/sim/abilities.hpp"
#include "wc3/script/natives/responses.hpp"
#include "wc3/script/natives/units/ability_handles.hpp"
#include "wc3/script/natives/units/families.hpp"
#include "wc3/sim/buffs.hpp"
#include "wc3/sim/inventory.hpp"

namespace lode::wc3::script {
namespace {

Handle ability_by_id(Match& match, Unit& unit, Rawcode id) {
  if (const Ability* ability = find_ability(unit, id))
    return handle_of_ability(match, unit, ability->serial, ability->data->id);
  const auto buff = std::ranges::find(unit.buffs, id, [](const Buff& each) { return each.kind.id; });
  return buff != unit.buffs.end() ? handle_of_ability(match, unit, buff->serial, id) : Handle{};
}

/// The newest is the first.
Handle ability_by_index(Match& match, Unit& unit, Word index) {
  std::map<std::uint32_t, Rawcode, std::greater<>> all;
  for (const Ability& ability : unit.abilities) all.emplace(ability.serial, ability.data->id);
  for (const Buff& buff : unit.buffs) all.emplace(buff.serial, buff.kind.id);
  match.engine.spend(20 * all.size());
  if (index < 0 || index >= std::ssize(all)) return {};
  const auto& [serial, id] = *std::next(all.begin(), index);
  return handle_of_ability(match, unit, serial, id);
}

/// Takes the cost of deriving the unit's stats again from the allowance.
World& world_for_change(Match& match, const Unit& unit) {
  match.engine.spend(500 + 50 * (unit.abilities.size() + unit.buffs.size()));
  return match.world;
}

bool add_by_id(Match& match, Unit& unit, Rawcode id) {
  const AbilityData* data = match.catalogue.rows().ability(id);
  return data != nullptr && add_ability(world_for_change(match, unit), unit, *data);
}

Handle item_ability_by_index(Match& match, Item& item, Word index) {
  const auto place = static_cast<std::uint32_t>(index);
  return place < item.abilities.size() ? handle_of_ability(match, item, item.abilities[place]->id) : Handle{};
}

bool has_ability(const Item& item, Rawcode id) {
  return std::ranges::any_of(item.abilities, [id](const SharedAbilityData& each) { return each->id == id; });
}

bool add_to_item(Match& match, Item& item, Rawcode id) {
  const AbilityData* data = match.catalogue.rows().ability(id);
  if (data == nullptr || has_ability(item, id)) return false;
  std::vector<SharedAbilityData> abilities = item.abilities;
  abilities.push_back(borrowed(*data));
  change_abilities(match.world, item, std::move(abilities));
  return true;
}

bool remove_from_item(Match& match, Item& item, Rawcode id) {
  std::vector<SharedAbilityData> abilities = item.abilities;
  if (std::erase_if(abilities, [id](const SharedAbilityData& each) { return each->id == id; }) == 0) return false;
  change_abilities(match.world, item, std::move(abilities));
  return true;
}

bool make_permanent(Match& /*match*/, Unit& unit, bool is_permanent, Rawcode id) {
  Ability* ability = find_ability(unit, id);
  if (ability != nullptr) ability->is_permanent = is_permanent;
  return ability != nullptr;
}

void hide_button(Match& /*match*/, Unit& unit, Rawcode id, bool is_hidden) {
  if (Ability* ability = find_ability(unit, id)) ability->times_hidden += is_hidden ? 1 : -1;
}

/// The running event's responses if it is one of a cast's five, and otherwise blank ones.
const Responses& spell_responses(Match& match) {
  static const Responses blank;
  const Word id = now(match).event;
  const auto is_it = [id](event::OfUnit pair) { return pair.of_player == id || pair.of_unit == id; };
  return std::ranges::any_of(event::kSpell, is_it) ? now(match) : blank;
}

template <class Kind>
Handle spell_target(Match& match) {
  const Word target = spell_responses(match).other;
  return {match.handles.find_as<Kind>(target) != nullptr ? target : 0};
}

Handle spell_ability(Match& match) {
  const Responses& responses = spell_responses(match);
  const auto* caster = match.handles.find_as<UnitObject>(responses.widget);
  const Ability* ability =
      caster != nullptr ? ability_numbered(*caster->unit, static_cast<std::uint32_t>(responses.detail)) : nullptr;
  return ability != nullptr ? handle_of_ability(match, *caster->unit, ability->serial, ability->data->id) : Handle{};
}

/// A native that takes the seven flags of a `BuffFilter`.
template <auto Act>
auto with_filter(Match& match, Unit& unit, bool positive, bool negative, bool magical, bool physical, bool timed_life,
                 bool auras, bool dispellable) {
  return Act(world_for_change(match, unit), unit,
             BuffFilter{positive, negative, magical, physical, timed_life, auras, dispellable});
}

void remove_matching(World& world, Unit& unit, BuffFilter filter) { remove_buffs(world, unit, filter); }
Word count_matching(World& /*world*/, Unit& unit, BuffFilter filter) {
  return static_cast<Word>(count_buffs(unit, filter));
}
bool has_matching(World& /*world*/, Unit& unit, BuffFilter filter) { return count_buffs(unit, filter) > 0; }

}  // namespace

Natives ability_natives() {
  return {
      {"GetUnitAbilityLevel", [](Match&, Unit& unit, Rawcode id) { return ability_level(unit, id); }},
      {"UnitAddAbility", add_by_id},
      {"UnitRemoveAbility",
       [](Match& match, Unit& unit, Rawcode id) { return remove_ability(world_for_change(match, unit), unit, id); }},
      {"SetUnitAbilityLevel",
       [](Match& match, Unit& unit, Rawcode id, Word level) {
         return set_ability_level(world_for_change(match, unit), unit, id, level);
       }},
      {"IncUnitAbilityLevel",
       [](Match& match, Unit& unit, Rawcode id) {
         return step_ability_level(world_for_change(match, unit), unit, id, true);
       }},
      {"DecUnitAbilityLevel",
       [](Match& match, Unit& unit, Rawcode id) {
         return step_ability_level(world_for_change(match, unit), unit, id, false);
       }},
      {"BlzGetUnitAbility", ability_by_id},
      {"BlzGetUnitAbilityByIndex", ability_by_index},
      {"BlzGetAbilityId", [](Match&, AbilityObject& ability) { return ability.ability; }},
      {"BlzGetItemAbility",
       [](Match& match, Item& item, Rawcode id) {
         return has_ability(item, id) ? handle_of_ability(match, item, id) : Handle{};
       }},
      {"BlzGetItemAbilityByIndex", item_ability_by_index},
      {"BlzItemAddAbility", add_to_item},
      {"BlzItemRemoveAbility", remove_from_item},
      {"UnitMakeAbilityPermanent", make_permanent},
      {"BlzUnitHideAbility", hide_button},
      {"BlzUnitDisableAbility", [](Match& match, Unit& unit, Rawcode id, bool is_disabled,
                                   bool) { disable_ability(world_for_change(match, unit), unit, id, is_disabled); }},

      {"GetSpellAbility", spell_ability},
      {"GetSpellAbilityId", [](Match& match) { return spell_responses(match).number; }},
      {"GetSpellAbilityUnit", [](Match& match) { return Handle{spell_responses(match).widget}; }},
      {"GetSpellTargetUnit", spell_target<UnitObject>},
      {"GetSpellTargetItem", spell_target<ItemObject>},
      {"GetSpellTargetDestructable", spell_target<DestructableObject>},
      {"GetSpellTargetX", [](Match& match) { return spell_responses(match).x; }},
      {"GetSpellTargetY", [](Match& match) { return spell_responses(match).y; }},
      {"GetSpellTargetLoc", [](Match& match) { return Point{spell_responses(match).x, spell_responses(match).y}; }},

      {"BlzStartUnitAbilityCooldown", [](Match& match, Unit& unit, Rawcode id,
                                         float seconds) { start_cooldown(match.world, unit, id, to_time(seconds)); }},
      {"BlzEndUnitAbilityCooldown",
       [](Match& match, Unit& unit, Rawcode id) { start_cooldown(match.world, unit, id, {}); }},
      {"BlzGetUnitAbilityCooldownRemaining",
       [](Match& match, Unit& unit, Rawcode id) {
         return static_cast<float>(to_seconds(cooldown_left(match.world, unit, id)));
       }},
      {"UnitResetCooldown", [](Match&, Unit& unit) { reset_cooldowns(unit); }},

      {"UnitApplyTimedLife",
       [](Match& match, Unit& unit, Rawcode buff, float seconds) {
         apply_timed_life(world_for_change(match, unit), unit, buff, to_time(seconds));
       }},
      {"UnitPauseTimedLife",
       [](Match& match, Unit& unit, bool is_paused) { pause_timed_life(match.world, unit, is_paused); }},
      {"BlzUnitCancelTimedLife",
       [](Match& match, Unit& unit) { remove_buffs(match.world, unit, &BuffKind::is_timed_life); }},
      {"UnitRemoveBuffs",
       [](Match& match, Unit& unit, bool positive, bool negative) {
         remove_buffs(match.world, unit,
                      BuffFilter{.positive = positive, .negative = negative, .timed_life = true, .auras = true});
       }},
      {"UnitRemoveBuffsEx", with_filter<remove_matching>},
      {"UnitCountBuffsEx", with_filter<count_matching>},
      {"UnitHasBuffsEx", with_filter<has_matching>},
  };
}

}  // namespace lode::wc3::script
