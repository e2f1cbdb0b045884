// The commands that read a map. Each has a file of its own.
#pragma once

#include <optional>
#include <string>

#include "cli/wc3/open.hpp"
#include "wc3/report/selection.hpp"

namespace lode::cli {

/// A command declares the ones that it takes.
struct ReadArguments {
  std::string map;
  wc3::GameChoice game;
  std::string id;
  std::string field;
  std::string kind;
  std::string text;  ///< To search for, or SQL.
  std::optional<std::int32_t> level;
  bool changed = false;
  bool all = false;
  bool raw = false;
  ReportFlags report;

  wc3::References references() const { return raw ? wc3::References::raw : wc3::References::looked_up; }
};

Exit get(const ReadArguments& arguments, Console& console);
Exit why(const ReadArguments& arguments, Console& console);
Exit show(const ReadArguments& arguments, Console& console);
Exit list(const ReadArguments& arguments, Console& console);
Exit info(const ReadArguments& arguments, Console& console);
Exit query(const ReadArguments& arguments, Console& console);
Exit export_objects(const ReadArguments& arguments, Console& console);

}  // namespace lode::cli
