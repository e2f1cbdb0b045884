#include "ta/data/open.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/ranges.hpp"
#include "core/settings.hpp"
#include "core/suggest.hpp"

namespace lode::ta {
namespace fs = std::filesystem;
namespace {

constexpr auto kSettingKeys = std::to_array<std::string_view>({"game", "gp3", "rules"});
constexpr std::string_view kHowToNameTheGame = "name your copy of the game in a lode.toml or LODE_TA, or for one run";

Part demo_part(const Workspace& workspace) { return loose_part(workspace.sample("ta", "demo")); }

/// A folder that is already among the game's keeps its place beneath any mod.
std::vector<MapEntry> add_folder(const fs::path& folder, const Setup& setup, Input& input, const Workspace& workspace) {
  if (input.install.parts_of(folder).empty()) input.install.add(folder, setup.patches, workspace.diagnostics());
  return maps_as_played(input.install.parts_of(folder), input.install);
}

/// If `folder` is a game's maps/, that game has the definitions.
void add_game_around(const fs::path& folder, const Setup& setup, Input& input, const Workspace& workspace) {
  std::error_code ignored;
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder / ".", ignored), ignored);
  if (equal_ignoring_case(to_text(whole.filename()), "maps"))
    add_folder((folder / "..").lexically_normal(), setup, input, workspace);
}

MapEntry find_by_name(const std::string& name, const Install& game) {
  Suggestions nearest(name);
  for (MapEntry& entry : maps_in(game.parts(), game)) {
    const auto is = [&](const std::string& ending) { return equal_ignoring_case(name, entry.name + ending); };
    if (is("") || is(".tnt") || is(".ota")) return std::move(entry);
    nearest.consider(entry.name);
  }
  if (game.empty())
    throw OptionError({.file = name}, "is no file or folder", "for a map's name, " + std::string(kHowToNameTheGame),
                      "game");
  throw Error(fmt::format("'{}' is no file or folder, and no map of the game", name), nearest.hint());
}

/// A folder that has no map may share its name with one in the game.
void open_folder_input(const std::string& name, const Setup& setup, Input& input, const Workspace& workspace) {
  const fs::path path = to_path(name);
  add_game_around(path, setup, input, workspace);
  input.maps = add_folder(path, setup, input, workspace);
  for (MapEntry& entry : maps_at(path, input.install)) input.maps.push_back(std::move(entry));
  if (input.maps.empty() && !setup.game.layers().holders("maps/" + name + ".tnt").empty())
    input = {setup.game, {find_by_name(name, setup.game)}};
}

Map read_only_map(const Input& input, const std::string& name, const Diagnostics& diagnostics) {
  for (const Error& error : input.install.damaged()) diagnostics.warn({}, error.what());
  if (input.maps.empty()) throw Error({.source = name}, "holds no map");
  if (input.maps.size() == 1) return read_map(input.maps.front(), diagnostics);
  const auto names = collect(input.maps, &MapEntry::name);
  throw OptionError({.source = name}, fmt::format("holds {} maps: {}", names.size(), some_of(names)),
                    fmt::format("name one of them as the map, and {} as a game", name), "game");
}

}  // namespace

Setup set_up(const GameChoice& choice, bool is_demo, const Workspace& workspace) {
  const Settings settings = is_demo ? Settings() : Settings::load("ta", kSettingKeys, workspace.diagnostics());
  Setup setup;
  setup.threads = thread_count(choice.jobs);
  setup.rules_name = !choice.rules.empty() ? choice.rules : settings.text("rules", rule_sets()).value_or("game");
  if (setup.rules_name == "basic") setup.rules = Rules::basic();
  setup.patches = choice.patches;
  if (setup.patches.empty()) {
    for (const fs::path& path : settings.paths("gp3")) setup.patches.push_back(to_text(path.filename()));
  }
  setup.patches.emplace_back(kStockPatch);
  if (is_demo) {
    if (!choice.games.empty()) workspace.note("demo brings its own game, and ignores the one that was named", "game");
    return setup;
  }
  choose_game_folders(choice.games, settings, "LODE_TA").for_each([&](const std::string& folder) {
    folder == kDemo ? setup.game.add(demo_part(workspace))
                    : setup.game.add(to_path(folder), setup.patches, workspace.diagnostics());
  });
  for (const std::string& patch : choice.patches) {
    const auto is_it = [&](const Part* part) {
      return part->rank == Rank::gp3 && equal_ignoring_case(to_text(part->path.stem()), to_text(to_path(patch).stem()));
    };
    if (!setup.game.empty() && std::ranges::none_of(setup.game.parts(), is_it))
      workspace.diagnostics().warn({}, fmt::format("the gp3 {} names no archive in a game folder", patch));
  }
  return setup;
}

Input open_input(const std::string& name, const Setup& setup, const Workspace& workspace) {
  Input input{setup.game};
  const fs::path path = to_path(name);
  if (name == kDemo) {
    input.install = {};
    input.install.add(demo_part(workspace));
    input.maps = maps_in(input.install.parts(), input.install);
  } else if (is_map_file(path)) {
    add_game_around(path.parent_path(), setup, input, workspace);
    input.maps = {map_at(path, input.install)};
  } else if (is_file(path)) {
    const Part archive = archive_part(path, workspace.diagnostics());
    input.archive = std::static_pointer_cast<const HpiArchive>(archive.source);
    input.install.drop_in(archive);
    input.maps = maps_in(std::array{&archive}, input.install);
  } else if (is_folder(path)) {
    open_folder_input(name, setup, input, workspace);
  } else {
    for (const Error& error : setup.game.damaged()) workspace.diagnostics().warn({}, error.what());
    input.maps = {find_by_name(name, setup.game)};
  }
  return input;
}

OpenMap::OpenMap(const MapChoice& choice, const Workspace& workspace)
    : setup(set_up(choice, choice.map == kDemo, workspace)),
      input(open_input(choice.map, setup, workspace)),
      map(read_only_map(input, choice.map, workspace.diagnostics())),
      features(input.install, setup.threads, workspace.diagnostics()) {
  if (!features.errors().empty()) throw Error(features.errors().front());
  if (features.types().empty()) workspace.note("no feature is defined; " + std::string(kHowToNameTheGame), "game");
}

Layout OpenMap::lay_out(std::optional<std::int32_t> schema, const Diagnostics& diagnostics) const {
  if (schema.value_or(0) < 0) throw Error("a schema counts from 0");
  Layout layout = ta::lay_out(map, static_cast<std::size_t>(schema.value_or(0)), features, setup.rules, diagnostics);
  const auto names = collect(layout.undefined, &UndefinedName::name);
  if (!names.empty())
    diagnostics.warn(map.location(),
                     "the result is incomplete, and the game would stop: nothing defines " + some_of(names, 10));
  return layout;
}

void check_cell(const Layout& layout, Position cell) {
  const Grid& grid = layout.grid;
  const auto is_on_map = [&](std::int32_t unit) {
    return cell.x >= 0 && cell.z >= 0 && cell.x / unit < grid.width && cell.z / unit < grid.height;
  };
  if (is_on_map(1) || std::ranges::count(layout.placement.anchors, cell) > 0) return;
  throw Error(fmt::format("{},{} is outside the map, whose cells are 0,0 to {},{}", cell.x, cell.z, grid.width - 1,
                          grid.height - 1),
              is_on_map(kCellPixels)
                  ? fmt::format("if it is in pixels, the cell is {},{}", cell.x / kCellPixels, cell.z / kCellPixels)
                  : "");
}

}  // namespace lode::ta
