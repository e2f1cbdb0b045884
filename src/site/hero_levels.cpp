#include "site/scripts.hpp"

#include <cmath>

#include "core/numbers.hpp"
#include "core/ranges.hpp"
#include "lode/wc3/rules.hpp"
#include "wc3/rules/stats.hpp"

namespace lode::site {
namespace {

/// A hero at one level.
struct Standing {
  std::int32_t experience;
  wc3::Stats stats;

  std::size_t weapon() const { return !stats.attacks[0].is_on() && stats.attacks[1].is_on() ? 1 : 0; }
  const wc3::Attack& attack() const { return stats.attacks[weapon()]; }
};

std::string two_places(float number) { return format_real(std::round(widen(number) * 100) / 100); }

struct HeroStat {
  std::string_view label;
  /// For people. Each word that is a column or a constant is explained, with `#` for the weapon's number.
  std::string_view formula;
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
     [](const Standing& hero) {
       return hero.attack().is_on()
                  ? two_places(hero.attack().least_damage()) + "–" + two_places(hero.attack().most_damage())
                  : "none";
     }},
    {"Attack interval", "cool# / (1 + AgiAttackSpeedBonus * agility)",
     [](const Standing& hero) { return hero.attack().is_on() ? two_places(hero.attack().cooldown) : "none"; }},
    {"Life per second", "regenHP + StrRegenBonus * strength",
     [](const Standing& hero) { return two_places(hero.stats.life_regen + hero.stats.typed_life_regen); }},
    {"Mana per second", "regenMana + IntRegenBonus * intelligence",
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

wc3::Explanation explain_stat(const std::string& formula, const wc3::ObjectData& data, const wc3::Object& hero,
                              wc3::Explainer& explainer) {
  wc3::Explanation story;
  story.formula = replace_all(formula, "_", " ");
  story.notes = {"abilities that it always has count too; skills, items and upgrades do not"};
  for (const std::string_view word : split(formula, " ")) {
    for (const wc3::Object* owner : {&hero, &data.constants()}) {
      if (const wc3::Field* field = owner->record().field_by_column(word))
        story.inputs.emplace_back(explainer.explain(*owner, *field)).name = word;
    }
  }
  return story;
}

}  // namespace

void write_hero_levels(Json& json, Stories& stories, wc3::Explainer& explainer, const wc3::Catalogue& catalogue,
                       const wc3::UnitType& hero) {
  const wc3::Constants& constants = catalogue.constants();
  const std::vector<std::int32_t> levels = slider_levels(std::max(constants.max_hero_level, 1));
  std::vector<Standing> standings = collect(levels, [&](std::int32_t level) {
    return Standing{experience_for_level(constants, level),
                    compute_stats(constants, hero, level, hero.abilities.bonuses)};
  });
  const wc3::Object& object = *catalogue.data().find(wc3::ObjectKind::unit, hero.id());
  json.key("levels").values(levels);
  json.key("stats").objects(kHeroStats, [&](const HeroStat& stat) {
    json.key("label").value(stat.label);
    json.key("values").array([&] {
      for (const Standing& each : standings) json.value(stat.read(each));
    });
    json.key("story");
    stories.write(explain_stat(replace_all(stat.formula, "#", std::to_string(standings.front().weapon() + 1)),
                               catalogue.data(), object, explainer));
  });
}

}  // namespace lode::site
