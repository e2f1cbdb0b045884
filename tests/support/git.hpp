#pragma once

#include "support/paths.hpp"
#include "support/program.hpp"

namespace lode::test {

/// Real git, in a new repository.
class GitTest : public ProgramTest {
 protected:
  void SetUp() override {
    if (run({"sh", "-c", "git --version"}).status != 0) GTEST_SKIP() << "needs git and a shell";
    set_game_variable("demo");
    must("git init -b main; git config user.name Test; git config user.email test@example.invalid");
  }

  Outcome shell(const std::string& script) const {
    return run({"sh", "-ec", "export PATH=\"$0:$PATH\" GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1\n" + script,
                to_text(program_path().parent_path())});
  }
  std::string must(const std::string& script) const {
    const Outcome result = shell(script);
    EXPECT_EQ(result.status, 0) << script << '\n' << result.out << result.err;
    return result.out;
  }
};

}  // namespace lode::test
