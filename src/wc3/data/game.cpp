#include "lode/wc3/game.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/install.hpp"

namespace lode::wc3 {
namespace {

using detail::Root;

using Installs = std::span<const std::shared_ptr<const detail::Install>>;

/// Finding out whether a language is installed costs a manifest, so the likeliest are tried first.
std::string choose_locale(Installs installs, const std::string& wanted, const Diagnostics& diagnostics) {
  std::vector<const Root*> languages;
  std::vector<std::string> likeliest;
  for (const auto& install : installs) {
    if (!install->language.empty()) likeliest.push_back(install->language);
    for (const Root& root : install->roots) {
      if (!root.locale.empty() && root.graphics.empty()) languages.push_back(&root);
    }
  }
  if (languages.empty()) {
    if (!wanted.empty())
      diagnostics.warn({}, "the game data comes in one language only, so the locale applies to the map alone");
    return wanted;
  }
  likeliest.emplace_back("enUS");
  for (const std::string& locale : wanted.empty() ? likeliest : std::vector{wanted}) {
    const auto is_it = [&](const Root* root) {
      return equal_ignoring_case(root->locale, locale) && root->is_installed();
    };
    if (std::ranges::any_of(languages, is_it)) return locale;
  }
  std::vector<std::string> installed;
  for (const auto& install : installs) std::ranges::copy(install->installed_languages(), std::back_inserter(installed));
  if (installed.empty())
    throw Error({.source = languages.front()->source->name()}, "none of the game's languages is installed",
                "let Battle.net finish installing the game");
  if (wanted.empty()) return installed.front();
  const bool is_listed =
      std::ranges::count(languages, lower(wanted), [](auto* root) { return lower(root->locale); }) > 0;
  throw Error(is_listed ? fmt::format("the game's language '{}' is not installed", wanted)
                        : fmt::format("the game data has no locale '{}'", wanted),
              "it has " + join(installed, ", "));
}

bool has_tables_of(const Layers& layers, const std::string& folder) {
  return std::ranges::any_of(layers.holders("Units/UnitBalance.slk"), [&](const Layer* layer) {
    return lower(layer->folder).find(lower(folder)) != std::string::npos;
  });
}

/// Only the expansion has ability metadata, so game data with that and no `V0` set has nothing of Reign of Chaos.
void check_edition(const Layers& layers, const std::string& folder, const Diagnostics& diagnostics) {
  if (layers.holders("Units/AbilityMetaData.slk").empty() || has_tables_of(layers, folder)) return;
  diagnostics.warn({}, fmt::format("the game data has no {}, so the values are the expansion's", folder));
}

/// Says what would change values in silence: a part that was not extracted or not installed.
void check_completeness(Installs installs, const Layers& layers, DataSet data_set, const Options& options,
                        const Diagnostics& diagnostics) {
  const auto& base = *installs.back();
  const Location where{.source = base.roots.back().source->name()};
  const std::string folder = data_set_folder(data_set, options.edition);
  const auto has_expansion = [](const auto& install) {
    return std::ranges::any_of(install->roots, &Root::expansion_only);
  };
  if (options.edition == Edition::roc) {
    if (std::ranges::none_of(installs, has_expansion)) check_edition(layers, folder, diagnostics);
  } else if (data_set == DataSet::custom && base.has_melee_root && !has_tables_of(layers, folder)) {
    diagnostics.warn(where, "there is no _balance/custom_v1.w3mod, so a custom map gets the melee values");
  }
  if (base.has_melee_root && layers.holders("Units/HumanUnitStrings.txt").empty() &&
      !layers.holders("Units/HumanUnitFunc.txt").empty())
    diagnostics.warn(where, "no language under _locales has the units' strings, so names and tooltips are empty");
  if (const std::string graphics = graphics_of(options);
      graphics != "sd" && base.has_graphics && !base.has_graphics(graphics))
    diagnostics.warn(where, fmt::format("_{}.w3mod is not installed, so the pictures are the classic ones", graphics));
}

Layer layer_at(const Root& root, const std::string& folder) {
  return {root.source, root.folder.empty() ? folder : root.folder + '/' + folder};
}

}  // namespace

std::string_view to_string(Edition edition) { return edition == Edition::roc ? "roc" : "tft"; }
std::string_view to_string(DataSet data_set) { return data_set == DataSet::custom ? "custom" : "melee"; }

DataSetChoice choose_data_set(const Map& map, const Options& options) {
  if (options.data_set) return {*options.data_set, "it was asked for"};
  if (!map.files() && !map.campaign()) return {DataSet::melee, "there is no map"};
  const auto& info = map.info();
  if (!info) return {DataSet::custom, "there is no war3map.w3i to choose one"};

  const std::int32_t stated = info->game_data_set.value_or(0);
  std::string reason =
      info->game_data_set ? fmt::format("war3map.w3i has gameDataSet {}", stated) : "war3map.w3i has no gameDataSet";
  if (stated == 1) return {DataSet::custom, reason};
  if (stated == 2 || (stated != 0 && options.rules.other_data_sets_mean_melee)) return {DataSet::melee, reason};
  reason += info->is_melee() ? ", and its melee flag is set" : ", and its melee flag is clear";
  return {info->is_melee() ? DataSet::melee : DataSet::custom, reason};
}

void Game::add(const std::filesystem::path& path, const Diagnostics& diagnostics) {
  installs_.insert(installs_.begin(),
                   std::make_shared<detail::Install>(detail::find_install(path, !empty(), diagnostics)));
}

void Game::add(std::shared_ptr<const Source> files) {
  installs_.insert(installs_.begin(), std::make_shared<detail::Install>(detail::Install{{{std::move(files)}}}));
}

Layers Game::layers(DataSet data_set, const Options& options, const Diagnostics& diagnostics) const {
  const std::string locale = choose_locale(installs_, options.locale, diagnostics);
  const auto is_visible = [&](const Root& root) {
    return !(root.expansion_only && options.edition == Edition::roc) &&
           (root.graphics.empty() || root.graphics == graphics_of(options)) &&
           (root.locale.empty() || equal_ignoring_case(root.locale, locale));
  };
  const std::string folder = data_set_folder(data_set, options.edition);
  Layers layers;
  for (const auto& install : installs_) {
    std::vector<Layer> archives;
    for (const Root& root : install->roots) {
      if (!is_visible(root)) continue;
      layers.add(layer_at(root, folder));
      layers.add(layer_at(root, "_balance/" + lower(folder) + ".w3mod"));
      const Layer own{root.source, root.folder};
      install->is_classic ? archives.push_back(own) : layers.add(own);
    }
    for (Layer& layer : archives) layers.add(std::move(layer));
  }
  if (!empty()) check_completeness(installs_, layers, data_set, options, diagnostics);
  return layers;
}

}  // namespace lode::wc3
