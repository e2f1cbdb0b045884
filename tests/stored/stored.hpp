#pragma once

#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace lode::test {

/// Runs the program in a copy of the files that release 0.1.0 stored.
class StoredBy010 : public ProgramTest {
 protected:
  void SetUp() override { copy_from_project("tests/stored/0.1.0"); }

  Outcome command(const std::string& line) const { return lode(words_of("lode " + line)); }
  Outcome wc3(const std::string& line) const { return command("wc3 " + line + " --game inputs/game"); }

  /// The output of a command that must succeed without a warning.
  static Outcome clean(Outcome result) {
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_THAT(result.err, Not(HasSubstr("warning")));
    return result;
  }

  /// One key of each object in a list.
  static std::vector<std::string> each(const nlohmann::json& list, const char* key) {
    std::vector<std::string> values;
    for (const nlohmann::json& item : list) values.push_back(item.at(key));
    return values;
  }
};

}  // namespace lode::test
