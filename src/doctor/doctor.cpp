#include "doctor/doctor.hpp"

#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/text.hpp"
#include "wc3/data/find_game.hpp"
#include "wc3/data/install.hpp"
#include "wc3/edit/stale_tables.hpp"

namespace lode {
namespace {

void add_advice(Checkup& checkup, Checkup::Advice advice) {
  if (std::ranges::count(checkup.advice, advice.problem, &Checkup::Advice::problem) == 0)
    checkup.advice.push_back(std::move(advice));
}

/// Turns what goes wrong in `work` into advice.
void attempt(Checkup& checkup, const std::function<void(const Diagnostics&)>& work) {
  try {
    work(Diagnostics([&](const Warning& warning) { add_advice(checkup, {to_string(warning), ""}); }));
  } catch (const Error& error) {
    add_advice(checkup, {error.what(), error.hint(), true});
  }
}

void add_settings(Checkup& checkup) {
  checkup.settings_file = to_text(nearest_settings_file().value_or(""));
  for (const char* game : {"wc3", "ta", "wow", "firefall"}) {
    attempt(checkup, [&](const Diagnostics& /*unused*/) {
      for (const auto& [key, value, location] : Settings::load(game, {}, {}).lines())
        checkup.settings.push_back({game, key, value, location});
    });
  }
  for (const auto& [game, variable] : {std::pair("wc3", "LODE_WC3"), {"ta", "LODE_TA"}}) {
    if (const auto value = platform::environment(variable))
      checkup.settings.push_back({game, "game", *value, {variable}});
  }
}

std::vector<std::string> scripts_in(const Layers& layers) {
  std::vector<std::string> scripts;
  for (const std::string name : {"common.j", "Blizzard.j"}) {
    if (!layers.holders("Scripts/" + name).empty()) scripts.push_back(name);
  }
  return scripts;
}

Checkup::Game examine(Checkup::Game game, bool is_on_top) {
  if (game.folder == kDemo) {
    game.kind = "the built-in sample";
    return game;
  }
  try {
    const wc3::detail::Install install = wc3::detail::find_install(to_path(game.folder), is_on_top, {});
    game.kind = install.kind;
    game.patch = install.version;
    game.language = install.language;
    game.languages = install.installed_languages();
    if (is_on_top) return game;
    const auto data = wc3::ObjectData::resolve(wc3::Game(to_path(game.folder)));
    game.scripts = scripts_in(data.layers());
    if (game.patch.empty()) game.patch = wc3::describe_patch(data);
  } catch (const Error& error) {
    game.error = error.what();
  }
  return game;
}

void add_games(Checkup& checkup, const GameFolders& chosen, const Diagnostics& diagnostics) {
  for (const std::string& folder : chosen.paths)
    checkup.games.push_back(examine({folder, chosen.origin, true}, !checkup.games.empty()));
  for (const wc3::FoundGame& found : wc3::find_games(diagnostics)) {
    const auto is_it = [&](const std::string& folder) { return is_same_place(to_path(folder), found.folder); };
    if (std::ranges::none_of(chosen.paths, is_it))
      checkup.games.push_back(examine({to_text(found.folder), found.origin}, false));
  }
}

/// Loads the game as a command would, for both data sets.
void try_game(Checkup& checkup, const wc3::GameChoice& choice, const Workspace& workspace) {
  wc3::Setup setup = wc3::set_up(std::string(wc3::kStock), choice, workspace);
  if (setup.game.empty()) {
    return add_advice(checkup,
                      {setup.folders.is_off ? "Warcraft III is turned off, so only a map's own values are known"
                                            : "Warcraft III was not found, so only a map's own values are known",
                       "put its folder in a lode.toml, as game = 'C:\\Games\\Warcraft III' under [wc3], or in "
                       "the variable LODE_WC3"});
  }
  for (const wc3::DataSet data_set : {wc3::DataSet::melee, wc3::DataSet::custom}) {
    setup.options.data_set = data_set;
    const auto data = wc3::ObjectData::resolve(setup.game, {}, setup.options, workspace.diagnostics());
    if (scripts_in(data.layers()).size() < 2)
      add_advice(checkup, {"the game lacks common.j or Blizzard.j, which a real map's script needs",
                           "extract its scripts folder too, or give those commands a folder with both files"});
  }
}

}  // namespace

Checkup check_up(const wc3::GameChoice& choice, const Workspace& workspace) {
  Checkup checkup;
  add_settings(checkup);
  attempt(checkup, [&](const Diagnostics& diagnostics) {
    const Settings settings = wc3::load_settings(diagnostics);
    add_games(checkup, wc3::choose_game(choice, settings), diagnostics);
    for (const auto& map : settings.paths("map"))
      attempt(checkup, [&](const Diagnostics& own) { wc3::Map::open(map, own); });
    try_game(checkup, choice, PartOfJob(workspace, diagnostics));
  });
  return checkup;
}

static Cell text_or_null(const std::string& text) { return text.empty() ? Cell() : Cell(text); }

static void write_members(Json& json, const Checkup::Setting& setting) {
  json.members({{"game", setting.game}, {"key", setting.key}, {"value", setting.value}});
  write_members(json, setting.from);
}

static void write_members(Json& json, const Checkup::Game& game) {
  json.members({{"game", "wc3"},
                {"folder", game.folder},
                {"from", text_or_null(game.from)},
                {"used", game.is_used},
                {"kind", text_or_null(game.kind)},
                {"patch", text_or_null(game.patch)},
                {"languages", game.languages},
                {"language", text_or_null(game.language)},
                {"scripts", game.scripts},
                {"error", text_or_null(game.error)}});
}

static void write_members(Json& json, const Checkup::Advice& advice) {
  json.members({{"problem", advice.problem}, {"remedy", advice.remedy}, {"fault", advice.is_fault}});
}

void write_members(Json& json, const Checkup& checkup) {
  json.members({{"settings_file", text_or_null(checkup.settings_file)},
                {"settings", checkup.settings},
                {"games", checkup.games},
                {"advice", checkup.advice}});
}

}  // namespace lode
