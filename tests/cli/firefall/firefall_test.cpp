#include "support/firefall.hpp"

#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class FirefallCommands : public ProgramTest {
 protected:
  void write_database(const std::string& folder, std::string_view program) const {
    write_files(path(folder), aptitude_files(program));
  }
};

TEST_F(FirefallCommands, RunGivesItsResultAsJson) {
  const Outcome result = lode({"firefall", "run", "demo", "100", "--json"});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.json()["success"], true);
  EXPECT_EQ(result.json()["finished"][0], nlohmann::json::parse(R"({"id":1000,"type":"ActiveInitiation","ok":true})"));
  EXPECT_EQ(result.json()["not_simulated"][0]["type"], "MountVehicle");
  EXPECT_EQ(
      lode({"firefall", "run", "demo", "skiff calldown", "--with-effect", "10", "--json"}).json()["effects"].dump(),
      R"({"10":1,"11":1})");
  EXPECT_EQ(lode({"firefall", "run", "demo", "100", "--with-effect", "10", "--seconds", "2", "--json"})
                .json()["effects"]
                .dump(),
            R"({"10":1})");
}

TEST_F(FirefallCommands, AFailedAbilityIsAResultAndACycleAFinding) {
  write_database("db", "No|ability 2: chain=2|2: Call ability_id=2");
  EXPECT_EQ(lode({"firefall", "run", "db", "1"}).status, 0);
  const Outcome cycle = lode({"firefall", "run", "db", "2", "--json"});
  EXPECT_EQ(cycle.status, 1);
  EXPECT_EQ(cycle.json()["success"], false);
  EXPECT_THAT(cycle.err, HasSubstr("command 200 (Call)"));
  EXPECT_EQ(lode({"firefall", "check", "db"}).status, 1);
  EXPECT_EQ(lode({"firefall", "run", "db", "3"}).status, 2);
  write({{"s.toml", "version = 1\n[[expect]]\nsuccess = true\n"}});
  const Outcome unmet = lode({"firefall", "run", "db", "1", "--scenario", "s.toml", "--json"});
  EXPECT_EQ(unmet.status, 1);
  EXPECT_EQ(unmet.json()["expectations"], nlohmann::json::parse(R"([{"holds": false, "ms": 0, "entity": "user",
      "measure": "success", "found": "false", "expected": "true", "source": "", "file": "s.toml", "line": 2}])"));
}

TEST_F(FirefallCommands, TheSeedDecidesARandomRegister) {
  write_database("db", "RegisterRandom max_value=1");
  const auto value = [&](const char* seed) {
    return lode({"firefall", "run", "db", "1", "--seed", seed, "--json"}).json()["register"].get<double>();
  };
  EXPECT_NEAR(value("1"), 1791095845 / 4294967296.0, 1e-6);  // MT19937's first output for that seed.
  EXPECT_NE(value("1"), value("2"));
}

TEST_F(FirefallCommands, AGliderPadLaunchesALocalAndARemotePlayer) {
  const Outcome result = lode({"firefall", "run", "demo", "300", "--scenario", "demo"});
  EXPECT_EQ(result.status, 0) << result.out;
  EXPECT_THAT(result.out, AllOf(HasSubstr("2600 ms\n  LocalProximityAbilitySuccess: user is near deployable1"),
                                HasSubstr("4020 ms\n  RemoteProximityAbilitySuccess: friend"),
                                HasSubstr("WingFX of deployable1 is 2"), HasSubstr("3050 ParticleEffectAsset"),
                                HasSubstr("5 met")));
  EXPECT_THAT(
      lode({"firefall", "run", "demo", "--scenario", to_text(project_root() / "samples/firefall/ambush.toml")}).out,
      AllOf(HasSubstr("6 met"), Not(HasSubstr("not met"))));
}

TEST_F(FirefallCommands, ParamsMakeAServersCommandRun) {
  write_database("db", "ImpactRemoveEffect|effect 7:");
  write({{"params/aptgss_agsImpactRemoveEffectCommandDef.json",
          R"([{"id": 100, "effect_id": 7, "remove_from_self": true}])"}});
  EXPECT_EQ(lode({"firefall", "run", "db", "1", "--with-effect", "7", "--json"}).json()["effects"].size(), 1U);
  EXPECT_EQ(lode({"firefall", "run", "db", "1", "--with-effect", "7", "--json", "--params", "params"})
                .json()
                .at("effects")
                .size(),
            0U);
  EXPECT_THAT(lode({"firefall", "uses", "db", "7"}).err, HasSubstr("only the server knows"));
  EXPECT_EQ(lode({"firefall", "uses", "db", "7", "--params", "params", "--json"}).json()["uses"][0]["role"], "removes");
}

TEST_F(FirefallCommands, EachSideRunsItsOwnCommands) {
  write_database("db", "RequirementServer client");
  const auto succeeds = [&](const char* side) {
    return lode({"firefall", "run", "db", "1", "--side", side, "--json"}).json()["success"].get<bool>();
  };
  EXPECT_FALSE(succeeds("server"));
  EXPECT_TRUE(succeeds("client"));
  EXPECT_TRUE(succeeds("both"));
  EXPECT_THAT(lode({"firefall", "run", "demo", "100", "--side", "client"}).out,
              HasSubstr("1021 MountVehicle: ok  [skipped: the other side's]"));
}

TEST_F(FirefallCommands, AUseHasItsOrigin) {
  write({{"p/aptfs_RequireHasEffectCommandDef.csv", "id,effect_id\n\n1010,11\n"}});
  const auto uses = lode({"firefall", "uses", "demo", "11", "--params", "p", "--json"}).json()["uses"];
  const auto use = std::ranges::find_if(uses, [](const nlohmann::json& each) { return each["id"] == 1010; });
  ASSERT_NE(use, uses.end());
  EXPECT_EQ((*use)["file"], "aptfs_RequireHasEffectCommandDef.csv");
  EXPECT_EQ((*use)["line"], 3);
}

TEST_F(FirefallCommands, ExplainPrintsTheTreeOrDrawsIt) {
  EXPECT_THAT(lode({"firefall", "explain", "demo", "100"}).out,
              AllOf(HasSubstr("    if_chain:\n      1010 RequireHasEffect [both]  effect_id=10 (Wading)"),
                    HasSubstr("1021 MountVehicle [server]  <parameters only on the server>"),
                    HasSubstr("(A skiff cannot land in water.)")));
  write_database("db", R"(Call ability_id=1 member_name="a\"\\")");
  prepare({"firefall", "explain", "db", "1", "-o", "a.dot"});
  EXPECT_THAT(read("a.dot"), AllOf(HasSubstr("command100 -> ability1 [label=\"ability_id (cycle)\"]"),
                                   HasSubstr(R"(member_name=\"a\"\\\"")")));
}

TEST_F(FirefallCommands, AnExportedFolderOrCsvIsADatabaseAgain) {
  const std::string tree = lode({"firefall", "explain", "demo", "300"}).out;
  ASSERT_THAT(tree, Not(IsEmpty()));
  EXPECT_EQ(lode({"firefall", "export", "demo", "-o", "copy"}).status, 0);
  std::filesystem::remove(path("copy/apt_AbilityData.json"));
  EXPECT_EQ(lode({"firefall", "export", "demo", "abilitydata", "-o", "copy/apt_AbilityData.csv"}).status, 0);
  EXPECT_EQ(lode({"firefall", "explain", "copy", "300"}).out, tree);
  for (const char* name : {"a.xlsx", "a.sqlite", "a.json"})
    EXPECT_EQ(lode({"firefall", "export", "demo", "-o", name}).status, 0);
  EXPECT_THAT(lode({"firefall", "export", "demo", "-o", "a.csv"}).err, HasSubstr("can hold only one table"));
}

}  // namespace
}  // namespace lode::test
