#include "wc3/rules/upgrade.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "wc3/data/store.hpp"
#include "wc3/formats/slk.hpp"

namespace lode::wc3 {
namespace {

struct EffectRule {
  Rawcode code;
  float Bonuses::* gains = nullptr;
  /// For an effect that does not simply add its amount.
  void (*apply)(Bonuses& bonuses, float amount, std::int32_t level) = nullptr;
};

void upgrade_armor(Bonuses& bonuses, float /*amount*/, std::int32_t level) {
  bonuses.armor_upgrades += static_cast<float>(level);
}
void upgrade_damage(Bonuses& bonuses, float /*amount*/, std::int32_t level) {
  bonuses.damage_upgrades += static_cast<float>(level);
}
void enable_weapons(Bonuses& bonuses, float amount, std::int32_t /*level*/) {
  bonuses.weapons_enabled = whole_part(amount);
}
void change_defense(Bonuses& bonuses, float amount, std::int32_t /*level*/) {
  // The one stock upgrade has 1 and says "fortified". What other numbers mean is a guess: the table's order.
  const std::int32_t type = std::clamp(whole_part(amount), 0, static_cast<std::int32_t>(DefenseType::none));
  bonuses.defense_type = type == 1 ? DefenseType::fort : static_cast<DefenseType>(type);
}

void change_no_unit(Bonuses& /*bonuses*/, float /*amount*/, std::int32_t /*level*/) {}

/// The editor allows this many levels.
constexpr std::int32_t kMostLevelsWithRequirements = 100;

std::vector<Requirements> requirements_by_level(const Object& upgrade) {
  std::vector<Requirements> all;
  const Field* ids = upgrade.record().field_by_column("Requires");
  const Field* amounts = upgrade.record().field_by_column("Requiresamount");
  for (std::int32_t level = 1; ids != nullptr && level <= std::min(upgrade.levels(), kMostLevelsWithRequirements);
       ++level)
    all.push_back(parse_requirements(upgrade.value(*ids, level).text(),
                                     amounts != nullptr ? upgrade.value(*amounts, level).text() : ""));
  return all;
}

constexpr auto kEffectRules = std::to_array<EffectRule>({
    {"ratd", &Bonuses::dice},
    {"ratx", &Bonuses::damage},
    {"ratt", nullptr, upgrade_damage},
    {"rats", &Bonuses::attack_speed},
    {"ratr", &Bonuses::range},
    {"ratc", &Bonuses::targets},
    {"radl", &Bonuses::damage_loss},
    {"rasd", &Bonuses::spill_distance},
    {"rasr", &Bonuses::spill_radius},
    {"renw", nullptr, enable_weapons},
    {"rarm", nullptr, upgrade_armor},
    {"rart", nullptr, change_defense},
    {"rhpx", &Bonuses::life},
    {"rhpo", &Bonuses::life_share},
    {"rhpr", &Bonuses::life_regen_share},
    {"rmnx", &Bonuses::mana},
    {"rman", &Bonuses::mana_share},
    {"rmnr", &Bonuses::mana_regen_share},
    {"rmvx", &Bonuses::speed},
    {"rmov", &Bonuses::speed_share},
    {"rsig", &Bonuses::sight},
    {"rmin", &Bonuses::gold_load},
    {"rlum", &Bonuses::lumber_load},
    {"rspi", &Bonuses::returned_damage},
    {"rspp", &Bonuses::returned_damage_share},
    {kSwapsUnits, nullptr, change_no_unit},
});

const EffectRule* effect_rule(Rawcode code) {
  const auto rule = std::ranges::find(kEffectRules, code, &EffectRule::code);
  return rule != kEffectRules.end() ? &*rule : nullptr;
}

}  // namespace

Upgrade Upgrade::read(const Object& upgrade) {
  const auto levelled = [&](const std::string& base, const std::string& step) {
    return Levelled{bounded(detail::column_value(upgrade, base).real()),
                    bounded(detail::column_value(upgrade, step).real())};
  };
  Upgrade row{upgrade.id(),
              upgrade.levels(),
              levelled("goldbase", "goldmod"),
              levelled("lumberbase", "lumbermod"),
              levelled("timebase", "timemod"),
              {},
              requirements_by_level(upgrade)};
  for (const std::string number : {"1", "2", "3", "4"}) {
    const Value effect = detail::column_value(upgrade, "effect" + number);
    const std::string code = effect.is_text() ? lower(trim(effect.text())) : "";
    if (!is_blank_cell(code))
      row.effects.push_back({Rawcode::from_bytes(code), levelled("base" + number, "mod" + number),
                             Rawcode::from_bytes(detail::column_value(upgrade, "code" + number).text())});
  }
  return row;
}

Bonuses Upgrade::bonuses(std::int32_t level) const {
  Bonuses bonuses;
  for (const Effect& effect : effects) {
    const EffectRule* rule = effect_rule(effect.code);
    if (rule == nullptr || level < 1) continue;
    if (rule->apply != nullptr) {
      rule->apply(bonuses, effect.amount.at(level), level);
    } else {
      bonuses.*rule->gains += effect.amount.at(level);
    }
  }
  return bonuses;
}

std::vector<Rawcode> Upgrade::ignored_effects() const {
  std::vector<Rawcode> codes;
  for (const Effect& effect : effects) {
    if (effect_rule(effect.code) == nullptr) codes.push_back(effect.code);
  }
  return codes;
}

}  // namespace lode::wc3
