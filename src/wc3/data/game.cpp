// Recognising how a copy of the game is laid out on disk, and stacking its parts into layers.
#include <array>

#include "lode/wc3/game.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "core/text.hpp"
#include "wc3/data/data_set.hpp"
#include "wc3/store/archive.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace detail {

/// Something that holds `Units\`, `UI\` and so on: an archive, a `.w3mod` folder or a plain folder.
struct Root {
  std::shared_ptr<const Source> source;
  std::string folder{};
  std::string locale{};  ///< Empty if it serves every language.
  bool expansion_only = false;
  bool hd_only = false;
};

struct Install {
  std::vector<Root> roots;  ///< An earlier one wins.
};

}  // namespace detail

namespace {

using detail::Install;
using detail::Root;

constexpr auto kClassicArchives = std::to_array<std::string_view>(
    {"War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq", "Deprecated.mpq"});
constexpr auto kTableFolders =
    std::to_array<std::string_view>({"Units", "Doodads", "UI", "PathTextures", "Custom_V0", "Custom_V1", "Melee_V0",
                                     "Melee_V1", "_balance", "_locales", "_hd.w3mod"});

constexpr std::string_view kWhatToExtract =
    "lode reads an extracted copy. Open the install in a CASC tool such as CascView, and extract with their paths:\n"
    "  war3.w3mod: units, doodads and ui (the .slk and .txt files are enough)\n"
    "  war3.w3mod: _balance, and your language under _locales\n"
    "Then pass the folder that holds war3.w3mod.";

bool has_table_folder(const fs::path& folder) {
  return std::ranges::any_of(kTableFolders,
                             [&](std::string_view name) { return find_entry(folder, name).has_value(); });
}

/// Up to 1.29 these are archives. Extracted from 1.30's CASC they are folders, with the language in the name.
std::vector<Root> classic_roots(const fs::path& folder, const Diagnostics& diagnostics) {
  const std::vector<std::string> entries = folder_entries(folder);
  std::vector<Root> roots;
  for (const std::string_view archive : kClassicArchives) {
    for (const std::string& entry : entries) {
      const std::size_t dash = entry.find('-');
      const bool has_locale = dash == std::string_view("enUS").size();
      if (!equal_ignoring_case(has_locale ? entry.substr(dash + 1) : entry, archive)) continue;
      const fs::path path = folder / to_path(entry);
      roots.push_back({.source = is_folder(path) ? open_folder(path) : open_archive(path, diagnostics),
                       .locale = has_locale ? entry.substr(0, dash) : "",
                       .expansion_only = archive.starts_with("War3x")});
    }
  }
  return roots;
}

/// Adds the `.w3mod` at `mod.folder`, beneath its languages.
void add_mod(const fs::path& path, Root mod, std::vector<Root>& roots) {
  if (const auto locales = find_entry(path, "_locales")) {
    for (const std::string& entry : folder_entries(*locales)) {
      if (extension_of(to_path(entry)) != ".w3mod") continue;
      Root& root = roots.emplace_back(mod);
      root.folder += (mod.folder.empty() ? "_locales/" : "/_locales/") + entry;
      root.locale = entry.substr(0, entry.rfind('.'));
    }
  }
  roots.push_back(std::move(mod));
}

/// A plain folder of tables is a `war3.w3mod` with nothing nested in it.
std::vector<Root> mod_roots(const fs::path& folder, const fs::path& mod) {
  const auto source = open_folder(folder);
  const auto within = [&](const fs::path& path) {
    return path == folder ? "" : to_text(path.lexically_relative(folder));
  };
  std::vector<Root> roots;
  if (const auto hd = find_entry(mod, "_hd.w3mod")) {
    add_mod(*hd, {.source = source, .folder = within(*hd), .hd_only = true}, roots);
  }
  add_mod(mod, {source, within(mod)}, roots);
  if (const auto deprecated = find_entry(mod, "_deprecated.w3mod")) roots.push_back({source, within(*deprecated)});
  return roots;
}

std::optional<fs::path> find_main_mod(const fs::path& folder) {
  if (auto mod = find_entry(folder, "war3.w3mod")) return mod;
  const auto product = find_entry(folder, "war3");  // Some CASC tools add this level.
  return product ? find_entry(*product, "war3.w3mod") : std::nullopt;
}

bool is_packed_casc(const fs::path& folder) {
  if (find_entry(folder, ".build.info") || find_entry(folder, ".flavor.info")) return true;
  const fs::path data = find_entry(folder, "Data").value_or(folder);
  const auto is_index = [](const std::string& name) { return name.ends_with(".idx"); };
  return std::ranges::any_of(folder_entries(find_entry(data, "data").value_or(data)), is_index);
}

Install find_install(const fs::path& path, const Diagnostics& diagnostics) {
  const Location where{.source = to_text(path)};
  if (is_file(path)) return {{{open_archive(path, diagnostics)}}};
  if (!is_folder(path)) throw Error(where, "there is no such game folder");

  if (const auto mod = find_main_mod(path)) return {mod_roots(path, *mod)};
  if (auto roots = classic_roots(path, diagnostics); !roots.empty()) {
    if (find_entry(path, "Units"))
      diagnostics.warn(where, "the loose Units folder beside the archives is ignored, as the game does by default");
    return {std::move(roots)};
  }
  if (has_table_folder(path)) return {mod_roots(path, path)};
  if (is_packed_casc(path))
    throw Error(where, "this install keeps its files in CASC storage, as 1.30 and later do",
                std::string(kWhatToExtract));
  throw Error(where, "found no Warcraft III data in this folder",
              "expected War3.mpq, a Units folder of tables, or a war3.w3mod folder extracted from CASC");
}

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
  installs_.insert(installs_.begin(), std::make_shared<Install>(find_install(path, diagnostics)));
}

void Game::add(std::shared_ptr<const Source> files) {
  installs_.insert(installs_.begin(), std::make_shared<Install>(Install{{{std::move(files)}}}));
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
