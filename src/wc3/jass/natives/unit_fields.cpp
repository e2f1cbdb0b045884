// A script that changes a number of one unit changes that unit's own copy of its type.
#include "wc3/data/choice_numbers.hpp"
#include "wc3/jass/natives/families.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/vitals.hpp"

namespace lode::wc3::jass {
namespace {

/// What copying and recomputing take from the allowance.
constexpr std::size_t kChangeCost = 500;

template <class Change>
void change_rows(Match& match, Unit& unit, Change change) {
  match.machine.spend(kChangeCost);
  change(own_rows(unit));
  refresh_stats(match.world, unit);
}

template <class Change>
void change_weapon(Match& match, Unit& unit, Word index, Change change) {
  change_rows(match, unit, [&](UnitRows& rows) { change(rows.weapons.weapons[index == 1 ? 1 : 0]); });
}

const Weapon& weapon_of(const Unit& unit, Word index) { return unit.type->rows->weapons.weapons[index == 1 ? 1 : 0]; }
const UnitRows& stock_rows(const UnitObject& object) { return *object.stock_type->rows; }

/// Changes the unit's own bonus so that the total becomes `wanted`.
void shift_bonus(Match& match, Unit& unit, float Bonuses::* bonus, float Stats::* total, float wanted) {
  unit.own_bonuses.*bonus = bounded(unit.own_bonuses.*bonus + wanted - unit.stats.*total);
  const float life = unit.life.at(match.world.now());
  const float mana = unit.mana.at(match.world.now());
  refresh_stats(match.world, unit);
  set_life(match.world, unit, life);
  set_mana(match.world, unit, mana);
}

/// The fields that a running unit has of its own. Any other is its type's.
std::optional<float> live_field(Match& match, const Unit& unit, Rawcode field) {
  const Stats& stats = unit.stats;
  const Attributes own = attributes_at(unit.type->rows->balance, unit.level) + unit.own_bonuses.attributes;
  const auto number = [](auto value) { return static_cast<float>(value); };
  const auto kFields = std::to_array<std::pair<Rawcode, float>>({
      {"uhpc", unit.life.at(match.world.now())},
      {"umpc", unit.mana.at(match.world.now())},
      {"udfc", stats.armor},
      {"umvc", stats.speed},
      {"ufyh", unit.fly_height.at(match.world.now())},
      {"usir", stats.sight_day},
      {"uacq", stats.acquire_range},
      {"umvr", unit.type->rows->data.turn_rate},
      {"udty", number(stats.defense_type)},
      {"ustc", number(own.strength)},
      {"uagc", number(own.agility)},
      {"uinc", number(own.intelligence)},
      {"ustm", number(own.strength)},
      {"uagm", number(own.agility)},
      {"uinm", number(own.intelligence)},
      {"ustb", number(stats.attributes.strength)},
      {"uagb", number(stats.attributes.agility)},
      {"uinb", number(stats.attributes.intelligence)},
      {"ulev", number(unit.is_hero() ? unit.level : unit.type->rows->balance.level)},
      {"urai", number(unit.type->rows->data.death_type & 1)},
      {"udec", number(unit.type->rows->data.death_type >> 1 & 1)},
  });
  const auto found = std::ranges::find(kFields, field, &std::pair<Rawcode, float>::first);
  return found != kFields.end() ? std::optional(found->second) : std::nullopt;
}

Rawcode code_of(Handle field) { return Rawcode(static_cast<std::uint32_t>(field.id)); }

float real_field(Match& match, Unit& unit, Handle field) {
  const auto live = live_field(match, unit, code_of(field));
  return live ? *live : match.catalogue.rows().unit_real(unit.type->id(), code_of(field));
}

/// Where a field holds a choice, common.j numbers the choices in an order of its own.
Word as_common_j_numbers(const Rows& rows, Rawcode unit, Rawcode field) {
  const std::int32_t ours = rows.unit_integer(unit, field);
  const auto pick = [&](std::initializer_list<Word> theirs) { return std::data(theirs)[ours]; };
  if (field == Rawcode("upra")) return pick({0, 1, 3, 2});
  if (field == Rawcode("umvt")) return pick({0, 1, 4, 2, 8, 16, 32});
  if (field == Rawcode("ua1t") || field == Rawcode("ua2t")) return pick({0, 1, 2, 3, 0, 5, 4, 6});
  return ours;
}

Word integer_field(Match& match, Unit& unit, Handle field) {
  const auto live = live_field(match, unit, code_of(field));
  return live ? whole_part(*live) : as_common_j_numbers(match.catalogue.rows(), unit.type->id(), code_of(field));
}

std::string string_field(Match& match, Unit& unit, Handle field) {
  return code_of(field) == Rawcode("unam") ? unit.type->rows->profile.name
                                           : match.catalogue.rows().unit_string(unit.type->id(), code_of(field));
}

/// The constants name the first weapon's fields.
Handle of_weapon(Handle field, Word index) {
  return index == 1
             ? Handle{static_cast<Word>(Rawcode::from_bytes(replace_all(code_of(field).bytes(), "1", "2")).number())}
             : field;
}

float weapon_real(Match& match, Unit& unit, Handle field, Word index) {
  return code_of(field) == Rawcode("ua1c") ? weapon_of(unit, index).cooldown
                                           : real_field(match, unit, of_weapon(field, index));
}

Word weapon_integer(Match& match, Unit& unit, Handle field, Word index) {
  const Weapon& weapon = weapon_of(unit, index);
  for (const auto& [code, value] :
       {std::pair(Rawcode("ua1b"), weapon.damage_base), {"ua1d", weapon.dice}, {"ua1s", weapon.sides}}) {
    if (code == code_of(field)) return value;
  }
  return integer_field(match, unit, of_weapon(field, index));
}

bool weapon_boolean(Match& match, Unit& unit, Handle field, Word index) {
  return code_of(field) == Rawcode("uaen") ? unit.stats.attacks[index == 1 ? 1 : 0].is_on()
                                           : weapon_real(match, unit, field, index) != 0;
}

Value item_field(Match& match, const ItemObject& item, Handle field) {
  const Object& type = *match.catalogue.data().find(ObjectKind::item, item.item_type->row->id);
  const Field* found = type.find_field(to_string(code_of(field)));
  return found != nullptr ? type.value(*found) : Value{};
}

Word item_integer(Match& match, ItemObject& item, Handle field) {
  const Value value = item_field(match, item, field);
  if (!value.is_text()) return value.integer();
  if (code_of(field) == Rawcode("icid")) return static_cast<Word>(item.item_type->row->cooldown_group.number());
  return choice_number(code_of(field), value.text()).value_or(value.integer());
}

std::map<Rawcode, std::int32_t>& abilities_of(UnitObject& object) {
  if (!object.abilities) {
    object.abilities.emplace();
    for (const Rawcode id : stock_rows(object).abilities.normal) (*object.abilities)[id] = 1;
  }
  return *object.abilities;
}

Word change_level(Match& match, UnitObject& object, Rawcode id, double level) {
  const AbilityData* ability = match.catalogue.rows().ability(id);
  if (ability == nullptr || ability_level(match, object, id) == 0) return 0;
  set_ability_level(match, object, id, std::clamp(whole_part(level), 1, std::max(ability->levels, 1)));
  return ability_level(match, object, id);
}

bool add_ability(Match& match, UnitObject& object, Rawcode id) {
  if (match.catalogue.rows().ability(id) == nullptr || ability_level(match, object, id) > 0) return false;
  set_ability_level(match, object, id, 1);
  return true;
}

bool remove_ability(Match& match, UnitObject& object, Rawcode id) {
  // The abilities to move and to attack are in no list.
  if (id == Rawcode("Amov")) change_rows(match, *object.unit, [](UnitRows& rows) { rows.balance.speed = 0; });
  if (id == Rawcode("Aatk")) change_rows(match, *object.unit, [](UnitRows& rows) { rows.weapons.enabled = 0; });
  if (ability_level(match, object, id) == 0) return id == Rawcode("Amov") || id == Rawcode("Aatk");
  set_ability_level(match, object, id, 0);
  return true;
}

}  // namespace

Word ability_level(Match& /*match*/, UnitObject& object, Rawcode id) {
  if (id == Rawcode("Amov")) return object.unit->can_move() ? 1 : 0;
  if (id == Rawcode("Aatk")) return object.unit->stats.is_armed() ? 1 : 0;
  const auto found = abilities_of(object).find(id);
  return found != object.abilities->end() ? found->second : 0;
}

void set_ability_level(Match& match, UnitObject& object, Rawcode id, Word level) {
  auto& abilities = abilities_of(object);
  abilities[id] = level;
  if (level == 0) abilities.erase(id);
  match.machine.spend(kChangeCost + 50 * abilities.size());
  Unit& unit = *object.unit;
  UnitType& type = own_type(unit);
  const AbilityEffects before = std::exchange(type.abilities, {});
  for (const auto& [each, its_level] : abilities) {
    if (const AbilityData* ability = match.catalogue.rows().ability(each)) type.abilities.add(*ability, its_level);
  }
  // A worker or mine may be in the middle of its work, and the game cannot take locust away either.
  if (before.harvest && !type.abilities.harvest) type.abilities.harvest = before.harvest;
  if (before.mine && !type.abilities.mine) type.abilities.mine = before.mine;
  type.abilities.locust |= before.locust;
  if (type.abilities.inventory_slots) type.inventory_slots = static_cast<std::size_t>(*type.abilities.inventory_slots);
  if (type.abilities.invulnerable != before.invulnerable)
    set_invulnerable(match.world, unit, type.abilities.invulnerable);
  if (type.abilities.locust != before.locust) refit(match.world, unit);
  match.log.omissions.add(type);
  object.is_noted_as_fighter = false;
  refresh_stats(match.world, unit);
}

Natives unit_field_natives() {
  return {
      {"GetUnitMoveSpeed", [](Match&, Unit& unit) { return unit.stats.speed; }},
      {"SetUnitMoveSpeed",
       [](Match& match, Unit& unit, float speed) {
         if (unit.can_move())
           change_rows(match, unit, [&](UnitRows& rows) {
             rows.balance.speed =
                 std::max({speed, std::min(rows.balance.speed, match.world.constants().min_unit_speed), 1.0F});
           });
       }},
      {"GetUnitAcquireRange", [](Match&, Unit& unit) { return unit.stats.acquire_range; }},
      {"SetUnitAcquireRange",
       [](Match& match, Unit& unit, float range) {
         change_rows(match, unit, [&](UnitRows& rows) { rows.weapons.acquire_range = range; });
       }},
      {"GetUnitTurnSpeed", [](Match&, Unit& unit) { return unit.type->rows->data.turn_rate; }},
      {"SetUnitTurnSpeed",
       [](Match& match, Unit& unit, float rate) {
         change_rows(match, unit, [&](UnitRows& rows) { rows.data.turn_rate = rate; });
       }},
      // The getter and the setter are in radians, but the default is in degrees.
      {"GetUnitPropWindow",
       [](Match&, Unit& unit) { return to_float(to_radians(unit.type->rows->data.propulsion_window)); }},
      {"SetUnitPropWindow",
       [](Match& match, Unit& unit, float radians) {
         unit.is_rooted = radians <= 0;
         change_rows(match, unit,
                     [&](UnitRows& rows) { rows.data.propulsion_window = to_float(radians / to_radians(1)); });
       }},
      {"GetUnitDefaultMoveSpeed", [](Match&, UnitObject& unit) { return stock_rows(unit).balance.speed; }},
      {"GetUnitDefaultAcquireRange", [](Match&, UnitObject& unit) { return stock_rows(unit).weapons.acquire_range; }},
      {"GetUnitDefaultTurnSpeed", [](Match&, UnitObject& unit) { return stock_rows(unit).data.turn_rate; }},
      {"GetUnitDefaultPropWindow", [](Match&, UnitObject& unit) { return stock_rows(unit).data.propulsion_window; }},
      {"GetUnitDefaultFlyHeight", [](Match&, UnitObject& unit) { return stock_rows(unit).data.move_height; }},

      {"BlzGetUnitMaxHP", [](Match&, Unit& unit) { return whole_part(unit.stats.max_life); }},
      {"BlzSetUnitMaxHP",
       [](Match& match, Unit& unit, Word life) {
         shift_bonus(match, unit, &Bonuses::life, &Stats::max_life, static_cast<float>(life));
       }},
      {"BlzGetUnitMaxMana", [](Match&, Unit& unit) { return whole_part(unit.stats.max_mana); }},
      {"BlzSetUnitMaxMana",
       [](Match& match, Unit& unit, Word mana) {
         shift_bonus(match, unit, &Bonuses::mana, &Stats::max_mana, static_cast<float>(mana));
       }},
      {"BlzGetUnitArmor", [](Match&, Unit& unit) { return unit.stats.armor; }},
      {"BlzSetUnitArmor",
       [](Match& match, Unit& unit, float armor) { shift_bonus(match, unit, &Bonuses::armor, &Stats::armor, armor); }},
      {"BlzGetUnitCollisionSize", [](Match&, Unit& unit) { return unit.stats.radius; }},
      {"BlzSetUnitName",
       [](Match& match, Unit& unit, Text name) {
         change_rows(match, unit,
                     [&](UnitRows& rows) { rows.profile.name = match.catalogue.data().text(name.substr(0, 1000)); });
       }},
      {"BlzGetUnitBaseDamage", [](Match&, Unit& unit, Word index) { return weapon_of(unit, index).damage_base; }},
      {"BlzSetUnitBaseDamage",
       [](Match& match, Unit& unit, Word damage, Word index) {
         change_weapon(match, unit, index, [&](Weapon& weapon) { weapon.damage_base = damage; });
       }},
      {"BlzGetUnitDiceNumber", [](Match&, Unit& unit, Word index) { return weapon_of(unit, index).dice; }},
      {"BlzSetUnitDiceNumber",
       [](Match& match, Unit& unit, Word dice, Word index) {
         change_weapon(match, unit, index, [&](Weapon& weapon) { weapon.dice = dice; });
       }},
      {"BlzGetUnitDiceSides", [](Match&, Unit& unit, Word index) { return weapon_of(unit, index).sides; }},
      {"BlzSetUnitDiceSides",
       [](Match& match, Unit& unit, Word sides, Word index) {
         change_weapon(match, unit, index, [&](Weapon& weapon) { weapon.sides = sides; });
       }},
      {"BlzGetUnitAttackCooldown", [](Match&, Unit& unit, Word index) { return weapon_of(unit, index).cooldown; }},
      {"BlzSetUnitAttackCooldown",
       [](Match& match, Unit& unit, float seconds, Word index) {
         change_weapon(match, unit, index, [&](Weapon& weapon) { weapon.cooldown = seconds; });
       }},

      {"BlzGetUnitRealField", real_field},
      {"BlzGetUnitIntegerField", integer_field},
      {"BlzGetUnitBooleanField",
       [](Match& match, Unit& unit, Handle field) { return real_field(match, unit, field) != 0; }},
      {"BlzGetUnitStringField", string_field},
      {"BlzGetUnitWeaponRealField", weapon_real},
      {"BlzGetUnitWeaponIntegerField", weapon_integer},
      {"BlzGetUnitWeaponBooleanField", weapon_boolean},
      {"BlzGetUnitWeaponStringField", [](Match& match, Unit& unit, Handle field,
                                         Word index) { return string_field(match, unit, of_weapon(field, index)); }},
      {"BlzGetItemRealField",
       [](Match& match, ItemObject& item, Handle field) { return item_field(match, item, field).real(); }},
      {"BlzGetItemIntegerField", item_integer},
      {"BlzGetItemBooleanField",
       [](Match& match, ItemObject& item, Handle field) { return item_field(match, item, field).boolean(); }},
      {"BlzGetItemStringField",
       [](Match& match, ItemObject& item, Handle field) { return item_field(match, item, field).text(); }},

      {"GetUnitAbilityLevel", ability_level},
      {"UnitAddAbility", add_ability},
      {"UnitRemoveAbility", remove_ability},
      {"SetUnitAbilityLevel",
       [](Match& match, UnitObject& unit, Rawcode id, Word level) { return change_level(match, unit, id, level); }},
      {"IncUnitAbilityLevel",
       [](Match& match, UnitObject& unit, Rawcode id) {
         return change_level(match, unit, id, ability_level(match, unit, id) + 1.0);
       }},
      {"DecUnitAbilityLevel",
       [](Match& match, UnitObject& unit, Rawcode id) {
         return change_level(match, unit, id, ability_level(match, unit, id) - 1.0);
       }},
  };
}

}  // namespace lode::wc3::jass
