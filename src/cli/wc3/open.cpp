#include "cli/wc3/open.hpp"

#include <fmt/core.h>

#include "cli/samples.hpp"
#include "cli/settings.hpp"
#include "core/files.hpp"
#include "core/temporary.hpp"
#include "core/text.hpp"
#include "wc3/edit/field_rules.hpp"

namespace lode::cli {
namespace {

constexpr std::string_view kStock = "stock";
constexpr auto kSettingKeys =
    std::to_array<std::string_view>({"game", "edition", "data-set", "locale", "rules", "hd", "plain-keys", "lint"});

std::vector<std::string> editions() { return {"roc", "tft"}; }
std::vector<std::string> data_sets() { return {"custom", "melee"}; }
std::vector<std::string> rule_sets() { return {"game", "openrealm"}; }

wc3::Options choose_options(const GameFlags& flags, const Settings& settings) {
  const auto either = [&](const std::string& flag, std::string_view key, const std::vector<std::string>& choices) {
    return !flag.empty() ? flag : settings.text(key, choices).value_or("");
  };
  wc3::Options options;
  if (either(flags.edition, "edition", editions()) == "roc") options.edition = wc3::Edition::roc;
  if (const std::string set = either(flags.data_set, "data-set", data_sets()); !set.empty()) {
    options.data_set = set == "custom" ? wc3::DataSet::custom : wc3::DataSet::melee;
  }
  if (either(flags.rules, "rules", rule_sets()) == "openrealm") options.rules = wc3::Rules::openrealm();
  options.locale = either(flags.locale, "locale", {});
  if (flags.hd && flags.sd) throw Error("--hd and --sd exclude each other");
  options.hd = flags.hd || (!flags.sd && settings.flag("hd").value_or(false));
  options.plain_keys = flags.plain_keys || settings.flag("plain-keys").value_or(false);
  options.threads = thread_count(flags.jobs);
  return options;
}

/// In the order of `ObjectKind`, the constants too.
std::vector<std::string> kind_names() {
  std::vector<std::string> names(wc3::kObjectKinds.size() + 1);
  for (std::size_t index = 0; index < names.size(); ++index)
    names[index] = to_string(static_cast<wc3::ObjectKind>(index));
  return names;
}

}  // namespace

Argument map_argument(std::string& map) {
  return required(
      {"MAP", &map,
       "A .w3x or .w3m, a folder, a campaign or a map in one (Tides.w3n/Chapter1.w3x), an object file, stock for "
       "no map, or demo"});
}

Argument id_argument(std::string& id) {
  return required({"ID", &id, "A rawcode, a name that only one object has, or Misc for the constants"});
}

Argument kind_argument(std::string& kind) {
  return {.names = "--kind",
          .target = &kind,
          .help = "unit, item, ability, buff, upgrade, destructable, doodad or misc",
          .value_name = "KIND",
          .choices = kind_names(),
          .takes_other_spellings = true};
}

std::vector<Argument> game_arguments(GameFlags& flags) {
  return {
      {"--game", &flags.games,
       "The game: an install with its MPQs, a CASC extraction or a folder of tables. Repeat it to put a mod on top. "
       "Default: lode.toml, then LODE_WC3",
       "DIR"},
      {"--edition", &flags.edition, "Reign of Chaos or The Frozen Throne. Default: tft", "", editions()},
      {"--data-set", &flags.data_set, "Default: as the map says, and melee for stock", "", data_sets()},
      {"--locale", &flags.locale, "The language of a CASC extraction, such as deDE", "NAME"},
      {"--hd", &flags.hd, "Use Reforged graphics' files and keys"},
      {"--sd", &flags.sd, "Use classic graphics', whatever lode.toml says"},
      {"--plain-keys", &flags.plain_keys, "Ignore profile keys with a suffix, such as :sd or :custom,V1"},
      {"--rules", &flags.rules, "Whose behaviour to follow. Default: game", "", rule_sets()},
      jobs_argument(flags.jobs),
  };
}

Setup set_up(const std::string& map, const GameFlags& flags, Console& console) {
  // The demo gives the same answers on every machine, so it reads no settings.
  const Settings settings = map == kDemo ? Settings() : Settings::load("wc3", kSettingKeys, console.diagnostics());
  Setup setup;
  setup.options = choose_options(flags, settings);
  if (map == kDemo) {
    if (!flags.games.empty()) console.note("demo brings its own game, so --game is ignored");
    setup.folders = {{std::string(kDemo)}, std::string(kDemo)};
  } else {
    setup.folders = choose_game_folders(flags.games, settings, "LODE_WC3");
  }
  setup.folders.for_each([&](const std::string& folder) {
    folder == kDemo ? setup.game.add(sample_source("wc3/game", "demo-game"))
                    : setup.game.add(to_path(folder), console.diagnostics());
  });
  return setup;
}

wc3::Map open_map(const std::string& map, const Setup& setup, const Diagnostics& diagnostics) {
  if (map == kStock) return {};
  if (map == kDemo) return wc3::Map(sample_source("wc3/map", "demo"));
  if (!wc3::is_unpacked_map(to_path(map))) return wc3::Map::open(to_path(map), diagnostics);
  // Only the game can say how a field that was added by hand is stored.
  const wc3::FieldGuide guide = wc3::unpack_settings(wc3::ObjectData::resolve(setup.game, {}, setup.options)).guide;
  auto files = std::make_shared<wc3::UnpackedMap>(to_path(map), guide, diagnostics);
  return files->is_campaign() ? wc3::Map(nullptr, std::move(files)) : wc3::Map(std::move(files), nullptr, diagnostics);
}

wc3::ObjectData resolve(const std::string& map, const Setup& setup, const Diagnostics& diagnostics) {
  if (map == kStock && setup.game.empty())
    throw Error("stock is the game's own data, and no game is set", std::string(kHowToNameTheGame));
  return wc3::ObjectData::resolve(setup.game, open_map(map, setup, diagnostics), setup.options, diagnostics);
}

wc3::ObjectData resolve(const std::string& map, const Setup& setup, Console& console) {
  auto data = resolve(map, setup, console.diagnostics());
  if (setup.game.empty()) console.note(std::string(kHowToNameTheGame));
  return data;
}

wc3::ObjectData open_data(const std::string& map, const GameFlags& flags, Console& console,
                          std::vector<wc3::ObjectKind> only_kinds) {
  Setup setup = set_up(map, flags, console);
  setup.options.kinds = std::move(only_kinds);
  auto data = resolve(map, setup, console);
  // Freeing it all is a tenth of a short run, so the first is left to the system, unless it owns a temporary copy.
  [[maybe_unused]] static const auto* volatile const kept = has_temporaries() ? nullptr : new wc3::ObjectData(data);
  return data;
}

std::optional<wc3::ObjectKind> parse_kind(const std::string& name) {
  if (name.empty()) return std::nullopt;
  const std::string word = lower(name) == "abilities" ? "ability" : lower(name);
  const std::vector<std::string> names = kind_names();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (word == names[index] || word == names[index] + 's') return static_cast<wc3::ObjectKind>(index);
  }
  throw Error(fmt::format("--kind cannot be '{}'", name), "it is one of " + join(names, ", "));
}

}  // namespace lode::cli
