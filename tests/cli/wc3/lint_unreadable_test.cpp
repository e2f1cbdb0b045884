#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using LintOfADamagedMap = ProgramTest;

TEST_F(LintOfADamagedMap, FailsIfTheGameNeedsTheMember) {
  write({{"map/war3map.w3i", map_info(1)}, {"map/war3mapUnits.doo", "W3do"}});
  EXPECT_EQ(lode({"wc3", "lint", "map", "--game", "demo"}).status, 0);
  write({{"map/war3map.doo", "W3do"}});
  const Outcome result = lode({"wc3", "lint", "map", "--game", "demo", "--json"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.json()["findings"][0]["rule"], "unreadable-member");
  EXPECT_EQ(result.json()["findings"][0]["subject"], "war3map.doo");
}

}  // namespace
}  // namespace lode::test
