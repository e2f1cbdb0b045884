#include "site/scripts.hpp"

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "site/figures.hpp"

namespace lode::site {
namespace {

std::string two_places(float number) { return format_real(to_two_places(number)); }

struct HeroStat {
  std::string_view label;
  std::string_view formula;  ///< As `explain_formula` takes it.
  std::string (*read)(const Standing& hero);
};

constexpr auto kHeroStats = std::to_array<HeroStat>({
    {"Strength", "STR + STRplus * levels_gained",
     [](const Standing& hero) { return std::to_string(hero.stats.attributes.strength); }},
    {"Agility", "AGI + AGIplus * levels_gained",
     [](const Standing& hero) { return std::to_string(hero.stats.attributes.agility); }},
    {"Intelligence", "INT + INTplus * levels_gained",
     [](const Standing& hero) { return std::to_string(hero.stats.attributes.intelligence); }},
    {"Life", "HP + StrHitPointBonus * strength", [](const Standing& hero) { return two_places(hero.stats.max_life); }},
    {"Mana", "manaN + IntManaBonus * intelligence",
     [](const Standing& hero) { return two_places(hero.stats.max_mana); }},
    {"Armour", "def + AgiDefenseBase + AgiDefenseBonus * agility",
     [](const Standing& hero) { return two_places(hero.stats.armor); }},
    {"Damage", "dmgplus# + dice# rolls of sides# + StrAttackBonus * Primary",
     [](const Standing& hero) { return hero.attack().is_on() ? hero.damage_range() : "none"; }},
    {"DPS", "( dmgplus# + dice# * ( sides# + 1 ) / 2 + StrAttackBonus * Primary ) / its_cooldown",
     [](const Standing& hero) { return hero.attack().is_on() ? two_places(hero.damage_per_second()) : "none"; }},
    {"Cooldown", "cool# / (1 + AgiAttackSpeedBonus * agility)",
     [](const Standing& hero) { return hero.attack().is_on() ? two_places(hero.attack().cooldown) : "none"; }},
    {"Life regen", "regenHP + StrRegenBonus * strength",
     [](const Standing& hero) { return two_places(hero.stats.life_regen + hero.stats.typed_life_regen); }},
    {"Mana regen", "regenMana + IntRegenBonus * intelligence",
     [](const Standing& hero) { return two_places(hero.stats.mana_regen); }},
    {"Experience",
     "NeedHeroXP and past its end NeedHeroXPFormulaA * previous + NeedHeroXPFormulaB * new_level + NeedHeroXPFormulaC",
     [](const Standing& hero) { return std::to_string(hero.experience); }},
});

std::vector<std::int32_t> slider_levels(std::int32_t highest) {
  std::vector<std::int32_t> levels;
  for (std::int32_t level = 1; level <= std::min(highest, kLevelsOnSlider); ++level) levels.push_back(level);
  for (std::int32_t step = 1; step <= kLevelsOnSlider; ++step) {
    if (const std::int32_t level = highest * step / kLevelsOnSlider; !levels.empty() && level > levels.back())
      levels.push_back(level);
  }
  return levels;
}

}  // namespace

void write_hero_levels(Json& json, Stories& stories, wc3::Explainer& explainer, const wc3::Catalogue& catalogue,
                       const wc3::UnitType& hero) {
  const wc3::Constants& constants = catalogue.constants();
  const std::vector<std::int32_t> levels = slider_levels(std::max(constants.max_hero_level, 1));
  std::vector<Standing> standings =
      collect(levels, [&](std::int32_t level) { return Standing(catalogue, hero, level); });
  const wc3::Object& object = *catalogue.data().find(wc3::ObjectKind::unit, hero.id());
  json.key("levels").values(levels);
  json.key("stats").objects(kHeroStats, [&](const HeroStat& stat) {
    json.key("label").value(stat.label);
    json.key("values").array([&] {
      for (const Standing& each : standings) json.value(stat.read(each));
    });
    json.key("story");
    stories.write(explain_formula(stat.formula, standings.front().weapon(), catalogue.data(), object, explainer));
  });
}

}  // namespace lode::site
