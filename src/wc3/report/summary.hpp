// The facts about a map that are not its objects' values.
#pragma once

#include "wc3/report/report.hpp"

namespace lode::wc3 {

struct Summary {
  struct UsedLayer {
    std::string source;
    std::string folder;
    std::size_t files = 0;  ///< The data files that it answered for.
  };
  struct ObjectFileFacts {
    std::string file;
    std::int32_t version = 0;
    std::size_t objects = 0;
    std::size_t edits = 0;
  };
  struct Count {
    ObjectKind kind;
    std::size_t total = 0;
    std::size_t custom = 0;
    std::size_t changed = 0;  ///< The game's own objects that the map changes. For `misc`, constants.
  };

  ObjectData data;
  GameFolders game;  ///< Empty if no game is set.
  std::string name{};
  std::string author{};
  bool is_protected = false;  ///< The header of its archive is falsified.
  std::vector<std::string> campaign_maps{};
  std::vector<UsedLayer> layers{};  ///< The top one first. Those that answered for nothing are left out.
  std::vector<ObjectFileFacts> object_files{};
  std::vector<Count> counts{};
  std::optional<std::size_t> placed_doodads{};
  std::optional<std::size_t> placed_units{};
};

struct SummaryRequest {
  std::string map;
  GameChoice game;
};

Summary summarise(const SummaryRequest& request, const Workspace& workspace);
void write_members(Json& json, const Summary& summary);

/// Such as "1.31.1.12164". Empty for a map that is too old to say.
std::optional<std::string> game_version(const MapInfo& info);
/// "jass" or "lua".
inline std::string_view script_name(const MapInfo& info) { return info.script == ScriptLanguage::lua ? "lua" : "jass"; }

}  // namespace lode::wc3
