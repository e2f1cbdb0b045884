#include "wc3/sim/heroes.hpp"

#include "core/numbers.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/economy.hpp"
#include "wc3/sim/presence.hpp"
#include "wc3/sim/skills.hpp"

namespace lode::wc3 {
namespace {

/// One level at a time, so that an observer sees the hero as it is at that level.
void grow(World& world, Unit& hero, std::int32_t experience, std::int32_t level) {
  if (experience > hero.experience) {
    const std::int32_t gain = experience - std::exchange(hero.experience, experience);
    world.events.publish(GainedExperience{hero.id, gain}, hero.owner);
  }
  while (hero.level < level && hero.condition != Condition::removed) {
    const std::int32_t reached = ++hero.level;
    hero.skill_points = std::min(whole_part(hero.skill_points + 1.0), ranks_left(world, hero));
    refresh_stats(world, hero);
    world.events.publish(GainedLevel{hero.id, hero.level}, hero.owner);
    // An observer that takes the level away again has capped the hero.
    if (hero.level < reached) return;
  }
}

}  // namespace

void add_experience(World& world, Unit& hero, std::int32_t amount) {
  if (!hero.is_hero() || !hero.gains_experience) return;
  if (amount <= 0) {
    hero.experience = std::max(hero.experience + amount, 0);
    return;
  }
  const Constants& constants = world.constants();
  const std::int32_t total = whole_part(static_cast<double>(hero.experience) + amount);
  const std::int32_t level = level_for_experience(constants, total, hero.level);
  grow(world, hero, level < constants.max_hero_level ? total : experience_for_level(constants, level), level);
}

void raise_to_level(World& world, Unit& hero, std::int32_t level) {
  level = std::min(level, world.constants().max_hero_level);
  if (hero.is_hero() && level > hero.level) grow(world, hero, experience_for_level(world.constants(), level), level);
}

bool strip_levels(World& world, Unit& hero, std::int32_t levels) {
  // As in the game, a negative number takes all that it can.
  const std::int32_t lost = levels < 0 ? hero.level - 1 : std::min(levels, hero.level - 1);
  if (!hero.is_hero() || lost == 0) return false;
  hero.level -= lost;
  hero.experience = experience_for_level(world.constants(), hero.level);
  refresh_stats(world, hero);
  unlearn_for_lost_levels(world, hero, lost);
  return levels > 0;
}

Attributes own_attributes(const Unit& hero) {
  if (!hero.is_hero()) return {};
  return attributes_at(hero.type->rows->balance, hero.level) +
         hero.modifiers.get(hero.lasting_token).bonuses.attributes;
}

void set_attribute(World& world, Unit& hero, std::int32_t Attributes::* which, std::int32_t value) {
  if (!hero.is_hero()) return;
  hero.modifiers.change(hero.lasting_token, [&](Modifier& lasting) {
    lasting.bonuses.attributes.*which =
        whole_part(static_cast<double>(value) - attributes_at(hero.type->rows->balance, hero.level).*which);
  });
  refresh_stats(world, hero);
}

std::vector<std::pair<UnitId, std::int32_t>> experience_for_kill(const World& world, const Unit& victim,
                                                                 const Culprit& killer) {
  std::vector<std::pair<UnitId, std::int32_t>> awards;
  if (world.heroes().empty() || victim.has(status::illusion) || !killer.owner ||
      !world.players.is_enemy(*killer.owner, victim.owner))
    return awards;
  // A dead hero still counts against being the only one.
  std::array<std::int32_t, kMostPlayerSlots> heroes_owned{};
  for (const UnitId id : world.heroes()) ++heroes_owned[index_of(world.find(id)->owner)];

  std::vector<Receiver> receivers;
  for (const UnitId id : world.heroes()) {
    const Unit* hero = world.find_alive(id);
    if (hero == nullptr || !hero->gains_experience ||
        !world.players.grants(*killer.owner, hero->owner, Alliance::shared_experience))
      continue;
    const Player& owner = world.players[hero->owner];
    receivers.push_back({hero->level, distance(hero->position, victim.position), owner.experience_handicap,
                         heroes_owned[index_of(hero->owner)] == 1, owner.tier});
    awards.emplace_back(id, 0);
  }
  const Kill kill{.level = level_of(victim),
                  .is_hero = victim.is_hero(),
                  .is_summoned = is_of_class(victim, UnitClass::summoned),
                  .is_creep = victim.owner == world.players.neutral_hostile(),
                  .is_building = victim.type->is_building(),
                  .has_attack = victim.stats.is_armed(),
                  .by_building = killer.is_building};
  const std::vector<std::int32_t> gains = kill_experience(world.constants(), kill, receivers);
  for (std::size_t i = 0; i < gains.size(); ++i) awards[i].second = gains[i];
  return awards;
}

bool revive(World& world, Unit& hero, Point position, const RevivalConstants& place) {
  if (!hero.is_hero() || hero.condition != Condition::dead || hero.is_coming_back || hero.has(status::illusion))
    return false;
  // A dead hero's food is counted already.
  const Player& owner = world.players[hero.owner];
  if (hero.rations && hero.type->rows->balance.food_used != 0 &&
      player_state(owner, PlayerState::food_used) > player_state(owner, PlayerState::food_ceiling))
    return false;
  bring_to_life(world, hero, position, revived_life(place, hero.stats.max_life),
                revived_mana(place, hero.type->rows->balance, hero.stats.max_mana));
  if (hero.condition == Condition::removed) return true;
  world.events.publish(Revived{hero.id}, hero.owner);
  return true;
}

}  // namespace lode::wc3
