#include "wc3/sim/classes.hpp"

#include "wc3/sim/presence.hpp"

namespace lode::wc3 {
namespace {

constexpr float kLongestMeleeRange = 128;

struct NamedClass {
  UnitClass which;
  std::string_view word;  ///< Its word among a type's classifications.
  Traits member = 0, other = 0;
};

constexpr auto kNamedClasses = std::to_array<NamedClass>({
    {UnitClass::giant, "giant"},
    {UnitClass::summoned, "summoned"},
    {UnitClass::undead, "undead"},
    {UnitClass::mechanical, "mechanical", trait::mechanical, trait::organic},
    {UnitClass::peon, "peon"},
    {UnitClass::sapper, "sapper", trait::sapper, trait::non_sapper},
    {UnitClass::town_hall, "townhall"},
    {UnitClass::ancient, "ancient", trait::ancient, trait::non_ancient},
    {UnitClass::tauren, "tauren"},
});

constexpr auto kClassesByStatus = std::to_array<std::pair<UnitClass, Statuses>>({
    {UnitClass::stunned, status::stunned},
    {UnitClass::plagued, status::plagued},
    {UnitClass::snared, status::snared},
    {UnitClass::poisoned, status::poisoned},
    {UnitClass::polymorphed, status::polymorphed},
    {UnitClass::sleeping, status::sleeping},
    {UnitClass::resistant, status::resistant},
    {UnitClass::ethereal, status::ethereal},
    {UnitClass::spell_immune, status::spell_immune},
});

std::uint32_t bit_of(UnitClass which) { return which < UnitClass::count ? 1U << static_cast<unsigned>(which) : 0; }

template <class Test>
bool has_weapon(const UnitType& type, Test test) {
  const UnitWeapons& all = type.rows->weapons;
  return ((all.enabled & 1) != 0 && test(all.weapons[0])) || ((all.enabled & 2) != 0 && test(all.weapons[1]));
}

bool attacks(const UnitType& type, Traits kind) {
  return has_weapon(type, [kind](const Weapon& weapon) { return (parse_traits(weapon.targets) & kind) != 0; });
}

}  // namespace

bool is_of_class(const UnitType& type, UnitClass which) {
  switch (which) {
    case UnitClass::hero:
      return type.is_hero();
    case UnitClass::structure:
      return type.is_building();
    case UnitClass::flying:
      return type.rows->data.move_type == MoveType::fly;
    case UnitClass::ground:
      return type.rows->data.move_type != MoveType::fly && !type.is_building();
    case UnitClass::attacks_flying:
      return attacks(type, trait::air);
    case UnitClass::attacks_ground:
      return attacks(type, trait::ground);
    case UnitClass::melee:
      return has_weapon(type, [](const Weapon& weapon) { return weapon.range <= kLongestMeleeRange; });
    case UnitClass::ranged:
      return has_weapon(type, [](const Weapon& weapon) { return weapon.range > kLongestMeleeRange; });
    default:
      const auto named = std::ranges::find(kNamedClasses, which, &NamedClass::which);
      return named != kNamedClasses.end() && type.is_classed(named->word);
  }
}

bool is_of_class(const Unit& unit, UnitClass which) {
  if (which == UnitClass::dead) return !unit.is_alive();
  if (which == UnitClass::hero && unit.has(status::illusion)) return false;
  for (const auto& [each, statuses] : kClassesByStatus) {
    if (each == which && unit.has(statuses)) return true;
  }
  return is_of_class(*unit.type, which) != ((unit.flipped_classes & bit_of(which)) != 0);
}

bool classify(Unit& unit, UnitClass which, bool is_member) {
  if (which < UnitClass::giant || which >= UnitClass::count || is_of_class(unit, which) == is_member) return false;
  unit.flipped_classes ^= bit_of(which);
  const auto named = std::ranges::find(kNamedClasses, which, &NamedClass::which);
  if (named != kNamedClasses.end() && named->member != 0) own_type(unit).traits ^= named->member | named->other;
  return true;
}

}  // namespace lode::wc3
