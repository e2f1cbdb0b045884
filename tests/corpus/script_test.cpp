#include "core/folder.hpp"
#include "core/text.hpp"
#include "corpus/corpus.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

/// Needs the corpus, and what scripts/install-jass-libraries fetches.
class RealScripts : public ProgramTest {
 protected:
  static std::filesystem::path libraries() { return to_path(LODE_ROOT) / "build/jass"; }

  void SetUp() override {
    if (!is_folder(wc3_corpus("maps")) || !is_file(libraries() / "common.j"))
      GTEST_SKIP() << "no corpus, or no common.j";
  }

  Outcome on_map(const std::string& verb, const std::string& map, std::vector<std::string> words = {}) const {
    words.insert(words.begin(), {"wc3", verb, map == "stock" ? map : to_text(wc3_corpus("maps/" + map)), "--scripts",
                                 to_text(libraries()), "--game",
                                 to_text(wc3_corpus(map < "v28" ? "stock/1.27.1-enUS" : "stock/1.32.8-zhCN"))});
    return lode(words);
  }
};

TEST_F(RealScripts, EveryJassMapRunsForTwoMinutesAndLacksOnlyFog) {
  const std::vector<std::string> names = folder_entries(wc3_corpus("maps"));
  std::size_t ran = 0;
  std::size_t vjass = 0;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index % kSampleStep != 0 && names[index] != "v25-jurassic-park.w3x") continue;
    const Outcome outcome = on_map("run", names[index], {"--seconds", "120", "--json"});
    vjass += outcome.err.find("this is vJASS") != std::string::npos ? 1U : 0U;
    if (outcome.status == 2) continue;
    ++ran;
    const auto run = outcome.json();
    EXPECT_THAT(run["errors"], IsEmpty()) << names[index];
    for (const auto& [native, count] : run["unsupported"].items())
      EXPECT_THAT(native, testing::ContainsRegex("Fog|Vision")) << names[index];
  }
  EXPECT_GT(ran, 0U);
  if (kSampleStep == 1) {
    EXPECT_EQ(ran, 18U);
    EXPECT_EQ(vjass, 5U);
  }
}

TEST_F(RealScripts, AMeleeMapGivesEachPlayerItsStart) {
  const auto run = on_map("run", "v26-justice.w3x", {"--players", "2", "--seconds", "5", "--json"}).json();
  for (const auto& [player, hall, worker] : {std::tuple(0U, "htow", "hpea"), {1U, "ogre", "opeo"}}) {
    std::map<std::string, int> owned;
    for (const auto& unit : run["units"]) {
      if (unit["owner"] == player) ++owned[unit["id"]];
    }
    EXPECT_EQ(owned, (std::map<std::string, int>{{hall, 1}, {worker, 5}}));
    EXPECT_EQ(std::pair(run["players"][player]["gold"], run["players"][player]["lumber"]),
              std::pair(nlohmann::json(500), nlohmann::json(150)));
  }
}

TEST_F(RealScripts, TheLibrariesSetTheArraySizeAndPollTheirWaits) {
  // Each of its sleeps of 0.1 s lasts 0.2 s, so the fifth ends on the second.
  write({{"t.j", R"(function test_it takes nothing returns nothing
  local integer array cells
  set cells[32767] = 1
  set cells[32768] = 2
  call AssertInteger(cells[32767] + cells[32768], 1, "the last element")
  call PolledWait(0.9)
  call AssertReal(GameSeconds(), 1, "the wait")
endfunction)"}});
  const Outcome outcome = on_map("test", "v26-justice.w3x", {"t.j"});
  EXPECT_EQ(outcome.status, 0) << outcome.out;
}

TEST_F(RealScripts, ThePageOfNativesIsWhatTheTableGives) {
  const Outcome outcome = on_map("natives", "stock", {"--markdown"});
  EXPECT_EQ(outcome.out, read_file(to_path(LODE_ROOT) / "docs/wc3-natives.md").bytes);
  EXPECT_THAT(on_map("check", "v26-justice.w3x").err, Not(HasSubstr("declared with other types")));
}

}  // namespace
}  // namespace lode::test
