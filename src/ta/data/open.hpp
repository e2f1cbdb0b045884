// From what the user named, lode.toml and the environment to maps and their definitions.
//
// This folder finds a game's files and joins them into a `Layout`. It uses formats/ and the rule in placement.cpp, and
// writes nothing. The jobs that start from here are in report/.
#pragma once

#include "core/workspace.hpp"
#include "ta/data/layout.hpp"
#include "ta/formats/hpi.hpp"

namespace lode::ta {

inline std::vector<std::string> rule_sets() { return {"game", "basic"}; }

/// Whatever is left empty comes from lode.toml, and the games then from LODE_TA.
struct GameChoice {
  std::vector<std::string> games{};    ///< Folders or archives. A later one goes on top.
  std::vector<std::string> patches{};  ///< The .gp3 files to load besides the stock one.
  std::string rules{};
  std::optional<std::int32_t> jobs{};
};

struct Setup {
  Install game;
  std::vector<std::string> patches;
  Rules rules;
  std::string rules_name;
  unsigned threads = 0;
};

/// The demo brings its own game, and reads no settings.
Setup set_up(const GameChoice& choice, bool is_demo, const Workspace& workspace);

/// The maps that one path or name stands for.
struct Input {
  Install install;  ///< The game, with the input's own files where the game would have them.
  std::vector<MapEntry> maps{};
  std::shared_ptr<const HpiArchive> archive{};  ///< Set if the input is an archive.
};

Input open_input(const std::string& name, const Setup& setup, const Workspace& workspace);

struct MapChoice : GameChoice {
  std::string map{};  ///< A map's name in the game, a .tnt or .ota, an archive or folder with one map, or the demo.
  std::optional<std::int32_t> schema{};
};

/// One map, read together with its game's definitions.
struct OpenMap {
  OpenMap(const MapChoice& choice, const Workspace& workspace);

  /// Schema 0 by default. Warns of names that have no definition.
  Layout lay_out(std::optional<std::int32_t> schema, const Diagnostics& diagnostics) const;

  Setup setup;
  Input input;
  Map map;
  Features features;
};

/// Throws `Error` unless `cell` is on the map, or one of its features is anchored there.
void check_cell(const Layout& layout, Position cell);

}  // namespace lode::ta
