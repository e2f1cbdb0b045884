#include "cli/ta/open.hpp"

#include <fmt/core.h>

#include "cli/common_flags.hpp"
#include "cli/samples.hpp"
#include "core/files.hpp"
#include "core/suggest.hpp"

namespace lode::cli {
namespace fs = std::filesystem;
namespace {

constexpr auto kSettingKeys = std::to_array<std::string_view>({"game", "gp3", "rules"});
constexpr std::string_view kHowToNameTheGame = "name your copy of the game with --game DIR, a lode.toml or LODE_TA";

ta::Part demo_part() { return ta::loose_part(sample_source("ta", "demo")); }

/// A folder that is already among the game's keeps its place, beneath any mod.
std::vector<ta::MapEntry> add_folder(const fs::path& folder, const TaSetup& setup, TaInput& input, Console& console) {
  if (input.install.parts_of(folder).empty()) input.install.add(folder, setup.patches, console.diagnostics());
  return ta::maps_as_played(input.install.parts_of(folder), input.install);
}

/// If `folder` is a game's maps/, that game has the definitions.
void add_game_around(const fs::path& folder, const TaSetup& setup, TaInput& input, Console& console) {
  std::error_code ignored;
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder / ".", ignored), ignored);
  if (equal_ignoring_case(to_text(whole.filename()), "maps"))
    add_folder((folder / "..").lexically_normal(), setup, input, console);
}

ta::MapEntry find_by_name(const std::string& name, const ta::Install& game) {
  Suggestions near(name);
  for (ta::MapEntry& entry : ta::maps_in(game.parts(), game)) {
    const auto is = [&](const std::string& ending) { return equal_ignoring_case(name, entry.name + ending); };
    if (is("") || is(".tnt") || is(".ota")) return std::move(entry);
    near.consider(entry.name);
  }
  if (game.empty())
    throw Error({.file = name}, "is no file or folder", "for a map's name, " + std::string(kHowToNameTheGame));
  throw Error(fmt::format("'{}' is no file or folder, and no map of the game", name), near.hint());
}

/// A folder that has no map may share its name with one in the game.
void open_folder_input(const std::string& name, const TaSetup& setup, TaInput& input, Console& console) {
  const fs::path path = to_path(name);
  add_game_around(path, setup, input, console);
  input.maps = add_folder(path, setup, input, console);
  for (ta::MapEntry& entry : ta::maps_at(path, input.install)) input.maps.push_back(std::move(entry));
  if (input.maps.empty() && !setup.game.layers().holders("maps/" + name + ".tnt").empty())
    input = {setup.game, {find_by_name(name, setup.game)}};
}

const ta::MapEntry& only_map(const TaInput& input, const std::string& name) {
  if (input.maps.size() == 1) return input.maps.front();
  std::vector<std::string> names;
  names.reserve(input.maps.size());
  for (const ta::MapEntry& entry : input.maps) names.push_back(entry.name);
  throw Error({.source = name}, fmt::format("holds {} maps: {}", names.size(), some_of(names)),
              fmt::format("name one of them as MAP, and add --game {}", name));
}

}  // namespace

TaSetup set_up_ta(const TaArguments& arguments, bool is_demo, Console& console) {
  const Settings settings = is_demo ? Settings() : Settings::load("ta", kSettingKeys, console.diagnostics());
  TaSetup setup;
  setup.threads = thread_count(arguments.jobs);
  setup.rules_name =
      !arguments.rules.empty() ? arguments.rules : settings.text("rules", ta_rule_sets()).value_or("game");
  if (setup.rules_name == "basic") setup.rules = ta::Rules::basic();
  setup.patches = arguments.patches;
  if (setup.patches.empty()) {
    for (const fs::path& path : settings.paths("gp3")) setup.patches.push_back(to_text(path.filename()));
  }
  setup.patches.emplace_back(ta::kStockPatch);
  if (is_demo) {
    if (!arguments.games.empty()) console.note("demo brings its own game, so --game is ignored");
    return setup;
  }
  choose_game_folders(arguments.games, settings, "LODE_TA").for_each([&](const std::string& folder) {
    folder == kDemo ? setup.game.add(demo_part())
                    : setup.game.add(to_path(folder), setup.patches, console.diagnostics());
  });
  for (const std::string& patch : arguments.patches) {
    const auto is_it = [&](const ta::Part* part) {
      return part->rank == ta::Rank::gp3 &&
             equal_ignoring_case(to_text(part->path.stem()), to_text(to_path(patch).stem()));
    };
    if (!setup.game.empty() && std::ranges::none_of(setup.game.parts(), is_it))
      console.diagnostics().warn({}, fmt::format("--gp3 {} names no archive in a --game folder", patch));
  }
  return setup;
}

TaInput open_ta_input(const std::string& name, const TaSetup& setup, Console& console) {
  TaInput input{setup.game};
  const fs::path path = to_path(name);
  if (name == kDemo) {
    input.install = {};
    input.install.add(demo_part());
    input.maps = ta::maps_in(input.install.parts(), input.install);
  } else if (ta::is_map_file(path)) {
    add_game_around(path.parent_path(), setup, input, console);
    input.maps = {ta::map_at(path, input.install)};
  } else if (is_file(path)) {
    const ta::Part archive = ta::archive_part(path, console.diagnostics());
    input.archive = std::static_pointer_cast<const ta::HpiArchive>(archive.source);
    input.install.drop_in(archive);
    input.maps = ta::maps_in(std::array{&archive}, input.install);
  } else if (is_folder(path)) {
    open_folder_input(name, setup, input, console);
  } else {
    for (const Error& error : setup.game.damaged()) console.diagnostics().warn({}, error.what());
    input.maps = {find_by_name(name, setup.game)};
  }
  return input;
}

OpenTaMap::OpenTaMap(const TaArguments& arguments, Console& console)
    : setup(set_up_ta(arguments, arguments.map == kDemo, console)),
      input(open_ta_input(arguments.map, setup, console)),
      map([&] {
        for (const Error& error : input.install.damaged()) console.diagnostics().warn({}, error.what());
        if (input.maps.empty()) throw Error({.source = arguments.map}, "holds no map");
        return ta::read_map(only_map(input, arguments.map), console.diagnostics());
      }()),
      features(input.install, setup.threads, console.diagnostics()) {
  if (!features.errors().empty()) throw Error(features.errors().front());
  if (features.types().empty()) console.note("no feature is defined; " + std::string(kHowToNameTheGame));
}

ta::Layout OpenTaMap::lay_out(const TaArguments& arguments, Console& console) const {
  if (arguments.schema.value_or(0) < 0) throw Error("--schema counts from 0");
  return ta::lay_out(map, static_cast<std::size_t>(arguments.schema.value_or(0)), features, setup.rules,
                     console.diagnostics());
}

ta::Position parse_cell(const std::string& text, const ta::Layout& layout) {
  const ta::Grid& grid = layout.grid;
  const auto [x, z] = parse_point(text, "X,Z");
  if (std::ranges::count(layout.placement.anchors, ta::Position{x, z}) > 0) return {x, z};
  if (x >= 0 && z >= 0 && x < grid.width && z < grid.height) return {x, z};
  const bool may_be_pixels = x >= 0 && z >= 0 && x / ta::kCellPixels < grid.width && z / ta::kCellPixels < grid.height;
  throw Error(fmt::format("{} is outside the map, whose cells are 0,0 to {},{}", text, grid.width - 1, grid.height - 1),
              may_be_pixels
                  ? fmt::format("if it is in pixels, the cell is {},{}", x / ta::kCellPixels, z / ta::kCellPixels)
                  : "");
}

}  // namespace lode::cli
