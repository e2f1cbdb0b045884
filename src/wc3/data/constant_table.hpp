// The one declaration of the gameplay constants: each key, its stock value for game data that lacks it, as Reign of
// Chaos does, and the member that it fills.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>
#include <variant>

#include "lode/wc3/constants.hpp"

namespace lode::wc3::detail {

struct AtAltar {
  float RevivalConstants::* member;
};
struct AtTavern {
  float RevivalConstants::* member;
};

struct ConstantRow {
  std::string_view key;
  std::string_view fallback;
  /// Empty for the parts of the level tables, which are put together by key.
  std::variant<std::monostate, float Constants::*, bool Constants::*, AttackType, AtAltar, AtTavern> target{};
};

inline constexpr auto kConstantRows = std::to_array<ConstantRow>({
    {"DamageBonusNormal", "1,1.5,1,0.7,1,1,0.05,1", AttackType::normal},
    {"DamageBonusPierce", "2,0.75,1,0.35,1,0.5,0.05,1.5", AttackType::pierce},
    {"DamageBonusSiege", "1,0.5,1,1.5,1,0.5,0.05,1.5", AttackType::siege},
    {"DamageBonusMagic", "1.25,0.75,2,0.35,1,0.5,0.05,1", AttackType::magic},
    {"DamageBonusSpells", "", AttackType::spells},  // Falls back to the row above, as the data has it.
    {"DamageBonusChaos", "1,1,1,1,1,1,1,1", AttackType::chaos},
    {"DamageBonusHero", "1,1,1,0.5,1,1,0.05,1", AttackType::hero},
    {"DefenseArmor", "0.06", &Constants::defense_armor},

    {"StrHitPointBonus", "25", &Constants::life_per_strength},
    {"StrRegenBonus", "0.05", &Constants::life_regen_per_strength},
    {"StrAttackBonus", "1", &Constants::damage_per_primary},
    {"IntManaBonus", "15", &Constants::mana_per_intelligence},
    {"IntRegenBonus", "0.05", &Constants::mana_regen_per_intelligence},
    {"AgiDefenseBase", "-2", &Constants::hero_armor},
    {"AgiDefenseBonus", "0.3", &Constants::armor_per_agility},
    {"AgiAttackSpeedBonus", "0.02", &Constants::attack_speed_per_agility},
    {"AgiMoveBonus", "0", &Constants::speed_per_agility},

    {"MaxHeroLevel", "10"},
    {"NeedHeroXP", "200"},
    {"NeedHeroXPFormulaA", "1"},
    {"NeedHeroXPFormulaB", "100"},
    {"NeedHeroXPFormulaC", "0"},
    {"GrantHeroXP", "100,120,160,220,300"},
    {"GrantHeroXPFormulaA", "1"},
    {"GrantHeroXPFormulaB", "0"},
    {"GrantHeroXPFormulaC", "100"},
    {"GrantNormalXP", "25"},
    {"GrantNormalXPFormulaA", "1"},
    {"GrantNormalXPFormulaB", "5"},
    {"GrantNormalXPFormulaC", "5"},
    {"HeroFactorXP", "80,70,60,50,0"},
    {"HeroExpRange", "1200", &Constants::experience_range},
    {"SummonedKillFactor", "0.5", &Constants::summoned_kill_factor},
    {"GlobalExperience", "1", &Constants::global_experience},
    {"MaxLevelHeroesDrainExp", "1", &Constants::top_level_heroes_drain},
    {"BuildingKillsGiveExp", "0", &Constants::building_kills_give_experience},

    {"ReviveBaseFactor", "0.4", AtAltar{&RevivalConstants::gold_base}},
    {"ReviveLevelFactor", "0.1", AtAltar{&RevivalConstants::gold_per_level}},
    {"ReviveBaseLumberFactor", "0", AtAltar{&RevivalConstants::lumber_base}},
    {"ReviveLumberLevelFactor", "0", AtAltar{&RevivalConstants::lumber_per_level}},
    {"ReviveMaxFactor", "4", AtAltar{&RevivalConstants::max_factor}},
    {"ReviveTimeFactor", "0.65", AtAltar{&RevivalConstants::time_per_level}},
    {"ReviveMaxTimeFactor", "2", AtAltar{&RevivalConstants::max_time_factor}},
    {"HeroMaxReviveCostGold", "700", AtAltar{&RevivalConstants::max_gold}},
    {"HeroMaxReviveCostLumber", "0", AtAltar{&RevivalConstants::max_lumber}},
    {"HeroMaxReviveTime", "150", AtAltar{&RevivalConstants::max_time}},
    {"HeroReviveLifeFactor", "1", AtAltar{&RevivalConstants::life_factor}},
    {"HeroReviveManaFactor", "0", AtAltar{&RevivalConstants::mana_factor}},
    {"HeroReviveManaStart", "1", AtAltar{&RevivalConstants::initial_mana_factor}},
    {"AwakenBaseFactor", "0.8", AtTavern{&RevivalConstants::gold_base}},
    {"AwakenLevelFactor", "0.2", AtTavern{&RevivalConstants::gold_per_level}},
    {"AwakenBaseLumberFactor", "0.8", AtTavern{&RevivalConstants::lumber_base}},
    {"AwakenLumberLevelFactor", "0.2", AtTavern{&RevivalConstants::lumber_per_level}},
    {"AwakenMaxFactor", "8", AtTavern{&RevivalConstants::max_factor}},
    {"HeroMaxAwakenCostGold", "1400", AtTavern{&RevivalConstants::max_gold}},
    {"HeroMaxAwakenCostLumber", "350", AtTavern{&RevivalConstants::max_lumber}},
    {"HeroAwakenLifeFactor", "0.5", AtTavern{&RevivalConstants::life_factor}},
    {"HeroAwakenManaFactor", "0", AtTavern{&RevivalConstants::mana_factor}},
    {"HeroAwakenManaStart", "0", AtTavern{&RevivalConstants::initial_mana_factor}},

    {"MinUnitSpeed", "150", &Constants::min_unit_speed},
    {"MaxUnitSpeed", "400", &Constants::max_unit_speed},
    {"MoveSpeedBonusesStack", "0", &Constants::speed_bonuses_stack},
    {"ReactionDelay", "0.25", &Constants::reaction_delay},
    {"CallForHelp", "600", &Constants::call_for_help},
    {"CreepCallForHelp", "600", &Constants::creep_call_for_help},
    {"GuardDistance", "600", &Constants::guard_distance},
    {"MaxGuardDistance", "1000", &Constants::max_guard_distance},
    {"GuardReturnTime", "5", &Constants::guard_return_time},
    {"DayLength", "480", &Constants::day_length},
    {"DayHours", "24", &Constants::day_hours},
    {"Dawn", "6", &Constants::dawn},
    {"Dusk", "18", &Constants::dusk},
    {"DecayTime", "2", &Constants::flesh_decay_time},
    {"BoneDecayTime", "88", &Constants::bone_decay_time},
    {"StructureDecayTime", "30", &Constants::structure_decay_time},

    {"SpellCastRangeBuffer", "300", &Constants::cast_range_buffer},
    {"FrostMoveSpeedDecrease", "0.5", &Constants::frost_move_loss},
    {"FrostAttackSpeedDecrease", "0.25", &Constants::frost_attack_loss},
    {"EtherealDamageBonus", "0,0,0,1.66,0,1.66,0"},
    {"EtherealHealBonus", "1.66", &Constants::ethereal_heal_bonus},

    {"ConstructionRefundRate", "0.75", &Constants::construction_refund},
    {"UpgradeRefundRate", "0.75", &Constants::upgrade_refund},
    {"TrainRefundRate", "1", &Constants::training_refund},
    {"ResearchRefundRate", "1", &Constants::research_refund},
    {"ReviveRefundRate", "1", &Constants::revival_refund},
    {"RelativeUpgradeCost", "0", &Constants::upgrades_cost_in_full},
    {"PawnItemRange", "300", &Constants::pawn_range},
    {"PawnItemRate", "0.5", &Constants::pawn_rate},
    {"FoodCeiling", "100", &Constants::food_ceiling},
    {"UpkeepUsage", "50,80"},
    {"UpkeepGoldTax", "0,0.3,0.6"},
});

/// Empty for a key that is not in the table.
constexpr std::string_view fallback_of(std::string_view key) {
  const auto row = std::ranges::find(kConstantRows, key, &ConstantRow::key);
  return row != kConstantRows.end() ? row->fallback : std::string_view();
}

}  // namespace lode::wc3::detail
