#include "wc3/data/install.hpp"

#include <array>
#include <set>

#include "archive/casc/storage.hpp"
#include "core/files.hpp"
#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/store/archive.hpp"

namespace lode::wc3::detail {
namespace fs = std::filesystem;
namespace {

constexpr auto kClassicArchives = std::to_array<std::string_view>(
    {"War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq", "Deprecated.mpq"});
constexpr auto kTableFolders =
    std::to_array<std::string_view>({"Units", "Doodads", "UI", "PathTextures", "Custom_V0", "Custom_V1", "Melee_V0",
                                     "Melee_V1", "_balance", "_locales", "_hd.w3mod"});
constexpr const char* kMainMod = "war3.w3mod";
/// Files that differ in every language. An extraction may have only the second.
constexpr const char* kLanguageConfig = "config.txt";
constexpr const char* kUnitNames = "Units/HumanUnitStrings.txt";

std::string within(const std::string& folder, const std::string& name) {
  return folder.empty() || name.empty() ? folder + name : folder + '/' + name;
}

bool has_table_folder(const fs::path& folder) {
  return std::ranges::any_of(kTableFolders,
                             [&](std::string_view name) { return find_entry(folder, name).has_value(); });
}

/// Up to 1.29 these are archives. In 1.30's storage they are folders, with the language in the name.
std::vector<Root> classic_roots(const std::vector<std::string>& entries,
                                const std::function<Layer(const std::string&)>& open) {
  std::vector<Root> roots;
  for (const std::string_view archive : kClassicArchives) {
    for (const std::string& entry : entries) {
      const std::size_t dash = entry.find('-');
      const bool has_locale = dash == std::string_view("enUS").size();
      if (!equal_ignoring_case(has_locale ? entry.substr(dash + 1) : entry, archive)) continue;
      const Layer layer = open(entry);
      roots.push_back({.source = layer.source,
                       .folder = layer.folder,
                       .locale = has_locale ? entry.substr(0, dash) : "",
                       .expansion_only = archive.starts_with("War3x")});
    }
  }
  return roots;
}

/// The mod at `main`, and those of `nested` that can hold tables or icons: each set of graphics, then the mod itself,
/// each beneath its languages. A plain folder of tables is a mod with nothing nested in it.
std::vector<Root> mod_roots(const Layer& main, const std::vector<std::string>& nested) {
  std::vector<Root> roots;
  for (const std::string graphics : {"de", "hd", ""}) {
    const std::string mod = graphics.empty() ? "" : '_' + graphics + ".w3mod";
    const std::string locales = within(mod, "_locales/");
    for (const std::string& path : nested) {
      if (!starts_ignoring_case(path, locales)) continue;
      const std::string locale = to_text(to_path(path).stem());
      roots.push_back({main.source, within(main.folder, path), locale, graphics});
    }
    const auto found = std::ranges::find(nested, mod, [](const std::string& path) { return lower(path); });
    if (found != nested.end()) roots.push_back({main.source, within(main.folder, *found), "", graphics});
  }
  roots.push_back({main.source, main.folder});
  for (const std::string& path : nested) {
    if (equal_ignoring_case(path, "_deprecated.w3mod")) roots.push_back({main.source, within(main.folder, path)});
  }
  return roots;
}

/// Returns whether any language has the file.
bool mark_languages(std::vector<Root>& roots, const char* marker) {
  for (Root& root : roots) root.marker = !root.locale.empty() && root.graphics.empty() ? marker : "";
  return std::ranges::any_of(roots, [](const Root& root) { return !root.marker.empty() && root.is_installed(); });
}

void add_nested_mods(const fs::path& mod, const std::string& folder, std::vector<std::string>& nested) {
  for (const std::string& entry : folder_entries(mod / to_path(folder))) {
    const std::string name = lower(entry);
    if (name.ends_with(".w3mod")) nested.push_back(within(folder, entry));
    if (name == "_locales" || (folder.empty() && (name == "_hd.w3mod" || name == "_de.w3mod")))
      add_nested_mods(mod, within(folder, entry), nested);
  }
}

Install extracted_mod(const fs::path& folder, const fs::path& mod) {
  std::vector<std::string> nested;
  add_nested_mods(mod, "", nested);
  const bool is_game = mod != folder || ends_ignoring_case(to_text((mod / "").parent_path()), kMainMod);
  Install install{
      .roots = mod_roots({open_folder(folder), mod == folder ? "" : to_text(mod.lexically_relative(folder))}, nested),
      .kind = is_game ? "an extraction from CASC" : "a folder of tables",
      .has_melee_root = is_game};
  if (!mark_languages(install.roots, kLanguageConfig) && !mark_languages(install.roots, kUnitNames))
    mark_languages(install.roots, "");
  return install;
}

std::optional<fs::path> find_main_mod(const fs::path& folder) {
  if (auto mod = find_entry(folder, kMainMod)) return mod;
  const auto product = find_entry(folder, "war3");  // Some CASC tools add this level.
  return product ? find_entry(*product, kMainMod) : std::nullopt;
}

/// Art may be left out of an install, but a table that is missing would change values in silence. A language's tables
/// are asked for only once it is known to be installed.
bool is_needed_table(std::string_view path) {
  const std::string key = path_key(path);
  const bool is_optional = key.ends_with(kLanguageConfig) || key.find("_hd.w3mod") != std::string::npos ||
                           key.find("_de.w3mod") != std::string::npos ||
                           (key.find("local.mpq") != std::string::npos && key.ends_with(path_key(kUnitNames)));
  const bool holds_tables = key == kMainMod || key == "war3.mpq" || key.find("/_balance/") != std::string::npos;
  return !is_optional && (holds_tables || key.ends_with(".slk") || key.ends_with(".txt") || key.ends_with(".j"));
}

/// The largest manifests are those of the art, so they stay unread: it is taken to have every language.
std::vector<std::string> stored_mods(const casc::Storage& storage) {
  const std::string main = within(kMainMod, "_");
  std::vector<std::string> nested;
  for (const std::string& path : storage.manifests(main)) {
    const std::string mod = path.substr(main.size() - 1);
    nested.push_back(mod);
    if (starts_ignoring_case(mod, "_locales/")) nested.insert(nested.end(), {"_hd.w3mod/" + mod, "_de.w3mod/" + mod});
  }
  return nested;
}

Install stored_game(const casc::Build& build) {
  Install install{.roots = {}, .kind = "a Battle.net install", .version = build.version, .language = build.language};
  const auto storage = std::make_shared<const casc::Storage>(build, is_needed_table);
  install.has_melee_root = !storage->manifests(kMainMod).empty();
  if (install.has_melee_root) {
    install.roots = mod_roots({storage, kMainMod}, stored_mods(*storage));
    install.has_graphics = [storage](const std::string& graphics) {
      return !storage->list(within(kMainMod, '_' + graphics + ".w3mod/")).empty();
    };
  } else {
    install.is_classic = true;
    install.roots = classic_roots(storage->manifests(""), [&](const std::string& top) { return Layer{storage, top}; });
  }
  if (install.roots.empty())
    throw Error({.source = storage->name()}, "this install is not Warcraft III: its manifest has no war3.w3mod");
  for (Root& root : install.roots) {
    if (!root.locale.empty() && root.graphics.empty())
      root.marker = install.has_melee_root ? kLanguageConfig : kUnitNames;
  }
  return install;
}

}  // namespace

std::vector<std::string> Install::installed_languages() const {
  std::set<std::string> languages;
  for (const Root& root : roots) {
    if (!root.locale.empty() && root.graphics.empty() && root.is_installed()) languages.insert(lower(root.locale));
  }
  return {languages.begin(), languages.end()};
}

Install find_install(const fs::path& path, bool is_on_top, const Diagnostics& diagnostics) {
  const Location where{.source = to_text(path)};
  if (const std::string extension = extension_of(path);
      (extension == ".exe" && is_file(path)) || (extension == ".app" && is_folder(path)))
    return find_install(fs::absolute(path).parent_path(), is_on_top, diagnostics);
  if (is_file(path)) return {{{open_archive(path, diagnostics)}}, "an archive"};
  if (!is_folder(path)) throw Error(where, "there is no such game folder");

  const auto mod = find_main_mod(path);
  const auto warn_of_loose_tables = [&] {
    if (find_entry(path, "Units"))
      diagnostics.warn(where, "the loose Units folder beside the archives is ignored, as the game does by default");
  };
  const bool is_loose = is_on_top && (mod || has_table_folder(path));
  if (auto build = is_loose ? std::nullopt : casc::find_build(path, "w3")) {
    warn_of_loose_tables();
    return stored_game(*build);
  }
  if (mod) return extracted_mod(path, *mod);
  const auto open = [&](const std::string& entry) -> Layer {
    const fs::path archive = path / to_path(entry);
    return {is_folder(archive) ? open_folder(archive) : open_archive(archive, diagnostics)};
  };
  if (auto roots = classic_roots(folder_entries(path), open); !roots.empty()) {
    warn_of_loose_tables();
    return {.roots = std::move(roots), .kind = "a classic install", .is_classic = true};
  }
  if (has_table_folder(path)) return extracted_mod(path, path);
  throw Error(where, "found no Warcraft III data in this folder",
              "expected War3.mpq, Battle.net's .build.info, a Units folder of tables, or an extracted war3.w3mod");
}

}  // namespace lode::wc3::detail
