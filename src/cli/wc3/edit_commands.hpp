// The commands that change or compare maps. Each has a file of its own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/wc3/open.hpp"
#include "lode/wc3/editor.hpp"

namespace lode::cli {

/// A command declares the ones that it takes.
struct EditArguments {
  std::string map;
  std::string other;  ///< The second map, or the sheet.
  std::string third;
  std::vector<std::string> words;  ///< An object, then fields or assignments.
  wc3::GameChoice game;
  std::vector<std::string> games_b;
  std::string kind;
  std::string where;
  std::string id;
  std::string encoding;
  std::string name;  ///< What git calls the file.
  std::optional<std::int32_t> level;
  bool in_place = false;
  bool dry_run = false;
  bool skip_unnamed = false;
  bool markdown = false;
  bool exit_zero = false;
  ReportFlags report;
};

Exit set(const EditArguments& arguments, Console& console);
Exit create(const EditArguments& arguments, Console& console);
Exit reset(const EditArguments& arguments, Console& console);
Exit remove(const EditArguments& arguments, Console& console);
Exit import_sheet(const EditArguments& arguments, Console& console);
Exit unpack(const EditArguments& arguments, Console& console);
Exit pack(const EditArguments& arguments, Console& console);
Exit diff(const EditArguments& arguments, Console& console);
Exit merge(const EditArguments& arguments, Console& console);

/// Throws `Error` unless it is clear where the result goes.
std::unique_ptr<WriteLock> lock_result(const EditArguments& arguments, Console& console);

/// Saves, unless it is a dry run, and prints what changed.
Exit finish_editing(const wc3::ObjectData& data, const wc3::Editor& editor, const EditArguments& arguments,
                    Console& console);

/// As `open_map`, and also the files that git hands a driver: one with no extension whose real name is `name`, and an
/// empty one for a side that has no such file.
wc3::Map open_version(const std::string& path, const std::string& name, const wc3::Setup& setup, Console& console);

}  // namespace lode::cli
