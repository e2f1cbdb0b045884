// The pure rules, on the sample game. Its MiscGame.txt sets few keys, so most of these also test the fallbacks.
#include "lode/wc3/rules.hpp"

#include "lode/wc3/animation.hpp"
#include "support/arena.hpp"

namespace lode::wc3 {
namespace {

using test::about;

Constants constants_with(const std::string& keys, const Rules& rules = {}) {
  return Constants::read(test::edited_sample({}, keys, {.rules = rules}));
}

Constants fallback_constants(const Rules& rules = {}) {
  return Constants::read(ObjectData::resolve({}, {}, {.rules = rules}));
}

/// Of many rolls: the share that succeed, and the most that it takes for one to.
std::pair<double, int> pseudo_random_run(float percent) {
  constexpr int kRolls = 400'000;
  RandomStream stream(1);
  PseudoRandom luck;
  int successes = 0, tries = 0, most = 0;
  for (int roll = 0; roll < kRolls; ++roll) {
    most = std::max(most, ++tries);
    if (!luck.roll(stream, percent)) continue;
    ++successes;
    tries = 0;
  }
  return {static_cast<double>(successes) / kRolls, most};
}

TEST(Random, Examples31And32AChanceGrowsUntilItIsCertain) {
  RandomStream stream(1);
  for (const auto& [percent, step, certain_on] : {std::tuple(15.0F, 0.0320, 32), std::tuple(20.0F, 0.0547, 19)}) {
    PseudoRandom luck;
    for (int roll = 0, tries = 1; roll < 1000; ++roll) {
      EXPECT_NEAR(luck.chance(percent) / static_cast<float>(tries), step, 1e-5);
      tries = luck.roll(stream, percent) ? 1 : tries + 1;
    }
    EXPECT_EQ(std::ceil(1 / PseudoRandom().chance(percent)), certain_on);
    EXPECT_LE(pseudo_random_run(percent).second, certain_on);
  }
}

TEST(Random, Example33HighChancesComeUpLessOftenThanTheySay) {
  for (const auto& [percent, rate] : {std::pair(25.0F, 0.245), std::pair(50.0F, 0.457), std::pair(80.0F, 0.667)})
    EXPECT_NEAR(pseudo_random_run(percent).first, rate, 0.003) << percent;
}

TEST(Random, GivesTheGamesNumbers) {
  RandomStream fresh = RandomStreams::new_game().script;
  for (const std::int32_t expected : {371411726, 1555081086, 1646406250})
    EXPECT_EQ(fresh.between(0, INT32_MAX), expected);
  RandomStreams seeded = RandomStreams::seeded(777);
  for (const std::int32_t expected : {2, 5, 3, 2, 6, 2}) EXPECT_EQ(seeded.script.between(1, 6), expected);
  for (const float expected : {28.F, 30.F, 30.F, 29.F, 31.F, 26.F}) EXPECT_EQ(22 + seeded.attacks.roll(2, 6), expected);
}

TEST(Random, EqualBoundsDrawNothingAndReversedOnesGoUpwards) {
  RandomStream stream = RandomStreams::seeded(777).script;
  EXPECT_EQ(stream.between(4, 4), 4);
  for (const std::int32_t die : {2, 5, 3, 2, 6, 2}) EXPECT_EQ(stream.between(6, 1), 5 + die);
}

TEST(Random, RollsAnyNumberOfDiceAtOnce) {
  RandomStream stream(5);
  EXPECT_NEAR(stream.roll(INT32_MAX, 6), 3.5 * INT32_MAX, 1e6);
  EXPECT_EQ(stream.roll(-3, 6), 0);
  EXPECT_EQ(stream.roll(3, 0), 0);
}

TEST(Maths, AgreesWithTheCLibrary) {
  for (int step = -400; step <= 400; ++step) {
    const double angle = step * 0.0731;
    EXPECT_NEAR(direction_of(angle).x, std::cos(angle), 1e-7);
    EXPECT_NEAR(direction_of(angle).y, std::sin(angle), 1e-7);
    EXPECT_NEAR(power(std::abs(angle) + 0.01, step / 37.0) / std::pow(std::abs(angle) + 0.01, step / 37.0), 1, 1e-12);
  }
}

TEST(Damage, TakesEachRowFromTheMapThenTheGameThenTheFallbacks) {
  const auto dealt = [](const Constants& constants, AttackType attack, DefenseType defense) {
    return damage_taken(constants, {100, attack}, defense, 0);
  };
  EXPECT_THAT(dealt(constants_with(""), AttackType::pierce, DefenseType::small), about(175));
  EXPECT_THAT(dealt(constants_with("DamageBonusPierce=3,1,1,1,1,1,1,1"), AttackType::pierce, DefenseType::small),
              about(300));
  EXPECT_THAT(dealt(constants_with(""), AttackType::siege, DefenseType::fort), about(150));
  EXPECT_THAT(dealt(constants_with(""), AttackType::none, DefenseType::divine), about(100));
  EXPECT_THAT(dealt(constants_with("DamageBonusMagic=1,1,4,1,1,1,1,1"), AttackType::spells, DefenseType::large),
              about(400));
  EXPECT_THAT(dealt(constants_with("DamageBonusSpells=1,1,5,1,1,1,1,1"), AttackType::spells, DefenseType::large),
              about(500));
}

TEST(Damage, AConstantThatIsNoNumberWarnsAndFallsBack) {
  test::Warnings warnings;
  EXPECT_THAT(Constants::read(test::edited_sample({}, "HeroExpRange=far"), warnings.sink()).experience_range,
              about(1200));
  EXPECT_THAT(warnings.all(),
              ElementsAre(AllOf(HasSubstr("war3mapMisc.txt, line 2"), HasSubstr("HeroExpRange is 'far'"))));
}

TEST(Damage, TheRuleSetsDifferInNegativeArmorTheMinimumAndTriggers) {
  const Constants game = constants_with("DefenseArmor=0.1");
  const Constants spec = constants_with("DefenseArmor=0.1", Rules::openrealm());
  for (const Constants* both : {&game, &spec}) EXPECT_THAT(armor_factor(*both, 10), about(0.5));
  EXPECT_THAT(armor_factor(game, -2.5), about(2 - 0.94 * 0.94));
  EXPECT_THAT(armor_factor(game, -90), about(2 - std::pow(0.94, 20)));
  EXPECT_THAT(armor_factor(spec, -2.5), about(2 - std::pow(0.9, 2.5)));

  const auto taken = [](const Constants& constants, float amount, DamageKind kind) {
    return damage_taken(constants, {amount, AttackType::pierce, kind}, DefenseType::medium, 10);
  };
  EXPECT_THAT(taken(game, 0.7F, DamageKind::attack), about(0.7));
  EXPECT_THAT(taken(game, 2, DamageKind::attack), about(1));
  EXPECT_THAT(taken(spec, 0.7F, DamageKind::attack), about(1));
  EXPECT_THAT(taken(game, 100, DamageKind::trigger), about(40));
  EXPECT_THAT(taken(game, 100, DamageKind::trigger_magic), about(80));
  EXPECT_THAT(taken(game, 100, DamageKind::direct), about(100));
  EXPECT_THAT(taken(spec, 100, DamageKind::attack), about(40));
  EXPECT_THAT(taken(spec, 100, DamageKind::trigger), about(100));
  EXPECT_THAT(taken(spec, 0.5F, DamageKind::trigger_magic), about(0.5));
}

TEST(Hero, AttributesAreCutTowardsZero) {
  UnitBalance hero;
  hero.strength = hero.agility = hero.intelligence = 17;
  hero.strength_per_level = 2.7F;
  hero.agility_per_level = -0.5F;
  hero.intelligence_per_level = 1.8F;
  EXPECT_EQ(attributes_at(hero, 6), (Attributes{17 + 13, 17 - 2, 17 + 9}));
  EXPECT_EQ(attributes_at(hero, INT32_MAX).strength, INT32_MAX);
}

TEST(Experience, TablesAreRunningTotalsThatTheFormulaExtends) {
  EXPECT_THAT(fallback_constants().experience_needed,
              ElementsAre(0, 0, 200, 500, 900, 1400, 2000, 2700, 3500, 4400, 5400));
  const Constants map =
      constants_with("MaxHeroLevel=6\nNeedHeroXPFormulaA=2\nNeedHeroXPFormulaB=10\nNeedHeroXPFormulaC=1");
  EXPECT_THAT(map.experience_needed, ElementsAre(0, 0, 180, 450, 820, 2 * 820 + 51, 2 * 1691 + 61));
  EXPECT_EQ(level_for_experience(map, 449), 2);
  EXPECT_EQ(level_for_experience(map, 450), 3);
  EXPECT_EQ(level_for_experience(map, 0, 4), 4);
  EXPECT_EQ(level_for_experience(map, INT32_MAX), 6);
}

TEST(Experience, HugeTablesStopAtTheHighestLevelAndTheLargestNumber) {
  const Constants constants = constants_with("MaxHeroLevel=2000000000\nNeedHeroXPFormulaA=9");
  EXPECT_EQ(constants.max_hero_level, kHighestLevel);
  EXPECT_EQ(experience_for_level(constants, INT32_MAX), INT32_MAX);
}

std::vector<std::int32_t> gains(const Constants& constants, const Kill& kill,
                                const std::vector<Receiver>& heroes = {{}}) {
  return kill_experience(constants, kill, heroes);
}

TEST(KillExperience, GoesByTheVictimsTable) {
  const Constants stock = fallback_constants();
  const std::array for_units{25, 40, 60, 85, 115, 150, 190, 235, 285, 340};
  const std::array for_heroes{100, 120, 160, 220, 300, 400, 500, 600, 700, 800};
  for (std::size_t i = 0; i < 10; ++i) {
    const auto level = static_cast<std::int32_t>(i + 1);
    EXPECT_THAT(gains(stock, {.level = level}), ElementsAre(for_units[i]));
    EXPECT_THAT(gains(stock, {.level = level, .is_hero = true}), ElementsAre(for_heroes[i]));
  }
  EXPECT_THAT(gains(stock, {.level = 0}), ElementsAre(0));
  EXPECT_THAT(gains(stock, {.level = 3, .is_summoned = true}), ElementsAre(30));
  EXPECT_THAT(gains(stock, {.level = 3, .is_building = true}), ElementsAre(0));
  EXPECT_THAT(gains(stock, {.level = 3, .is_building = true, .has_attack = true}), ElementsAre(60));
  EXPECT_THAT(gains(stock, {.level = 3, .by_building = true}), ElementsAre(0));
  EXPECT_THAT(gains(constants_with("BuildingKillsGiveExp=1"), {.level = 3, .by_building = true}), ElementsAre(60));
}

TEST(KillExperience, IsSharedInRangeAndOtherwiseByAll) {
  const Constants stock = fallback_constants();
  const Receiver near{.distance = 1200};
  const Receiver far{.distance = 1201};
  const Receiver top{.level = 10};
  EXPECT_THAT(gains(stock, {.level = 4}, {near, far, near}), ElementsAre(43, 0, 43));
  EXPECT_THAT(gains(stock, {.level = 3}, {far, far}), ElementsAre(30, 30));
  EXPECT_THAT(gains(constants_with("GlobalExperience=0"), {.level = 3}, {far}), ElementsAre(0));
  EXPECT_THAT(gains(stock, {.level = 3}, {top, near}), ElementsAre(0, 30));
  EXPECT_THAT(gains(stock, {.level = 3}, {top, far}), ElementsAre(0, 0));
  EXPECT_THAT(gains(constants_with("MaxLevelHeroesDrainExp=0"), {.level = 3}, {top, near}), ElementsAre(0, 60));
  EXPECT_THAT(gains(constants_with("MaxLevelHeroesDrainExp=0"), {.level = 3}, {top, far}), ElementsAre(0, 60));
}

TEST(KillExperience, IsScaledForEachReceiver) {
  Constants stock = fallback_constants();
  EXPECT_THAT(gains(stock, {.level = 3, .is_creep = true}, {{.level = 1}, {.level = 3}}), ElementsAre(24, 18));
  EXPECT_THAT(gains(stock, {.level = 1, .is_creep = true}, {{.level = 2}}), ElementsAre(18));
  EXPECT_THAT(gains(stock, {.level = 9, .is_creep = true}, {{.level = 7}}), ElementsAre(0));
  EXPECT_THAT(gains(stock, {.level = 3}, {{.handicap = 1.5}, {.handicap = 0}}), ElementsAre(45, 0));
  EXPECT_THAT(gains(stock, {.level = 3}, {{.is_only_hero = true, .tier = 3}}), ElementsAre(60));
  stock.single_hero_factors = {1, 1.15F, 1.3F};
  EXPECT_THAT(gains(stock, {.level = 3}, {{.is_only_hero = true, .tier = 2}}), ElementsAre(69));
  EXPECT_THAT(gains(stock, {.level = 3}, {{.is_only_hero = false, .tier = 2}}), ElementsAre(60));
}

TEST(Revival, CostsGrowWithLevelUpToTheirCaps) {
  const Constants stock = fallback_constants();
  const Rows rows(test::sample_data());
  const UnitBalance& warden = rows.unit("Htid")->balance;  // 400 gold, 90 lumber, 50 s.
  const auto cost = [&](const RevivalConstants& place, std::int32_t level) {
    const auto [gold, lumber, seconds] = revival_cost(place, warden, level);
    return std::vector<double>{static_cast<double>(gold), static_cast<double>(lumber), seconds};
  };
  EXPECT_THAT(cost(stock.altar, 1), ElementsAre(160, 0, about(32.5)));
  EXPECT_THAT(cost(stock.altar, 4), ElementsAre(280, 0, 100));
  EXPECT_THAT(cost(stock.altar, 99), ElementsAre(700, 0, 100));
  EXPECT_THAT(cost(stock.tavern, 2), ElementsAre(400, 90, 0));
  EXPECT_THAT(cost(stock.tavern, 99), ElementsAre(1400, 350, 0));
}

TEST(Targets, NeedTheKindAndAWordOfEachListedGroup) {
  const auto admits = [](const std::vector<std::string>& words, Traits target) {
    return TargetFilter(parse_traits(words)).admits(target);
  };
  constexpr Traits kSoldier = trait::ground | trait::alive | trait::vulnerable | trait::non_hero | trait::organic;
  EXPECT_TRUE(admits({"ground"}, kSoldier | trait::own));
  EXPECT_FALSE(admits({"air", "enemies"}, kSoldier | trait::enemy));
  EXPECT_FALSE(admits({"grou", "enem"}, kSoldier | trait::ally));
  EXPECT_TRUE(admits({"ground", "friend"}, kSoldier | trait::own));
  EXPECT_FALSE(admits({"ground", "hero"}, kSoldier | trait::enemy));
  EXPECT_FALSE(admits({"ground", "notself"}, kSoldier | trait::self));
  EXPECT_TRUE(admits({"ground", "notself"}, kSoldier | trait::own));
  EXPECT_FALSE(admits({"ground"}, trait::ground | trait::alive | trait::invulnerable));
  EXPECT_FALSE(admits({"ground"}, trait::ground | trait::dead | trait::vulnerable));
}

TEST(Animation, PersistentTagsChooseAmongSequences) {
  test::Arena arena(test::edited_sample({}));
  const std::vector<std::string> model{"Stand Ready",          "Stand - 1",   "Stand Alternate",
                                       "Alternate Stand Swim", "Attack Slam", "Walk"};
  Unit& lurker = arena.add("nbog");
  const auto chosen = [&](std::string_view request) { return choose_sequence(model, request, lurker.animation_tags); };
  EXPECT_EQ(chosen(lurker.animation), 3U);
  set_animation_tags(lurker, "SWIM", false);
  EXPECT_EQ(chosen("stand"), 2U);
  EXPECT_EQ(chosen("walk"), 5U);
  EXPECT_EQ(chosen("attack"), 4U);
  EXPECT_EQ(chosen("death"), std::nullopt);
  set_animation_tags(lurker, "alternate", false);
  EXPECT_EQ(chosen("stand"), 1U);
  set_animation_tags(lurker, "ready", true);
  EXPECT_EQ(chosen("stand"), 0U);
  EXPECT_THAT(arena.add("nbog", 0, {500, 0}).animation_tags, ElementsAre("swim", "alternate"));
}

TEST(Constants, EachKeyOfExperienceAndAttributesLandsInItsMember) {
  const Constants map = constants_with(
      "GrantNormalXP=7\nGrantNormalXPFormulaA=2\nGrantNormalXPFormulaB=3\nGrantNormalXPFormulaC=1\n"
      "GrantHeroXP=11\nGrantHeroXPFormulaA=3\nGrantHeroXPFormulaB=5\nGrantHeroXPFormulaC=2\nHeroFactorXP=90,10\n"
      "SummonedKillFactor=0.25\nStrAttackBonus=4\nAgiAttackSpeedBonus=0.5\nHeroReviveLifeFactor=0.75");
  EXPECT_EQ(map.experience_for_unit.at(2), 2 * 7 + 3 * 2 + 1);
  EXPECT_EQ(map.experience_for_hero.at(2), 3 * 11 + 5 * 2 + 2);
  EXPECT_THAT(map.creep_percent, ElementsAre(90, 10));
  EXPECT_THAT((std::array{map.summoned_kill_factor, map.damage_per_primary, map.attack_speed_per_agility}),
              ElementsAre(0.25, 4, 0.5));
  EXPECT_EQ(revived_life(map.altar, 400), 300);
}

}  // namespace
}  // namespace lode::wc3
