// The rules of core/writing.hpp, against every command that writes.
#include <algorithm>
#include <chrono>
#include <future>
#include <iterator>
#include <set>

#include "core/files.hpp"
#include "core/text.hpp"
#include "support/writers.hpp"

namespace lode::test {
namespace {

class WriteRules : public WithEverySample, public ::testing::WithParamInterface<WritingCommand> {
 protected:
  void SetUp() override {
    WithEverySample::SetUp();
    make_inputs(GetParam().line);
  }

  /// A report's findings give 1.
  void expect_to_write(const std::vector<std::string>& extra = {}) const {
    const Outcome outcome = write_with(GetParam(), extra);
    EXPECT_LE(outcome.status, 1) << outcome.err;
    EXPECT_THAT(outcome.err, Not(HasSubstr("error: ")));
  }

  void expect_refusal(const std::string& reason) const {
    const Files before = files_in(path(""));
    const Outcome outcome = write_with(GetParam());
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(GetParam().output), HasSubstr(reason)));
    EXPECT_TRUE(files_in(path("")) == before);
  }

  /// Throws if there is none.
  std::string last_written() const {
    const Files files = files_in(path("to"));
    return "to/" + files.at(files.size() - 1).first;
  }

  /// The output, or one file of it, which is not there yet.
  std::string some_output() const {
    if (!GetParam().writes_folder()) return GetParam().target();
    expect_to_write();
    const std::string file = last_written();
    std::filesystem::remove_all(path(GetParam().target()));
    make_folder(path(file).parent_path());
    return file;
  }
};

TEST_P(WriteRules, RunsAgainWithNoFlagAndLeavesNoLitter) {
  expect_to_write();
  const Files first = files_in(path("to"));
  ASSERT_THAT(first, Not(IsEmpty()));
  expect_to_write();
  EXPECT_THAT(files_in(path("to")), SizeIs(first.size()));
  EXPECT_THAT(folder_entries(path("to")), ElementsAre(GetParam().output));
  for (const auto& [name, bytes] : first) EXPECT_THAT(name, Not(HasSubstr(".tmp")));
}

TEST_P(WriteRules, SparesAFileOfAnotherKindUnlessForced) {
  const std::string file = some_output();
  const std::string photograph("\xFF\xD8\xFF\xE0\0\x10JFIF\0\1", 12);
  write({{file, photograph}});
  expect_refusal(GetParam().can_be_forced ? "--force" : "would be lost");
  if (!GetParam().can_be_forced) return;
  expect_to_write({"--force"});
  EXPECT_NE(read(file), photograph);
}

TEST_P(WriteRules, WaitsForAnotherWriter) {
  if (GetParam().writes_folder()) make_folder(path(GetParam().target()));
  std::future<void> command;
  {
    const WriteLock lock(path(GetParam().target()));
    const Files before = files_in(path("to"));
    command = std::async(std::launch::async, [this] { expect_to_write(); });
    EXPECT_EQ(command.wait_for(std::chrono::milliseconds(250)), std::future_status::timeout);
    EXPECT_TRUE(files_in(path("to")) == before);
  }
  command.get();
  EXPECT_THAT(files_in(path("to")), Not(IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(EveryCommand, WriteRules, ::testing::ValuesIn(writing_commands()),
                         [](const auto& each) { return name_of(each.param); });

std::vector<WritingCommand> commands_where(bool (*holds)(const WritingCommand&)) {
  std::vector<WritingCommand> commands;
  std::ranges::copy_if(writing_commands(), std::back_inserter(commands), holds);
  return commands;
}

bool has_input(const WritingCommand& command) { return !command.input.empty(); }

using WriteRulesWithAnInput = WriteRules;

TEST_P(WriteRulesWithAnInput, SparesItsInputUnderAnotherName) {
  const std::string file = some_output();
  // Nothing is written through a link inside a folder, so there the input is the link.
  std::filesystem::path link = path(file);
  std::filesystem::path real = path(GetParam().input);
  if (GetParam().writes_folder()) {
    std::filesystem::rename(real, link);
    std::swap(link, real);
  }
  std::error_code error;
  std::filesystem::create_symlink(real, link, error);
  if (error) GTEST_SKIP() << "links cannot be made here";
  expect_refusal(GetParam().writes_folder() ? "error: " : "is an input");
}

INSTANTIATE_TEST_SUITE_P(EveryCommand, WriteRulesWithAnInput, ::testing::ValuesIn(commands_where(has_input)),
                         [](const auto& each) { return name_of(each.param); });

bool writes_map(const WritingCommand& command) {
  return command.output.ends_with(".w3x") || command.output.ends_with(".w3u");
}

/// Any other output can be made again. tests/output has the edits of a database.
bool writes_what_people_edit(const WritingCommand& command) {
  if (command.writes_folder()) return command.output != "site" && !command.line.starts_with("wow db2gen");
  const bool is_table = command.output.ends_with(".csv") || command.output.ends_with(".xlsx");
  return writes_map(command) || (is_table && command.line.find(" export ") != std::string::npos);
}

using WriteRulesOfEditableOutput = WriteRules;

TEST_P(WriteRulesOfEditableOutput, SparesItOnceSomeoneHasEditedIt) {
  expect_to_write();
  if (writes_map(GetParam())) {
    ASSERT_EQ(lode({"wc3", "set", GetParam().target(), "hsli", "uhpm=77", "--in-place"}).status, 0);
  } else {
    const std::string file = last_written();
    write({{file, read(file) + "trailing = \"mine\"\n"}});
  }
  expect_refusal("--force");
}

INSTANTIATE_TEST_SUITE_P(EveryCommand, WriteRulesOfEditableOutput,
                         ::testing::ValuesIn(commands_where(writes_what_people_edit)),
                         [](const auto& each) { return name_of(each.param); });

using WritingCommands = ProgramTest;

// Completion is made from the declarations that parsing uses, so it knows every command and flag.
TEST_F(WritingCommands, AreAllInTheTable) {
  const std::string completion = lode({"generate", "bash"}).out;
  std::set<std::string> silent;
  std::size_t writers = 0;
  for (const std::string_view line : split(completion, "\n")) {
    const std::size_t end = line.find(": flags')");
    if (end == std::string_view::npos) continue;
    const std::size_t start = line.find("'lode ") + 6;
    const std::string name(line.substr(start, end - start));
    if (line.find(" --force") == std::string_view::npos) {
      silent.insert(name);
      continue;
    }
    ++writers;
    const auto is_it = [&](const WritingCommand& command) { return command.line.starts_with(name + ' '); };
    EXPECT_TRUE(std::ranges::any_of(writing_commands(), is_it)) << name << " needs a row in writing_commands()";
  }
  EXPECT_GT(writers, 0U);
  // git-setup only adds its own lines to files, so it has nothing to force.
  EXPECT_THAT(silent,
              ElementsAre("", "cat", "firefall", "generate", "ta", "wc3", "wc3 git-setup", "wow", "wow git-setup"))
      << "a command that writes takes -o, and with it --force";
}

}  // namespace
}  // namespace lode::test
