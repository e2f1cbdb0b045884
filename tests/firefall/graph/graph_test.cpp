#include <algorithm>

#include "firefall/graph/check.hpp"
#include "firefall/graph/tree.hpp"
#include "support/firefall.hpp"

namespace lode::test {
namespace {

using firefall::Environment;
using firefall::Kind;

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
