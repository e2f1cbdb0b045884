#include "wc3/formats/map_folder.hpp"

#include <set>

#include "core/files.hpp"
#include "core/platform.hpp"
#include "core/source.hpp"
#include "core/text.hpp"
#include "wc3/formats/map_files.hpp"

namespace lode::wc3 {
namespace fs = std::filesystem;

WorkingFiles list_members(const fs::path& folder, const fs::path& project) {
  WorkingFiles files = list_working_files(folder, project);
  // An earlier result may lie here. Only a campaign holds maps.
  const bool is_map = find_entry(folder, "war3map.w3i") || find_entry(folder, "war3map.j");
  std::erase_if(files.members, [&](const Member& member) {
    const std::string extension = extension_of(to_path(member.path));
    if (extension != ".w3n" && !(is_map && (extension == ".w3x" || extension == ".w3m"))) return false;
    files.leftovers.push_back(member.path);
    return true;
  });
  if (files.leftovers.empty()) return files;
  std::set<std::string> imports;
  for (const std::string& name : imported_names(*open_folder(folder))) imports.insert(path_key(name));
  std::erase_if(files.leftovers, [&](const std::string& name) {
    std::error_code ignored;
    const fs::path path = folder / to_path(name);
    if (!imports.contains(path_key(name)) || !is_file(path) || platform::is_link(path)) return false;
    files.members.push_back({name, fs::file_size(path, ignored)});
    return true;
  });
  sort_members(files.members);
  return files;
}

void check_members(const fs::path& folder, const WorkingFiles& files, const Diagnostics& diagnostics) {
  const auto place = [&](const std::string& name) { return Location{.file = to_text(folder / to_path(name))}; };
  for (const std::string& name : files.linked_folders)
    throw Error(place(name), "is a linked folder, whose files would be left out of the map",
                "put the files themselves here");
  for (const std::string& name : files.outside_links) {
    if (starts_ignoring_case(name, "war3"))
      throw Error(place(name), "is a link that leads out of the folder, and the map needs it",
                  "put the file itself here");
  }
  std::set<std::string> keys;
  for (const Member& member : files.members) {
    if (!keys.insert(path_key(member.path)).second)
      throw Error(place(member.path), "another file has this name in other letter case, and a map can hold only one");
    check_checked_out(read_file(folder / to_path(member.path)));
  }
  constexpr std::size_t kMostNamed = 20;
  if (!files.leftovers.empty())
    diagnostics.warn({.source = to_text(folder)},
                     "left out, as no part of the map: " + some_of(files.leftovers, kMostNamed));
  if (!files.outside_links.empty()) {
    diagnostics.warn({.source = to_text(folder)},
                     "left out, as links that lead out of the map: " + some_of(files.outside_links, kMostNamed));
  }
}

void check_rewritable(const Source& map, const FileChanges& changes) {
  for (const auto& [name, bytes] : changes) {
    if (const auto file = map.read(name)) check_checked_out(*file);
  }
}

void check_present(const Source& map, const fs::path& folder, std::vector<std::string> names, const std::string& hint) {
  std::erase_if(names, [&](const std::string& name) { return map.contains(name); });
  if (!names.empty())
    throw Error({.source = to_text(folder)}, "lacks what the map should have: " + some_of(names), hint);
}

void check_vital_members(const Source& map, const fs::path& folder) {
  // Without the terrain's shadows it is a part of a map, such as its objects alone.
  if (!map.contains("war3map.shd")) return;
  std::vector<std::string> names{"war3map.w3e", "war3map.w3i"};
  if (!map.contains("war3map.lua") && !map.contains("scripts/war3map.lua") && !map.contains("scripts/war3map.j"))
    names.emplace_back("war3map.j");
  check_present(map, folder, std::move(names), "restore it");
}

}  // namespace lode::wc3
