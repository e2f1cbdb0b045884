#include "wc3/sim/heroes.hpp"

#include "wc3/data/store.hpp"
#include "wc3/jass/natives/families.hpp"

namespace lode::wc3::jass {
namespace {

/// `HeroAbilityLevelSkip`, for an ability that has none of its own.
constexpr std::int32_t kUsualLevelSkip = 2;

template <std::int32_t Attributes::* Which>
Word attribute(Match& /*match*/, Unit& hero, bool with_bonuses) {
  if (!hero.is_hero()) return 0;
  return (with_bonuses ? hero.stats.attributes
                       : attributes_at(hero.type->rows->balance, hero.level) + hero.own_bonuses.attributes).*
         Which;
}

template <std::int32_t Attributes::* Which>
void set_attribute(Match& match, Unit& hero, Word value, bool /*is_permanent*/) {
  if (!hero.is_hero()) return;
  hero.own_bonuses.attributes.*Which =
      whole_part(static_cast<double>(value) - attributes_at(hero.type->rows->balance, hero.level).*Which);
  refresh_stats(match.world, hero);
}

/// Calls `grow`, and charges the allowance for each level gained, since there may be thousands.
template <class Grow>
void grow_hero(Match& match, Unit& hero, Grow grow) {
  const std::int32_t before = hero.level;
  grow();
  match.machine.spend(200 * static_cast<std::size_t>(std::max(hero.level - before, 0)));
}

void give_experience(Match& match, Unit& hero, double amount) {
  if (hero.gains_experience) grow_hero(match, hero, [&] { add_experience(match.world, hero, whole_part(amount)); });
}

bool strip_levels(Match& match, Unit& hero, Word levels) {
  const std::int32_t lost = std::min(levels, hero.level - 1);
  if (!hero.is_hero() || lost <= 0) return false;
  hero.level -= lost;
  hero.experience = experience_for_level(match.world.constants(), hero.level);
  add_skill_points(hero, -lost);
  refresh_stats(match.world, hero);
  return true;
}

void learn(Match& match, UnitObject& object, Rawcode id) {
  Unit& hero = *object.unit;
  const AbilityData* skill = match.catalogue.rows().ability(id);
  const bool is_offered = std::ranges::count(hero.type->rows->abilities.hero, id) > 0 &&
                          !match.player(hero.owner).barred_abilities.contains(id);
  if (skill == nullptr || !is_offered || hero.skill_points == 0) return;
  const Word known = ability_level(match, object, id);
  const std::int64_t needed =
      skill->required_level + std::int64_t{known} * (skill->level_skip > 0 ? skill->level_skip : kUsualLevelSkip);
  if (known >= skill->levels || hero.level < needed) return;
  add_skill_points(hero, -1);
  set_ability_level(match, object, id, known + 1);
  match.listeners.raise(event::kSkill, hero,
                        {.number = static_cast<Word>(id.number()), .amount = static_cast<float>(known + 1)});
}

bool revive_at(Match& match, Unit& hero, Point place, bool /*shows_effect*/) {
  return revive(match.world, hero, place, match.world.constants().altar);
}

std::string proper_name(Match& match, Unit& hero) {
  const Value names =
      detail::column_value(*match.catalogue.data().find(ObjectKind::unit, hero.type->id()), "Propernames");
  const std::string all = hero.is_hero() && names.is_text() ? names.text() : "";
  return all.substr(0, all.find(','));
}

}  // namespace

Natives hero_natives() {
  return {
      {"GetHeroLevel", [](Match&, Unit& hero) { return hero.is_hero() ? hero.level : 0; }},
      {"GetUnitLevel", [](Match&, Unit& unit) { return unit.is_hero() ? unit.level : unit.type->rows->balance.level; }},
      {"SetHeroLevel", [](Match& match, Unit& hero, Word level,
                          bool) { grow_hero(match, hero, [&] { raise_to_level(match.world, hero, level); }); }},
      {"UnitStripHeroLevel", strip_levels},
      {"GetHeroXP", [](Match&, Unit& hero) { return hero.experience; }},
      {"SetHeroXP", [](Match& match, Unit& hero, Word total,
                       bool) { give_experience(match, hero, static_cast<double>(total) - hero.experience); }},
      {"AddHeroXP", [](Match& match, Unit& hero, Word amount, bool) { give_experience(match, hero, amount); }},
      {"SuspendHeroXP", [](Match&, Unit& hero, bool is_suspended) { hero.gains_experience = !is_suspended; }},
      {"IsSuspendedXP", [](Match&, Unit& hero) { return !hero.gains_experience; }},
      {"GetHeroSkillPoints", [](Match&, Unit& hero) { return hero.skill_points; }},
      {"UnitModifySkillPoints", [](Match&, Unit& hero, Word points) { return add_skill_points(hero, points); }},
      {"SelectHeroSkill", learn},
      {"GetHeroStr", attribute<&Attributes::strength>},
      {"GetHeroAgi", attribute<&Attributes::agility>},
      {"GetHeroInt", attribute<&Attributes::intelligence>},
      {"SetHeroStr", set_attribute<&Attributes::strength>},
      {"SetHeroAgi", set_attribute<&Attributes::agility>},
      {"SetHeroInt", set_attribute<&Attributes::intelligence>},
      {"ReviveHero",
       [](Match& match, Unit& hero, float x, float y, bool) { return revive_at(match, hero, {x, y}, false); }},
      {"ReviveHeroLoc", revive_at},
      {"GetHeroProperName", proper_name},
  };
}

}  // namespace lode::wc3::jass
