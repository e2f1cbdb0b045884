// Damage. A hit passes through stages, and those who observe its events may change it before it lands.
#pragma once

#include "wc3/sim/world.hpp"

namespace lode::wc3 {

/// Who gets the credit for damage. The unit may be gone by the time that its missile lands.
struct Culprit {
  UnitId unit{};
  std::optional<PlayerId> owner{};
  bool is_building = false;

  static Culprit of(const Unit& unit) { return {unit.id, unit.owner, unit.type->is_building()}; }
};

struct Hit {
  Damage damage{};  ///< Its amount is before the table and armour, until their stage has passed.
  Culprit source{};
  DamageType damage_type = DamageType::normal;
  std::int32_t weapon_sound = 0;  ///< As the game numbers them.
  bool is_attack = false;
  bool is_ranged = false;
  bool is_hardened = false;  ///< Whether a hardened skin has reduced it. Only one does.

  /// Also decides whether armour applies.
  void set_damage_type(DamageType type);
  Nature nature() const;
  bool is_melee() const { return is_attack && !is_ranged; }
};

/// The damage table's row for spells applies to it, and armour does not.
Hit spell_hit(float amount, const Culprit& source, DamageType type);

/// The stages are: `Damaging`, immunities, shields, the damage table and armour, `Damaged`, returned damage, and the
/// loss of life. A negative amount heals. Does nothing to the dead or the invulnerable. Returns the damage that landed.
float strike(World& world, Unit& victim, Hit hit);
inline void deal_damage(World& world, Unit& victim, const Damage& damage, const Culprit& culprit = {}) {
  strike(world, victim, {damage, culprit});
}
/// Nothing reduces a hit on an item or a destructable.
void strike(World& world, const OrderTarget& widget, const Hit& hit);
/// Strikes every unit whose centre is within `radius`, friend or enemy. Returns how many.
std::size_t strike_area(World& world, Point centre, float radius, const Hit& hit);

}  // namespace lode::wc3
