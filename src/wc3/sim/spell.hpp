// One use of an ability, and the terms in which a row of codes/ says what it does.
#pragma once

#include <functional>
#include <string_view>

#include "wc3/sim/hits.hpp"

namespace lode::wc3 {

/// A column of the ability tables. Those after `unit_id` are none, but are read like one.
enum class AbilityColumn : std::uint8_t {
  none,
  data_a,
  data_b,
  data_c,
  data_d,
  data_e,
  data_f,
  data_g,
  data_h,
  cast,
  duration,
  hero_duration,
  cooldown,
  cost,
  area,
  range,
  missile_speed,
  unit_id,
  lasting,       ///< `HeroDur` on heroes and their like, and `Dur` on all others.
  morphed,       ///< 1 while the caster is of the type `UnitID`, and otherwise 0.
  passengers,    ///< How many units the caster has loaded.
  frost_move,    ///< The gameplay constant `FrostMoveSpeedDecrease`.
  frost_attack,  ///< And `FrostAttackSpeedDecrease`.
};

/// As the tables have it, without a level: "DataA".
std::string_view name_of(AbilityColumn column);

/// Where a mechanism gets one of its parameters: a constant, or a column with a little arithmetic.
struct Number {
  constexpr Number(double constant = 0) : offset(static_cast<float>(constant)) {}
  constexpr Number(AbilityColumn from) : column(from) {}

  /// These give 0, except where the other column is, or is not, set.
  constexpr Number when(const Number& flag) const { return with(&Number::needs, flag.column); }
  constexpr Number unless(const Number& flag) const { return with(&Number::needs_none, flag.column); }
  constexpr Number through(float (*function)(float)) const { return with(&Number::shape, function); }

  constexpr Number operator*(double by) const { return with(&Number::factor, factor * static_cast<float>(by)); }
  constexpr Number operator*(const Number& by) const { return with(&Number::times, by.column); }
  /// 0 where the divisor is.
  constexpr Number operator/(const Number& by) const { return with(&Number::per, by.column); }
  constexpr Number operator+(double more) const { return with(&Number::offset, static_cast<float>(more)); }
  constexpr Number operator-() const { return *this * -1; }

  constexpr bool is_zero() const { return column == AbilityColumn::none && offset == 0; }

  AbilityColumn column{}, times{}, per{}, needs{}, needs_none{};
  float factor = 1, offset = 0;
  float (*shape)(float) = nullptr;

 private:
  template <class Member>
  constexpr Number with(Member Number::* member, Member value) const {
    Number changed = *this;
    changed.*member = value;
    return changed;
  }
};

/// The columns by the game's own names, so that a row reads like the object editor.
namespace column {
inline constexpr Number A = AbilityColumn::data_a, B = AbilityColumn::data_b, C = AbilityColumn::data_c;
inline constexpr Number D = AbilityColumn::data_d, E = AbilityColumn::data_e, F = AbilityColumn::data_f;
inline constexpr Number G = AbilityColumn::data_g, H = AbilityColumn::data_h;
inline constexpr Number CastTime = AbilityColumn::cast, Cool = AbilityColumn::cooldown, Cost = AbilityColumn::cost;
inline constexpr Number Dur = AbilityColumn::duration, HeroDur = AbilityColumn::hero_duration;
inline constexpr Number Area = AbilityColumn::area, Rng = AbilityColumn::range;
inline constexpr Number MissileSpeed = AbilityColumn::missile_speed, UnitID = AbilityColumn::unit_id;
inline constexpr Number Lasting = AbilityColumn::lasting, Morphed = AbilityColumn::morphed,
                        Passengers = AbilityColumn::passengers;
}  // namespace column

/// A number that depends on what kind of unit the spell is at.
struct ByTarget {
  ByTarget(Number all = {}) : unit(all), hero(all), building(all), summon(all) {}

  ByTarget on_heroes(Number number) const { return with(&ByTarget::hero, number); }
  ByTarget on_buildings(Number number) const { return with(&ByTarget::building, number); }
  ByTarget on_summons(Number number) const { return with(&ByTarget::summon, number); }

  Number unit, hero, building, summon;

 private:
  ByTarget with(Number ByTarget::* kind, Number number) const {
    ByTarget changed = *this;
    changed.*kind = number;
    return changed;
  }
};

/// No effect repeats more often than the world updates, whatever a map's columns say.
inline constexpr Time kShortestInterval = kUpdatePeriod;

/// An ability at work. It is a value, so that a missile or a buff can keep it after its caster is gone.
struct Spell {
  /// At its own caster.
  Spell(World& in, const Unit& by, const Rank& what, std::uint32_t instance = 0);
  Spell(World& in, const Unit& by, const Ability& what) : Spell(in, by, what, what.serial) {}

  Spell at(const Unit& other) const;
  Spell at(Point place) const;

  float operator[](const Number& number) const;
  float operator[](const ByTarget& number) const;
  std::int32_t count(const Number& number) const;
  Time time(const Number& seconds) const { return to_time((*this)[seconds]); }
  Time interval(const Number& seconds) const { return std::max(time(seconds), kShortestInterval); }
  /// The ids that a column lists.
  std::vector<Rawcode> ids(const Number& list) const;
  /// The first unit type that a column names. Null if it names none.
  const UnitType* unit_type(const Number& list) const;

  /// Each is null once that unit is dead.
  Unit* caster() const { return world->find_alive(source.unit); }
  Unit* victim() const { return world->find_alive(target); }
  /// Null once the caster has lost it.
  Ability* ability() const;
  PlayerId owner() const { return *source.owner; }
  bool is_enemy(const Unit& unit) const { return world->players.is_enemy(owner(), unit.owner); }

  World* world;
  Rank rank;
  std::uint32_t serial;
  Culprit source;
  Point origin;  ///< Where the caster stood.
  UnitId target;
  Point point;
  Destructable* tree = nullptr;
  float scale = 1;  ///< What is left of its damage or healing after a chain's losses or a cap.
  UnitId struck{};  ///< The victim of the attack which has set it off, or a marked target.
  Damage blow{};    ///< That attack's damage, before reductions.
  float dealt = 0;  ///< The same after them.
};

/// Whether spells take `HeroDur` for it, and pass it over where they pass over heroes.
bool is_resistant(const World& world, const Unit& unit);

/// Something that a spell does. `a + b` does one and then the other, and the default does nothing.
class Effect {
 public:
  Effect();
  template <std::invocable<const Spell&> Function>
    requires(!std::same_as<Function, Effect>)
  Effect(Function function) : function_(std::move(function)) {}
  // These are not inline, since the tables would have hundreds of copies of them.
  Effect(const Effect& other);
  Effect& operator=(const Effect& other);
  ~Effect();

  void operator()(const Spell& spell) const;
  explicit operator bool() const { return static_cast<bool>(function_); }

 private:
  std::function<void(const Spell&)> function_;
};

Effect operator+(const Effect& first, const Effect& second);

/// A question about a spell and its target.
using Test = bool (*)(const Spell& spell, const Unit& target);

}  // namespace lode::wc3
