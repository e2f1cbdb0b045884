#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace lode::cli {

/// Every flag of `lode ta`. A command declares those that it takes.
struct TaArguments {
  std::string map;
  std::vector<std::string> paths;
  std::string cell;
  std::vector<std::string> games;
  std::vector<std::string> patches;
  std::string rules;
  std::string palette;
  std::optional<std::int32_t> schema;
  std::optional<std::int32_t> radius;
  std::optional<std::int32_t> scale;
  std::optional<std::int32_t> jobs;
  bool heights = false;
  bool keep_undefined = false;
  ReportFlags report;
};

Exit ta_place(const TaArguments& arguments, Console& console);
Exit ta_why(const TaArguments& arguments, Console& console);
Exit ta_audit(const TaArguments& arguments, Console& console);
Exit ta_render(const TaArguments& arguments, Console& console);
Exit ta_clean(const TaArguments& arguments, Console& console);

Command ta_commands();

}  // namespace lode::cli
