#include "wc3/sim/targeting.hpp"

#include "core/ranges.hpp"
#include "wc3/sim/attack.hpp"
#include "wc3/sim/classes.hpp"

namespace lode::wc3 {
namespace {

constexpr std::int32_t kLevelOfUltimates = 6;
/// The bit of `death_type` that says so.
constexpr std::int32_t kCanBeRaised = 1;

std::vector<UnitId> nearest_first(std::vector<const Unit*> units, Point centre) {
  std::ranges::sort(
      units, {}, [&](const Unit* unit) { return std::pair(squared_distance(unit->position, centre), unit->id.slot); });
  return collect(units, [](const Unit* unit) { return unit->id; });
}

}  // namespace

bool is_ultimate(const AbilityData& ability) { return ability.required_level >= kLevelOfUltimates; }

bool shrugs_off(const Unit& unit, const Rank& rank) {
  return rank.nature == Nature::magical ? unit.has(status::spell_immune) && !is_ultimate(*rank.data)
                                        : rank.nature == Nature::physical && unit.has(status::ethereal);
}

bool can_affect(const Spell& spell, const Unit& unit) {
  Traits traits = traits_of(*spell.world, unit, spell.source.unit, spell.owner());
  if (unit.has(status::resistant) && spell.is_enemy(unit)) traits |= trait::hero;
  // A unit's own spells get past its immunity.
  return spell.rank.targets.admits(traits) && (unit.id == spell.source.unit || !shrugs_off(unit, spell.rank));
}

std::vector<UnitId> units_in_reach(const Spell& spell, Point centre, float radius) {
  const Neighbours& neighbours = spell.world->neighbours;
  radius = std::clamp(radius, 0.0F, 4 * kFarthest);
  std::vector<const Unit*> found;
  neighbours.for_each(centre, radius + neighbours.largest_radius(), kAllPlayers, [&](const Unit& unit) {
    if (gap_between(unit, centre) < radius && can_affect(spell, unit)) found.push_back(&unit);
  });
  return nearest_first(std::move(found), centre);
}

std::vector<UnitId> corpses_in_reach(const Spell& spell, Point centre, float radius) {
  const World& world = *spell.world;
  std::vector<const Unit*> found;
  for (const UnitId id : world.corpses) {
    const Unit* body = world.find(id);
    if (body == nullptr || body->is_alive() || body->is_coming_back || gap_between(*body, centre) >= radius) continue;
    const bool can_be_raised = (body->type->rows->data.death_type & kCanBeRaised) != 0 && !body->is_hero() &&
                               !body->type->is_building() && !body->explodes &&
                               !is_of_class(*body, UnitClass::summoned);
    if (can_be_raised && spell.rank.targets.admits(traits_of(world, *body, {}, spell.owner()))) found.push_back(body);
  }
  return nearest_first(std::move(found), centre);
}

std::vector<Destructable*> trees_in_reach(World& world, Point centre, float radius) {
  std::vector<Destructable*> found;
  if (!world.ground) return found;
  for (Destructable& each : world.ground->destructables()) {
    if (each.type->is_tree && each.is_alive() && distance(each.position, centre) <= radius) found.push_back(&each);
  }
  std::ranges::stable_sort(found, {},
                           [&](const Destructable* tree) { return squared_distance(tree->position, centre); });
  return found;
}

}  // namespace lode::wc3
