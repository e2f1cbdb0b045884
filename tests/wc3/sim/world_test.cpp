#include "support/arena.hpp"
#include "wc3/sim/classes.hpp"
#include "wc3/sim/skills.hpp"

namespace lode::wc3 {
namespace {

using test::about;
using test::Arena;
using test::edited_sample;

TEST(World, RunsActionsByExpiryThenByStart) {
  Arena arena(edited_sample({}));
  std::string order;
  for (const auto& [nanoseconds, mark] : {std::pair(7, 'c'), {5, 'a'}, {7, 'd'}, {6, 'b'}, {9, 'x'}})
    arena.world.at(Time(nanoseconds), [&order, letter = mark](World& /*world*/) { order += letter; });
  arena.world.run_until(Time(8));
  EXPECT_EQ(order, "abcd");
}

TEST(World, IdleTimeCostsOnlyDawnAndDusk) {
  Arena arena(edited_sample({}));
  for (int i = 0; i < 100; ++i) set_life(arena.world, arena.add("hpik", i % 2, {static_cast<float>(i) * 600, 0}), 1);
  arena.run(1);
  const std::uint64_t before = arena.world.actions_run();
  arena.run(480 * 100);
  EXPECT_EQ(arena.world.actions_run() - before, 200U);
  EXPECT_EQ(arena.life(*arena.world.find(arena.world.units()[0])), 410);
}

TEST(World, RegeneratesByTypeAndTimeOfDay) {
  const auto data = edited_sample({{"hpik", "h000", {{"uhrt", "blight"}}}, {"hpik", "h001", {{"uhpr", -2.F}}}});
  Arena arena(data);
  std::vector<Unit*> units;
  for (const char* type : {"hpik", "nbog", "nher", "h000", "Htid"}) {
    set_life(arena.world, *units.emplace_back(&arena.add(type, 0, {static_cast<float>(units.size()) * 200, 0})), 10);
  }
  set_mana(arena.world, *units[4], 0);
  const Unit& sick = arena.add("h001", 0, {0, 500});
  arena.run(204.7);
  EXPECT_TRUE(sick.is_alive());
  arena.run(0.3);
  EXPECT_FALSE(sick.is_alive());
  arena.run(15);
  // Dusk came after 200 s.
  std::vector<float> lives(units.size());
  std::ranges::transform(units, lives.begin(), [&](const Unit* unit) { return arena.life(*unit); });
  EXPECT_THAT(lives, ElementsAre(about(10 + 55), about(10 + 10), about(10 + 100), 10, about(10 + 220 * 1.25)));
  EXPECT_THAT(arena.mana(*units[4]), about(220 * 0.8));

  Arena blighted(data, {.is_blighted = true});
  EXPECT_THAT(blighted.add("h000").life.rate, about(0.25));
}

TEST(World, TheDeadDecayButHeroesWait) {
  Arena arena(edited_sample({}));
  std::vector<std::pair<std::string, double>> gone;
  arena.world.events.subscribe<Removed>(Subject::anyone(), [&](const Removed& event) {
    gone.emplace_back(to_string(arena.world.find(event.unit)->type->id()), arena.now());
  });
  for (const char* type : {"hpik", "nher", "hqua"}) kill(arena.world, arena.add(type));
  Unit& hero = arena.add("Htid");
  set_life(arena.world, hero, 0.406F);
  EXPECT_FALSE(revive(arena.world, hero, {}, arena.world.constants().altar));
  set_life(arena.world, hero, 0.405F);
  arena.run(10'000);
  EXPECT_THAT(gone, ElementsAre(std::pair("nher", 2.0), std::pair("hqua", 33.0), std::pair("hpik", 92.0)));

  ASSERT_TRUE(revive(arena.world, hero, {50, 60}, arena.world.constants().altar));
  EXPECT_EQ(std::tuple(arena.life(hero), arena.mana(hero), hero.position), std::tuple(600, 90, Point{50, 60}));
  kill(arena.world, hero);
  ASSERT_TRUE(revive(arena.world, hero, {}, arena.world.constants().tavern));
  EXPECT_EQ(std::pair(arena.life(hero), arena.mana(hero)), std::pair(300.F, 0.F));
}

TEST(Heroes, GainedStrengthHealsAndALossNeverKills) {
  Arena arena(edited_sample({}));
  Unit& hero = arena.add("Htid");
  ModifierToken token{};
  const auto change = [&](Bonuses bonuses) {
    hero.modifiers.set(token, {bonuses});
    refresh_stats(arena.world, hero);
    return std::pair(arena.life(hero), hero.stats.max_life);
  };
  set_life(arena.world, hero, 100);
  EXPECT_EQ(change({.attributes = {4}}), std::pair(200.F, 700.F));
  EXPECT_EQ(change({.attributes = {4}, .life = 700}), std::pair(400.F, 1400.F));
  EXPECT_EQ(change({.attributes = {-18}, .life = 700}), std::pair(1.F, 850.F));
}

TEST(Heroes, EachLevelPublishesBothEventsOnceAndGivesASkillPoint) {
  Arena arena(edited_sample({}));
  Unit& hero = arena.add("Htid", 3);
  std::vector<std::string> heard;
  for (const auto& [subject, name] : {std::pair(Subject::unit(hero.id), "unit"),
                                      {Subject::units_of(PlayerId{3}), "player"},
                                      {Subject::units_of(PlayerId{0}), "other"}}) {
    arena.world.events.subscribe<GainedLevel>(subject, [&heard, label = name](const GainedLevel& event) {
      heard.push_back(label + std::to_string(event.level));
    });
  }
  add_experience(arena.world, hero, 450);
  EXPECT_THAT(heard, ElementsAre("player2", "unit2", "player3", "unit3"));
  raise_to_level(arena.world, hero, 2);
  add_experience(arena.world, hero, -100);
  EXPECT_EQ(std::tuple(hero.level, hero.experience, hero.skill_points), std::tuple(3, 350, 3));
  EXPECT_TRUE(add_skill_points(arena.world, hero, -7));
  raise_to_level(arena.world, hero, 4);
  EXPECT_EQ(std::tuple(hero.level, hero.experience, hero.skill_points), std::tuple(4, 820, 1));
  add_experience(arena.world, hero, INT32_MAX);
  EXPECT_EQ(std::pair(hero.level, hero.experience), std::pair(10, 820 + 500 + 600 + 700 + 800 + 900 + 1000));
}

TEST(Heroes, ShareAKillWithThoseWhoAreGrantedIt) {
  Arena arena(edited_sample({}));
  const Unit& own = arena.add("Htid", 0, {0, 500});
  const Unit& partner = arena.add("Htid", 2, {0, -500});
  const Unit& stranger = arena.add("Htid", 3, {500, 0});
  kill(arena.world, arena.add("Htid", 0, {-500, 0}));
  const Culprit killer = Culprit::of(arena.add("hsli", 0, {9000, 0}));
  arena.world.set_alliance(PlayerId{0}, PlayerId{2}, Alliance::shared_experience, true);
  arena.world.players[PlayerId{2}].experience_handicap = 0.5;
  kill(arena.world, arena.add("hpik", 1), killer);
  kill(arena.world, arena.add("hpik", 0), killer);
  kill(arena.world, arena.add("hpik", 12), killer);
  EXPECT_EQ(std::tuple(own.experience, partner.experience, stranger.experience), std::tuple(20 + 16, 10 + 8, 0));
}

TEST(Heroes, GainHalfForASummonAndNothingForAnUnarmedBuilding) {
  Arena arena(edited_sample({}));
  Unit& hero = arena.add("Htid", 0, {0, 500});
  Unit& summon = arena.add("hpik", 1);
  classify(summon, UnitClass::summoned, true);
  kill(arena.world, summon, Culprit::of(hero));
  EXPECT_EQ(hero.experience, 40 / 2);
  kill(arena.world, arena.add("hqua", 1, {900, 0}), Culprit::of(hero));
  EXPECT_EQ(hero.experience, 40 / 2);
}

TEST(World, AUnitStartsWithItsInitialManaAndAHeroWithAll) {
  Arena arena(edited_sample({{"hpik", "", {{"umpm", 200}, {"umpi", 75}}}}));
  EXPECT_EQ(arena.mana(arena.add("hpik")), 75);
  const Unit& hero = arena.add("Htid", 0, {500, 0});
  EXPECT_EQ(arena.mana(hero), hero.stats.max_mana);
}

TEST(Upgrades, ReplaceTheirEarlierLevelOnTheOwnersUnitsThatListThem) {
  Arena arena(edited_sample({}));
  const Unit& pikeman = arena.add("hpik");
  const Unit& carter = arena.add("hcar", 0, {200, 0});
  const Unit& foreign = arena.add("hpik", 1, {2000, 0});
  arena.research("Rbar", 1);
  arena.research("Rbar", 3);
  EXPECT_EQ(std::tuple(pikeman.stats.attacks[0].dice, carter.stats.attacks[0].dice, foreign.stats.attacks[0].dice),
            std::tuple(4, 1, 1));
  EXPECT_EQ(arena.add("hsli", 0, {0, 200}).stats.attacks[0].dice, 5);
}

TEST(Items, ActWhileCarriedAndSpendTheirCharges) {
  Arena arena(edited_sample({}));
  Unit& hero = arena.add("Htid");
  Item& harpoon = arena.give(hero, "harp");
  EXPECT_EQ(hero.stats.attacks[0].least_damage(), 1 + 2 + 20 + 7);
  drop_item(arena.world, harpoon);
  EXPECT_EQ(hero.stats.attacks[0].least_damage(), 1 + 2 + 20);

  Item& broth = arena.give(hero, "brot");
  set_life(arena.world, hero, 10);
  EXPECT_TRUE(use_item(arena.world, broth));
  EXPECT_FALSE(use_item(arena.world, broth));
  EXPECT_EQ(arena.life(hero), 190);
  arena.run(18);
  EXPECT_TRUE(use_item(arena.world, broth));
  for (int slot = 0; slot < 6; ++slot) arena.give(hero, "harp");
  EXPECT_FALSE(give_item(arena.world, hero, harpoon));
}

TEST(Items, AHeroNeedsNoInventoryAbilityInAReignOfChaosMap) {
  for (const auto& [version, slots] : {std::pair(24, 6U), {25, 0U}}) {
    const std::string info = test::i32(version) + test::map_info(0).substr(4);
    const Catalogue catalogue(
        test::with_map({{"war3map.w3i", info}, {"war3map.w3u", test::object_file({{"Htid", "", {{"uabi", ""}}}})}}));
    EXPECT_EQ(catalogue.unit("Htid").inventory_slots, slots);
    EXPECT_EQ(catalogue.unit("hpik").inventory_slots, 0U);
  }
}

TEST(Events, ADeathReachesTheWidgetThenTheOwnerThenTheUnit) {
  Arena arena(edited_sample({}));
  Unit& first = arena.add("hpik", 1);
  std::string heard;
  const auto listen = [&](Subject subject, char mark) {
    return arena.world.events.subscribe<Died>(subject, [&heard, mark](const Died& /*event*/) { heard += mark; });
  };
  listen(Subject::unit(first.id), 'u');
  listen(Subject::units_of(PlayerId{1}), 'p');
  listen(Subject::units_of(PlayerId{1}), 'x').cancel();
  listen(Subject::units_of(PlayerId{0}), 'y');
  listen(Subject::widget(first.id), 'w');
  kill(arena.world, first);
  kill(arena.world, first);
  kill(arena.world, arena.add("hsli", 1));
  EXPECT_EQ(heard, "wpup");
}

TEST(Events, DamageIsPublishedBeforeLifeDrops) {
  Arena arena(edited_sample({}));
  Unit& carter = arena.add("hcar");
  set_life(arena.world, carter, 50);
  arena.world.events.subscribe<Damaged>(Subject::unit(carter.id), [&](const Damaged& /*event*/) {
    EXPECT_EQ(arena.life(carter), 50);
    set_life(arena.world, carter, 200);
  });
  deal_damage(arena.world, carter, {80});
  EXPECT_EQ(arena.life(carter), 120);
}

TEST(Events, AnIdOutlivesItsUnitWithoutNamingTheNextInItsSlot) {
  Arena arena(edited_sample({}));
  const UnitId old = arena.add("hpik").id;
  int deaths = 0;
  arena.world.events.subscribe<Died>(Subject::unit(old), [&](const Died& /*event*/) { ++deaths; });
  arena.world.remove(*arena.world.find(old));
  Unit& next = arena.add("hsli");
  ASSERT_EQ(next.id.slot, old.slot);
  kill(arena.world, next);
  EXPECT_EQ(arena.world.find(old), nullptr);
  EXPECT_EQ(deaths, 0);
}

TEST(Events, IterationSurvivesCreationAndRemoval) {
  Arena arena(edited_sample({}));
  for (int i = 0; i < 6; ++i) arena.add("hpik", 0, {static_cast<float>(i) * 100, 0});
  const std::vector<UnitId> ids = arena.world.units();
  std::vector<std::uint32_t> visited;
  arena.world.for_each_unit([&](const Unit& unit) {
    visited.push_back(unit.id.slot);
    arena.world.remove(*arena.world.find(ids.at(unit.id.slot + 1)));
    arena.add("hsli", 0, unit.position + Point{0, 300});
  });
  EXPECT_THAT(visited, ElementsAre(0, 2, 4));
}

TEST(Events, ObserversMayDoAnythingInTheThickOfAFight) {
  Arena arena(edited_sample({{"hsli", "", {{"ua1w", "artillery"}, {"ua1f", 200}}},
                             {"nher", "", {{"ua1w", "mbounce"}, {"ua1f", 400}, {"utc1", 9}}}}));
  World& world = arena.world;
  RandomStream dice(3);
  const auto spawn = [&] {
    const std::array types{"hpik", "hsli", "nher", "Htid"};
    world.create(arena.catalogue.unit(types[dice.below(4)]),
                 {static_cast<PlayerId>(dice.below(2)), {dice.fraction() * 900, dice.fraction() * 900}});
  };
  int meddled = 0;
  const auto meddle = [&](const auto& event) {
    const std::vector<UnitId> all = world.units();
    Unit* unit = world.find(dice.below(2) == 0 ? event.unit : all[dice.below(static_cast<std::uint32_t>(all.size()))]);
    const std::uint32_t choice = dice.below(24);
    if (unit == nullptr || choice > 7) return;
    ++meddled;
    if (choice == 0) kill(world, *unit);
    if (choice == 1) world.remove(*unit);
    if (choice == 2) set_owner(world, *unit, static_cast<PlayerId>(dice.below(2)));
    if (choice == 3) set_hidden(world, *unit, !unit->is_hidden);
    if (choice == 4) revive(world, *unit, {}, world.constants().altar);
    if (choice == 5) give_order(world, *unit, {OrderKind::attack_move, {450, 450}});
    if (choice > 5 && world.units().size() < 150) spawn();
  };
  world.events.subscribe<Attacked>(Subject::anyone(), meddle);
  world.events.subscribe<Damaged>(Subject::anyone(), meddle);
  world.events.subscribe<Died>(Subject::anyone(), meddle);
  world.events.subscribe<Removed>(Subject::anyone(), meddle);
  world.events.subscribe<GainedLevel>(Subject::anyone(), meddle);
  for (int i = 0; i < 60; ++i) spawn();
  arena.run(30);
  EXPECT_GT(meddled, 200);
  std::size_t present = 0;
  world.for_each_unit([&](const Unit& unit) {
    EXPECT_EQ(unit.is_alive(), arena.life(unit) > 0);
    EXPECT_TRUE(!unit.combat.target || (unit.is_alive() && world.find_alive(unit.combat.target) != nullptr));
    present += unit.is_alive() && !unit.is_hidden ? 1U : 0U;
  });
  EXPECT_GT(present, 0U);
  EXPECT_THAT(world.neighbours.within({}, 1e6), SizeIs(present));
}

TEST(Events, EndlessNestingIsAnError) {
  Arena arena(edited_sample({}));
  Unit& carter = arena.add("hcar");
  arena.world.events.subscribe<Damaged>(Subject::anyone(),
                                        [&](const Damaged& /*event*/) { deal_damage(arena.world, carter, {1}); });
  EXPECT_THAT(test::error_of([&] { deal_damage(arena.world, carter, {1}); }), HasSubstr("more than 300 deep"));
}

TEST(World, FlyHeightStartsAsAuthoredAndChangesAtItsRate) {
  Arena arena(edited_sample({}));
  Unit& heron = arena.add("nher");
  set_fly_height(arena.world, heron, 20, 100);
  for (const float expected : {220.F, 120.F, 20.F, 20.F}) {
    EXPECT_EQ(heron.fly_height.at(arena.world.now()), expected);
    arena.run(1);
  }
  EXPECT_EQ(heron.type->rows->data.move_height, 220);
}

}  // namespace
}  // namespace lode::wc3
