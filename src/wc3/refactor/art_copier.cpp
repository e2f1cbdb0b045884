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

ArtCopier::ArtCopier(const ObjectData& from, const ObjectData& into, const Diagnostics& diagnostics)
    : from_(own_layers(from.map())), into_(into.layers()), game_alone_(resolve_like(into, {})), game_(game_alone_) {
  // A Wurst project keeps its imports beside the map, and the build adds them.
  const std::filesystem::path project = find_source_code(from.map(), diagnostics).project;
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

std::string ArtCopier::place(const Art& art) {
  const std::vector<std::string> paths = paths_of_family(art);
  std::map<std::size_t, std::string> found;  // By index in the family.
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (auto file = from_.read(paths[index]))
      found[index] =
          art_sort_of(paths[index]) == ArtSort::model ? relinked(std::move(file->bytes)) : std::move(file->bytes);
  }
  const std::size_t own_paths = paths_tried(art).size();
  const bool has_art_itself = !found.empty() && found.begin()->first < own_paths;
  if (!has_art_itself) {
    const auto is_there = [&](const std::string& path) { return !into_.holders(path).empty(); };
    if (game_.lacks(art) && !is_meant_to_be_nothing(art) && std::ranges::none_of(paths, is_there))
      not_found_.push_back(art.path);
    return {};
  }
  const bool is_there = bytes_at(paths[found.begin()->first]).has_value();
  if (depth_ > 0 && !is_there && !game_.has(art) && !game_.lacks(art)) perhaps_games_.push_back(art.path);
  // Under its own path, an import that replaces the game's art would do so for the map's other objects too.
  for (int number = game_.has(art) && !is_there ? 2 : 1;; ++number) {
    std::string suffix = number == 1 ? "" : fmt::format("_{}", number);
    const std::vector<std::string> new_paths = paths_of_family({with_suffix(art.path, suffix), art.sort});
    const auto is_in_the_way = [&](std::size_t index) {
      const auto there = bytes_at(new_paths[index]);
      // A file of another extension may win over ours, unless ours is there as well.
      if (!found.contains(index)) return there && index < own_paths && !bytes_at(new_paths[found.begin()->first]);
      return there && *there != found.at(index);
    };
    bool is_taken = false;
    for (std::size_t index = 0; index < paths.size(); ++index) is_taken |= is_in_the_way(index);
    if (is_taken) continue;
    for (auto& [index, bytes] : found) {
      if (spellings_.contains(path_key(new_paths[index]))) continue;
      files_.push_back({paths[index], new_paths[index], bytes.size(), bytes_at(new_paths[index]).has_value()});
      if (files_.back().is_reused) continue;
      spellings_[path_key(new_paths[index])] = new_paths[index];
      changes_[new_paths[index]] = std::move(bytes);
    }
    return suffix;
  }
}

}  // namespace lode::wc3
