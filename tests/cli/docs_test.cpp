// The manual is true: its commands print what it shows, and its links lead somewhere.
#include <set>

#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

class Docs : public ProgramTest {
 protected:
  /// Each by its path in the project.
  static Files pages() {
    Files all;
    for (auto& [name, page] : files_in(project_root() / "docs")) {
      if (name.ends_with(".md")) all.emplace_back("docs/" + name, std::move(page));
    }
    for (const char* name : {"README.md", "CHANGELOG.md", "CONTRIBUTING.md"})
      all.emplace_back(name, read_file(project_root() / name).bytes);
    return all;
  }

  Outcome type(const std::string& command) const {
    std::vector<std::string> words = words_of(command);
    if (!command.starts_with("git ")) return lode(words);
    words.insert(words.begin(), {"git", "-c", "user.name=a", "-c", "user.email=a@example.org"});
    return run(words);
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

TEST_F(Docs, ShowWhatTheirCommandsPrint) {
  std::size_t count = 0;
  for (const auto& [name, page] : pages()) {
    if (!kIsUnix && page.find("$ git ") != std::string::npos) continue;
    std::string folder = replace_all(name, "/", "-");
    make_folder(path(folder));
    change_folder(folder);
    for (const auto& [command, shown] : console_examples(page)) {
      if (command.starts_with("cd ")) {
        change_folder(folder += '/' + command.substr(3));
        continue;
      }
      const auto [status, printed, complaint] = type(command);
      EXPECT_LE(status, command.starts_with("git ") ? 0 : 1) << name << ": " << command << '\n' << complaint;
      EXPECT_TRUE(shows(shown, printed)) << name << ": " << command << "\nprints:\n" << printed;
      ++count;
    }
  }
  EXPECT_GE(count, 50U);
}

/// As GitHub makes them.
std::set<std::string> anchors_in(std::string_view page) {
  std::set<std::string> anchors;
  for (const std::string_view line : split(page, "\n")) {
    if (!line.starts_with('#')) continue;
    std::string anchor = lower(replace_all(line.substr(line.find(' ') + 1), " ", "-"));
    std::erase_if(anchor, [](char c) { return !is_letter(c) && !is_digit(c) && c != '-' && c != '_'; });
    anchors.insert(anchor);
  }
  return anchors;
}

TEST_F(Docs, LinksLeadSomewhere) {
  for (const auto& [name, page] : pages()) {
    for (std::size_t at = page.find("]("); at != std::string::npos; at = page.find("](", at + 1)) {
      const std::string link = page.substr(at + 2, page.find(')', at) - at - 2);
      if (link.starts_with("https://") || link.find(' ') != std::string::npos) continue;  // The second is a lambda.
      const std::size_t mark = link.find('#');
      const auto target =
          mark == 0 ? project_root() / name : (project_root() / name).parent_path() / link.substr(0, mark);
      EXPECT_TRUE(is_file(target) &&
                  (mark == std::string::npos || anchors_in(read_file(target).bytes).contains(link.substr(mark + 1))))
          << name << ": " << link;
    }
  }
}

TEST_F(Docs, OtherCommandsOnTheDemoRun) {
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

TEST_F(Docs, TheNamesThatStandForASpecsAreInTheHeaders) {
  const auto words_in = [](std::string_view text) { return split(text, " \n:;,.()<>{}[]*&=/`'"); };
  const Files headers = files_in(project_root() / "include");
  std::set<std::string_view> declared;
  for (const auto& header : headers)
    std::ranges::copy(words_in(header.second), std::inserter(declared, declared.end()));
  for (const char* name : {"wc3/spec-names.md", "ta/library.md", "wow/library.md", "firefall/library.md"}) {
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

}  // namespace
}  // namespace lode::test
