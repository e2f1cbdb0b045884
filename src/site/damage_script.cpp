#include <fmt/format.h>

#include "core/ranges.hpp"
#include "lode/wc3/rules.hpp"
#include "site/scripts.hpp"
#include "site/stories.hpp"
#include "wc3/data/row_schema.hpp"

namespace lode::site {

std::string damage_script(const Contents& contents) {
  constexpr auto kArmours = std::to_array<float>({-10, -5, 0, 1, 2, 3, 5, 10, 15, 20, 30, 50});
  const wc3::Constants& constants = contents.catalogue.constants();
  return data_script("damage", [&](Json& json) {
    wc3::Explainer explainer;
    Stories stories(json, explainer, contents.hidden);
    const auto write_reals = [&](std::span<const float> reals) {
      json.values(std::vector<Cell>(reals.begin(), reals.end()));
    };
    const auto write_row = [&](std::string_view name, const std::string& key, std::span<const float> factors) {
      json.members({{"name", name}, {"key", key}, {"factors", [&] { write_reals(factors); }}});
      const wc3::Field* field = contents.data.constants().record().field_by_column(key);
      wc3::Explanation story =
          field != nullptr ? explainer.explain(contents.data.constants(), *field) : wc3::Explanation{};
      if (story.steps.empty()) story.notes = {fmt::format("no file sets {}, so the usual value stands in", key)};
      json.key("story");
      stories.write(story);
    };
    json.key("defences").values(collect(wc3::detail::kNames<wc3::DefenseType>, [&](std::string_view word) {
      return contents.wording.choice("defenseType", word);
    }));
    json.key("attacks").array([&] {
      const auto& names = wc3::detail::kNames<wc3::AttackType>;
      // The first, "none", has no row in the game.
      for (std::size_t i = 1; i < names.size(); ++i)
        json.object([&] {
          write_row(contents.wording.choice("attackType", names[i]),
                    fmt::format("DamageBonus{}{}", upper(names[i][0]), names[i].substr(1)), constants.damage_bonus[i]);
        });
    });
    std::array<float, kArmours.size()> factors{};
    std::ranges::transform(kArmours, factors.begin(), [&](float armour) { return armor_factor(constants, armour); });
    json.members({{"armours", [&] { write_reals(kArmours); }}});
    json.key("armour").object([&] { write_row("Damage taken", "DefenseArmor", factors); });
    stories.finish();
  });
}

}  // namespace lode::site
