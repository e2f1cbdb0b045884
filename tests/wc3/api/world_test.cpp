#include "lode/wc3/world.hpp"

#include <cmath>

#include "support/wc3.hpp"

namespace lode::wc3::sim {
namespace {

using Kind = Event::Kind;

World open_world() { return World(test::with_mod({}), {.start = Setup::Start::open_ground}); }

TEST(PublicWorld, TellsOfADeathAndTheLevelsThatItGives) {
  World world = open_world();
  const UnitId hero = world.create("Htid", 0, {0, 0}), victim = world.create("hcar", 1, {120, 0});
  world.add_experience(hero, 170);  // The sample needs 180, and a pierce deals 0.8 to medium armour.
  std::vector<std::tuple<Kind, UnitId, UnitId, float>> told;
  const ListenerId listener =
      world.listen([&](const Event& event) { told.emplace_back(event.kind, event.unit, event.other, event.amount); });
  world.damage(victim, {400, AttackType::pierce}, hero);
  EXPECT_THAT(told, testing::UnorderedElementsAre(std::tuple(Kind::damaged, victim, hero, 320),
                                                  std::tuple(Kind::died, victim, hero, 0),
                                                  std::tuple(Kind::gained_experience, hero, UnitId::none, 25),
                                                  std::tuple(Kind::gained_level, hero, UnitId::none, 2)));
  // Strength is 20 + trunc(2.6), and each point gives 25 life.
  EXPECT_EQ(world.unit(hero)->max_life, 100 + 22 * 25);
  world.stop_listening(listener);
  world.remove(victim);
  EXPECT_THAT(told, SizeIs(4));
  EXPECT_FALSE(world.unit(victim));
  EXPECT_EQ(world.order(victim, "stop").reason, "it is dead or gone");
}

TEST(PublicWorld, PlaysAlikeInStepsOfAnySize) {
  const auto played = [](int steps) {
    World world = open_world();
    const UnitId first = world.create("hpik", 0, {0, 0}), second = world.create("hsli", 1, {900, 0});
    EXPECT_TRUE(world.order(first, "attack", second));
    for (int i = 0; i < steps; ++i) world.step(10.0 / steps);
    return std::tuple(world.unit(first)->life, world.unit(second)->life, world.unit(first)->position.x);
  };
  EXPECT_EQ(played(1), played(640));
  EXPECT_LT(std::get<1>(played(1)), 290);
}

TEST(PublicWorld, TrainsAndCastsAtTheTablesPrices) {
  World world = open_world();
  const UnitId quay = world.create("hqua", 0, {0, 0});
  EXPECT_THAT(world.make(quay, "hsli").reason, HasSubstr("gold"));
  world.set_resources(0, 200, 30);
  ASSERT_TRUE(world.make(quay, "hsli"));
  EXPECT_EQ(std::pair(world.player(0).gold, world.player(0).lumber), std::pair(50, 5));
  world.step(23.9);
  EXPECT_THAT(world.units(), SizeIs(1));
  world.step(0.2);
  EXPECT_THAT(world.units(), SizeIs(2));

  const UnitId hero = world.create("Htid", 0, {5000, 0}), target = world.create("hcar", 1, {5540, 0});
  EXPECT_FALSE(world.cast(hero, "ACha", target));
  world.set_ability(hero, "ACha");
  ASSERT_TRUE(world.cast(hero, "ACha", target));
  world.step(1.5);
  EXPECT_NEAR(world.unit(target)->life, 210 - 90, 1);
  EXPECT_NEAR(world.unit(hero)->abilities.back().cooldown_left, 9, 1);
}

TEST(PublicWorld, FellsATreeAndPicksUpAnItem) {
  World world(test::sample_data());
  std::vector<Event> told;
  world.listen([&](const Event& event) { told.push_back(event); });
  const DestructableId tree = world.destructables().at(0);
  const Point near = world.destructable(tree)->position;
  world.set_life(tree, 4);  // Two strokes.
  EXPECT_TRUE(world.order(world.create("hcar", 0, near), "harvest", tree));
  const UnitId hero = world.create("Htid", 0, {-480, -700});
  const ItemId broth = world.create_item("brot", {-400, -640});
  EXPECT_EQ(world.use(broth).reason, "nobody carries it");
  EXPECT_TRUE(world.order(hero, "smart", broth));
  world.step(20);
  EXPECT_THAT(
      told, AllOf(Contains(testing::Field(&Event::destructable, tree)), Contains(testing::Field(&Event::item, broth))));
  EXPECT_EQ(world.destructable(tree)->life, 0);
  EXPECT_EQ(world.unit(hero)->items.at(0), broth);

  world.set_life(hero, 100);
  EXPECT_TRUE(world.use(broth));
  world.step(0.1);
  EXPECT_NEAR(world.unit(hero)->life, 100 + 180, 1);
  EXPECT_EQ(world.item(broth)->charges, 1);
  world.remove(hero);
  EXPECT_EQ(world.order(world.create("Htid", 0, {-480, -700}), "smart", broth).reason, "its target is gone");
}

TEST(PublicWorld, SetsAUnitsOwnValuesAndLosesNoTimeToRounding) {
  World world = open_world();
  const UnitId heron = world.create("nher", 0, {});
  world.set_speed(heron, 200);
  world.set_fly_height(heron, 100, 20);
  world.set_ability(heron, "Acal", 1);
  world.set_ability(heron, "Acal", 3);
  for (int i = 0; i < 144; ++i) world.step(1.0 / 144);
  EXPECT_EQ(world.now(), 1);
  const UnitState state = world.unit(heron).value();
  EXPECT_EQ(std::tuple(state.speed, state.height, state.abilities.at(0).level), std::tuple(200, 220 - 20, 3));
  world.set_ability(heron, "Acal", 0);
  EXPECT_THAT(world.unit(heron)->abilities, IsEmpty());
}

TEST(PublicWorld, RefusesWhatItCannotUse) {
  World world = open_world();
  EXPECT_THAT(test::error_of([&] { world.create("hzzz", 0, {}); }), HasSubstr("hzzz"));
  EXPECT_THAT(test::error_of([&] { world.create("hpik", 99, {}); }), HasSubstr("expected a player from 0"));
  EXPECT_THAT(test::error_of([&] { world.step(NAN); }), HasSubstr("expected seconds"));
  EXPECT_THAT(test::error_of([&] { world.order(UnitId::none, "mvoe"); }), HasSubstr("there is no order 'mvoe'"));
  std::string error;
  world.listen([&](const Event&) { error = test::error_of([&] { world.step(1); }); });
  world.create("hpik", 0, {});
  EXPECT_THAT(error, HasSubstr("cannot step from within"));
}

TEST(InfoPanel, ShowsLiveNumbersAndIsLaidOutOnlyForSelectionOrExperience) {
  World world = open_world();
  const UnitId hero = world.create("Htid", 0, {}), other = world.create("hpik", 0, {200, 0});
  InfoPanel panel;
  panel.select({hero});
  EXPECT_TRUE(panel.refresh(world));
  world.damage(hero, {100.5, {}, DamageKind::direct});
  world.set_mana(hero, 0);
  world.step(1.5);
  EXPECT_FALSE(panel.refresh(world));
  EXPECT_EQ(panel.numbers(), (InfoPanel::Numbers{501, 600, 1, 240}));
  world.add_experience(hero, 1);
  EXPECT_TRUE(panel.refresh(world));
  world.give(hero, world.create_item("harp", {}));
  EXPECT_TRUE(panel.refresh(world));
  panel.select({hero, other, other});
  EXPECT_TRUE(panel.refresh(world));
  EXPECT_EQ(panel.numbers(), std::nullopt);
  world.kill(hero);
  EXPECT_TRUE(panel.refresh(world));
  EXPECT_EQ(panel.numbers(), (InfoPanel::Numbers{440, 440, 0, 0}));
}

}  // namespace
}  // namespace lode::wc3::sim
