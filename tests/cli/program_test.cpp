// What holds for the program as a whole.
#include "support/program.hpp"

#include "core/text.hpp"
#include "support/paths.hpp"

namespace lode::test {
namespace {

class Program : public ProgramTest {
 protected:
  /// `lode` is the program there.
  Outcome bash(const std::string& script) const {
    return run({"bash", "-c", "PATH=$0:$PATH; " + script, to_text(program_path().parent_path())});
  }
};

TEST_F(Program, AloneItGivesATourWhoseCommandsRun) {
  const std::string tour = lode({}).out;
  std::size_t count = 0;
  for (const std::string_view line : split(tour, "\n")) {
    if (!line.starts_with("lode ") || line.find(" MAP ") != std::string_view::npos) continue;
    EXPECT_EQ(lode(words_of(line.substr(0, line.find("  ")))).status, 0) << line;
    ++count;
  }
  EXPECT_GE(count, 5U);
  EXPECT_THAT(lode({"--version"}).out, StartsWith("lode 0."));
}

TEST_F(Program, TheManPageHasEachCommandAndFlag) {
  EXPECT_THAT(lode({"generate", "man"}).out,
              AllOf(StartsWith(".TH LODE 1"), HasSubstr(".SS \\&lode firefall explain "),
                    HasSubstr("\\fB\\&\\-\\-sep backslash|slash\\fR"), HasSubstr(".SH EXIT STATUS")));
}

TEST_F(Program, TheReferenceInTheDocsIsCurrent) {
  EXPECT_EQ(lode({"generate", "markdown"}).out, read_file(project_root() / "docs/commands.md").bytes);
}

TEST_F(Program, ShowsProgressOnlyOnATerminal) {
  if (!kIsUnix || bash("command -v script").status != 0) GTEST_SKIP() << "needs the program `script`, for a terminal";
  // It has to wait for its input, so this does not depend on its speed.
  const std::string slow = "(sleep 2; echo '1;a.blp') | TERM=xterm lode wow db2gen --listfile -";
  EXPECT_THAT(bash("script -qec \"" + slow + "\" /dev/null").out, AllOf(HasSubstr("\rworking, "), HasSubstr("  \r")));
  EXPECT_THAT(bash(slow).err, Not(HasSubstr("working")));
}

TEST_F(Program, AWorkbookMayHaveMoreSheetsThanFilesCanBeOpen) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  for (int i = 0; i < 150; ++i) write({{"db/apt_Table" + std::to_string(i) + ".csv", "id\n1\n"}});
  const Outcome result = bash("ulimit -n 100; lode firefall export db -o a.xlsx");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(read("a.xlsx"), HasSubstr("sheet150.xml"));
}

TEST_F(Program, AReadOnlyFileIsKept) {
  write({{"a.json", "old"}});
  const auto permissions = std::filesystem::status(path("a.json")).permissions();
  std::filesystem::permissions(path("a.json"), std::filesystem::perms::owner_read);
  EXPECT_THAT(lode({"wc3", "list", "demo", "-o", "a.json"}).err,
              HasSubstr("a.json: cannot be written: it is read-only"));
  EXPECT_THAT(files_in(path("")), ElementsAre(std::pair("a.json", "old")));
  std::filesystem::permissions(path("a.json"), permissions);
}

TEST_F(Program, EveryGamesExportWritesTextOrJsonInATextFile) {
  prepare({"wow", "db2gen", "--listfile", "demo", "-o", "t"});
  for (std::vector<std::string> words : {std::vector<std::string>{"wc3", "export", "demo", "--kind", "item"},
                                         {"wow", "export", "t/TextureFilePath.db2"},
                                         {"firefall", "export", "demo", "AbilityData"}}) {
    words.insert(words.end(), {"-o", "a.txt"});
    ASSERT_EQ(lode(words).status, 0) << words[0];
    EXPECT_FALSE(nlohmann::json::accept(read("a.txt"))) << words[0];
    words.emplace_back("--json");
    prepare(words);
    EXPECT_TRUE(nlohmann::json::parse(read("a.txt")).is_array()) << words[0];
  }
}

TEST_F(Program, BashCompletesCommandsFlagsAndChoices) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  const auto offered = [&](const std::string& words) {
    return bash("source <(lode generate bash); COMP_WORDS=(" + words +
                "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lode; echo -n ${COMPREPLY[*]}")
        .out;
  };
  EXPECT_EQ(offered("lode w"), "wc3 wow");
  EXPECT_EQ(offered("lode wc3 sh"), "show");
  EXPECT_EQ(offered("lode wc3 show demo --ru"), "--rules");
  EXPECT_EQ(offered("lode wc3 show demo --rules ''"), "game openrealm");
  EXPECT_EQ(offered("lode wc3 show demo --rules ="), "game openrealm");
  EXPECT_EQ(offered("lode wc3 list demo --kind = u"), "unit upgrade");
  EXPECT_EQ(offered("lode sample f"), "firefall");
  EXPECT_EQ(offered("lode wc3 show Sie"), "") << "so that bash completes file names";
}

TEST_F(Program, AClosedPipeIsQuietAndKeepsTheStatus) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  const auto with_closed_pipe = [&](const std::string& words) {
    const Outcome result = bash("exec 3> >(true); wait $!; lode " + words + " >&3");
    return std::to_string(result.status) + result.err;
  };
  EXPECT_EQ(with_closed_pipe("wc3 export demo"), "0");
  EXPECT_EQ(with_closed_pipe("wc3 lint demo"), "1");
  EXPECT_EQ(with_closed_pipe("wc3 diff stock demo --game demo --markdown -q"), "1");
}

TEST_F(Program, AFullDiskLeavesTheOldFile) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  for (const std::string name : {"a.jsonl", "a.sqlite", "a.xlsx"}) {
    write({{name, "old"}});
    const Outcome result = bash("ulimit -f 1; lode wc3 export demo --force -o " + name);
    EXPECT_EQ(result.status, 2) << name;
    EXPECT_THAT(result.err, HasSubstr(name));
  }
  EXPECT_THAT(files_in(path("")), AllOf(SizeIs(3), testing::Each(testing::Pair(testing::_, "old"))));
}

TEST_F(Program, CtrlCLeavesNoTemporaryFile) {
  if (!kIsUnix) GTEST_SKIP() << "needs a Unix shell";
  // The command locks its map, and then waits for its sheet on a pipe.
  const Outcome result = bash(
      "set -m; mkdir t; lode wc3 set demo hpik ugol=1 -q -o t/a.w3x >/dev/null; mkfifo sheet.csv;"
      "lode wc3 import t/a.w3x sheet.csv --game demo -q --in-place &"
      "exec 3>sheet.csv; ls -A t | wc -l; kill -INT $!; wait $!; echo $?; ls -A t | wc -l");
  EXPECT_THAT(split(result.out, "\n"), ElementsAre("2", "130", "1")) << result.err;
}

}  // namespace
}  // namespace lode::test
