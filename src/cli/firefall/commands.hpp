#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace lode::cli {

/// Every flag of `lode firefall`. A command declares those that it takes.
struct FirefallArguments {
  std::string database;
  std::vector<std::string> names;
  std::vector<std::string> params;
  std::vector<std::string> tables;
  std::string id;
  bool ability = false;
  bool effect = false;
  bool chain = false;
  std::vector<std::string> with_effects;
  std::vector<std::string> allowed;
  std::string seconds;
  std::string scenario;
  std::string seed;
  std::string side;
  ReportFlags report;
};

Exit firefall_tables(const FirefallArguments& arguments, Console& console);
Exit firefall_export(const FirefallArguments& arguments, Console& console);
Exit firefall_explain(const FirefallArguments& arguments, Console& console);
Exit firefall_uses(const FirefallArguments& arguments, Console& console);
Exit firefall_check(const FirefallArguments& arguments, Console& console);
Exit firefall_run(const FirefallArguments& arguments, Console& console);

Command firefall_commands();

}  // namespace lode::cli
