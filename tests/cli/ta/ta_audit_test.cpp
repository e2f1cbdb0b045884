#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/ta.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::test {
namespace {

class TaAudit : public ProgramTest {
 protected:
  void SetUp() override {
    write({{"game/features/all.tdf", usual_features()}, {"game/maps/good.tnt", tnt_}, {"game/maps/good.ota", ota_}});
    ASSERT_EQ(lode({"ta", "audit", "game"}).status, 0);
  }

  const std::string tnt_ = tnt_of(16, 20, {{"Metal", 4, 4}});
  const std::string ota_ = ota_of({{}});
};

TEST_F(TaAudit, FailsOnAnArchiveThatTheGameWouldSkip) {
  const std::string whole = ta::write_hpi(std::vector<File>{{{}, "maps/m.tnt", tnt_}, {{}, "maps/m.ota", ota_}});
  for (const std::string& bytes : {whole.substr(0, whole.size() / 2), std::string("<html>Not found")}) {
    write({{"game/m.ufo", bytes}});
    const Outcome result = lode({"ta", "audit", "game", "--json"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.json()["errors"].dump(), HasSubstr("game/m.ufo"));
    EXPECT_EQ(result.json()["maps"].size(), 1U);
    EXPECT_EQ(lode({"ta", "audit", "game", "--game", "./game/"}).status, 2);
    // The game does without it, so it cannot change the audit of another map.
    EXPECT_EQ(lode({"ta", "audit", "good", "--game", "game"}).status, 0);
  }
  write({{"game/m.ufo", whole}, {"game/placeholder.ccx", ""}});
  EXPECT_EQ(lode({"ta", "audit", "game"}).status, 0);
}

TEST_F(TaAudit, DoesNotPassHalfOfAMap) {
  write({{"a/m.ota", ota_}, {"b/m.tnt", tnt_}});
  for (const char* folder : {"a", "b"}) {
    const Outcome result = lode({"ta", "audit", folder, "--game", "game"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("incomplete"));
  }
}

}  // namespace
}  // namespace lode::test
