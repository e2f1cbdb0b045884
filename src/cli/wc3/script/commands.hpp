// The commands that check and run JASS. Each has a file of its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/wc3/open.hpp"

namespace lode::cli {

/// A command declares the ones that it takes.
struct ScriptArguments {
  std::string map;
  wc3::GameChoice game;
  std::string scripts, tests, junit, filter;
  std::string seconds, seed;
  std::optional<std::int32_t> players, operation_limit;
  std::vector<std::string> chats, allowed;
  bool profile = false;
  bool strict = false;
  bool markdown = false;
  ReportFlags report;
};

Exit check_script(const ScriptArguments& arguments, Console& console);
Exit run_script(const ScriptArguments& arguments, Console& console);
Exit test_script(const ScriptArguments& arguments, Console& console);
Exit list_natives(const ScriptArguments& arguments, Console& console);

std::vector<Command> script_commands();

}  // namespace lode::cli
