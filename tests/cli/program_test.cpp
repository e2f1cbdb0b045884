// What holds for the program as a whole.
#include "support/program.hpp"

#include <set>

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

/// The commands of a page's `console` blocks, each with what the page shows under it.
std::vector<std::pair<std::string, std::string>> console_examples(const std::string& page) {
  std::vector<std::pair<std::string, std::string>> examples;
  bool in_block = false;
  Lines lines(page);
  for (std::string_view line; lines.next(line);) {
    if (line.starts_with("```")) {
      in_block = line == "```console";
    } else if (in_block && line.starts_with("$ ")) {
      examples.emplace_back(line.substr(2), "");
    } else if (in_block) {
      examples.back().second.append(line) += '\n';
    }
  }
  return examples;
}

/// In `shown`, `...` stands for whatever is left out or varies.
bool shows(std::string_view shown, std::string_view printed) {
  const std::size_t gap = shown.find("...");
  if (gap == std::string_view::npos) return shown == printed;
  if (!printed.starts_with(shown.substr(0, gap))) return false;
  for (std::size_t from = gap; from <= printed.size(); ++from) {
    if (shows(shown.substr(gap + 3), printed.substr(from))) return true;
  }
  return false;
}

TEST_F(Program, TheDocsShowWhatTheirCommandsPrint) {
  Files pages = files_in(project_root() / "docs");
  pages.emplace_back("README.md", read_file(project_root() / "README.md").bytes);
  std::size_t count = 0;
  for (const auto& [name, page] : pages) {
    if (!name.ends_with(".md")) continue;
    for (const auto& [command, shown] : console_examples(page)) {
      const auto [status, printed, complaint] = lode(words_of(command));
      EXPECT_LE(status, 1) << name << ": " << command << '\n' << complaint;
      EXPECT_TRUE(shows(shown, printed)) << name << ": " << command << "\nprints:\n" << printed;
      ++count;
    }
  }
  EXPECT_GE(count, 10U);
}

TEST_F(Program, TheDocsOtherCommandsOnTheDemoRun) {
  std::size_t count = 0;
  for (const auto& [name, page] : files_in(project_root() / "docs")) {
    if (!name.ends_with(".md")) continue;
    for (const std::string_view line : split(page, "\n")) {
      const std::string_view command = trim(line.substr(0, line.find(" #")));
      if (!command.starts_with("lode ") || command.find(" demo") == std::string_view::npos) continue;
      const Outcome result = lode(words_of(command));
      EXPECT_LE(result.status, 1) << name << ": " << command << '\n' << result.err;
      ++count;
    }
  }
  EXPECT_GE(count, 10U);
}

TEST(Docs, TheNamesThatStandForASpecsAreInTheHeaders) {
  const auto words_in = [](std::string_view text) { return split(text, " \n:;,.()<>{}[]*&=/`'"); };
  const Files headers = files_in(project_root() / "include");
  std::set<std::string_view> declared;
  for (const auto& header : headers)
    std::ranges::copy(words_in(header.second), std::inserter(declared, declared.end()));
  for (const char* name : {"wc3-spec-names.md", "ta-library.md", "wow-library.md", "firefall-library.md"}) {
    const std::string page = read_file(project_root() / "docs" / name).bytes;
    for (const std::string_view line : split(std::string_view(page).substr(page.find("| There |")), "\n")) {
      if (!line.starts_with("| ")) continue;
      const auto parts = split(line.substr(line.find(" | ")), "`");
      for (std::size_t i = 1; i < parts.size(); i += 2) {
        if (parts[i].starts_with("lode ")) continue;
        for (const std::string_view word : words_in(parts[i]))
          EXPECT_TRUE(declared.contains(word)) << name << ": " << word;
      }
    }
  }
}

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
