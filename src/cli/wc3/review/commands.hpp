// The commands that stand on the index of references.
#pragma once

#include <string>
#include <vector>

#include "cli/wc3/commands.hpp"

namespace lode::cli {

struct LintArguments {
  std::vector<std::string> maps;
  wc3::GameChoice game;
  std::string baseline;
  std::vector<std::string> only;
  std::vector<std::string> off;
  ReportFlags report;
};

struct SiteArguments {
  std::string map;
  wc3::GameChoice game;
  std::string folder;
  std::string since;
};

Exit uses(const ReadArguments& arguments, Console& console);
Exit lint(const LintArguments& arguments, Console& console);
Exit write_site(const SiteArguments& arguments, Console& console);

std::vector<Command> review_commands();

}  // namespace lode::cli
