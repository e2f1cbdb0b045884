// From a map's name, a choice of game, the settings file and the environment to resolved data.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/settings.hpp"
#include "core/workspace.hpp"
#include "lode/wc3/object_data.hpp"

namespace lode::wc3 {

/// Given in place of a map, this means the game's own data.
inline constexpr std::string_view kStock = "stock";
inline constexpr const char* kHowToNameTheGame =
    "name your copy of the game in a lode.toml or LODE_WC3, or for one run";

/// What is left empty comes from the settings, or has its default.
struct GameChoice {
  std::vector<std::string> games;
  std::string edition;
  std::string data_set;
  std::string locale;
  std::string rules;
  bool hd = false;
  bool sd = false;
  bool de = false;
  bool plain_keys = false;
  std::optional<std::int32_t> jobs;
};

std::vector<std::string> editions();
std::vector<std::string> data_sets();
std::vector<std::string> rule_sets();
/// In the order of `ObjectKind`, the constants too.
std::vector<std::string> kind_names();

class MapStore;

/// The map or the campaign that `store` holds. Throws `Error` if it holds neither.
Map map_in(const std::shared_ptr<const MapStore>& store, const Diagnostics& diagnostics);

struct Setup {
  Game game;
  Options options;
  GameFolders folders;
};

Settings load_settings(const Diagnostics& diagnostics);
/// The folders that are named, or else the first install that is found.
GameFolders choose_game(const GameChoice& choice, const Settings& settings);

/// `map` is needed because the demo brings its own game.
Setup set_up(const std::string& map, const GameChoice& choice, const Workspace& workspace);
/// The same for a job that changes, compares or merges the files at a map's root.
Setup set_up_for_editing(const std::string& map, const GameChoice& choice, const Workspace& workspace);
Map open_map(const std::string& map, const Setup& setup, const Workspace& workspace);
ObjectData resolve(const std::string& map, const Setup& setup, const Workspace& workspace);
/// Sets the game up, opens the map and resolves it.
ObjectData open_data(const std::string& map, const GameChoice& choice, const Workspace& workspace,
                     std::vector<ObjectKind> only_kinds = {});

/// The kind of this name, in the singular or the plural. Empty for no name.
std::optional<ObjectKind> parse_kind(const std::string& name);

}  // namespace lode::wc3
