#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/wc3.hpp"

namespace lode::test {
namespace {

using Pathing = ProgramTest;

TEST_F(Pathing, ARouteDependsOnWhoWalks) {
  const auto route = [&](const char* unit) {
    return lode({"wc3", "path", "demo", "--from", "-500,-500", "--to", "400,-500", "--unit", unit, "--json"}).json();
  };
  // The heron flies straight over the river, and the lurker swims. The pikeman goes round by the ford, 800 to the
  // north.
  EXPECT_EQ(std::pair(route("nher")["length"], route("nbog")["length"]),
            std::pair(nlohmann::json(900), nlohmann::json(900)));
  EXPECT_EQ(route("nbog")["seconds"], 3.6);
  const auto walk = route("hpik");
  EXPECT_THAT(walk["length"].get<double>(),
              AllOf(testing::Gt(1800), testing::Le(walk["grid_length"].get<double>() + 45)));
}

TEST_F(Pathing, AWallCanBeTriedForLeaks) {
  const std::vector<std::string> across{"wc3",  "path",    "demo",     "--from",     "start:0",
                                        "--to", "start:1", "--expect", "unreachable"};
  EXPECT_EQ(lode(across).status, 1);
  std::vector<std::string> walled = across;
  walled.insert(walled.end(), {"--build", "hqua@192,384", "--build", "hqua@192,512", "-o", "wall.png"});
  const Outcome outcome = lode(walled);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("It cannot reach the goal."));
  EXPECT_EQ(lode({"wc3", "path", "demo", "--from", "start:0", "--to", "-576,-896", "--expect", "unreachable"}).status,
            2);
  EXPECT_THAT(read("wall.png"), StartsWith("\x89PNG"));
}

TEST_F(Pathing, APathingMapWithoutCellsIsOpenGround) {
  ASSERT_EQ(lode({"wc3", "set", "demo", "hpik", "ugol=1", "-o", "m/"}).status, 0);
  write({{"m/war3map.wpm", "MP3W" + i32(0) + i32(0) + i32(0)}});
  const Outcome outcome = lode({"wc3", "reach", "m", "--game", "demo", "--from", "-1040,860", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("war3map.wpm: has no cells"), Not(HasSubstr("does not fit"))));
  // The hilltop's cliffs were in the pathing map.
  EXPECT_EQ(outcome.json().at("from").at("region"), outcome.json().at("starts").at(0).at("region"));

  std::filesystem::remove(path("m/war3map.w3e"));
  EXPECT_THAT(lode({"wc3", "reach", "m", "--game", "demo"}).err, HasSubstr("how large the map is"));
}

TEST_F(Pathing, ReachGivesRegionsAndDistancesBetweenStartsAndMines) {
  const auto reach = lode({"wc3", "reach", "demo", "--from", "-1040,860", "--json"}).json();
  const auto& starts = reach.at("starts");
  ASSERT_THAT(starts, SizeIs(2));
  EXPECT_EQ(starts[0]["to_starts"][1], starts[1]["to_starts"][0]);
  EXPECT_THAT(starts[0]["to_starts"][1].get<double>(), AllOf(testing::Gt(1954), testing::Lt(2100)));
  EXPECT_EQ(std::pair(starts[0]["mines"][0]["x"], starts[1]["mines"][0]["x"]),
            std::pair(nlohmann::json(-1024), nlohmann::json(1024)));
  // The hilltop has no ramp.
  EXPECT_NE(reach["from"]["region"], starts[0]["region"]);
  EXPECT_THAT(reach.at("from").at("mines"), IsEmpty());
}

TEST_F(Pathing, MovingAiFilesGiveALengthALine) {
  write({{"g.map", "\xEF\xBB\xBFtype octile\r\nheight 3\r\nwidth 4\r\nmap\r\n..T.\r\n.SW.\r\n..@.\r\n"},
         {"g.scen",
          "version 1\n0\tmy map\t4\t3\t0\t0\t1\t2\t9\n\n0 m 4 3 0 0 3 0 9\n0 m 4 3 2 0 0 0 9\n0 m 4 3 1 1 1 1 0\n"}});
  EXPECT_EQ(lode({"wc3", "path", "g.map", "--scen", "g.scen"}).out, "2.414214\n-\n-\n0.000000\n");
}

TEST_F(Pathing, BadPointsAndMapsAreRefused) {
  for (const auto& [map, from, message] : {std::tuple("demo", "start:2", "start:0 to start:1"),
                                           {"demo", "9000,0", "is outside the map"},
                                           {"demo", "12", "X,Y or start:N"},
                                           {"bare", "0,0", "has no war3map.wpm"}}) {
    write({{"bare/war3map.w3i", map_info(0)}});
    const Outcome outcome = lode({"wc3", "path", map, "--from", from, "--to", "0,0"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST_F(Pathing, FightsAndScenariosTakePlaceOnTheMap) {
  const auto seconds = [&](const char* other_bank) {
    return lode({"wc3", "duel", "demo", "Htid@9", "hcar", "--at-a", "-500,-500", "--at-b", other_bank, "--runs", "2",
                 "--json"})
        .json()
        .at("mean_seconds")
        .get<double>();
  };
  EXPECT_GT(seconds("400,-500"), seconds("-500,-1000") + 1);

  write({{"s.toml", R"(version = 1
placed_units = true
seconds = 90
units.carters = { type = "hcar", count = 5, position = "start:0" }
units.intruder = { type = "hcar", player = 1, position = [760, -760] }
orders = [{ unit = "carters", harvest = "gold" }]
expect = [{ unit = "carters", gold = { min = 400, max = 480 } }, { unit = "intruder", alive = false }]
)"}});
  const Outcome outcome = lode({"wc3", "sim", "demo", "s.toml", "--allow", "ACwa"});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("2 of 2 expectations held"));
}

}  // namespace
}  // namespace lode::test
