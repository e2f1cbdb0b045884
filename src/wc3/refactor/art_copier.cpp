#include "wc3/refactor/art_copier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/files.hpp"
#include "core/text.hpp"
#include "wc3/data/changes.hpp"
#include "wc3/uses/source_code.hpp"

namespace lode::wc3 {
namespace {

/// Models attach models, and real ones do so once or twice.
constexpr std::size_t kDeepestModel = 20;

std::string with_suffix(std::string_view path, const std::string& suffix) {
  return std::string(path).insert(art_stem(path).size(), suffix);
}

}  // namespace

ArtCopier::ArtCopier(const ObjectData& from, const ObjectData& into)
    : from_(own_layers(from.map())), into_(into.layers()), game_alone_(resolve_like(into, {})), game_(game_alone_) {
  // A Wurst project keeps its imports beside the map, and the build adds them.
  const std::filesystem::path project = find_source_code(from.map()).project;
  if (!project.empty() && is_folder(project / "imports")) from_.add({open_folder(project / "imports")});
}

void ArtCopier::warn(const Diagnostics& diagnostics) const {
  if (!not_found_.empty())
    diagnostics.warn({}, "the copies name art that the source does not have: " + some_of(not_found_));
  if (!perhaps_games_.empty()) {
    diagnostics.warn({}, "without the game's art it is not known whether these replace some of it, for every model: " +
                             some_of(perhaps_games_));
  }
}

std::string ArtCopier::bring(const Art& art, std::string_view name) {
  const auto [known, is_new] = suffixes_.try_emplace({path_key(art_stem(art.path)), art.sort});
  if (is_new) known->second = place(art);
  return with_suffix(name, known->second);
}

std::string ArtCopier::relinked(std::string model) {
  if (++depth_ > kDeepestModel) throw Error(fmt::format("models attach each other over {} deep", kDeepestModel));
  const std::vector<ModelLink> links = model_links(model);
  for (auto link = links.rbegin(); link != links.rend(); ++link) {
    const std::string path = bring({link->path, link->sort}, link->path);
    if (path != link->path) relink_model(model, *link, path);
  }
  --depth_;
  return model;
}

std::optional<std::string> ArtCopier::bytes_at(const std::string& path) const {
  if (const auto added = spellings_.find(path_key(path)); added != spellings_.end()) return changes_.at(added->second);
  auto file = into_.read(path);
  return file ? std::optional(std::move(file->bytes)) : std::nullopt;
}

ArtCopier::Family ArtCopier::read_family(const Art& art) {
  const std::vector<std::string> paths = paths_of_family(art);
  Family family;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    auto file = from_.read(paths[index]);
    if (!file) continue;
    family[index] =
        art_sort_of(paths[index]) == ArtSort::model ? relinked(std::move(file->bytes)) : std::move(file->bytes);
  }
  return family;
}

bool ArtCopier::has_room_for(const Family& family, const Art& art) const {
  const std::vector<std::string> paths = paths_of_family(art);
  // A file of another extension may win over ours, unless ours is there as well.
  const auto is_there = [&](const std::string& path) { return bytes_at(path).has_value(); };
  if (!is_there(paths[family.begin()->first]) && std::ranges::any_of(paths_tried(art), is_there)) return false;
  return std::ranges::all_of(
      family, [&](const auto& file) { return bytes_at(paths[file.first]).value_or(file.second) == file.second; });
}

std::string ArtCopier::place(const Art& art) {
  const std::vector<std::string> paths = paths_of_family(art);
  Family family = read_family(art);
  if (family.empty() || family.begin()->first >= paths_tried(art).size()) {
    const auto is_there = [&](const std::string& path) { return !into_.holders(path).empty(); };
    if (game_.lacks(art) && !is_meant_to_be_nothing(art) && std::ranges::none_of(paths, is_there))
      not_found_.push_back(art.path);
    return {};
  }
  const bool is_new = !bytes_at(paths[family.begin()->first]);
  if (depth_ > 0 && is_new && !game_.has(art) && !game_.lacks(art)) perhaps_games_.push_back(art.path);
  // Under its own path, an import that replaces the game's art would do so for the map's other objects too.
  std::string suffix;
  for (int number = 2;
       (suffix.empty() && is_new && game_.has(art)) || !has_room_for(family, {with_suffix(art.path, suffix), art.sort});
       ++number)
    suffix = fmt::format("_{}", number);

  const std::vector<std::string> new_paths = paths_of_family({with_suffix(art.path, suffix), art.sort});
  for (auto& [index, bytes] : family) {
    if (spellings_.contains(path_key(new_paths[index]))) continue;
    files_.push_back({paths[index], new_paths[index], bytes.size(), bytes_at(new_paths[index]).has_value()});
    if (files_.back().is_reused) continue;
    spellings_[path_key(new_paths[index])] = new_paths[index];
    changes_[new_paths[index]] = std::move(bytes);
  }
  return suffix;
}

}  // namespace lode::wc3
