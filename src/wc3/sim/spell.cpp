#include "wc3/sim/spell.hpp"

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "wc3/data/links.hpp"
#include "wc3/sim/abilities.hpp"
#include "wc3/sim/classes.hpp"

namespace lode::wc3 {
namespace {

/// A creep of this level shrugs spells off as a hero does.
constexpr std::int32_t kResistantCreepLevel = 6;

/// Null for a column that is none of `DataA` and its kin.
const Value* data_in(const AbilityLevel& row, AbilityColumn column) {
  if (column < AbilityColumn::data_a || column > AbilityColumn::data_h) return nullptr;
  return &row.data[static_cast<std::size_t>(column) - static_cast<std::size_t>(AbilityColumn::data_a)];
}

float stored_in(const Rank& rank, AbilityColumn column) {
  const AbilityLevel& row = *rank.row;
  switch (column) {
    case AbilityColumn::cast:
      return row.cast_time;
    case AbilityColumn::duration:
      return row.duration;
    case AbilityColumn::hero_duration:
      return row.hero_duration;
    case AbilityColumn::cooldown:
      return row.cooldown;
    case AbilityColumn::cost:
      return static_cast<float>(row.mana_cost);
    case AbilityColumn::area:
      return row.area;
    case AbilityColumn::range:
      return row.range;
    case AbilityColumn::missile_speed:
      return rank.data->missile_speed;
    default:
      const Value* value = data_in(row, column);
      return value != nullptr ? value->real() : 0;
  }
}

float read_column(const Spell& spell, AbilityColumn column) {
  const World& world = *spell.world;
  if (column == AbilityColumn::morphed) {
    const Unit* caster = world.find(spell.source.unit);
    const std::vector<Rawcode>& forms = spell.rank.row->units;
    return caster != nullptr && !forms.empty() && caster->type->id() == forms.front() ? 1 : 0;
  }
  if (column == AbilityColumn::passengers)
    return spell.caster() != nullptr ? static_cast<float>(spell.caster()->cargo.size()) : 0;
  if (column == AbilityColumn::lasting) {
    const Unit* target = world.find(spell.target);
    column = target != nullptr && is_resistant(world, *target) ? AbilityColumn::hero_duration : AbilityColumn::duration;
  }
  if (world.on_reading) world.on_reading(spell.rank, column);
  if (column == AbilityColumn::frost_move) return world.constants().frost_move_loss;
  if (column == AbilityColumn::frost_attack) return world.constants().frost_attack_loss;
  return bounded(stored_in(spell.rank, column));
}

}  // namespace

std::string_view name_of(AbilityColumn column) {
  constexpr auto kNames = std::to_array<std::string_view>({"",
                                                           "DataA",
                                                           "DataB",
                                                           "DataC",
                                                           "DataD",
                                                           "DataE",
                                                           "DataF",
                                                           "DataG",
                                                           "DataH",
                                                           "Cast",
                                                           "Dur",
                                                           "HeroDur",
                                                           "Cool",
                                                           "Cost",
                                                           "Area",
                                                           "Rng",
                                                           "Missilespeed",
                                                           "UnitID",
                                                           "",
                                                           "",
                                                           "",
                                                           "FrostMoveSpeedDecrease",
                                                           "FrostAttackSpeedDecrease"});
  return kNames[static_cast<std::size_t>(column)];
}

Spell::Spell(World& in, const Unit& by, const Rank& what, std::uint32_t instance)
    : world(&in),
      rank(what),
      serial(instance),
      source(Culprit::of(by)),
      origin(by.position),
      target(by.id),
      point(by.position) {}

Spell Spell::at(const Unit& other) const {
  Spell aimed = at(other.position);
  aimed.target = other.id;
  return aimed;
}

Spell Spell::at(Point place) const {
  Spell aimed = *this;
  aimed.target = {};
  aimed.point = in_world(place);
  return aimed;
}

float Spell::operator[](const Number& number) const {
  constexpr AbilityColumn kNone = AbilityColumn::none;
  if ((number.needs != kNone && read_column(*this, number.needs) == 0) ||
      (number.needs_none != kNone && read_column(*this, number.needs_none) != 0))
    return 0;
  if (number.column == kNone) return number.offset;
  float value = read_column(*this, number.column) * number.factor;
  if (number.times != kNone) value *= read_column(*this, number.times);
  if (number.per != kNone) {
    const float divisor = read_column(*this, number.per);
    value = divisor != 0 ? bounded(value / divisor) : 0;
  }
  return bounded((number.shape != nullptr ? number.shape(value) : value) + number.offset);
}

float Spell::operator[](const ByTarget& number) const {
  const Unit* unit = world->find(target);
  if (unit == nullptr) return (*this)[number.unit];
  if (unit->type->is_building()) return (*this)[number.building];
  if (is_of_class(*unit, UnitClass::summoned)) return (*this)[number.summon];
  return (*this)[unit->is_hero() ? number.hero : number.unit];
}

std::int32_t Spell::count(const Number& number) const { return std::max(whole_part((*this)[number]), 0); }

std::vector<Rawcode> Spell::ids(const Number& list) const {
  if (world->on_reading) world->on_reading(rank, list.column);
  const Value* value = data_in(*rank.row, list.column);
  if (value == nullptr) return list.column == AbilityColumn::unit_id ? rank.row->units : std::vector<Rawcode>();
  const std::string text = value->is_text() ? value->text() : "";
  return collect(ids_in(text), Rawcode::from_bytes);
}

const UnitType* Spell::unit_type(const Number& list) const {
  const std::vector<Rawcode> listed = ids(list);
  return listed.empty() ? nullptr : world->catalogue().find_unit(listed.front());
}

Ability* Spell::ability() const {
  Unit* unit = world->find(source.unit);
  return unit != nullptr ? ability_numbered(*unit, serial) : nullptr;
}

bool is_resistant(const World& world, const Unit& unit) {
  return unit.is_hero() || unit.has(status::resistant) ||
         (unit.owner == world.players.neutral_hostile() && unit.type->rows->balance.level >= kResistantCreepLevel);
}

Effect::Effect() = default;
Effect::Effect(const Effect& other) = default;
Effect& Effect::operator=(const Effect& other) = default;
Effect::~Effect() = default;

void Effect::operator()(const Spell& spell) const {
  const World::Cause cause(*spell.world);
  if (function_) function_(spell);
}

Effect operator+(const Effect& first, const Effect& second) {
  return [first, second](const Spell& spell) {
    first(spell);
    second(spell);
  };
}

}  // namespace lode::wc3
