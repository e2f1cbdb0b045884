#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "firefall/commands/table.hpp"
#include "firefall/graph/check.hpp"
#include "firefall/graph/tree.hpp"
#include "support/firefall.hpp"
#include "support/paths.hpp"

namespace lode::test {
namespace {

using firefall::Environment;
using firefall::Kind;

firefall::Database with_next(std::string_view program, int id, int next) {
  firefall::Database database = aptitude(program);
  database.add_tables(*memory_source("top", {{"apt_BaseCommandDef.csv", fmt::format("id,next\n{},{}\n", id, next)}}));
  return database;
}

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
        play_program("Notification; MountVehicle; FireProjectile; NamedVariableAssign value=1", {}, side);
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
  const File page = read_file(project_root() / "docs/firefall-commands.md");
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

TEST(Scenario, EachKindOfExpectationCanFail) {
  const firefall::Played played =
      play_program("Yes",
                   "[[expect]]\nsuccess=false\nregister=1\ntargets='a'\nexists=false\neffects={7=1}\nposition=[1,1]\n"
                   "velocity=[1,1]\nflags={dead=true}\nhealth=1\nstats={1=1}\n[[expect]]\nentity='nobody'\nhealth=1");
  EXPECT_EQ(played.expectations_met(), 0U);
  ASSERT_THAT(played.expectations, SizeIs(11));
  EXPECT_EQ(to_string(played.expectations[4]),
            "s.toml, line 2: at 0 ms, expected user to have effects = {7 = 1}, found {}");
}

TEST(Scenario, SaysWhatIsWrong) {
  const auto refusal = [](const std::string& text) { return error_of([&] { play_program("Yes", text); }); };
  EXPECT_EQ(refusal("[entities.a]\nhelth = 3"), "s.toml, line 3: 'helth' means nothing here\ndid you mean health?");
  EXPECT_THAT(refusal("[entities.a]\nstates = ['glidng']"), HasSubstr("did you mean gliding"));
  EXPECT_THAT(refusal("[[expect]]\nflags = {restrict_movment = false}"),
              HasSubstr("no state or flag 'restrict_movment'"));
  EXPECT_THAT(refusal("[[expect]]\nat = 1"), HasSubstr("this expects nothing"));
  EXPECT_THAT(refusal("[[events]]\nat = -1"), HasSubstr("line 3: a time must be 0 to"));
  EXPECT_THAT(refusal("[[events]]\nentity = 'usr'"), HasSubstr("there is no entity 'usr'"));
  EXPECT_THAT(refusal("[[events]]\napply = 9"), HasSubstr("line 2: there is no effect 9"));
  EXPECT_THAT(refusal("[[events]]\nmove = [1]"), HasSubstr("expected [x, y] or [x, y, z] for 'move'"));
  for (const char* text : {"", "version = 2"})
    EXPECT_THAT(error_of([&] { firefall::read_scenario({{}, "s.toml", text}); }), HasSubstr("version"));
}

TEST(Explain, MarksCyclesRepeatsAndWhatIsMissing) {
  using enum firefall::Mark;
  const firefall::Database database = aptitude(
      "ConditionalBranch if_chain=2 then_chain=2 else_chain=9; MountVehicle; ImpactApplyEffect effect_id=7|2: "
      "Yes|effect 7: remove_chain=3|3: Call ability_id=1");
  const firefall::Catalog catalog(database);
  const auto chain = explain(catalog, {Kind::ability, 1}).at(0).branches.at(0).nodes;
  const auto first_of = [](const firefall::TreeNode& node, std::size_t branch) {
    return node.branches.at(branch).nodes.at(0);
  };
  EXPECT_EQ(first_of(chain.at(0), 0).mark, none);
  EXPECT_EQ(first_of(chain.at(0), 1).mark, shown_above);
  EXPECT_EQ(first_of(chain.at(0), 2).mark, missing);
  EXPECT_EQ(chain.at(1).mark, server_parameters);
  EXPECT_EQ(first_of(first_of(first_of(chain.at(2), 0), 0), 0).mark, cycle);
}

TEST(Uses, GoBackToEveryOwnerAndThroughTags) {
  const firefall::Database database = aptitude(
      "Yes; LogicAndChain and_chain=2|2: Yes; RequireHasEffectTag tag_id=3|effect 8: update_chain=2|effect 7:|"
      "apt_StatusEffectTags 0: statusfx_id=7 tagtype_id=3|dbitems_WeaponScope 4: statusfx=7");
  const firefall::Catalog catalog(database);
  const firefall::Graph graph(catalog);
  const auto uses = uses_of(catalog, graph, {Kind::effect, 7});
  ASSERT_THAT(uses, SizeIs(2));
  EXPECT_EQ(graph.owners_of(*uses[0].user), (std::vector<firefall::Thing>{{Kind::ability, 1}, {Kind::effect, 8}}));
  EXPECT_EQ(uses[1].reference->table, "dbitems::WeaponScope");
}

TEST(Check, FindsMissingRowsAndCyclesAndCountsWhatRunsInFull) {
  const firefall::Database database = with_next(
      "ImpactApplyEffect effect_id=7; Notification|effect 7: remove_chain=1|ability 2: chain=2|2: Yes; Yes|ability 3: "
      "chain=3|3: Call ability_id=3|"
      "ability 4: chain=4|4: Call ability_id=5|ability 5: chain=5|5: MountVehicle|ability 6: chain=9",
      201, 200);
  const firefall::CheckReport report = check(firefall::Catalog(database), Environment::server);
  std::vector<std::string> messages(report.findings.size());
  std::ranges::transform(report.findings, messages.begin(), &firefall::Finding::message);
  EXPECT_THAT(messages, ElementsAre("chain of ability 6 is 900, which has no row in apt::BaseCommandDef",
                                    "ability 3, command 300 lead to each other in a cycle",
                                    "command 200, command 201 lead to each other in a cycle"));
  EXPECT_EQ(report.effect_circles, 1U);
  EXPECT_EQ(report.fully_simulated, 1U);
  EXPECT_THAT(report.not_simulated, ElementsAre(testing::Pair("MountVehicle", 1)));
}

}  // namespace
}  // namespace lode::test
