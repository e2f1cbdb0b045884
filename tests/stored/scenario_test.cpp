// Each scenario carries its own answers. Counting them shows that none was passed over.
#include "stored/stored.hpp"

namespace lode::test {
namespace {

class ScenarioOf010 : public StoredBy010 {
 protected:
  static nlohmann::json met(const Outcome& result, std::size_t expectations) {
    nlohmann::json report = clean(result).json();
    EXPECT_THAT(report["expectations"], SizeIs(expectations));
    for (const nlohmann::json& expectation : report["expectations"]) EXPECT_EQ(expectation["holds"], true);
    return report;
  }
  Outcome warcraft(const std::string& name) const { return wc3("sim inputs/map wc3-scenarios/" + name + " --json"); }
  Outcome firefall(const std::string& name) const {
    return command("firefall run inputs/firefall --json --scenario firefall-scenarios/" + name);
  }
};

TEST_F(ScenarioOf010, WarcraftOnOpenGround) {
  const nlohmann::json report = met(warcraft("open-ground.toml"), 26);
  EXPECT_EQ(report["seconds"], 70);
  EXPECT_EQ(report["seed"], 7);
}

TEST_F(ScenarioOf010, WarcraftOnTheMapsGround) {
  met(warcraft("terrain.toml"), 3);
  met(warcraft("placed-units.toml"), 1);
}

TEST_F(ScenarioOf010, FirefallEvents) { met(firefall("events.toml"), 19); }

TEST_F(ScenarioOf010, FirefallEntities) {
  const nlohmann::json report = met(firefall("entities.toml"), 31);
  EXPECT_EQ(report["ms"], 4000);
  std::map<std::string, nlohmann::json> entities;
  for (const nlohmann::json& entity : report["entities"]) entities[entity["name"]] = entity;
  for (const auto& [name, kind] : Files{{"user", "character"},
                                        {"skiff", "vehicle"},
                                        {"pad", "deployable"},
                                        {"shot", "projectile"},
                                        {"spark", "tiny_object"},
                                        {"crate", "carryable"},
                                        {"drill", "thumper"}})
    EXPECT_EQ(entities[name]["kind"], kind);
  EXPECT_THAT(entities["user"]["states"], SizeIs(16));
  EXPECT_THAT(entities["a"]["states"], ElementsAre("adventure", "npc", "spawning", "walking"));
  EXPECT_THAT(entities["k"]["states"], ElementsAre("knockdown_falling", "living", "open_world"));
}

}  // namespace
}  // namespace lode::test
