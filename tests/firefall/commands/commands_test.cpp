#include "firefall/commands/table.hpp"

#include "core/text.hpp"
#include "firefall/state_cases.hpp"
#include "firefall/world_cases.hpp"
#include "support/firefall.hpp"

namespace lode::test {
namespace {

void check_cases(std::span<const Case> cases) {
  for (const Case& each : cases) {
    const firefall::Played played =
        play_program(each.program, std::string(each.world) + "\nexpect=[{" + each.expected + "}]");
    EXPECT_EQ(played.fault.value_or(""), "") << each.program;
    EXPECT_THAT(played.expectations, Not(IsEmpty())) << each.program;
    for (const auto& compared : played.expectations)
      EXPECT_TRUE(compared.holds) << each.program << ": " << to_string(compared);
  }
}

TEST(AptitudeCommands, Logic) { check_cases(kLogic); }
TEST(AptitudeCommands, Registers) { check_cases(kRegisters); }
TEST(AptitudeCommands, Effects) { check_cases(kEffects); }
TEST(AptitudeCommands, Activation) { check_cases(kActivation); }
TEST(AptitudeCommands, Targets) { check_cases(kTargets); }
TEST(AptitudeCommands, Requirements) { check_cases(kRequirements); }
TEST(AptitudeCommands, Combat) { check_cases(kCombat); }
TEST(AptitudeCommands, World) { check_cases(kWorld); }

constexpr const char* kNotifiers =
    "ApplySinCard type=1; AuthorizeTerminal terminal_type=1; AwardRedBeans amount=1; EncounterSignal; "
    "RequestBattleFrameList; SetGliderParametersDef value=18";

TEST(AptitudeCommands, SomeOnlyTellTheWorld) {
  struct Listener : firefall::World {
    std::optional<firefall::Entity> entity(firefall::EntityId /*id*/) const override { return firefall::Entity{}; }
    std::vector<firefall::EntityId> entities_near(firefall::Vector /*centre*/, float /*radius*/) const override {
      return {};
    }
    void notify(firefall::EntityId /*self*/, std::string_view type, const firefall::Row& row) override {
      told.push_back(std::string(type) + row.text("value"));
    }
    std::vector<std::string> told;
  } world;
  const firefall::Database database = aptitude(kNotifiers);
  EXPECT_TRUE(firefall::Runtime(database, world).activate(1, firefall::EntityId{1}).success);
  EXPECT_THAT(world.told, ElementsAre("ApplySinCard", "AuthorizeTerminal", "AwardRedBeans", "EncounterSignal",
                                      "RequestBattleFrameList", "SetGliderParametersDef18"));
}

TEST(AptitudeCommands, EveryOneHasACase) {
  std::string programs = kNotifiers;
  for (const auto cases : std::initializer_list<std::span<const Case>>{kLogic, kRegisters, kEffects, kActivation,
                                                                       kTargets, kRequirements, kCombat, kWorld}) {
    for (const Case& each : cases) programs.append("|").append(each.program);
  }
  const auto words = split(programs, " ;|:");
  ASSERT_FALSE(firefall::builtin_handlers().empty());
  for (const auto& [type, handler] : firefall::builtin_handlers())
    EXPECT_GT(std::ranges::count(words, type), 0) << type;
}

}  // namespace
}  // namespace lode::test
