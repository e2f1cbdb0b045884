// The worked examples of the rules, by their numbers in the notes, on the tables of 1.27.1.
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "support/arena.hpp"
#include "wc3/balance/hero_table.hpp"
#include "wc3/data/constant_table.hpp"

namespace lode::wc3 {
namespace {

using test::about;
using test::Arena;
using RulesCorpus = test::Corpus;

ObjectData classic(DataSet data_set = DataSet::melee, const Rules& rules = {}) {
  return ObjectData::resolve(test::corpus_game("1.27.1-enUS"), {}, {.data_set = data_set, .rules = rules});
}

std::vector<double> hero_numbers(const Stats& stats) {
  const auto& [strength, agility, intelligence] = stats.attributes;
  return {1.0 * strength,
          1.0 * agility,
          1.0 * intelligence,
          stats.max_life,
          stats.max_mana,
          stats.armor,
          stats.attacks[0].least_damage(),
          stats.attacks[0].most_damage(),
          stats.attacks[0].cooldown,
          stats.life_regen + stats.typed_life_regen};
}

auto all_about(const std::vector<double>& values) {
  std::vector<testing::Matcher<double>> each(values.size());
  std::ranges::transform(values, each.begin(), about);
  return testing::ElementsAreArray(each);
}

std::vector<double> damage_range(const Unit& unit) {
  return {unit.stats.attacks[0].least_damage(), unit.stats.attacks[0].most_damage()};
}

TEST_F(RulesCorpus, ThePaladinsTable) {
  const std::vector<std::vector<double>> expected{
      {22, 13, 17, 650, 255, 3.9, 24, 34, 1.7460, 1.35},  {24, 14, 18, 700, 270, 4.2, 26, 36, 1.7188, 1.45},
      {27, 16, 20, 775, 300, 4.8, 29, 39, 1.6667, 1.60},  {30, 17, 22, 850, 330, 5.1, 32, 42, 1.6418, 1.75},
      {32, 19, 24, 900, 360, 5.7, 34, 44, 1.5942, 1.85},  {35, 20, 26, 975, 390, 6.0, 37, 47, 1.5714, 2.00},
      {38, 22, 27, 1050, 405, 6.6, 40, 50, 1.5278, 2.15}, {40, 23, 29, 1100, 435, 6.9, 42, 52, 1.5068, 2.25},
      {43, 25, 31, 1175, 465, 7.5, 45, 55, 1.4667, 2.40}, {46, 26, 33, 1250, 495, 7.8, 48, 58, 1.4474, 2.55}};
  const std::array experience{0, 200, 500, 900, 1400, 2000, 2700, 3500, 4400, 5400};
  const Catalogue catalogue(classic());
  const auto table = hero_table(catalogue, {&catalogue.unit("Hpal")}, {}, 99);
  ASSERT_THAT(table, SizeIs(10));
  for (std::size_t i = 0; i < table.size(); ++i) {
    EXPECT_THAT(hero_numbers(table[i].stats), all_about(expected[i])) << i + 1;
    EXPECT_EQ(table[i].experience, experience[i]);
  }
  EXPECT_THAT(table[0].stats.mana_regen, about(0.85));
  // 32 and 33.
  const auto cost = [](const RevivalCost& each) {
    return std::vector<double>{1.0 * each.gold, 1.0 * each.lumber, each.seconds};
  };
  EXPECT_THAT(cost(table[0].altar), all_about({170, 0, 35.75}));
  EXPECT_THAT(cost(table[2].altar), all_about({255, 0, 107.25}));
  EXPECT_THAT(cost(table[4].altar), all_about({340, 0, 110}));
  EXPECT_THAT(cost(table[0].tavern), all_about({340, 80, 0}));
  EXPECT_THAT(cost(table[4].tavern), all_about({680, 160, 0}));
  EXPECT_THAT(cost(table[9].tavern), all_about({1105, 260, 0}));
}

TEST_F(RulesCorpus, Examples1To6And38) {
  Arena arena(classic());
  Unit& archmage = arena.add("Hamg");
  raise_to_level(arena.world, archmage, 10);
  EXPECT_THAT(hero_numbers(archmage.stats), all_about({30, 26, 47, 850, 705, 5.8, 49, 55, 1.4013, 1.75}));
  EXPECT_EQ(arena.add("Ucrl").stats.max_life, 675);
  Arena custom(classic(DataSet::custom), {.is_blighted = true});
  const auto blademaster = [](Arena& in) {
    const Unit& unit = in.add("Obla");
    return std::vector<double>{1.0 * unit.stats.attributes.agility, unit.stats.armor, damage_range(unit)[0],
                               damage_range(unit)[1]};
  };
  EXPECT_THAT(blademaster(arena), all_about({24, 5.2, 26, 48}));
  EXPECT_THAT(blademaster(custom), all_about({23, 4.9, 25, 47}));
  EXPECT_THAT(arena.add("Hmkg").stats.attacks[0].damage_point, about(0.2869));
  EXPECT_EQ(arena.add("ugho").life.rate, 0);
  EXPECT_EQ(custom.add("ugho").life.rate, 2);

  const Unit& hunter = arena.add("Edem");
  for (const auto& [until, rate] : {std::pair(199.999, 0.95), {200, 1.45}, {439.999, 1.45}, {440, 0.95}}) {
    arena.world.run_until(to_time(until));
    EXPECT_THAT(hunter.life.rate, about(rate)) << until;
  }
}

TEST_F(RulesCorpus, Examples7To11And27And28) {
  Arena arena(classic());
  const Unit& footman = arena.add("hfoo");
  const Unit& knight = arena.add("hkni");
  const Unit& farm = arena.add("hhou", 0, {900, 0});
  EXPECT_THAT(damage_range(footman), ElementsAre(12, 13));
  EXPECT_EQ(footman.stats.armor, 2);
  for (const auto& [level, least, most] : {std::tuple(1, 31, 43), {2, 32, 48}, {3, 33, 53}}) {
    arena.research("Rhme", level);
    EXPECT_THAT(damage_range(knight), ElementsAre(least, most));
  }
  EXPECT_THAT(damage_range(footman), ElementsAre(15, 19));
  arena.research("Rhar", 3);
  arena.research("Rhan", 1);
  arena.research("Rhac", 3);
  EXPECT_THAT((std::vector<double>{footman.stats.armor, knight.stats.armor, knight.stats.max_life, farm.stats.max_life,
                                   farm.stats.armor}),
              all_about({8, 11, 985, 650, 8}));
  const Upgrade& swords = arena.catalogue.upgrade("Rhme");
  EXPECT_THAT((std::vector{swords.gold.at(1), swords.lumber.at(1), swords.seconds.at(1), swords.gold.at(2),
                           swords.lumber.at(2), swords.seconds.at(2)}),
              ElementsAre(100, 50, 60, 175, 175, 75));

  Unit& paladin = arena.add("Hpal");
  arena.give(paladin, "bgst");
  arena.give(paladin, "ratc");
  EXPECT_EQ(paladin.stats.max_life, 800);
  EXPECT_THAT(damage_range(paladin), ElementsAre(42, 52));

  Arena gloves(ObjectData::resolve(
      test::corpus_game("1.27.1-enUS"),
      Map(memory_source("map",
                        {{"war3map.w3u", test::object_file({{"hfoo", "", {{"ua1c", 1.F}, {"uabi", "AInv"}}}})}}))));
  Unit& wearer = gloves.add("hfoo");
  for (const double cooldown : {0.870, 0.769, 1 / 1.45, 1 / 1.6, 1 / 1.75, 0.526}) {
    gloves.give(wearer, "gcel");
    EXPECT_NEAR(wearer.stats.attacks[0].cooldown, cooldown, 5e-4);
  }
}

TEST_F(RulesCorpus, EachStatItem) {
  Arena arena(classic());
  const auto with = [&](const std::vector<const char*>& items) -> Unit& {
    Unit& hero = arena.add("Hpal");
    for (const char* item : items) arena.give(hero, item);
    return hero;
  };
  const Stats first = with({"rde1", "prvt", "penr", "rlif", "rwiz", "rat9", "manh"}).stats;
  EXPECT_THAT((std::vector<double>{first.armor, first.max_life, first.max_mana, first.life_regen, first.mana_regen,
                                   first.attacks[0].least_damage()}),
              all_about({5.9, 650 + 150 + 50, 255 + 150, 1.1 + 2, 0.85 * 1.5, 33}));
  EXPECT_EQ(with({"cnob", "tstr", "tdex", "tdex", "tint", "tpow"}).stats.attributes,
            (Attributes{22 + 4, 13 + 5, 17 + 4}));
  EXPECT_EQ(with({"bspd", "bspd"}).stats.speed, 330);
  EXPECT_EQ(with({"tkno", "texp"}).experience, 300);
  Arena custom(classic(DataSet::custom));
  Unit& runner = custom.add("Hpal");
  for (int pair = 0; pair < 2; ++pair) custom.give(runner, "bspd");
  EXPECT_EQ(runner.stats.speed, 390);
}

TEST_F(RulesCorpus, Examples12To17AndTheSpecsTable) {
  const Constants game = Constants::read(classic());
  const Constants spec = Constants::read(classic(DataSet::melee, Rules::openrealm()));
  for (const auto& [armor, percent] : {std::pair(1.F, 5.66), {2.F, 10.71}, {5.F, 23.08}, {10.F, 37.50}, {20.F, 54.55}})
    EXPECT_NEAR(100 * (1 - armor_factor(game, armor)), percent, 0.005);
  for (const auto& [armor, in_game, in_spec] : {std::tuple(-1.F, 1.06, 1.06),
                                                {-5.F, 1.2661, 1.2661},
                                                {-10.F, 1.4614, 1.4614},
                                                {-3.5F, 1.16941, 1.19472},
                                                {-20.F, 1.70989, 1.70989},
                                                {-30.F, 1.70989, 1.84374}}) {
    EXPECT_THAT(armor_factor(game, armor), about(in_game));
    EXPECT_THAT(armor_factor(spec, armor), about(in_spec));
  }
  EXPECT_THAT(damage_taken(game, {100, AttackType::pierce}, DefenseType::medium, 10), about(46.875));
  EXPECT_THAT(damage_taken(game, {100, AttackType::pierce, DamageKind::trigger_magic}, DefenseType::medium, 10),
              about(75));
  EXPECT_THAT(damage_taken(game, {1.5, AttackType::chaos}, DefenseType::large, 10), about(1));
  EXPECT_THAT(damage_taken(game, {0.7F, AttackType::chaos}, DefenseType::large, 10), about(0.7));
  for (const auto& [data_set, level, lost] :
       {std::tuple(DataSet::custom, 1, 60.778), {DataSet::custom, 10, 51.090}, {DataSet::melee, 1, 56.726}}) {
    Arena arena(classic(data_set));
    Unit& paladin = arena.add("Hpal");
    raise_to_level(arena.world, paladin, level);
    deal_damage(arena.world, paladin, {100, AttackType::spells, DamageKind::trigger});
    EXPECT_THAT(paladin.stats.max_life - arena.life(paladin), about(lost));
  }

  const std::vector<std::vector<double>> table{{1, 1, 1, 1, 1, 1, 1, 1},
                                               {1, 1.5, 1, 0.7, 1, 1, 0.05, 1},
                                               {2, 0.75, 1, 0.35, 1, 0.5, 0.05, 1.5},
                                               {1, 0.5, 1, 1.5, 1, 0.5, 0.05, 1.5},
                                               {1, 1, 1, 1, 1, 0.7, 0.05, 1},
                                               {1, 1, 1, 1, 1, 1, 1, 1},
                                               {1.25, 0.75, 2, 0.35, 1, 0.5, 0.05, 1},
                                               {1, 1, 1, 0.5, 1, 1, 0.05, 1}};
  for (std::size_t row = 0; row < table.size(); ++row) EXPECT_THAT(game.damage_bonus[row], all_about(table[row]));
}

TEST_F(RulesCorpus, EachFallbackIsWhatTheGameHas) {
  const ObjectData data = classic();
  std::size_t compared = 0;
  for (const detail::ConstantRow& row : detail::kConstantRows) {
    // Maps can set these three, but the stock files leave them out.
    if (row.fallback.empty() || row.key == "FoodCeiling" || row.key.starts_with("Upkeep")) continue;
    ++compared;
    const auto numbers = [](std::string_view text) {
      std::vector<double> all;
      for (const std::string_view part : split(text, ",")) all.push_back(leading_real(part).value());
      return all;
    };
    EXPECT_THAT(numbers(data.constants().value(row.key).text()), all_about(numbers(row.fallback))) << row.key;
  }
  EXPECT_GT(compared, 0U);
}

TEST_F(RulesCorpus, Examples18To22) {
  const ObjectData data = classic();
  for (const auto& [attacker, victim, least, most] : {std::tuple("hfoo", "ogru", 11.3208, 12.2642),
                                                      {"ogru", "hfoo", 16.0714, 18.75},
                                                      {"hfoo", "earc", 18, 19.5},
                                                      {"hrif", "hgry", 36, 48},
                                                      {"hrif", "hhou", 4.8462, 6.4615},
                                                      {"earc", "Hpal", 6.4830, 7.2934},
                                                      {"hsor", "hkni", 15.3846, 18.4615},
                                                      {"hmtm", "hhou", 60, 73.846}}) {
    Arena arena(data);
    Unit& target = arena.add_dummy(victim, 1, {500, 0});
    const Unit& bystander = arena.add_dummy("hpea", 15, {500, 100});
    arena.world.events.subscribe<Damaged>(Subject::anyone(),
                                          [&](const Damaged& /*hit*/) { set_life(arena.world, target, 1e6); });
    Unit& unit = arena.add(attacker);
    unit.autocast = 0;
    ASSERT_TRUE(arena.attack(unit, target));
    arena.run(600);
    ASSERT_THAT(arena.amounts(target), Not(IsEmpty())) << attacker << victim;
    const auto [low, high] = std::ranges::minmax(arena.amounts(target));
    EXPECT_THAT((std::vector<double>{low, high}), all_about({least, most})) << attacker << victim;
    EXPECT_THAT(arena.amounts(bystander), IsEmpty());
  }
}

TEST_F(RulesCorpus, Examples23To26) {
  const ObjectData data = classic();
  Arena shelled(data);
  std::vector<Unit*> crowd;
  for (const Point offset : {Point{}, {0, 20}, {0, -100}, {200, 0}, {0, 260}}) {
    // Closer together than they could walk.
    Unit& crab = *crowd.emplace_back(&shelled.add_dummy("ncrb", 15, {}));
    crab.position = Point{800, 0} + offset;
    displace(shelled.world, crab, crab.position);
  }
  shelled.attack(shelled.add("hmtm"), *crowd[0]);
  shelled.run(3);
  const double full = shelled.amounts(*crowd[0]).at(0);
  EXPECT_THAT(shelled.amounts(*crowd[1]), all_about({full}));
  EXPECT_THAT(shelled.amounts(*crowd[2]), all_about({0.4 * full}));
  EXPECT_THAT(shelled.amounts(*crowd[3]), all_about({0.1 * full}));
  EXPECT_THAT(shelled.amounts(*crowd[4]), IsEmpty());

  const auto hits = [&](const char* attacker, const char* victim, float distance, OrderKind order, double seconds) {
    Arena arena(data);
    const UnitId target = arena.add_dummy(victim, 1, {distance, 0}).id;
    give_order(arena.world, arena.add(attacker), {order, {}, target});
    arena.run(seconds);
    return arena.hit_times();
  };
  EXPECT_THAT(hits("hfoo", "ogru", 100, OrderKind::attack, 4), all_about({0.5, 1.85, 3.2}));
  EXPECT_THAT(hits("earc", "ogru", 500, OrderKind::attack, 2), ElementsAre(testing::DoubleNear(1.207, 5e-4)));
  EXPECT_THAT(hits("earc", "ogru", 150, OrderKind::attack, 2), all_about({0.72}));
  EXPECT_THAT(hits("hfoo", "hpea", 137, OrderKind::hold, 1.5), SizeIs(1));
  EXPECT_THAT(hits("hfoo", "hpea", 138, OrderKind::hold, 9), IsEmpty());
  EXPECT_THAT(hits("hfoo", "hfoo", 562, OrderKind::none, 9), Not(IsEmpty()));
  EXPECT_THAT(hits("hfoo", "hfoo", 563, OrderKind::none, 9), IsEmpty());
}

TEST_F(RulesCorpus, Examples29To31) {
  const ObjectData data = classic();
  const auto gains = [&](const std::vector<std::int32_t>& levels, const char* victim, int owner) {
    Arena arena(data);
    std::vector<Unit*> heroes;
    for (const std::int32_t level : levels)
      raise_to_level(arena.world, *heroes.emplace_back(&arena.add("Hpal")), level);
    kill(arena.world, arena.add(victim, owner, {300, 0}), Culprit::of(*heroes[0]));
    std::vector<std::int32_t> gained(heroes.size());
    std::ranges::transform(heroes, gained.begin(), [&](const Unit* hero) {
      return hero->experience - experience_for_level(arena.world.constants(), hero->level);
    });
    return gained;
  };
  EXPECT_THAT(gains({1}, "hfoo", 1), ElementsAre(40));
  EXPECT_THAT(gains({1}, "nogr", 12), ElementsAre(48));
  EXPECT_THAT(gains({2}, "ngno", 12), ElementsAre(18));
  EXPECT_THAT(gains({4}, "ngno", 12), ElementsAre(13));
  EXPECT_THAT(gains({5}, "nogr", 12), ElementsAre(0));
  EXPECT_THAT(gains({1, 1}, "hkni", 1), ElementsAre(43, 43));
  EXPECT_THAT(gains({1, 3}, "nogr", 12), ElementsAre(24, 18));
}

TEST_F(RulesCorpus, Examples36And37AndThePaladinsSixHits) {
  const ObjectData data = classic();
  Arena arena(data);
  Unit& walker = arena.add("hfoo");
  arena.move(walker, {1000, 0});
  arena.run(0.03 * 121);
  EXPECT_THAT(walker.position.x, about(121 * 8.1));
  arena.run(5);
  EXPECT_NEAR(1000 - walker.position.x, 11.8, 0.01);
  for (const auto& [degrees, update] : {std::pair(45.F, 1), {90.F, 2}, {120.F, 3}, {180.F, 5}}) {
    Unit& footman = arena.add("hfoo", 0, {0, degrees * 10}, degrees);
    arena.move(footman, {1000, degrees * 10});
    int updates = 0;
    for (; footman.position.x == 0; ++updates) arena.run(0.03);
    EXPECT_EQ(updates, update);
  }

  Arena seeded(data);
  Unit& paladin = seeded.add("Hpal");
  const Unit& dummy = seeded.add_dummy("ogru", 1, {100, 0});
  seeded.world.random = RandomStreams::seeded(777);
  seeded.attack(paladin, dummy);
  seeded.run(10);
  EXPECT_THAT(seeded.amounts(dummy), all_about({28 / 1.06, 30 / 1.06, 30 / 1.06, 29 / 1.06, 31 / 1.06, 26 / 1.06}));
}

TEST_F(RulesCorpus, AMapsConstantsChangeItsHeroes) {
  const Map dota = Map::open(test::wc3_corpus("maps/v25-dota-slk-repacked.w3x"));
  const Catalogue catalogue(ObjectData::resolve(test::corpus_game("1.27.1-enUS"), dota));
  // From its own UnitBalance.slk, with its 22 life, 12 mana and 0.17 armour a point, from -1.
  const HeroLevel top = hero_table(catalogue, {&catalogue.unit("Hmkg")}, {}, 99).back();
  EXPECT_EQ(std::pair(top.level, top.experience), std::pair(25, 32400));
  EXPECT_EQ(top.stats.attributes, (Attributes{75, 51, 74}));
  EXPECT_THAT((std::vector{top.stats.max_life, top.stats.max_mana, top.stats.armor}),
              all_about({200 + 22 * 75, 50 + 12 * 74, 5 - 1 + 0.17 * 51}));
}

}  // namespace
}  // namespace lode::wc3
