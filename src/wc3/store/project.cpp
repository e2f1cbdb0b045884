#include "wc3/store/project.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "core/files.hpp"
#include "core/leftovers.hpp"
#include "core/platform.hpp"
#include "core/ranges.hpp"
#include "core/settings.hpp"
#include "core/text.hpp"
#include "wc3/formats/game_files.hpp"
#include "wc3/formats/map_files.hpp"
#include "wc3/formats/objmod.hpp"
#include "wc3/store/store.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;
namespace {

/// Where toolchains put the maps that they build. Such a map is never chosen: an edit to it would be lost.
constexpr auto kBuildFolders = std::to_array<std::string_view>(
    {"_build", "build", "dist", "target", "bin", "obj", "out", "artifacts", "backup", "backups"});

/// A map of an earlier sort hides those of the later ones.
enum class Sort : std::uint8_t { map, tables, built };

bool has_information(const Source& files) { return files.contains("war3map.w3i") || holds_campaign(files); }

bool has_objects(const Source& files) {
  return std::ranges::any_of(kObjectKinds,
                             [&](ObjectKind kind) { return files.contains(object_file_name(kind, false, false)); });
}

bool is_passed_over(const fs::path& path, const std::string& name) {
  return is_leftover(name) || name == "node_modules" || ends_ignoring_case(name, ".w3Backup") ||
         (platform::is_link(path) && !is_file(path));
}

struct ProjectSearch {
  fs::path top;
  std::map<Sort, std::vector<fs::path>> found{};
  std::size_t entries = 0;

  void look_in(const fs::path& folder, int depth, bool is_built) {
    for (const std::string& name : folder_entries(folder)) {
      if (++entries > kMostProjectEntries)
        throw Error({.source = to_text(top)}, "is no map, and has too many files to search for one", "name the map");
      const fs::path path = folder / to_path(name);
      if (is_passed_over(path, name) || platform::is_link(path)) continue;
      if (is_folder(path)) {
        look_at_folder(path, depth, is_built || std::ranges::count(kBuildFolders, lower(name)) > 0);
      } else if (names_archive(path)) {
        found[is_built ? Sort::built : Sort::map].push_back(path);
      }
    }
  }

  void look_at_folder(const fs::path& folder, int depth, bool is_built) {
    if (folder_entries(folder).empty()) return;
    const auto files = open_folder(folder);
    if (has_information(*files) || has_objects(*files) || is_unpacked_map(folder) || is_lni_project(folder)) {
      found[is_built ? Sort::built : Sort::map].push_back(folder);
      return;
    }
    if (!is_built && holds_tables(*files)) found[Sort::tables].push_back(folder);
    if (depth < kDeepestMapInProject) look_in(folder, depth + 1, is_built);
  }
};

}  // namespace

bool holds_tables(const Source& files) {
  return std::ranges::any_of(all_game_files(),
                             [&](const std::string& path) { return path.ends_with(".slk") && files.contains(path); });
}

bool is_lni_project(const fs::path& folder) {
  constexpr auto kTables =
      std::to_array<std::string_view>({"unit.ini", "item.ini", "ability.ini", "buff.ini", "upgrade.ini",
                                       "destructable.ini", "doodad.ini", "misc.ini", "w3i.ini"});
  const auto tables = find_entry(folder, "table");
  return tables && find_entry(folder, "map") &&
         std::ranges::any_of(kTables, [&](std::string_view name) { return find_entry(*tables, name).has_value(); });
}

std::vector<fs::path> files_below(const fs::path& top, const fs::path& map) {
  // Code may well have a folder called build or target, but not of these names.
  constexpr auto kMadeByTools = std::to_array<std::string_view>({"_build", "dist", "bin", "obj", "artifacts"});
  if (is_file(top)) return {top};
  std::vector<fs::path> files;
  std::size_t entries = 0;
  for (std::vector<fs::path> open{top}; !open.empty();) {
    const fs::path folder = std::move(open.back());
    open.pop_back();
    for (const std::string& name : folder_entries(folder)) {
      if (++entries > kMostProjectEntries) {
        throw Error({.source = to_text(top)}, fmt::format("has over {} files, too many to search", kMostProjectEntries),
                    "name the folders of the code in lode.toml, as sources = [\"PATH\"] under [wc3]");
      }
      const fs::path path = (folder / to_path(name)).lexically_normal();
      if (is_passed_over(path, name)) continue;
      if (!is_folder(path)) {
        files.push_back(path);
      } else if (std::ranges::count(kMadeByTools, lower(name)) == 0 && !is_same_place(path, map) &&
                 !is_file(path / "war3map.w3i") && !is_unpacked_map(path)) {
        open.push_back(path);
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

std::vector<fs::path> maps_below(const fs::path& top) {
  ProjectSearch search{top};
  search.look_in(top, 1, false);
  return std::move(search.found[Sort::map]);
}

bool is_folder_map(const fs::path& folder) { return is_folder(folder) && has_information(*open_folder(folder)); }

fs::path locate_map(const fs::path& path) {
  if (const fs::path text = (path / "..").lexically_normal();
      is_same_place(path, text / "files") && is_unpacked_map(text))
    throw Error({.source = to_text(path)}, "is a part of an unpacked map, without its objects",
                "name " + to_text(text));
  if (!is_folder(path) || is_unpacked_map(path) || is_lni_project(path)) return path;
  if (is_file(path / "lode.toml")) {
    const auto named = Settings::read(path / "lode.toml", "wc3", {}, {}).paths("map");
    if (named.size() > 1) throw Error({.file = to_text(path / "lode.toml")}, "expected one path for 'map'");
    if (!named.empty()) return named.front().lexically_normal();
  }
  const auto files = open_folder(path);
  if (has_information(*files)) return path;
  ProjectSearch search{path};
  search.look_in(path, 1, false);
  // A few files of a map may be all that there is, or may be strays beside the real one. A map that lode packed right
  // beside them is an earlier result.
  if (holds_map(*files) || holds_tables(*files)) {
    std::vector<fs::path>& others = search.found[Sort::map];
    std::erase_if(others, [&](const fs::path& map) {
      return is_file(map) && is_same_place(map.parent_path(), path) &&
             mpq::seal_of(MappedFile(map)) == mpq::Seal::output;
    });
    if (others.empty()) return path;
    others.insert(others.begin(), path);
  }
  if (search.found.empty()) return path;
  const auto& [sort, maps] = *search.found.begin();
  if (maps.size() == 1 && sort != Sort::built) return maps.front().lexically_normal();
  constexpr std::size_t kMostNamed = 20;
  const auto names = collect(maps, [](const fs::path& map) { return to_text(map.lexically_normal()); });
  throw Error({.source = to_text(path)},
              fmt::format("holds {}: {}", sort == Sort::built ? "only what a build made" : "several maps",
                          some_of(names, kMostNamed)),
              "name one, here or in this folder's lode.toml, as map = \"PATH\" under [wc3]");
}

}  // namespace lode::wc3
