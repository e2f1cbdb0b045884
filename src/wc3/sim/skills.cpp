#include "wc3/sim/skills.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/abilities.hpp"

namespace lode::wc3 {
namespace {

/// The stock `HeroAbilityLevelSkip`, for an ability that has none of its own.
constexpr std::int32_t kUsualLevelSkip = 2;

void set_rank(World& world, Unit& hero, const AbilityData& skill, std::int32_t rank) {
  if (rank == 0) {
    remove_ability(world, hero, skill.id);
  } else if (!add_ability(world, hero, skill, rank)) {
    set_ability_level(world, hero, skill.id, rank);
  }
}

std::vector<const AbilityData*> skills_of(const World& world, const Unit& hero) {
  std::vector<const AbilityData*> skills;
  for (const Rawcode id : hero.type->rows->abilities.hero) {
    if (const AbilityData* skill = world.catalogue().rows().ability(id)) skills.push_back(skill);
  }
  return skills;
}

}  // namespace

std::int32_t highest_rank_at(const AbilityData& skill, std::int32_t hero_level) {
  if (hero_level < skill.required_level) return 0;
  const std::int64_t skip = skill.level_skip > 0 ? skill.level_skip : kUsualLevelSkip;
  return static_cast<std::int32_t>(
      std::min<std::int64_t>(1 + (std::int64_t{hero_level} - skill.required_level) / skip, std::max(skill.levels, 0)));
}

bool learn_skill(World& world, Unit& hero, Rawcode id) {
  const AbilityData* skill = world.catalogue().rows().ability(id);
  const bool is_offered = std::ranges::count(hero.type->rows->abilities.hero, id) > 0 &&
                          !world.players[hero.owner].barred_abilities.contains(id);
  const std::int32_t known = ability_level(hero, id);
  if (skill == nullptr || !is_offered || hero.skill_points == 0 || known >= highest_rank_at(*skill, hero.level))
    return false;
  --hero.skill_points;
  set_rank(world, hero, *skill, known + 1);
  if (hero.condition != Condition::removed) world.events.publish(Learned{hero.id, id, known + 1}, hero.owner);
  return true;
}

std::int32_t ranks_left(const World& world, Unit& hero) {
  double ranks = 0;
  for (const AbilityData* skill : skills_of(world, hero))
    ranks += std::max(0.0, static_cast<double>(skill->levels) - ability_level(hero, skill->id));
  return whole_part(ranks);
}

bool add_skill_points(const World& world, Unit& hero, std::int32_t points) {
  if (!hero.is_hero() || points == 0 || (points < 0 && hero.skill_points == 0)) return false;
  hero.skill_points =
      std::max(0, whole_part(static_cast<double>(hero.skill_points) + std::min(points, ranks_left(world, hero))));
  return true;
}

void unlearn_all(World& world, Unit& hero) {
  for (const AbilityData* skill : skills_of(world, hero)) {
    hero.skill_points = whole_part(static_cast<double>(hero.skill_points) + ability_level(hero, skill->id));
    remove_ability(world, hero, skill->id);
  }
}

void unlearn_for_lost_levels(World& world, Unit& hero, std::int32_t levels) {
  const std::vector<const AbilityData*> skills = skills_of(world, hero);
  std::int64_t owed = levels;
  const auto unlearn = [&](const AbilityData& skill, std::int64_t ranks) {
    const std::int32_t known = ability_level(hero, skill.id);
    const auto lost = static_cast<std::int32_t>(std::clamp<std::int64_t>(ranks, 0, known));
    if (lost > 0) set_rank(world, hero, skill, known - lost);
    owed -= lost;
  };
  for (const AbilityData* skill : skills)
    unlearn(*skill, ability_level(hero, skill->id) - highest_rank_at(*skill, hero.level));
  // Ranks that were lost pay for the levels, but never give points back.
  const auto from_points = static_cast<std::int32_t>(std::clamp<std::int64_t>(owed, 0, hero.skill_points));
  hero.skill_points -= from_points;
  owed -= from_points;
  // The rest is paid in ranks, of the first skills first.
  for (const AbilityData* skill : skills) unlearn(*skill, owed);
}

}  // namespace lode::wc3
