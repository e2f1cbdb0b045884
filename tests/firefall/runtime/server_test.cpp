// What a server needs of the runtime.
#include <fmt/format.h>

#include "support/firefall.hpp"

namespace lode::test {
namespace {

using namespace std::chrono_literals;
using firefall::EntityId;

constexpr EntityId kOwner{1}, kVisitor{2}, kAbsent{3};

/// The owner stands at the origin, and the visitor at 3,4.
struct Server : firefall::World {
  std::optional<firefall::Entity> entity(EntityId id) const override {
    if (id == kOwner) return firefall::Entity{};
    return id == kVisitor ? std::optional(firefall::Entity{.position = {3, 4, 0}}) : std::nullopt;
  }
  std::vector<EntityId> entities_near(firefall::Vector /*centre*/, float /*radius*/) const override {
    return {kOwner, kVisitor};
  }
  void effect_changed(const firefall::EffectChange& change) override {
    sent.push_back(fmt::format("{} {} {} x{} in {}", change.time.count(), "+*-"[static_cast<int>(change.kind)],
                               change.effect, change.stacks, change.slot));
  }
  void damage(EntityId /*source*/, EntityId /*target*/, float /*amount*/, std::uint32_t /*type*/) override {
    sent.emplace_back("damage");
  }
  void fire(const firefall::Shot& shot) override { shots.push_back(shot); }
  bool can_see(firefall::Vector /*from*/, EntityId /*target*/) const override { return false; }

  std::vector<std::string> sent;
  std::vector<firefall::Shot> shots;
};

TEST(AptitudeServer, HearsOfEachChangeOfAnEffectBeforeItsChain) {
  const auto database = aptitude(
      "Yes|effect 7: max_stack_count=2 duration_chain=2 update_frequency=100 remove_chain=3|2: No|"
      "3: TargetSelf; InflictDamage damagepoints=1|effect 8: max_stack_count=1|effect 9: max_stack_count=1");
  Server server;
  firefall::Runtime runtime(database, server);
  for (const std::uint32_t effect : {7U, 8U, 7U, 7U}) runtime.apply_effect(effect, kOwner, kOwner);
  runtime.advance_to(1s);
  runtime.apply_effect(9, kOwner, kOwner);
  EXPECT_THAT(server.sent, ElementsAre("0 + 7 x1 in 0", "0 + 8 x1 in 1", "0 * 7 x2 in 0", "100 - 7 x0 in 0", "damage",
                                       "1000 + 9 x1 in 0"));
}

TEST(AptitudeServer, CarriesCooldownsToAnotherRuntime) {
  const auto database = aptitude("TimeCooldown check_local; InstantActivation global_cooldown=500 local_cooldown=8000");
  Server server;
  firefall::Runtime first(database, server), second(database, server);
  first.activate(1, kOwner);
  first.advance_to(3s);
  using enum firefall::CooldownScope;
  EXPECT_THAT(first.cooldowns(kOwner),
              ElementsAre(firefall::Cooldown{global, 0, -2500ms}, firefall::Cooldown{local, 1, 5s}));
  second.advance_to(60s);
  second.restore_cooldowns(kVisitor, first.cooldowns(kOwner));
  second.advance_to(64999ms);
  EXPECT_FALSE(second.activate(1, kVisitor).success);
  second.advance_to(65s);
  EXPECT_TRUE(second.activate(1, kVisitor).success);
}

TEST(AptitudeServer, TakesAClientsReportOfProximity) {
  const auto database = aptitude(
      "Yes|effect 7: apply_chain=2|2: RegisterClientProximity radius=9 chain=3|3: InflictDamage damagepoints=1");
  Server server;
  firefall::Runtime runtime(database, server, {.proximity = firefall::Proximity::reported});
  EXPECT_FALSE(runtime.report_proximity(kOwner, 200, {kVisitor}));
  runtime.apply_effect(7, kOwner, kOwner);
  runtime.advance_to(1s);
  server.sent.clear();
  EXPECT_FALSE(runtime.report_proximity(kOwner, 200, {kAbsent, kOwner}));
  EXPECT_TRUE(runtime.report_proximity(kOwner, 200, {kVisitor, kVisitor, kAbsent}));
  EXPECT_FALSE(runtime.report_proximity(kOwner, 200, {kVisitor})) << "it is too soon";
  runtime.advance_to(2s);
  EXPECT_THAT(server.sent, ElementsAre("damage"));
  runtime.remove_effect(7, kOwner);
  EXPECT_FALSE(runtime.report_proximity(kOwner, 200, {kVisitor}));
}

TEST(AptitudeServer, RunsABareChainAndHandsAShotToTheWorld) {
  const auto database =
      aptitude("Yes|2: FireProjectile ammotype=6 damage=10 damage_regop=2 range=50 aim_at_target; RequireLineOfSight");
  Server server;
  firefall::Runtime runtime(database, server);
  EXPECT_FALSE(runtime.run_chain(200, {.initiator = kOwner, .self = kOwner, .targets = {kVisitor}, .register_value = 3})
                   .success);
  EXPECT_TRUE(runtime.run_chain(200, kOwner).success);
  ASSERT_THAT(server.shots, SizeIs(2));
  const firefall::Shot& shot = server.shots.front();
  EXPECT_EQ(std::tuple(shot.target, shot.ammo_type, shot.damage, shot.range, shot.count),
            std::tuple(kVisitor, 6U, 30.0F, 50.0F, 1U));
  EXPECT_FLOAT_EQ(shot.direction.x, 0.6F);
  EXPECT_EQ(server.shots.back().direction, (firefall::Vector{0, 1, 0}));
}

TEST(AptitudeServer, SharesNamedVariablesWithChains) {
  const auto database = aptitude("LoadRegisterFromNamedVar name_id=4; NamedVariableAssign name_id=5 value=2");
  Server server;
  firefall::Runtime runtime(database, server);
  runtime.set_variable(kOwner, 4, 7);
  EXPECT_EQ(runtime.activate(1, kOwner).context.register_value, 7);
  EXPECT_EQ(runtime.variable(kOwner, 5), 2);
  EXPECT_EQ(runtime.variable(kVisitor, 5), std::nullopt);
}

TEST(AptitudeServer, CannotRegisterATypeThatThereIsNot) {
  const auto database = aptitude("Yes");
  Server server;
  EXPECT_THAT(error_of([&] { firefall::Runtime(database, server).register_command("MountVehicel", {}); }),
              AllOf(HasSubstr("has no type of command 'MountVehicel'"), HasSubstr("MountVehicle")));
}

}  // namespace
}  // namespace lode::test
