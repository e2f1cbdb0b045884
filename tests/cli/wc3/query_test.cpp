#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using SqlCommands = ProgramTest;

TEST_F(SqlCommands, AMistypedColumnInWhereEditsNothing) {
  const Outcome result =
      lode({"wc3", "set", "demo", "--kind", "unit", "--where", R"("rase" <> 'orc')", "uhpm=1", "-o", "out"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("unit.race"));
  EXPECT_FALSE(std::filesystem::exists(path("out")));
}

TEST_F(SqlCommands, ColumnsWithOneNameAreSavedInADatabase) {
  const Outcome result =
      lode({"wc3", "query", "demo", "SELECT a.id, b.id, 1 AS ID FROM unit a, item b", "-o", "a.sqlite"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(read("a.sqlite"), HasSubstr(R"(("id", "id:2", "ID:3"))"));
}

TEST_F(SqlCommands, ARowThatAnOptimiserAddedIsCustom) {
  write({{"map/war3map.w3i", map_info(1)},
         {"map/Units/UnitData.slk", slk({"unitID|race", "hpik|human", "h00Z|human"})},
         {"map/war3map.w3u", object_file({{"hpik", "h00Y"}, {"h00Z", "", {{"unam", "Optimised"}}}})}});
  const std::string sql = "SELECT custom FROM unit WHERE id IN ('h00Y', 'h00Z', 'hpik') ORDER BY id";
  EXPECT_EQ(lode({"wc3", "query", "map", sql, "--game", "demo", "--json"}).json().dump(),
            R"([{"custom":1},{"custom":1},{"custom":0}])");
  // Without a game, nothing says which of the map's rows are stock.
  EXPECT_EQ(lode({"wc3", "query", "map", sql, "--json"}).json().dump(),
            R"([{"custom":1},{"custom":null},{"custom":null}])");
  EXPECT_EQ(lode({"wc3", "list", "map", "h00Z", "--json"}).json()[0]["status"], "unknown");
}

}  // namespace
}  // namespace lode::test
