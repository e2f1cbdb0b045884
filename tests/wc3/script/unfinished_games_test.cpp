#include "support/testing.hpp"
#include "wc3/script/native_cases.hpp"

namespace lode::wc3::script {
namespace {

class UnfinishedGames : public testing::Test {
 protected:
  void SetUp() override {
    if (!test::has_common_j()) GTEST_SKIP() << "no common.j";
  }

  /// Runs a function of natives/unfinished_games.j as a test.
  static std::string failure_of(std::string_view name) {
    const test::NativeCases cases("unfinished_games.j");
    for (const Declaration& function : cases.program().functions_of(Script::Role::map)) {
      if (function.name == name) return cases.failure_of(function);
    }
    return "there is no such function";
  }
};

TEST_F(UnfinishedGames, TheHeightOfABridgeIsNoted) {
  EXPECT_EQ(failure_of("MeasuresABridge"), "GetLocationZ is not simulated\n");
}

}  // namespace
}  // namespace lode::wc3::script
