// The manual is true: its commands print what it shows, and its links lead somewhere.
#include <set>

#include "core/text.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace lode::test {
namespace {

struct Example {
  std::string command;
  std::string shown{};  ///< What the page has under it.
};

/// The commands of a page's `console` blocks. Another kind of block may have none of lode's.
std::vector<Example> examples_in(std::string_view page) {
  std::vector<Example> examples;
  std::string_view fence;
  Lines lines(page);
  for (std::string_view line; lines.next(line);) {
    if (line.starts_with("```")) {
      fence = fence.empty() ? line : "";
    } else if (fence == "```console" && line.starts_with("$ ")) {
      examples.push_back({std::string(line.substr(2))});
    } else if (fence == "```console") {
      examples.back().shown.append(line) += '\n';
    } else if (!fence.empty() && !line.ends_with("[options]") && !line.starts_with("lode table ")) {
      EXPECT_FALSE(line.starts_with("lode ") || line.starts_with("$ ")) << "Not in a console block: " << line;
    }
  }
  return examples;
}

/// What the manual's index says to type before trying the examples of the page at `name`.
std::vector<Example> preparation_for(std::string_view name) {
  const std::string index = read_file(project_root() / "docs/README.md").bytes;
  const auto parts = split(name, "/");
  const std::size_t at =
      parts.size() == 3 ? index.find("```console\n$ lode sample " + std::string(parts[1]) + ' ') : std::string::npos;
  if (at == std::string::npos) return {};
  return examples_in(std::string_view(index).substr(at, index.find("\n## ", at) - at));
}

class Docs : public ProgramTest {
 protected:
  /// Each by its path in the project.
  static Files pages() {
    Files all;
    for (const std::string folder : {"docs/", "samples/"}) {
      for (auto& [name, page] : files_in(project_root() / folder)) {
        if (name.ends_with(".md")) all.emplace_back(folder + name, std::move(page));
      }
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
    std::string folder = replace_all(name, "/", "-");
    make_folder(path(folder));
    change_folder(folder);
    std::vector<Example> examples = preparation_for(name);
    for (Example& example : examples_in(page)) {
      examples.push_back(std::move(example));
      ++count;
    }
    for (const auto& [command, shown] : examples) {
      if (!kIsUnix && command.starts_with("git ")) break;
      if (command.starts_with("cd ")) {
        change_folder(folder += '/' + command.substr(3));
        continue;
      }
      const auto [status, printed, complaint] = type(command);
      EXPECT_LE(status, command.starts_with("git ") ? 0 : 1) << name << ": " << command << '\n' << complaint;
      EXPECT_NE(shown, "...\n") << name << " shows nothing of what this prints: " << command;
      EXPECT_TRUE(shows(shown, replace_all(printed, "\r\n", "\n"))) << name << ": " << command << "\nprints:\n"
                                                                    << printed;
    }
  }
  EXPECT_GE(count, 150U);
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

// These have placeholders, or name the reader's own files, so they can only be understood.
TEST_F(Docs, CommandsWithinASentenceHaveOnlyRealVerbsAndFlags) {
  std::size_t count = 0;
  for (const auto& [name, page] : pages()) {
    for (std::size_t at = page.find("`lode "); at != std::string::npos; at = page.find("`lode ", at + 1)) {
      const std::string mention = page.substr(at + 6, page.find('`', at + 1) - at - 6);
      const auto words = split(mention, " \n[]\\|");
      if (words.empty() || words[0] == "table") continue;
      const bool names_game = std::set<std::string_view>{"wc3", "ta", "wow", "firefall"}.contains(words[0]);
      std::vector<std::string> asking(words.begin(), words.begin() + (names_game && words.size() > 1 ? 2 : 1));
      asking.emplace_back("--help");
      const Outcome help = lode(asking);
      EXPECT_EQ(help.status, 0) << name << ": " << mention;
      const auto known = split(help.out, " ,\n");
      for (const std::string_view word : words) {
        if (!word.starts_with('-')) continue;
        EXPECT_THAT(known, ::testing::Contains(word)) << name << ": " << mention;
      }
      ++count;
    }
  }
  EXPECT_GE(count, 30U);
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
