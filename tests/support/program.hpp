#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "support/testing.hpp"

namespace lode::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  nlohmann::json json() const;
};

#ifdef _WIN32
inline constexpr bool kIsUnix = false;
#else
inline constexpr bool kIsUnix = true;
#endif

/// The arguments of a command line whose only shell syntax is double quotes.
std::vector<std::string> words_of(std::string_view line);

/// A fixture that runs the real program in a temporary folder, with no game set or looked for.
class ProgramTest : public ::testing::Test {
 protected:
  /// A crash fails the test, whatever else it checks.
  Outcome lode(const std::vector<std::string>& arguments) const;
  /// For a command that only sets the scene, and must succeed.
  void prepare(const std::vector<std::string>& arguments) const;
  /// Any other program. Several threads may run one at once.
  Outcome run(const std::vector<std::string>& words) const;

  std::filesystem::path path(const std::string& name) const { return folder_.path() / "work" / to_path(name); }
  void write(const Files& files) const { write_files(path(""), files); }
  /// Copies in what a folder of the checkout holds.
  void copy_from_project(const std::string& folder) const;
  std::string read(const std::string& name) const { return read_file(path(name)).bytes; }

  /// Where the next commands run, within the temporary folder.
  void change_folder(std::string folder) { current_ = std::move(folder); }
  void set_game_variable(std::string value) { game_variable_ = std::move(value); }
  /// The file that the next commands have as standard input.
  void set_input(const std::string& name) { input_ = to_text(path(name)); }

 private:
  TemporaryFolder folder_;
  std::string current_;
  std::string game_variable_ = "none";
  std::string input_ = kIsUnix ? "/dev/null" : "NUL";
};

}  // namespace lode::test
