// A made-up map as the World Editor would save it, built from the formats' layouts with none of lode's own writers.
#pragma once

#include <map>

#include "support/wc3.hpp"

namespace lode::test {

struct MadeThing {
  std::string id;
  float x = 0;
  float y = 0;
  std::int32_t serial = 0;
  std::int32_t owner = 0;  ///< A doodad's variation.
  std::int32_t life = 100;
  std::int32_t waygate = -1;
  float z = 0;

  auto operator<=>(const MadeThing&) const = default;
};

struct MadeRegion {
  std::string name;
  float west = 0;
  float south = 0;
  std::int32_t serial = 0;
};

struct MadeTrigger {
  std::string name;
  std::int32_t id = 0;
  std::vector<std::string> kills{};  ///< An action KillUnit for each of these variables.
  std::string text{};                ///< For one that is custom text.
  std::int32_t category = 0;
};

struct MadeCorner {
  int height = 0;
  int tile = 0;
};

struct EditorMap {
  static constexpr int kSide = 9;  ///< In corners, from -512 to 512.

  std::int32_t saves = 1;
  std::string name = "Siege";
  std::string author = "Nobody";
  std::vector<std::int32_t> controllers{1, 1, 1};
  bool has_skins = false;
  std::vector<MadeThing> units{};
  std::vector<MadeThing> doodads{};
  std::vector<MadeRegion> regions{};
  std::vector<std::string> cameras{};
  std::vector<std::string> sounds{};
  std::vector<std::string> imports{};
  std::vector<std::string> categories{"Start"};
  std::vector<MadeTrigger> triggers{};
  std::vector<std::string> tiles{"Ldrt", "Lgrs"};
  std::map<int, MadeCorner> corners{};  ///< By index. The others are flat, and of the first tile.
  std::map<int, std::string> strings{};
  std::map<std::string, std::string> others{};

  /// Its script has what the editor would write for its units, regions and triggers.
  Files files() const;
  std::string member(const std::string& path) const;
  wc3::Map map() const { return wc3::Map(memory_source("map", files())); }
};

/// Two units, two trees, a region and two triggers, of which one is text.
EditorMap small_map();

/// The sample game, with a UI/TriggerData.txt that knows KillUnit.
wc3::Game game_with_triggers();
inline constexpr const char* kMadeTriggerData = "[TriggerActions]\nKillUnit=0,unit\n_KillUnit_Defaults=_\n";

/// Those of a war3mapUnits.doo without skins that `EditorMap` could have written.
std::vector<MadeThing> units_in(std::string_view bytes);

}  // namespace lode::test
