#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace lode::cli {

struct Db2genArguments {
  std::vector<std::string> listfiles;
  std::string folder = "out";
  std::string separator;
  std::vector<std::string> themes;
  std::string theme_file;
  bool all_themes = false;
  bool strict = false;
  bool json = false;
  std::optional<std::int32_t> jobs;
};

struct LookupArguments {
  std::vector<std::string> words;
  ReportFlags report;
};

struct ClientTableArguments {
  std::string file;
  std::string dbd;
  std::string build;
  std::string table;
  std::optional<std::int32_t> id;
  ReportFlags report;
};

Exit wow_db2gen(const Db2genArguments& arguments, Console& console);
Exit wow_lookup(const LookupArguments& arguments, Console& console);
Exit wow_show(const ClientTableArguments& arguments, Console& console);
Exit wow_export(const ClientTableArguments& arguments, Console& console);

Command wow_commands();

}  // namespace lode::cli
