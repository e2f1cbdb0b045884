#include "wc3/data/open.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "wc3/data/field_guide.hpp"
#include "wc3/data/find_game.hpp"
#include "wc3/data/lni_guide.hpp"
#include "wc3/data/trigger_data.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/w3i.hpp"
#include "wc3/store/archive.hpp"
#include "wc3/store/project.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace {

constexpr auto kSettingKeys = std::to_array<std::string_view>(
    {"game", "map", "sources", "edition", "data-set", "locale", "rules", "hd", "de", "plain-keys", "lint", "publish"});

Options choose_options(const GameChoice& choice, const Settings& settings) {
  const auto either = [&](const std::string& flag, std::string_view key, const std::vector<std::string>& choices) {
    return !flag.empty() ? flag : settings.text(key, choices).value_or("");
  };
  Options options;
  if (either(choice.edition, "edition", editions()) == "roc") options.edition = Edition::roc;
  if (const std::string set = either(choice.data_set, "data-set", data_sets()); !set.empty())
    options.data_set = set == "custom" ? DataSet::custom : DataSet::melee;
  if (either(choice.rules, "rules", rule_sets()) == "openrealm") options.rules = Rules::openrealm();
  options.locale = either(choice.locale, "locale", {});
  const auto asked = std::ranges::count(std::array{choice.hd, choice.sd, choice.de}, true);
  if (asked > 1) throw Error("hd, sd and de exclude each other");
  options.hd = asked > 0 ? choice.hd : settings.flag("hd").value_or(false);
  options.de = asked > 0 ? choice.de : settings.flag("de").value_or(false);
  options.plain_keys = choice.plain_keys || settings.flag("plain-keys").value_or(false);
  options.threads = thread_count(choice.jobs);
  return options;
}

Guides guides_of(const Setup& setup) {
  const auto stock = [&setup] {
    Options options = setup.options;
    options.kinds.clear();
    return ObjectData::resolve(setup.game, {}, options);
  };
  Guides guides{
      .fields = [=] { return unpack_settings(stock()).guide; },
      .trigger_data = [game = setup.game, options = setup.options] { return trigger_data_of(game, options); }};
  if (!setup.game.empty()) guides.lni_keys = [=] { return lni_guide(stock()); };
  return guides;
}

}  // namespace

std::vector<std::string> editions() { return {"roc", "tft"}; }
std::vector<std::string> data_sets() { return {"custom", "melee"}; }
std::vector<std::string> rule_sets() { return {"game", "openrealm"}; }

std::vector<std::string> kind_names() {
  std::vector<std::string> names(kObjectKinds.size() + 1);
  for (std::size_t index = 0; index < names.size(); ++index) names[index] = to_string(static_cast<ObjectKind>(index));
  return names;
}

Settings load_settings(const Diagnostics& diagnostics) { return Settings::load("wc3", kSettingKeys, diagnostics); }

GameFolders choose_game(const GameChoice& choice, const Settings& settings) {
  GameFolders named = choose_game_folders(choice.games, settings, "LODE_WC3");
  if (!named.paths.empty() || named.is_off) return named;
  const std::vector<FoundGame> found = find_games();
  if (found.empty()) return {};
  return {.paths = {to_text(found.front().folder)}, .origin = found.front().origin, .is_found = true};
}

Setup set_up(const std::string& map, const GameChoice& choice, const Workspace& workspace) {
  // The demo gives the same answers on every machine, so it reads no settings.
  const Settings settings = map == kDemo ? Settings() : load_settings(workspace.diagnostics());
  Setup setup;
  setup.options = choose_options(choice, settings);
  if (map == kDemo) {
    if (!choice.games.empty()) workspace.note("demo brings its own game, so the one that was named is ignored");
    setup.folders = {{std::string(kDemo)}, std::string(kDemo)};
  } else {
    setup.folders = choose_game(choice, settings);
    if (setup.folders.is_found)
      workspace.note(fmt::format("using the game in {}, from {}", setup.folders.paths.front(), setup.folders.origin));
  }
  setup.folders.for_each([&](const std::string& folder) {
    folder == kDemo ? setup.game.add(workspace.sample("wc3/game", "demo-game"))
                    : setup.game.add(to_path(folder), workspace.diagnostics());
  });
  return setup;
}

Map::Map(std::shared_ptr<const Source> files, std::shared_ptr<const Source> campaign, const Diagnostics& diagnostics)
    : files_(std::move(files)), campaign_(std::move(campaign)) {
  if (!files_) return;
  if (const auto file = files_->read("war3map.w3i")) info_ = read_map_info(*file, diagnostics);
}

Map Map::open(const std::filesystem::path& path, const Diagnostics& diagnostics) {
  return map_in(open_store(locate_map(path), {}, diagnostics), diagnostics);
}

Map Map::parse(File archive, const Diagnostics& diagnostics) {
  const auto members = open_archive(std::move(archive), diagnostics);
  return map_in(std::make_shared<const ArchiveStore>(kArchiveForm, members, std::filesystem::path()), diagnostics);
}

Map map_in(const std::shared_ptr<const MapStore>& store, const Diagnostics& diagnostics) {
  if (holds_campaign(*store)) return Map(nullptr, store);
  // Objects alone are a whole map only in the forms that are made for them.
  const bool may_be_objects = store->is_only_objects() || store->is(kTextForm);
  const Location where{.source = store->name()};
  if (!may_be_objects && !holds_map(*store) && !holds_tables(*store))
    throw Error(where, "expected a map or a campaign, but found no war3map.w3i, object files or tables");
  if (!may_be_objects && !store->contains("war3map.w3i"))
    diagnostics.warn(where, "there is no war3map.w3i, so the map cannot choose its data set");
  return Map(store, store->campaign(), diagnostics);
}

Setup set_up_for_editing(const std::string& map, const GameChoice& choice, const Workspace& workspace) {
  Setup setup = set_up(map, choice, workspace);
  setup.options.map_root_only = true;
  return setup;
}

Map open_map(const std::string& map, const Setup& setup, const Workspace& workspace) {
  const Diagnostics& diagnostics = workspace.diagnostics();
  if (map == kStock) return {};
  if (map == kDemo) return Map(workspace.sample("wc3/map", "demo"));
  const std::filesystem::path path = locate_map(to_path(map));
  if (path != to_path(map)) workspace.note("using the map " + to_text(path));
  return map_in(open_store(path, guides_of(setup), diagnostics), diagnostics);
}

ObjectData resolve(const std::string& map, const Setup& setup, const Workspace& workspace) {
  if (map == kStock && setup.game.empty())
    throw OptionError({}, "stock is the game's own data, and no game is set", kHowToNameTheGame, "game");
  auto data = ObjectData::resolve(setup.game, open_map(map, setup, workspace), setup.options, workspace.diagnostics());
  if (setup.game.empty()) workspace.note(kHowToNameTheGame, "game");
  return data;
}

ObjectData open_data(const std::string& map, const GameChoice& choice, const Workspace& workspace,
                     std::vector<ObjectKind> only_kinds) {
  Setup setup = set_up(map, choice, workspace);
  setup.options.kinds = std::move(only_kinds);
  return resolve(map, setup, workspace);
}

std::optional<ObjectKind> parse_kind(const std::string& name) {
  if (name.empty()) return std::nullopt;
  const std::string word = lower(name) == "abilities" ? "ability" : lower(name);
  const std::vector<std::string> names = kind_names();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (word == names[index] || word == names[index] + 's') return static_cast<ObjectKind>(index);
  }
  throw Error(fmt::format("the kind cannot be '{}'", name), "it is one of " + join(names, ", "));
}

}  // namespace lode::wc3
