#include "wc3/data/install.hpp"

#include <array>

#include "core/files.hpp"
#include "core/folder.hpp"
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

}  // namespace

Install find_install(const fs::path& path, const Diagnostics& diagnostics) {
  const Location where{.source = to_text(path)};
  if (is_file(path)) return {{{open_archive(path, diagnostics)}}};
  if (!is_folder(path)) throw Error(where, "there is no such game folder");

  if (const auto mod = find_main_mod(path)) return {mod_roots(path, *mod)};
  if (auto roots = classic_roots(path, diagnostics); !roots.empty()) {
    if (find_entry(path, "Units")) {
      diagnostics.warn(where, "the loose Units folder beside the archives is ignored, as the game does by default");
    }
    return {std::move(roots)};
  }
  if (has_table_folder(path)) return {mod_roots(path, path)};
  if (is_packed_casc(path)) {
    throw Error(where, "this install keeps its files in CASC storage, as 1.30 and later do",
                std::string(kWhatToExtract));
  }
  throw Error(where, "found no Warcraft III data in this folder",
              "expected War3.mpq, a Units folder of tables, or a war3.w3mod folder extracted from CASC");
}

}  // namespace lode::wc3::detail
