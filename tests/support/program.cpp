#include "support/program.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/paths.hpp"

namespace lode::test {
namespace {

#ifdef _WIN32
constexpr std::string_view kCommand = "cd /d {0} && set \"LODE_WC3={1}\" && set \"LODE_TA={1}\" && {2} >{3} 2>{4} <{5}";
std::string quote(const std::string& word) { return '"' + replace_all(word, "\"", "\\\"") + '"'; }
std::string quote_value(const std::string& value) { return value; }
int exit_status(int result) { return result; }
#else
constexpr std::string_view kCommand = "cd {0} && LODE_WC3={1} LODE_TA={1} {2} >{3} 2>{4} <{5}";
std::string quote(const std::string& word) { return '\'' + replace_all(word, "'", "'\\''") + '\''; }
std::string quote_value(const std::string& value) { return quote(value); }
/// A signal counts as a shell counts it, so that a crash never passes for a low status.
int exit_status(int result) { return WIFEXITED(result) ? WEXITSTATUS(result) : 128 + WTERMSIG(result); }
#endif

}  // namespace

std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words(1);
  bool quoted = false;
  for (const char c : line) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == ' ' && !quoted) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  return {words.begin() + 1, words.end()};
}

nlohmann::json Outcome::json() const { return nlohmann::json::parse(out); }

Outcome ProgramTest::lode(const std::vector<std::string>& arguments) const {
  std::vector<std::string> words{to_text(program_path())};
  words.insert(words.end(), arguments.begin(), arguments.end());
  Outcome outcome = run(words);
  EXPECT_THAT(outcome.status, ::testing::AnyOf(0, 1, 2)) << "it crashed: " << join(words, " ") << '\n' << outcome.err;
  return outcome;
}

void ProgramTest::prepare(const std::vector<std::string>& arguments) const {
  const Outcome outcome = lode(arguments);
  EXPECT_EQ(outcome.status, 0) << join(arguments, " ") << '\n' << outcome.err;
}

// With mingw's library, `std::filesystem::copy` copies nothing into a folder that is already there.
void ProgramTest::copy_from_project(const std::string& folder) const {
  for (const auto& [name, bytes] : files_in(project_root() / to_path(folder))) {
    make_folder(path(name).parent_path());
    write_scratch_file(path(name), bytes);
  }
}

Outcome ProgramTest::run(const std::vector<std::string>& words) const {
  std::vector<std::string> quoted(words.size());
  std::ranges::transform(words, quoted.begin(), quote);
  make_folder(path(current_));
  static std::atomic<int> runs = 0;
  const std::string number = std::to_string(++runs);
  const auto out = folder_.path() / ("out" + number);
  const auto err = folder_.path() / ("err" + number);
  const std::string command = fmt::format(kCommand, quote(to_text(path(current_))), quote_value(game_variable_),
                                          join(quoted, " "), quote(to_text(out)), quote(to_text(err)), quote(input_));
  const int status = exit_status(std::system(command.c_str()));
  Outcome outcome{status, read_file(out).bytes, read_file(err).bytes};
  if (!kIsUnix) outcome.err = replace_all(outcome.err, "\r\n", "\n");
  // A sanitizer ends the program with 1, which is also the status of findings.
  EXPECT_THAT(outcome.err, AllOf(Not(HasSubstr("Sanitizer: ")), Not(HasSubstr(": runtime error: ")))) << command;
  return outcome;
}

}  // namespace lode::test
