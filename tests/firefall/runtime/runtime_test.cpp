#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/graph/check.hpp"
#include "support/firefall.hpp"
#include "support/paths.hpp"

namespace lode::test {
namespace {

using firefall::Environment;

std::string fault_of(const firefall::Database& database) {
  return play(database, {.events = {{.activate = 1}}}, Environment::server).fault.value_or("no fault");
}

TEST(AptitudeRuntime, EndsWhatWouldNeverEndAndNamesThePlace) {
  EXPECT_EQ(fault_of(with_next("Yes; Yes; Yes", 102, 101)),
            "top:apt_BaseCommandDef.csv, line 2: command 102 (ActiveInitiation): its next leads back to 101, so the "
            "chain is a cycle");
  EXPECT_THAT(fault_of(aptitude("Call ability_id=2|ability 2: chain=2|2: Call ability_id=1")),
              HasSubstr("the commands 200 -> 100 -> 200 form a cycle"));
  EXPECT_THAT(fault_of(aptitude("WhileLoop body_chain=2|2: Yes")),
              HasSubstr("command 100 (WhileLoop): the loop has not ended"));
  EXPECT_THAT(fault_of(aptitude("TargetSelf; ImpactToggleEffect effect_id=7|effect 7: apply_chain=1 remove_chain=1")),
              HasSubstr("form a cycle"));
  std::string doubling = "LogicOr a_chain=2 b_chain=2|40: Yes";
  for (int chain = 2; chain < 40; ++chain)
    doubling += fmt::format("|{0}: LogicOr a_chain={1} b_chain={1}", chain, chain + 1);
  EXPECT_THAT(fault_of(aptitude(doubling)), HasSubstr("the step limit is reached"));
}

TEST(AptitudeRuntime, NamesAMissingRow) {
  EXPECT_THAT(fault_of(with_next("Yes", 100, 5)),
              HasSubstr("command 100 (ActiveInitiation): its next is 5, which has no row"));
  EXPECT_THAT(fault_of(aptitude("LogicAndChain and_chain=9")),
              HasSubstr("command 100 (LogicAndChain): apt::BaseCommandDef has no row for command 900"));
  EXPECT_THAT(fault_of(aptitude("ImpactApplyEffect effect_id=9 apply_to_self")),
              HasSubstr("apt::StatusEffectData has no row for effect 9"));
  EXPECT_THAT(fault_of(aptitude("Call ability_id=9")), HasSubstr("apt::AbilityData has no row for ability 9"));
  firefall::Database database = aptitude("Yes");
  database.add_tables(*memory_source("top", {{"apt_BaseCommandDef.csv", "id,subtype\n100,163\n"}}));
  EXPECT_THAT(fault_of(database), HasSubstr("command 100 (SetRegister): it has no row in apt::SetRegisterCommandDef"));
}

TEST(AptitudeRuntime, SkipsTheOtherSideAndOwnsUpToWhatItCannotRun) {
  using enum firefall::Handling;
  const auto handlings = [](Environment side) {
    const firefall::Played played =
        play_program("Notification; MountVehicle; SlotAmmo; NamedVariableAssign value=1", {}, side);
    std::vector<firefall::Handling> found;
    found.reserve(played.trace.finished.size());
    for (const std::size_t line : played.trace.finished) found.push_back(played.trace.lines[line].handling);
    return found;
  };
  EXPECT_THAT(handlings(Environment::server), ElementsAre(other_side, no_parameters, not_simulated, simulated));
  EXPECT_THAT(handlings(Environment::client), ElementsAre(not_simulated, other_side, not_simulated, other_side));
  EXPECT_THAT(handlings(Environment::both), ElementsAre(not_simulated, no_parameters, not_simulated, simulated));
}

TEST(AptitudeRuntime, OwnsUpToParametersThatItLeavesOut) {
  const char* program = "InflictDamage damagepoints=1; InflictDamage weapondamage; StatModifier op=3";
  const firefall::Database database = aptitude(program);
  EXPECT_THAT(check(firefall::Catalog(database), Environment::server).not_simulated,
              ElementsAre(testing::Pair("InflictDamage", 1), testing::Pair("StatModifier", 1)));
  EXPECT_EQ(play_program(program).trace.lines.at(2).handling, firefall::Handling::partly_simulated);
}

TEST(AptitudeRuntime, AnEffectWhoseCheckFaultsIsCheckedNoMore) {
  const firefall::Database database = aptitude("Yes|effect 7: duration_chain=9");
  firefall::Sandbox world;
  const firefall::EntityId user = world.add("user");
  firefall::Runtime runtime(database, world);
  runtime.apply_effect(7, user, user);
  EXPECT_THROW(runtime.advance_to(firefall::Time(1000)), firefall::Fault);
  EXPECT_NO_THROW(runtime.advance_to(firefall::Time(1000)));
}

TEST(AptitudeRuntime, TakesATypeFromTheFileBeforeItsOwn) {
  firefall::Database database = aptitude("SetRegister register_val=4");
  database.add_tables(*memory_source(
      "top", {{"apt_BaseCommandDef.csv", "id,subtype\n100,1\n"},
              {"apt_CommandType.csv", "id,sdb_fullname,environment\n1,apt::SetRegisterCommandDef,Client\n"}}));
  EXPECT_EQ(play(database, {.events = {{.activate = 1}}}, Environment::client).activations.at(0).register_value, 4);
  EXPECT_EQ(play(database, {.events = {{.activate = 1}}}, Environment::server).activations.at(0).register_value, 0);
}

TEST(AptitudeRuntime, AnEntityHasThirtyTwoSlots) {
  std::string commands = "Yes";
  std::string effects;
  for (int effect = 1; effect <= 40; ++effect) {
    commands += fmt::format("; ImpactApplyEffect apply_to_self effect_id={}", effect);
    effects += fmt::format("|effect {}:", effect);
  }
  EXPECT_THAT(play_program(commands + effects).actors.at(0).effects, SizeIs(32));
}

TEST(AptitudeRuntime, AServerCanRegisterACommandAndGoOnAfterAFault) {
  const firefall::Database database =
      aptitude("MountVehicle; FireProjectile damage=7|ability 2: chain=2|2: Call ability_id=2");
  firefall::Sandbox world;
  const firefall::EntityId user = world.add("user");
  firefall::Runtime runtime(database, world);
  EXPECT_THROW(runtime.activate(2, user), firefall::Fault);
  runtime.register_command("FireProjectile", {[](firefall::Call& call) {
                             return (call.context.register_value = call.parameters.real("damage")) == 0;
                           }});
  const firefall::Activation result = runtime.activate(1, user);
  EXPECT_FALSE(result.success);
  EXPECT_EQ(result.context.register_value, 7);
}

TEST(AptitudeRuntime, TheManualListsEachCommandUnderItsMark) {
  const File page = read_file(project_root() / "docs/firefall/aptitude.md");
  std::map<std::string, std::string> listed;
  for (const std::string_view line : split(page.bytes, "\n")) {
    const auto cells = split(line, "|");
    if (!line.starts_with("| `") || cells.size() != 3) continue;
    for (const std::string_view type : split(cells[0], "`, ")) listed[std::string(type)] = cells[1];
  }
  std::map<std::string, std::string> marks;
  for (const auto& [type, handler] : firefall::builtin_handlers()) marks[type] = to_string(handler.basis).substr(0, 1);
  for (auto& [type, mark] : listed) mark = lower(mark);
  EXPECT_THAT(listed, Not(IsEmpty()));
  EXPECT_EQ(listed, marks);
}

}  // namespace
}  // namespace lode::test
