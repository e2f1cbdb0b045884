#include "lode/wc3/game.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/data/install.hpp"

namespace lode::wc3 {
namespace {

using detail::Root;

std::string choose_locale(const std::vector<const Root*>& roots, const std::string& wanted,
                          const Diagnostics& diagnostics) {
  std::vector<std::string> locales;
  const auto has = [&](std::string_view locale) { return std::ranges::find(locales, lower(locale)) != locales.end(); };
  for (const Root* root : roots) {
    if (!root->locale.empty() && !has(root->locale)) locales.push_back(lower(root->locale));
  }
  if (locales.empty()) {
    if (!wanted.empty())
      diagnostics.warn({}, "the game data comes in one language only, so the locale applies to the map alone");
    return {};
  }
  if (wanted.empty()) return has("enus") ? "enus" : locales.front();
  if (!has(wanted))
    throw Error(fmt::format("the game data has no locale '{}'", wanted), "it has " + join(locales, ", "));
  return wanted;
}

/// Only the expansion has ability metadata, so game data with that and no `V0` set has nothing of Reign of Chaos.
void check_edition(const Layers& layers, const std::string& folder, const Diagnostics& diagnostics) {
  const auto is_of_set = [&](const Layer* layer) {
    return lower(layer->folder).find(lower(folder)) != std::string::npos;
  };
  if (layers.holders("Units/AbilityMetaData.slk").empty() ||
      std::ranges::any_of(layers.holders("Units/UnitBalance.slk"), is_of_set))
    return;
  diagnostics.warn({}, fmt::format("the game data has no {}, so the values are the expansion's", folder));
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
  installs_.insert(installs_.begin(), std::make_shared<detail::Install>(detail::find_install(path, diagnostics)));
}

void Game::add(std::shared_ptr<const Source> files) {
  installs_.insert(installs_.begin(), std::make_shared<detail::Install>(detail::Install{{{std::move(files)}}}));
}

Layers Game::layers(DataSet data_set, const Options& options, const Diagnostics& diagnostics) const {
  std::vector<const Root*> all;
  for (const auto& install : installs_) {
    for (const Root& root : install->roots) all.push_back(&root);
  }
  const std::string locale = choose_locale(all, options.locale, diagnostics);
  const auto is_visible = [&](const Root& root) {
    return !(root.expansion_only && options.edition == Edition::roc) && (!root.hd_only || options.hd) &&
           (root.locale.empty() || equal_ignoring_case(root.locale, locale));
  };
  const std::string folder = data_set_folder(data_set, options.edition);
  Layers layers;
  for (const auto& install : installs_) {
    for (const Root& root : install->roots) {
      if (!is_visible(root)) continue;
      layers.add(layer_at(root, folder));
      layers.add(layer_at(root, "_balance/" + lower(folder) + ".w3mod"));
    }
    for (const Root& root : install->roots) {
      if (is_visible(root)) layers.add({root.source, root.folder});
    }
  }
  if (options.edition == Edition::roc && std::ranges::none_of(all, &Root::expansion_only))
    check_edition(layers, folder, diagnostics);
  return layers;
}

}  // namespace lode::wc3
