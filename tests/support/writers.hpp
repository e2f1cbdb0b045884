// Every command that writes, with inputs that it can run on.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace lode::test {

struct WritingCommand {
  std::string line;    ///< The arguments, up to the flag that takes the output.
  std::string output;  ///< A name in the folder "to". A folder has no extension.
  std::string input;   ///< A file that it reads, if it reads one.
  bool can_be_forced = true;

  bool writes_folder() const { return output.find('.') == std::string::npos; }
  std::string target() const { return "to/" + output + (writes_folder() ? "/" : ""); }
  std::vector<std::string> arguments() const { return words_of("lode " + line + ' ' + target()); }
};

void PrintTo(const WritingCommand& command, std::ostream* out);
/// For the name of a test.
std::string name_of(const WritingCommand& command);

const std::vector<WritingCommand>& writing_commands();

/// Has the samples under their games' names.
class WithEverySample : public ProgramTest {
 protected:
  void SetUp() override;

  /// Makes the inputs that `line` names and the samples lack.
  void make_inputs(std::string_view line) const;
  /// With `extra` arguments after its own.
  Outcome write_with(const WritingCommand& command, const std::vector<std::string>& extra = {}) const;
};

}  // namespace lode::test
