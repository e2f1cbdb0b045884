// From a command's MAP and flags, the settings file and the environment to maps and their definitions.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/ta/commands.hpp"
#include "ta/data/layout.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::cli {

inline std::vector<std::string> ta_rule_sets() { return {"game", "basic"}; }

struct TaSetup {
  ta::Install game;
  std::vector<std::string> patches;
  ta::Rules rules;
  std::string rules_name;
  unsigned threads = 0;
};

/// The demo brings its own game, and reads no settings.
TaSetup set_up_ta(const TaArguments& arguments, bool is_demo, Console& console);

/// The maps that one argument names.
struct TaInput {
  ta::Install install;  ///< The game, with the argument's own files where the game would have them.
  std::vector<ta::MapEntry> maps{};
  std::shared_ptr<const ta::HpiArchive> archive{};  ///< If the argument is one.
};

TaInput open_ta_input(const std::string& name, const TaSetup& setup, Console& console);

/// The one map that MAP names, read.
struct OpenTaMap {
  OpenTaMap(const TaArguments& arguments, Console& console);

  /// The schema of `--schema`.
  ta::Layout lay_out(const TaArguments& arguments, Console& console) const;

  TaSetup setup;
  TaInput input;
  ta::Map map;
  ta::Features features;
};

/// Throws `Error` unless `text` is a cell of the map, or where one of its features is anchored.
ta::Position parse_cell(const std::string& text, const ta::Layout& layout);

}  // namespace lode::cli
